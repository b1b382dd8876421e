"""Grades the attempts that have ended. Their table is the queue, so none is lost with a server, or graded twice."""

import logging
from datetime import timedelta
from traceback import format_exception_only

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from kschool.classes.models import Attempt
from kschool.learn import grading

IN_FLIGHT = timedelta(seconds=2)
"""For answers that reached the server just before the deadline to be stored."""
LEASE = timedelta(seconds=20)
"""After this, another worker takes over. If the first is still at it, the one that finishes first is recorded."""
LONGEST_PAUSE = timedelta(hours=1)
"""Between tries at an attempt that cannot be graded. The pauses double up to this."""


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
    """A question that cannot be graded holds up no other, and never becomes a zero: it is reported, and tried again."""
    row, renewed = Attempt.objects.filter(pk=attempt.pk), timezone.now()
    tasks, finals = attempt.tasks.filter(handed_in=False).select_related("snapshot", "learner"), {}
    faults = {}
    for task in tasks:
        if timezone.now() - renewed > LEASE / 4:
            row.update(taken=(renewed := timezone.now()))
        try:
            finals[task] = grading.final_answer(task)
        except Exception as error:
            faults[task.name] = format_exception_only(error)[0].strip()[:200]
            logging.getLogger(__name__).exception("Could not grade %s of user %s", task, attempt.user_id)
    with transaction.atomic():
        grading.record(finals)
        if not tasks.all().exists():
            row.update(graded=True, faults=None)
        elif faults:
            row.update(faults=faults, taken=timezone.now() + min(renewed - (attempt.ends or renewed), LONGEST_PAUSE))
