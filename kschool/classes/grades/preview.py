"""A preview finds what a regrade would change by marking the class both ways."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from kschool.classes.grades.marks import WHOLE, Mark, Marker, exercises_of
from kschool.classes.grades.models import OptionalExercise, Regrade
from kschool.classes.grades.records import MarkRecords
from kschool.classes.models import Assignment, Attempt, Seat
from kschool.course import results
from kschool.course.exercise import Exercise
from kschool.course.prose import Prose
from kschool.course.results import Result


@dataclass(frozen=True)
class Cause:
    """A cause is an exercise whose points change."""

    title: Prose
    before: float | None
    after: float | None
    fault: Prose | None
    """If points are lost, this is what the new version finds wrong."""


@dataclass(frozen=True)
class Change:
    seat: int
    student_id: str
    name: str
    before: float | None
    after: float | None
    out_of_before: int | float
    out_of_after: int | float
    held: bool
    """An answer's score changes, but an override stays in its place."""
    causes: tuple[Cause, ...]

    @property
    def gain(self) -> float:
        """The gain is a share of the whole mark."""
        return round((self.after or 0) / (self.out_of_after or 1) - (self.before or 0) / (self.out_of_before or 1), 4)


class Difference(NamedTuple):
    exercise: Exercise
    kind: str
    """It is `changed`, `added` or `removed`."""


def changes_of(regrade: Regrade) -> list[Change]:
    """The regrade must not be applied yet. Those who lose come first."""
    now, fixed = regrade.assignment, _fixed(regrade)
    seats = list(now.klass.seats.all())
    old, new = Marker(now, MarkRecords(seats, [now])), Marker(fixed, MarkRecords(seats, [fixed]))
    judged, titles = {}, {name: exercise.title for name, exercise in (old.exercises | new.exercises).items()}
    rescored = regrade.rescores.exclude(score=None).values_list("submission__task", "submission", "score", "document")
    for task, submission, score, result in rescored:
        new.records.scores[task][submission], judged[submission] = score or 0, result
    for each in made_optional(regrade):
        new.records.optional[each.user_id, each.assignment_id].add(each.exercise)
    changes = []
    for seat in seats:
        before, after = old.mark(seat), new.mark(seat)
        held = before.overridden and _graded(old, seat.user_id, before) != _graded(new, seat.user_id, after)
        if held or (before.points, before.share) != (after.points, after.share):
            causes = _causes(before, after, titles, judged)
            marks = (before.points, after.points, before.out_of, after.out_of)
            changes.append(Change(seat.pk, seat.student_id, seat.name, *marks, held, tuple(causes)))
    return sorted(changes, key=lambda change: (change.gain >= 0, not change.held))


def differences(regrade: Regrade) -> list[Difference]:
    before, after = exercises_of(regrade.assignment), exercises_of(_fixed(regrade))
    found = [Difference(each, "removed") for name, each in before.items() if name not in after]
    for name, each in after.items():
        if name not in before or before[name].digest != each.digest:
            found.append(Difference(each, "changed" if name in before else "added"))
    return found


def made_optional(regrade: Regrade) -> list[OptionalExercise]:
    """These rows are not saved. They spare whoever has points in a lesson the exercises that it gains or loses."""
    lesson = regrade.assignment
    names = [each.exercise.uid for each in differences(regrade) if each.kind != "changed"]
    if lesson.is_quiz or not names:
        return []
    users: set[int | None] = set(lesson.tasks.exclude(submissions=None).values_list("learner__user", flat=True))
    overridden = {(each.user_id, each.exercise): each.points for each in lesson.overrides.exclude(exercise="")}
    users |= {user for (user, _name), latest in overridden.items() if latest is not None}
    return [
        OptionalExercise(assignment=lesson, user_id=user, exercise=name) for user in users if user for name in names
    ]


def kept_by(regrade: Regrade, *, failed: bool) -> list[Seat]:
    """These students have an answer that keeps its grade: the grader failed on it, or the question has changed."""
    users = regrade.rescores.filter(score=None, failed=failed).values("submission__task__learner__user")
    return list(regrade.assignment.klass.seats.filter(user__in=users))


def counting_removed(regrade: Regrade) -> list[Seat]:
    """A question that has left the quiz still counts in these students' marks."""
    fixed = _fixed(regrade)
    if not fixed.is_quiz:
        return []
    seats = list(fixed.klass.seats.all())
    marker = Marker(fixed, MarkRecords(seats, [fixed]))
    scores = {seat: marker.mark(seat).attempt_score for seat in seats}
    return [seat for seat, score in scores.items() if score and score.earned.keys() - marker.exercises.keys()]


def sitting(regrade: Regrade) -> list[Seat]:
    """These students are in the middle of the quiz, and finish it with the questions that they have."""
    if not regrade.assignment.is_quiz:
        return []
    users = Attempt.objects.running().filter(assignment=regrade.assignment).values("user")
    return list(regrade.assignment.klass.seats.filter(user__in=users))


def _causes(before: Mark, after: Mark, titles: Mapping[str, Prose], judged: Mapping[int, object]) -> Iterator[Cause]:
    """Causes are sought within the attempt that is to count."""
    new = after.attempt_score
    if new is None:
        return
    old = next((score.earned for score in before.attempt_scores if score.attempt == new.attempt), {})
    for name, points in new.earned.items():
        earlier = old.get(name)
        if points == earlier or name not in titles:
            continue
        loses_points = (points or 0) < (earlier or 0)
        result = judged.get(new.counted.get(name, 0))
        fault = results.load(Result, result).chief_fault if loses_points and result else None
        yield Cause(titles[name], earlier, points, fault)


def _fixed(regrade: Regrade) -> Assignment:
    fixed = copy(regrade.assignment)
    fixed.edition = regrade.edition
    return fixed


def _graded(marker: Marker, user: int | None, mark: Mark) -> dict[int, dict[int, float] | None]:
    """The student's overrides stand in for these scores, which are keyed by task."""
    return {
        task: marker.records.scores.get(task)
        for attempt_score in mark.attempt_scores
        for name, task in marker.tasks(user, attempt_score.attempt).items()
        if WHOLE in mark.overrides or (attempt_score.attempt, name) in mark.overrides
    }
