"""A slot is a place in a quiz that the generator fills with a different question for each student."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from kschool.course.exercise import Exercise
from kschool.course.generator import LEVELS, SKILLS, TYPES, Idea, generate
from kschool.course.prose import Prose
from kschool.course.questions.base import Question
from kschool.course.reading import Fields
from kschool.course.variants import Variant, shuffled

MOST_SLOTS = 50
USUAL_LEVEL = 2


class Recipe(NamedTuple):
    """All the questions of one recipe test the same idea in the same way, and so are equally hard."""

    skill: str
    level: int
    type: str
    idea: str

    @property
    def code(self) -> str:
        """An address holds this. It numbers the idea, whose name would give the answer away."""
        return f"{self.skill}.{self.level}.{self.type}.{SKILLS[self.skill].ideas.index(self._idea)}"

    @property
    def _idea(self) -> Idea:
        return next(each for each in SKILLS[self.skill].ideas if each.id == self.idea)

    @classmethod
    def every(cls) -> list[Self]:
        return [
            cls(skill.id, level, type, idea.id)
            for skill in SKILLS.values()
            for level in LEVELS
            for type in TYPES
            for idea in skill.ideas_for(level, type)
        ]


@dataclass(frozen=True, kw_only=True)
class Slot(Exercise):
    """It stands for its questions in marks and reports. Its own text is only the recipe."""

    recipe: Recipe
    number: int
    """It tells apart a quiz's slots of one skill, level and type."""

    @classmethod
    def of(cls, recipe: Recipe, number: int = 1) -> Self:
        """The id does not depend on the pool's place, so work stays matched when a quiz is edited."""
        skill, level, type, _idea = recipe
        text = f"generate: 1\nskills: [{skill}]\ntypes: [{type}]\nlevel: {level}\n"
        return cls(f"generated:{skill}-{type}-{level}-{number}", text, recipe=recipe, number=number)

    @property
    def title(self) -> Prose:
        skill, level, type, _idea = self.recipe
        number = f" ({self.number})" if self.number > 1 else ""
        names = {"skill": SKILLS[skill].name, "type": TYPES[type], "level": level}
        return Prose.made(lambda: _("{skill} · {type} · level {level}").format(**names) + number)

    def question(self, variant: Variant | int = 0) -> Question:
        """This is a sample. A student's own question is the snapshot of their task."""
        return self.fill(0).question(variant)

    def fill(self, seed: int, pod: str = "") -> Exercise:
        return _generated(seed, self.recipe, pod)


@lru_cache(maxsize=256)
def _generated(seed: int, recipe: Recipe, pod: str) -> Exercise:
    """A draw that has no work yet is made again for each of its pages."""
    return generate(seed, *recipe, pod=pod).exercise


def read_recipes(fields: Fields) -> list[Recipe]:
    """The fields are those of a generated pool."""
    count = fields["generate"].number(1, MOST_SLOTS)
    skills = {each.one_of(SKILLS) for each in fields.each("skills")} or SKILLS
    types = {each.one_of(TYPES) for each in fields.each("types")} or TYPES
    level = fields.optional("level", lambda level: level.number(min(LEVELS), max(LEVELS)), USUAL_LEVEL)
    return recipes(count, [each for each in SKILLS if each in skills], [each for each in TYPES if each in types], level)


def recipes(count: int, skills: Sequence[str], types: Sequence[str], level: int) -> list[Recipe]:
    """The skills take turns, each with another type and idea every time. A larger count only adds to the list."""
    found = []
    for number in range(count):
        turn, place = divmod(number, len(skills))
        skill, type = SKILLS[skills[place]], types[(place + turn + level - 1) % len(types)]
        ideas = skill.ideas_for(level, type)
        idea = ideas[shuffled(len(ideas), skill.id, level)[turn % len(ideas)]]
        found.append(Recipe(skill.id, level, type, idea.id))
    return found


def slots_for(wanted: Iterable[Recipe]) -> tuple[Slot, ...]:
    seen: Counter[object] = Counter()
    slots = []
    for recipe in wanted:
        kind = recipe.skill, recipe.level, recipe.type
        seen[kind] += 1
        slots.append(Slot.of(recipe, seen[kind]))
    return tuple(slots)


def too_many_message() -> str:
    return _("A quiz can have at most {count} generated questions.").format(count=MOST_SLOTS)
