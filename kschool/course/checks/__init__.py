"""The checks of lessons and quizzes, for `kschool lessons check` and for the studio."""

import multiprocessing
from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.course.catalog import Course
from kschool.course.checks.exercises import VARIANTS, check_exercise, scene_faults, translation_faults
from kschool.course.checks.figures import check_figure
from kschool.course.checks.near_misses import review
from kschool.course.exercise import Exercise
from kschool.course.figures import ENDING
from kschool.course.lesson import Lesson, Quiz
from kschool.course.reading import Fault, Value
from kschool.course.screens import Example, Recap, Story
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply

__all__ = ["VARIANTS", "Report", "check_course", "check_exercise", "check_figure"]


class Report(NamedTuple):
    lessons: int
    exercises: int
    quiz_questions: int
    faults: list[Fault]
    notes: list[Fault]
    """These say where the check was not complete. They are not problems."""


def check_course(
    course: Course,
    known: Mapping[str, Exercise] | None = None,
    *,
    variants: int = VARIANTS,
    processes: int = 1,
    numbers: Collection[int | None] = (),
    near_misses: bool = True,
) -> Report:
    """Outside the course, its quizzes may draw on the exercises `known`, and it may build on lessons `numbers`."""
    numbers = {*numbers, *(lesson.number for lesson in course.lessons.values())}
    units: list[Lesson | Quiz] = [*course.lessons.values(), *course.quizzes.values()]
    faults = [*course.faults]
    for unit in units:
        faults += _unit_faults(unit, {**(known or {}), **course.exercises})
        for number in unit.builds_on:
            if number not in numbers:
                message = _("There is no lesson {number}.").format(number=number)
                faults.append(unit.source.entries()["builds_on"].fault(message))
    for lesson in course.lessons.values() if variants else ():
        faults += (fault for figure in lesson.figures.values() for fault in check_figure(figure, lesson.languages))
    jobs = [(exercise, unit.languages, variants, near_misses) for unit in units for exercise in unit.exercises]
    if processes > 1 and len(jobs) > 1 and "fork" in multiprocessing.get_all_start_methods():
        with ProcessPoolExecutor(processes, multiprocessing.get_context("fork")) as pool:
            found = list(pool.map(_check_and_search, *zip(*jobs, strict=True)))
    else:
        found = [_check_and_search(*job) for job in jobs]
    faults += (fault for its_faults, _notes in found for fault in its_faults)
    notes = [note for _faults, its_notes in found for note in its_notes]
    questions = sum(len(quiz.exercises) for quiz in course.quizzes.values())
    return Report(len(course.lessons), len(jobs) - questions, questions, faults, notes)


def _check_and_search(
    exercise: Exercise, languages: Collection[str], variants: int, near_misses: bool
) -> tuple[list[Fault], list[Fault]]:
    """Return the faults and the notes. Near misses are sought only in an exercise that is otherwise sound."""
    faults = check_exercise(exercise, languages, variants)
    if faults or not (variants and near_misses):
        return faults, []
    found, question = review(exercise), exercise.question()
    faults = [question.fault("goals", suggestion.message) for suggestion in found.suggestions]
    return faults, [question.fault("goals", found.note)] if found.note else []


def _unit_faults(unit: Lesson | Quiz, known: Mapping[str, Exercise]) -> Iterator[Fault]:
    yield from translation_faults(unit.source.origin, unit.languages)
    if not (unit.screens if isinstance(unit, Lesson) else unit.length):
        yield unit.source.fault(_("There is nothing in it yet."))
    used = {unit.index.partition(".")[0], *(exercise.id.partition("/")[2] for exercise in unit.exercises)}
    if isinstance(unit, Lesson):
        used |= {screen.id for screen in unit.screens}
        for screen in unit.screens:
            if isinstance(screen, Story) and screen.board:
                board = screen.board
                yield from scene_faults(Simulation(board.cluster, board.scheduler), board.setup, screen.source)
            if isinstance(screen, Recap) and screen.example:
                yield from _example_faults(screen.example, screen.source)
        if unit.number is not None and any(number >= unit.number for number in unit.builds_on):
            yield unit.source.entries()["builds_on"].fault(_("A lesson can only build on earlier ones."))
    else:
        pools = zip(unit.pools, unit.source.entries()["pools"].items(), strict=True)
        for source in (source for pool, source in pools if unit.length and not pool.draw):
            yield source.fault(_("This pool has no questions."))
        try:
            unit.pooled(known)
        except Fault as fault:
            yield fault
    figures = unit.figures if isinstance(unit, Lesson) else {}
    for file in unit.folder.files:
        if file.partition(".")[0] not in (figures if file.endswith(ENDING) else used):
            yield Fault(unit.folder.locate(file), 1, _("`{index}` does not use this file.").format(index=unit.index))


def _example_faults(example: Example, source: Value) -> Iterator[Fault]:
    steps = (*example.scene.setup, *(Apply(text, name) for name, text in example.manifests.items()))
    return scene_faults(Simulation(example.scene.cluster, example.scene.scheduler), steps, source)
