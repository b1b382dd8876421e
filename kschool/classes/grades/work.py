"""Students' work on an assignment."""

from django.db.models import QuerySet

from kschool.classes.models import Assignment, Seat
from kschool.classes.models.assignments import scope_of
from kschool.learn.models import Task


def tasks_of(assignment: Assignment) -> QuerySet[Task]:
    """Of everyone who has worked on it, whether or not they still have a seat."""
    numbers = set(assignment.attempt_set.values_list("number", flat=True))
    return Task.objects.filter(scope__in=[scope_of(assignment.pk, number) for number in {0, *numbers}])


def class_tasks(assignment: Assignment) -> QuerySet[Task]:
    return tasks_of(assignment).filter(learner__user__seats__klass=assignment.klass_id)


def seat_tasks(assignment: Assignment, seat: Seat) -> QuerySet[Task]:
    return tasks_of(assignment).filter(learner__user__seats=seat)
