"""These queries find students' work on an assignment. `Assignment.tasks` also has that of students who have left."""

from django.db.models import Q, QuerySet

from kschool.classes.models import Assignment, Seat
from kschool.learn.models import Task


def class_tasks(assignment: Assignment, section: str = "") -> QuerySet[Task]:
    seated = Q(learner__user__seats__klass=assignment.klass_id, learner__user__seats__claim_on=None)
    return assignment.tasks.filter(seated, Q(learner__user__seats__section=section) if section else Q())


def seat_tasks(assignment: Assignment, seat: Seat) -> QuerySet[Task]:
    return assignment.tasks.filter(learner__user__seats=seat)
