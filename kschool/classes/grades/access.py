"""Lookups within a class that `classes.access` has already authorised."""

from django.db.models import QuerySet
from django.http import HttpRequest

from kschool.classes import access
from kschool.classes.grades.ledger import scope_of
from kschool.classes.models import Assignment, Seat
from kschool.learn.models import Task


def taught_assignment(request: HttpRequest, class_id: int, assignment_id: int) -> Assignment:
    return access.assignment_in(access.taught_class(request.user, class_id), assignment_id)


def tasks_of(assignment: Assignment) -> QuerySet[Task]:
    """Of everyone who has worked on it, whether or not they still have a seat."""
    numbers = set(assignment.tries.values_list("number", flat=True))
    return Task.objects.filter(scope__in=[scope_of(assignment, number) for number in {0, *numbers}])


def class_tasks(assignment: Assignment) -> QuerySet[Task]:
    return tasks_of(assignment).filter(learner__user__seats__klass=assignment.klass_id)


def seat_tasks(assignment: Assignment, seat: Seat) -> QuerySet[Task]:
    return tasks_of(assignment).filter(learner__user__seats=seat)
