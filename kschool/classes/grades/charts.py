"""An exercise's chart shows the goals that students miss and the mistakes that they make. Each student counts once."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.classes.grades.marks import exercises_of
from kschool.classes.grades.work import class_tasks
from kschool.classes.models import Assignment
from kschool.course import results
from kschool.course.exercise import Exercise
from kschool.course.generator import SKILLS
from kschool.course.prose import ANY_LANGUAGE, Prose
from kschool.course.questions.choice import Choice
from kschool.course.questions.practical import Practical
from kschool.course.questions.predict import CORRIDOR
from kschool.course.results import Result
from kschool.course.slots import Slot
from kschool.learn.models import Grade, Snapshot

MOST_MISTAKES = 5


class Bar(NamedTuple):
    label: Prose
    ever: int
    """It was true of this many students in some answer."""
    still: int
    """It is true of this many students in their last answer."""


class Chart(NamedTuple):
    title: Prose
    students: int
    passed: int
    goals: list[Bar]
    mistakes: list[Bar]


class GradedSubmission(NamedTuple):
    """This joins a submission to its latest grade."""

    user: int
    asked: Exercise
    seed: int
    values: dict[str, str]
    picked: list[str]
    idea: str
    """A generated question tests this, though its slot may have another idea since the quiz was edited."""
    judge: str
    """This is the digest of the version that graded it."""
    result: Result


def charts_of(assignment: Assignment, section: str = "") -> list[Chart]:
    exercises = exercises_of(assignment)
    tasks = class_tasks(assignment, section).filter(name__in=exercises)
    fields = ("pk", "task__name", "task__learner__user", "snapshot", "seed", "values", "document__picked", "task__idea")
    grades = Grade.objects.filter(submission__task__in=tasks).order_by("submission_id", "pk")
    rows = {
        row[0]: row[1:]
        for row in grades.values_list(*(f"submission__{each}" for each in fields), "snapshot", "document")
    }
    versions = {each.pk: each.exercise for each in Snapshot.objects.filter(pk__in={row[2] for row in rows.values()})}
    answers = defaultdict(list)
    for name, user, asked, seed, values, picked, idea, judge, result in rows.values():
        answers[name].append(
            GradedSubmission(user, versions[asked], seed, values, picked, idea, judge, results.load(Result, result))
        )
    return [_chart(exercise, answers[name]) for name, exercise in exercises.items()]


def _chart(exercise: Exercise, answers: list[GradedSubmission]) -> Chart:
    """Goals have no names, so only results of the present version can be matched with them."""
    if isinstance(exercise, Slot):
        return _chart_of_slot(exercise, answers)
    question = exercise.question()
    goals = [goal.say for goal in question.view.goals]
    missed: dict[int, list[set[str]]] = defaultdict(list)
    made: dict[int, list[set[str]]] = defaultdict(list)
    for given in answers:
        judged = zip(goals, given.result.goals if given.judge == exercise.digest else (), strict=False)
        missed[given.user].append({str(say) for say, goal in judged if goal.met is False})
        made[given.user].append(set() if given.result.passed else set(_mistakes(exercise, given)))
    passed = {given.user for given in answers if given.result.passed}
    return Chart(question.title, len(made), len(passed), _bars(missed), _bars(made)[:MOST_MISTAKES])


def _chart_of_slot(slot: Slot, answers: list[GradedSubmission]) -> Chart:
    """Each student had another question, so only the idea that it tests can be counted."""
    skill = SKILLS[slot.recipe.skill]
    truths = {idea.id: idea.truth for idea in skill.ideas}
    made: dict[int, list[set[str]]] = defaultdict(list)
    for given in answers:
        missed = _("Missed a question on this: {idea}").format(idea=truths.get(given.idea, skill.name))
        made[given.user].append(set() if given.result.passed else {missed})
    passed = {given.user for given in answers if given.result.passed}
    return Chart(slot.title, len(made), len(passed), [], _bars(made))


def _bars(found: Mapping[int, list[set[str]]]) -> list[Bar]:
    """`found` has what was true of each answer of each student, oldest first."""
    ever: dict[str, int] = defaultdict(int)
    still: dict[str, int] = defaultdict(int)
    for answers in found.values():
        for label in set().union(*answers):
            ever[label] += 1
            still[label] += label in answers[-1]
    return [
        Bar(Prose({ANY_LANGUAGE: each}), ever[each], still[each])
        for each in sorted(sorted(ever), key=lambda each: -ever[each])
    ]


def _mistakes(exercise: Exercise, given: GradedSubmission) -> Iterator[str]:
    """Mistakes are named as the exercise is written, whichever variant the student had."""
    question, asked, result = exercise.question(), given.asked.question(), given.result
    if isinstance(question, Practical):
        known = [str(each.feedback) for each in question.mistakes if each.name == result.mistake]
        if known:
            yield from known
        elif result.problems:
            yield _("Kubernetes refused the manifest.")
        else:
            yield from (f"{_('Against the rules:')} {_as_written(str(rule), given)}" for rule in result.broken)
    elif isinstance(asked, Choice) and isinstance(question, Choice):
        right = {str(question.entries[place].text) for place in question.right}
        picked = {str(asked.text_at(place, given.seed)) for place in given.picked}
        yield from (_("Chose: {option}").format(option=text) for text in picked - right)
        if question.multiple:
            yield from (_("Left out: {option}").format(option=text) for text in right - picked)
    elif asked.type == "order":
        yield _as_written(str(result.feedback[0]), given)
    elif given.picked:
        pick = "Pending" if given.picked[0] == CORRIDOR else _as_written(f"`{given.picked[0]}`", given)
        yield _("Chose: {option}").format(option=pick)


def _as_written(text: str, given: GradedSubmission) -> str:
    written = given.asked.variant(0).values
    usual = {value: written[name] for name, value in given.values.items() if name in written}
    return re.sub("`([^`]+)`", lambda found: f"`{usual.get(found[1], found[1])}`", text)
