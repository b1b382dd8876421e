"""Grades the attempts that have ended. Their table is the queue, so none is lost with a server, or graded twice."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from kschool.classes.models import Attempt
from kschool.learn import grading

IN_FLIGHT = timedelta(seconds=2)
"""For answers that reached the server just before the deadline to be stored."""
LEASE = timedelta(seconds=20)
"""After this, another worker takes over. If the first is still at it, the one that finishes first is recorded."""


def grade_next() -> bool:
    """A chore: grade the attempt that has waited longest."""
    now = timezone.now()
    ended = Q(handed_in=True) | Q(ends__lte=now - IN_FLIGHT)
    waiting = Attempt.objects.filter(ended, Q(taken=None) | Q(taken__lte=now - LEASE), graded=False)
    if (attempt := waiting.order_by("ends").first()) is None:
        return False
    if waiting.filter(pk=attempt.pk).update(taken=now):
        _grade(attempt)
    return True


def _grade(attempt: Attempt) -> None:
    """A question that cannot be graded holds up no other, and never becomes a zero: it is tried again."""
    row, renewed = Attempt.objects.filter(pk=attempt.pk), timezone.now()
    tasks, finals = attempt.tasks.filter(handed_in=False).select_related("snapshot", "learner"), {}
    for task in tasks:
        if timezone.now() - renewed > LEASE / 4:
            row.update(taken=(renewed := timezone.now()))
        try:
            finals[task] = grading.final_answer(task)
        except Exception:
            logging.getLogger(__name__).exception("Could not grade %s of user %s", task, attempt.user_id)
    with transaction.atomic():
        grading.record(finals)
        if not tasks.all().exists():
            row.update(graded=True)
