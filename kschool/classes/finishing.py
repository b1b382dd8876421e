"""Grades the attempts that have ended."""

import logging
from datetime import timedelta
from traceback import format_exception_only

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from kschool.classes.models import Attempt
from kschool.learn import grading
from kschool.site import jobs

IN_FLIGHT = timedelta(seconds=2)
"""Answers that reached the server just before the deadline have this long to be stored."""


class GradingIncomplete(Exception):
    """Some questions of the attempt have no grade yet, so its job must run again."""


def schedule() -> None:
    """Queue a job for each attempt that has ended and is not graded."""
    ended = Q(handed_in=True) | Q(ends__lte=timezone.now() - IN_FLIGHT)
    jobs.enqueue_unique("grade_attempt", Attempt.objects.filter(ended, graded=False).order_by("ends").values_list("pk"))


def grade_attempt(attempt_id: int) -> None:
    """A question that cannot be graded holds up no other, and never becomes a zero: it is reported, and tried again."""
    row = Attempt.objects.filter(pk=attempt_id, graded=False)
    row.exclude(pk__in=row.running()).update(taken=timezone.now())  # A timed lesson may have been reopened.
    attempt = row.exclude(taken=None).first()
    if attempt is None:
        return
    tasks = attempt.tasks.filter(handed_in=False).select_related("snapshot", "learner")
    finals, faults = {}, {}
    for task in tasks:
        jobs.renew_lease()
        try:
            finals[task] = grading.final_answer(task)
        except Exception as error:
            faults[task.name] = format_exception_only(error)[0].strip()[:200]
            logging.getLogger(__name__).exception("Could not grade %s of user %s", task, attempt.user_id)
    with transaction.atomic():
        grading.record(finals)
        if not tasks.all().exists():
            row.update(graded=True, faults=None)
            return
        if faults:
            row.update(faults=faults)
    raise GradingIncomplete(", ".join(faults))
