"""Deletes anonymous learners who have stayed away, with their work, and whatever else has expired."""

from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone

from kschool.accounts.models import Invitation, Learner, RateLimitCounter, Reset
from kschool.site import jobs

BATCH = 200
"""Each batch is a short transaction, so students go on saving meanwhile."""


def schedule() -> None:
    jobs.enqueue_unique("delete_expired", [()], delay=timedelta(days=1))


def delete_expired() -> None:
    """This job deletes one batch and queues the next, so that quizzes are graded in between."""
    if delete_batch():
        jobs.enqueue("delete_expired")


def delete_batch() -> bool:
    """Delete some of what has expired, and tell whether there may be more."""
    learners = list(Learner.objects.expired().values_list("id", flat=True)[:BATCH])
    if learners:
        Learner.objects.expired().filter(id__in=learners).delete()
        return True
    for model in (Invitation, Reset, RateLimitCounter):
        model.objects.filter(expires__lte=timezone.now()).delete()
    call_command("clearsessions")
    return False
