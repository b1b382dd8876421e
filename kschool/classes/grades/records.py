"""All that marks are made of, read in a fixed number of queries, however many the students and the exercises."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q

from kschool.classes.grades.models import Override
from kschool.classes.models import Assignment, Attempt, Extension, LateWaiver, Seat
from kschool.classes.models.assignments import scope_of
from kschool.learn.models import Grade, Submission, Task

_FEW_SEATS = 200
"""For more, reading the whole class is quicker than naming them."""


class AttemptRow(NamedTuple):
    number: int
    ends: datetime | None
    graded: bool
    faults: dict[str, str] | None


class MarkRecords:
    """Rows are plain values, as a large class has too many for model instances."""

    def __init__(self, seats: Collection[Seat], assignments: Collection[Assignment]) -> None:
        self._users = [seat.user_id for seat in seats if seat.user_id] if len(seats) <= _FEW_SEATS else None
        self._classes = {each.klass_id for each in assignments}
        quizzes = [each for each in assignments if each.is_quiz]
        lessons = [each for each in assignments if not each.is_quiz]
        self.attempts = self._attempts(quizzes)
        """By user and assignment, oldest first."""
        numbers = {(quiz, each.number) for (_user, quiz), attempts in self.attempts.items() for each in attempts}
        scopes = [each.scope for each in lessons] + [scope_of(quiz, number) for quiz, number in numbers]
        self.tasks = self._tasks(scopes)
        """By scope, user and exercise id."""
        self.scores = self._scores(scopes)
        """By task and submission, oldest first: the score of the latest grade."""
        self.overdue = self._overdue(lessons)
        """By task and submission: when it came, if that was after the class's due date."""
        theirs = Q(assignment__in=assignments) & (Q() if self._users is None else Q(seat__in=seats))
        self.extensions = {(each.seat_id, each.assignment_id): each for each in Extension.objects.filter(theirs)}
        waivers = LateWaiver.objects.filter(self._whose("user"), assignment__in=assignments)
        self.waivers = {(user, each): until for user, each, until in waivers.values_list("user", "assignment", "until")}
        self.overrides = _in_force(Override.objects.current().filter(theirs))
        """By seat and assignment, and then by try and exercise id."""

    def _whose(self, user: str) -> Q:
        return Q() if self._users is None else Q(**{f"{user}__in": self._users})

    def _attempts(self, quizzes: Iterable[Assignment]) -> dict[tuple[int | None, int], list[AttemptRow]]:
        found: dict[tuple[int | None, int], list[AttemptRow]] = defaultdict(list)
        attempts = Attempt.objects.filter(self._whose("user"), assignment__in=list(quizzes))
        for user, quiz, *fields in attempts.values_list("user", "assignment", *AttemptRow._fields):
            found[user, quiz].append(AttemptRow(*fields))
        return found

    def _tasks(self, scopes: list[str]) -> dict[str, dict[int | None, dict[str, int]]]:
        found: dict[str, dict[int | None, dict[str, int]]] = {scope: defaultdict(dict) for scope in scopes}
        # Starting from the seats, an index has all that is read.
        seated = Q(learner__user__seats__klass__in=self._classes)
        tasks = Task.objects.filter(seated, self._whose("learner__user"), scope__in=scopes).order_by()
        for scope, user, name, task in tasks.values_list("scope", "learner__user", "name", "pk").iterator():
            found[scope][user][name] = task
        return found

    def _scores(self, scopes: list[str]) -> dict[int, dict[int, float]]:
        found: dict[int, dict[int, float]] = defaultdict(dict)
        grades = Grade.objects.filter(
            self._whose("submission__task__learner__user"), submission__task__scope__in=scopes
        )
        in_order = grades.order_by("submission__task__scope", "submission__task__pk", "submission__number", "pk")
        for task, submission, score in in_order.values_list("submission__task", "submission", "score").iterator():
            found[task][submission] = score
        return found

    def _overdue(self, lessons: list[Assignment]) -> dict[int, dict[int, datetime]]:
        past_due = Q(pk__in=[])
        for lesson in lessons:
            if lesson.due:  # A task's clock follows its submissions, so most tasks need no closer look.
                past_due |= Q(task__scope=lesson.scope, task__updated__gt=lesson.due, created__gt=lesson.due)
        found: dict[int, dict[int, datetime]] = defaultdict(dict)
        submissions = Submission.objects.filter(past_due, self._whose("task__learner__user")).order_by()
        for task, submission, created in submissions.values_list("task", "pk", "created"):
            found[task][submission] = created
        return found


def _in_force(overrides: Iterable[Override]) -> dict[tuple[int, int], dict[tuple[int, str], Override]]:
    found: dict[tuple[int, int], dict[tuple[int, str], Override]] = defaultdict(dict)
    for override in overrides:
        own, key = found[override.seat_id, override.assignment_id], (override.attempt, override.exercise)
        own[key] = override
        if override.points is None:
            del own[key]
    return found
