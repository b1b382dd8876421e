"""Deleting an assignment, and after it the work that students did on it."""

from django.db import transaction
from django.db.models import Q
from django_tasks import task

from kschool.classes.models import Assignment
from kschool.learn.models import Task
from kschool.workbench.models import Work

BATCH = 200
"""Each batch is a short transaction, so students go on saving meanwhile."""


@transaction.atomic
def delete(assignment: Assignment) -> None:
    forget_some.enqueue(assignment.scope)
    assignment.delete()


@task
def forget_some(scope: str) -> None:
    tasks = Task.objects.filter(Q(scope=scope) | Q(scope__startswith=f"{scope}/"))
    for rows in (tasks, Work.objects.filter(key__startswith=f"{scope}/")):
        if batch := list(rows.order_by().values_list("pk", flat=True)[:BATCH]):
            rows.filter(pk__in=batch).delete()
            forget_some.enqueue(scope)
            return
