"""Lessons and quizzes, from the files of their folders."""

import re
from collections.abc import Collection, Mapping
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _

from kschool.course.exercise import Exercise, reading
from kschool.course.generator import SKILLS, TYPES
from kschool.course.generator.rules import TASKS
from kschool.course.identity import check_identity, same_uid_message
from kschool.course.prose import LANGUAGES, Prose
from kschool.course.reading import Fault, Fields, Value, clean, parse, suggestion
from kschool.course.scene import LOOKS
from kschool.course.screens import NAME, SCREENS, ExerciseScreen, Folder, Story
from kschool.course.slots import (
    MOST_SLOTS,
    USUAL_LEVEL,
    Recipe,
    Slot,
    read_recipes,
    recipes,
    slots_for,
    too_many_message,
)
from kschool.course.variants import shuffled
from kschool.explain.sentence import without_backticks


class Unit:
    """A unit has what a lesson and a quiz have in common."""

    index: ClassVar[str]

    def __init__(self, fields: Fields, folder: Folder) -> None:
        fields.check_format()
        self.id, self.folder, self.source = folder.name, folder, fields.value
        self.uid = folder.unit_uid(self.index)
        """Versions and practice are matched by this. The `id` is only the folder's name."""
        check_identity(fields, folder.files[self.index], ("uid",))
        self.title, self.summary = fields["title"].prose(), fields["summary"].prose()
        self.term = fields.optional("term", Value.prose, None)
        """Kubernetes' own name for the subject stands beside the title."""
        self.minutes = fields["minutes"].number(1, 600)
        self.builds_on = tuple(number.number(1) for number in fields.each("builds_on"))
        """The numbers of the lessons that this unit builds on."""
        self.look = fields.optional("look", lambda look: look.one_of(LOOKS), "school")
        self.languages = tuple(name.one_of(LANGUAGES) for name in fields.each("languages")) or tuple(LANGUAGES)
        self.is_exam = False
        self.exercises: tuple[Exercise, ...] = ()
        """The exercises in the unit's own folder."""

    @property
    def full_title(self) -> str:
        return with_term(self.title, self.term)


def with_term(title: object, term: object) -> str:
    """A title and its term are joined as plain text, for a place that takes no markup."""
    return without_backticks(f"{title} · {term}" if term else title)


class Term(NamedTuple):
    term: Prose
    analogy: Prose | None
    meaning: Prose
    lesson: str


class Lesson(Unit):
    index = "lesson.yaml"

    def __init__(self, fields: Fields, folder: Folder) -> None:
        super().__init__(fields, folder)
        self.number = _number_of(self.id)
        self.skills = tuple(skill for skill in SKILLS.values() if skill.lesson == self.id)
        """The generator has questions on these skills, which this lesson teaches."""
        self.core = fields.optional("core", Value.flag, False)
        self.screens = tuple(
            screen.read(lambda each: each.kind(SCREENS)(each, folder)) for screen in fields["screens"].items()
        )
        _refuse_repeats([screen.source for screen in self.screens])
        self.exercises = tuple(screen.exercise for screen in self.screens if isinstance(screen, ExerciseScreen))
        self.figures = {each.id: each.figure for each in self.screens if isinstance(each, Story) and each.figure}
        self.glossary = tuple(entry.read(self._term) for entry in fields.each("glossary"))

    def _term(self, fields: Fields) -> Term:
        analogy = fields.optional("analogy", Value.prose, None)
        return Term(fields["term"].prose(), analogy, fields["meaning"].prose(), self.id)


class Pool(NamedTuple):
    draw: int
    entries: tuple[Value, ...]
    """An entry is `name` in the quiz's own folder, or `folder/name`."""
    recipes: tuple[Recipe, ...] = ()
    """A generated pool has one for each of its questions, and no entries."""


