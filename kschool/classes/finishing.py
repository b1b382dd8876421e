"""Grades the attempts that have ended. Their table is the queue, so none is lost with a server, or graded twice."""

import logging
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from kschool.classes.models import Attempt
from kschool.learn import grading

IN_FLIGHT = timedelta(seconds=2)
"""For answers that reached the server just before the deadline to be stored."""
LEASE = timedelta(seconds=20)
"""After this, another worker takes over. If the first is still at it, both record the same submissions, once."""


def grade_next() -> bool:
    """A chore: grade the attempt that has waited longest."""
    now = timezone.now()
    ended = Q(handed_in=True) | Q(ends__lte=now - IN_FLIGHT)
    waiting = Attempt.objects.filter(ended, Q(taken=None) | Q(taken__lte=now - LEASE), graded=False)
    if (attempt := waiting.order_by("ends").first()) is None:
        return False
    if waiting.filter(pk=attempt.pk).update(taken=now) and _grade(attempt):
        Attempt.objects.filter(pk=attempt.pk).update(graded=True)
    return True


def _grade(attempt: Attempt) -> bool:
    """A question that cannot be graded holds up no other, and never becomes a zero: it is tried again."""
    whole, renewed = True, timezone.now()
    for task in attempt.tasks.select_related("snapshot", "learner"):
        if timezone.now() - renewed > LEASE / 4:
            Attempt.objects.filter(pk=attempt.pk).update(taken=(renewed := timezone.now()))
        try:
            grading.hand_in([task])
        except Exception:
            logging.getLogger(__name__).exception("Could not grade %s of user %s", task, attempt.user_id)
            whole = False
    return whole
