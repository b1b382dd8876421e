"""This module reads all that marks are made of in a fixed number of queries, however large the class."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from django.db.models import Q, prefetch_related_objects

from kschool.classes.grades.models import OptionalExercise, Override
from kschool.classes.models import Assignment, Attempt, Extension, PastDueDate, Seat
from kschool.learn.models import Grade, Submission, Task

_FEW_SEATS = 200
"""For more seats than this, reading the whole class is quicker than naming them."""


class AttemptRow(NamedTuple):
    number: int
    ends: datetime | None
    graded: bool
    faults: dict[str, str] | None


class MarkRecords:
    """Rows are plain values, as a large class has too many for model instances."""

    def __init__(self, seats: Collection[Seat], assignments: Collection[Assignment]) -> None:
        self.claimants = _read_claimants(seats)
        users = [*(seat.user_id for seat in seats if seat.user_id), *chain(*self.claimants.values())]
        self._users = users if len(seats) <= _FEW_SEATS else None
        self._sections = {seat.section for seat in seats} - {""}
        if self._sections:
            prefetch_related_objects(list(assignments), "section_dates")
        self.attempts = self._read_attempts([each for each in assignments if each.is_quiz])
        self.tasks = self._read_tasks(assignments)
        self.scores = self._read_scores(assignments)
        self.overdue = self._read_overdue([each for each in assignments if not each.is_quiz])
        self.past_due_dates = self._read_past_due_dates(assignments)
        self.optional = self._read_optional([each for each in assignments if not each.is_quiz])
        theirs = Q(assignment__in=assignments) & (Q() if self._users is None else Q(seat__in=seats))
        self.extensions = {(each.seat_id, each.assignment_id): each for each in Extension.objects.filter(theirs)}
        self.overrides = _in_force(Override.objects.current().filter(theirs))

    def _whose(self, user: str) -> Q:
        return Q() if self._users is None else Q(**{f"{user}__in": self._users})

    def _read_attempts(self, quizzes: list[Assignment]) -> dict[tuple[int | None, int], list[AttemptRow]]:
        """Each user and quiz has its attempts, oldest first."""
        found: dict[tuple[int | None, int], list[AttemptRow]] = defaultdict(list)
        attempts = Attempt.objects.filter(self._whose("user"), assignment__in=quizzes)
        for user, quiz, *fields in attempts.values_list("user", "assignment", *AttemptRow._fields):
            found[user, quiz].append(AttemptRow(*fields))
        return found

    def _read_tasks(self, assignments: Collection[Assignment]) -> dict[tuple[int | None, int, int], dict[str, int]]:
        """Each user, assignment and attempt number has the id of its task for each exercise."""
        found: dict[tuple[int | None, int, int], dict[str, int]] = defaultdict(dict)
        tasks = Task.objects.filter(self._whose("learner__user"), assignment__in=assignments).order_by()
        rows = tasks.values_list("learner__user", "assignment", "attempt__number", "name", "pk")
        for user, assignment, attempt, name, task in rows.iterator():
            found[user, assignment, attempt or 0][name] = task
        return found

    def _read_scores(self, assignments: Collection[Assignment]) -> dict[int, dict[int, float]]:
        """Each task has its submissions, oldest first, with the score of the latest grade of each."""
        found: dict[int, dict[int, float]] = defaultdict(dict)
        theirs = self._whose("submission__task__learner__user")
        grades = Grade.objects.filter(theirs, submission__task__assignment__in=assignments)
        # The indexes give this order, so the database need not sort.
        grades = grades.order_by("submission__task__assignment_id", "submission__task__pk", "submission__number", "pk")
        for task, submission, score in grades.values_list("submission__task", "submission", "score").iterator():
            found[task][submission] = score
        return found

    def _read_overdue(self, lessons: list[Assignment]) -> dict[int, dict[int, datetime]]:
        """Each task has those of its submissions that came after the earliest due date, with the time of each."""
        past_due = Q(pk__in=[])
        for lesson in lessons:
            dates = [lesson.terms_of_section(section).due for section in ("", *self._sections)]
            due = min(filter(None, dates), default=None)
            if due:  # A task's clock follows its submissions, so most tasks need no closer look.
                past_due |= Q(task__assignment=lesson, task__updated__gt=due, created__gt=due)
        found: dict[int, dict[int, datetime]] = defaultdict(dict)
        submissions = Submission.objects.filter(past_due, self._whose("task__learner__user")).order_by()
        for task, submission, created in submissions.values_list("task", "pk", "created"):
            found[task][submission] = created
        return found

    def _read_optional(self, lessons: list[Assignment]) -> dict[tuple[int | None, int], set[str]]:
        """Each user and lesson has the exercises that count only where they do not lower the mark."""
        found: dict[tuple[int | None, int], set[str]] = defaultdict(set)
        rows = OptionalExercise.objects.filter(self._whose("user"), assignment__in=lessons)
        for user, lesson, exercise in rows.values_list("user", "assignment", "exercise"):
            found[user, lesson].add(exercise)
        return found

    def _read_past_due_dates(
        self, assignments: Collection[Assignment]
    ) -> dict[tuple[int | None, int], list[tuple[datetime, datetime | None]]]:
        """Each user and assignment has its `Terms.past_due_dates`."""
        found: dict[tuple[int | None, int], list[tuple[datetime, datetime | None]]] = defaultdict(list)
        rows = PastDueDate.objects.filter(self._whose("user"), assignment__in=assignments)
        for user, assignment, until, due in rows.values_list("user", "assignment", "until", "due"):
            found[user, assignment].append((until, due))
        return found


def _read_claimants(seats: Collection[Seat]) -> dict[int, list[int]]:
    """A seat that is claimed has the users whose claims wait to be confirmed."""
    found: dict[int, list[int]] = defaultdict(list)
    claims = Seat.with_claims.filter(klass__in={seat.klass_id for seat in seats}, claim_on__isnull=False)
    wanted = {seat.pk for seat in seats}
    for seat, user in claims.exclude(user=None).values_list("claim_on", "user"):
        if seat in wanted:
            found[seat].append(user)
    return found


def _in_force(overrides: Iterable[Override]) -> dict[tuple[int, int], dict[tuple[int, str], Override]]:
    """Each seat and assignment has its latest override for each attempt and exercise, unless it was taken back."""
    found: dict[tuple[int, int], dict[tuple[int, str], Override]] = defaultdict(dict)
    for override in overrides:
        own, key = found[override.seat_id, override.assignment_id], (override.attempt, override.exercise)
        own[key] = override
        if override.points is None:
            del own[key]
    return found