class Quiz(Unit):
    index = "quiz.yaml"

    def __init__(self, fields: Fields, folder: Folder) -> None:
        super().__init__(fields, folder)
        self.is_exam = fields.optional("exam", Value.flag, False)
        """An exam is timed even in free study, and has no board until the review."""
        self.pools = tuple(pool.read(_pool) for pool in fields["pools"].items())
        entries = [entry for pool in self.pools for entry in pool.entries]
        _refuse_repeats(entries)
        self.exercises = tuple(folder.exercise(entry.text(), entry) for entry in entries if "/" not in entry.text())
        self.slots = slots_for(recipe for pool in self.pools for recipe in pool.recipes)
        if len(self.slots) > MOST_SLOTS:
            fields["pools"].refuse(too_many_message())

    @property
    def is_generated(self) -> bool:
        """None of its questions is written down, so none can be looked up."""
        return 0 < len(self.slots) == self.length

    @property
    def length(self) -> int:
        return sum(pool.draw for pool in self.pools)

    def pooled(self, known: Mapping[str, Exercise]) -> list[list[Exercise]]:
        """The written questions of each pool. `known` has the exercises of other folders, by id."""
        exercises = {**known, **{exercise.id.partition("/")[2]: exercise for exercise in self.exercises}}
        names: dict[str, str] = {}
        for entry in (entry for pool in self.pools for entry in pool.entries):
            name = entry.one_of(exercises)
            first = names.setdefault(exercises[name].uid, name)
            if exercises[first].id != exercises[name].id:
                entry.refuse(same_uid_message(name, first))
        return [[exercises[entry.text()] for entry in pool.entries] for pool in self.pools]

    def draw(self, seed: int, known: Mapping[str, Exercise], without: Collection[str] = ()) -> list[Exercise]:
        """One student's questions, in that student's order. Those that are generated are still slots."""
        pools = [[each for each in pool if each.uid not in without] for pool in self.pooled(known)]
        drawn = [
            exercises[index]
            for place, (pool, exercises) in enumerate(zip(self.pools, pools, strict=True))
            for index in shuffled(len(exercises), seed, place)[: pool.draw]
        ]
        drawn += self._slots_with_stand_ins(self.length - len(drawn) - len(self.slots))
        return [drawn[index] for index in shuffled(len(drawn), seed, "order")]

    def _slots_with_stand_ins(self, missing: int) -> tuple[Slot, ...]:
        """Where pools run short, questions on the skills that the quiz builds on make up its length."""
        skills = [skill.id for skill in SKILLS.values() if _number_of(skill.lesson) in self.builds_on]
        if not (missing and skills):
            return self.slots
        types = TASKS if self.is_exam else list(TYPES)
        stand_ins = recipes(min(missing, MOST_SLOTS), skills, types, USUAL_LEVEL)
        return slots_for([*(slot.recipe for slot in self.slots), *stand_ins])


def _number_of(lesson_id: str) -> int | None:
    digits = re.match("[0-9]+", lesson_id)
    return int(digits[0]) if digits else None


def _pool(fields: Fields) -> Pool:
    if fields.get("generate") or (
        fields.value.entries().keys() & {"skills", "types", "level"} and not fields.get("from")
    ):
        wanted = tuple(read_recipes(fields))
        return Pool(len(wanted), (), wanted)
    entries = tuple(fields["from"].items())
    return Pool(fields.optional("draw", lambda draw: draw.number(1, len(entries)), len(entries)), entries)


def _refuse_repeats(names: list[Value]) -> None:
    seen = set()
    for name in names:
        if name.text() in seen:
            name.refuse(_("`{name}` is given twice.").format(name=name.data))
        seen.add(name.text())


def read_unit(folder: Folder) -> Lesson | Quiz:
    """Only the index file is read, and a faulty one raises Fault."""
    for kind in (Lesson, Quiz):
        text = folder.files.get(kind.index)
        if text is not None:
            file = folder.locate(kind.index)
            if not NAME.fullmatch(folder.name):
                raise Fault(file, 1, _("A name may hold only small letters, digits and `-`."))
            with reading(file):
                return parse(clean(text), file).read(lambda fields: kind(fields, folder))  # noqa: B023
    message = _("There is no file `{name}`.").format(name=Lesson.index) + " " + suggestion(Lesson.index, folder.files)
    raise Fault(folder.locate(Lesson.index), 1, message.strip())
