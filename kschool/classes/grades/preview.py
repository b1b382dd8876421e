"""What a regrade would change, worked out by marking the class both ways."""

from copy import copy
from typing import NamedTuple

from kschool.classes.grades.ledger import Ledger
from kschool.classes.grades.marks import WHOLE, Mark, Marker, exercises_of
from kschool.classes.grades.models import Regrade
from kschool.classes.models import Assignment, Seat
from kschool.course.exercise import Exercise


class Change(NamedTuple):
    seat: int
    student_id: str
    name: str
    before: float | None
    after: float | None
    out_of_before: int
    out_of_after: int
    held: bool
    """An answer's score changes, but an override stays in its place."""

    @property
    def gain(self) -> float:
        """As a share of the whole."""
        return round((self.after or 0) / (self.out_of_after or 1) - (self.before or 0) / (self.out_of_before or 1), 4)


class Difference(NamedTuple):
    exercise: Exercise
    kind: str
    """`changed`, `added` or `removed`."""


def changes_of(regrade: Regrade) -> list[Change]:
    """For a regrade that is not applied yet. Those who lose come first."""
    now, fixed = regrade.assignment, _fixed(regrade)
    seats = list(now.klass.seats.all())
    old, new = Marker(now, Ledger(seats, [now])), Marker(fixed, Ledger(seats, [fixed]))
    rescored = regrade.rescores.exclude(score=None).values_list("submission__task", "submission", "score")
    for task, submission, score in rescored:
        new.ledger.scores[task][submission] = score
    changes = []
    for seat in seats:
        before, after = old.mark(seat), new.mark(seat)
        held = before.overridden and _graded(old, seat.user_id, before) != _graded(new, seat.user_id, after)
        if held or (before.points, before.share) != (after.points, after.share):
            marks = (before.points, after.points, before.out_of, after.out_of)
            changes.append(Change(seat.pk, seat.student_id, seat.name, *marks, held))
    return sorted(changes, key=lambda change: (change.gain >= 0, not change.held))


def differences(regrade: Regrade) -> list[Difference]:
    before, after = exercises_of(regrade.assignment), exercises_of(_fixed(regrade))
    found = [Difference(each, "removed") for name, each in before.items() if name not in after]
    for name, each in after.items():
        if name not in before or before[name].digest != each.digest:
            found.append(Difference(each, "changed" if name in before else "added"))
    return found


def kept_by(regrade: Regrade) -> list[Seat]:
    """The students with an answer that the new version cannot judge."""
    users = regrade.rescores.filter(score=None).values("submission__task__learner__user")
    return list(regrade.assignment.klass.seats.filter(user__in=users))


def _fixed(regrade: Regrade) -> Assignment:
    fixed = copy(regrade.assignment)
    fixed.edition = regrade.edition
    return fixed


def _graded(marker: Marker, user: int | None, mark: Mark) -> dict[int, dict[int, float] | None]:
    """The scores that the student's overrides stand in for, by task."""
    return {
        task: marker.ledger.scores.get(task)
        for paper in mark.papers
        for name, task in marker.tasks(user, paper.attempt).items()
        if WHOLE in mark.overrides or (paper.attempt, name) in mark.overrides
    }
