"""An exam is a quiz without a board, which is timed even in free study."""

from dataclasses import replace
from datetime import timedelta

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from kschool.course.lesson import Quiz
from kschool.learn import grading
from kschool.learn.activity import Clock
from kschool.learn.models import Task
from kschool.learn.navigation import SUMMARY
from kschool.learn.progress import is_handed_in
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.models import Work


def under_exam_conditions(bench: WorkbenchConfig, task: Task) -> WorkbenchConfig:
    """Each save stores the aliases and variables that it was given, so the attempt's latest work has the newest."""
    works = Work.objects.filter(learner=task.learner_id, task__scope=task.scope)
    latest = works.order_by("updated").last() if task.pk else None
    permissions = replace(bench.permissions, board=False)
    if permissions.shows_terminal:  # A task without a terminal has only its cluster.yaml to show the cluster.
        permissions = replace(permissions, cluster="hidden")
    return replace(bench, permissions=permissions, habits=latest.timeline.shell if latest else None)


def hand_in_if_overdue(request: HttpRequest, exam: Quiz, attempt: list[Task]) -> None:
    """Every request to the exam comes here first, so nothing is saved after the time is up."""
    if is_handed_in(attempt) or _time_left(exam, attempt):
        return
    grading.hand_in(attempt, request)
    for task in attempt:
        task.handed_in = True


def clock_of(exam: Quiz, attempt: list[Task]) -> Clock | None:
    """An attempt that is handed in has none."""
    if is_handed_in(attempt):
        return None
    left = _time_left(exam, attempt) // timedelta(milliseconds=1)
    url, summary = reverse("learn:quiz", args=[exam.id]), reverse("learn:quiz", args=[exam.id, SUMMARY])
    return Clock(attempt[0].practice_attempt, left, f"{url}?clock", summary)


def _time_left(exam: Quiz, attempt: list[Task]) -> timedelta:
    """The tasks of an attempt are stored together, when it starts."""
    return max(attempt[0].created + timedelta(minutes=exam.minutes) - timezone.now(), timedelta(0))
