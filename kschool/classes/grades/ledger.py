"""All that marks are made of, read in a fixed number of queries, however many the students and the exercises."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q

from kschool.classes.grades.models import Override
from kschool.classes.models import Assignment, Attempt, Seat
from kschool.learn.models import Grade, Submission, Task

_FEW_SEATS = 200
"""For more, reading the whole class is quicker than naming them."""


class Try(NamedTuple):
    number: int
    ends: datetime | None
    graded: bool


class Ledger:
    """Rows are plain values, as a large class has too many for model instances."""

    def __init__(
        self, seats: Collection[Seat], assignments: Collection[Assignment], rescored: Mapping[int, float] | None = None
    ) -> None:
        """`rescored` has scores to use in place of those of some submissions."""
        few = len(seats) <= _FEW_SEATS
        users = [seat.user_id for seat in seats if seat.user_id]
        quizzes = {each.pk: each for each in assignments if each.is_quiz}
        lessons = [each for each in assignments if not each.is_quiz]

        self.tries: dict[tuple[int | None, int], list[Try]] = defaultdict(list)
        """By user and assignment, oldest first."""
        tries = Attempt.objects.filter(Q(user__in=users) if few else Q(), assignment__in=quizzes)
        for user, assignment, *rest in tries.values_list("user", "assignment", "number", "ends", "graded"):
            self.tries[user, assignment].append(Try(*rest))
        numbers = {(assignment, each.number) for (_user, assignment), own in self.tries.items() for each in own}
        scopes = [each.scope for each in lessons] + [scope_of(quizzes[pk], number) for pk, number in numbers]

        def owned(task: str) -> Q:
            return Q(**{f"{task}scope__in": scopes}, **({f"{task}learner__user__in": users} if few else {}))

        self.tasks: dict[tuple[int | None, str], dict[str, int]] = defaultdict(dict)
        """By user and scope, and then by exercise id."""
        tasks = Task.objects.filter(owned("")).order_by()
        for user, scope, name, task in tasks.values_list("learner__user", "scope", "name", "pk").iterator():
            self.tasks[user, scope][name] = task

        self.scores: dict[int, dict[int, float]] = defaultdict(dict)
        """By task, and then by submission: the score of its latest grade."""
        grades = Grade.objects.filter(owned("submission__task__")).order_by()
        latest: dict[int, int] = {}
        for task, submission, grade, score in grades.values_list(
            "submission__task", "submission", "pk", "score"
        ).iterator():
            if grade > latest.get(submission, 0):
                latest[submission] = grade
                self.scores[task][submission] = rescored.get(submission, score) if rescored else score

        self.overdue: dict[int, dict[int, datetime]] = defaultdict(dict)
        """By task, and then by submission: when it came, if that was after the class's due date."""
        past_due = Q(pk__in=[])
        for lesson in lessons:
            if lesson.due:  # A task's clock follows its submissions, so most tasks need no closer look.
                past_due |= Q(task__scope=lesson.scope, task__updated__gt=lesson.due, created__gt=lesson.due)
        overdue = Submission.objects.filter(past_due, Q(task__learner__user__in=users) if few else Q()).order_by()
        for task, submission, created in overdue.values_list("task", "pk", "created"):
            self.overdue[task][submission] = created

        self.overrides: dict[tuple[int, int], dict[tuple[int, str], Override]] = defaultdict(dict)
        """By seat and assignment, and then by try and exercise id."""
        overrides = Override.objects.current().filter(Q(seat__in=seats) if few else Q(), assignment__in=assignments)
        for override in overrides:
            own, key = self.overrides[override.seat_id, override.assignment_id], (override.attempt, override.exercise)
            own[key] = override
            if override.points is None:
                del own[key]


def scope_of(assignment: Assignment, attempt: int) -> str:
    """A lesson's work is that of try 0."""
    return f"{assignment.scope}/{attempt}" if attempt else assignment.scope


def attempt_of(scope: str) -> int:
    return int(scope.rpartition("/")[2]) if scope.count("/") > 1 else 0
