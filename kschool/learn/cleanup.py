"""Deletes the generated questions that nobody's work refers to any more."""

from datetime import timedelta

from django.db.models import Exists, OuterRef

from kschool.learn.models import Snapshot, Submission, Task
from kschool.site import jobs

BATCH = 500


def schedule() -> None:
    jobs.enqueue_unique("delete_unused_questions", [()], delay=timedelta(days=1))


def delete_unused_questions() -> None:
    """This job deletes one batch and queues the next, so that quizzes are graded in between."""
    uses = (~Exists(model.objects.filter(snapshot=OuterRef("pk"))) for model in (Task, Submission))
    unused = list(Snapshot.objects.filter(*uses, is_generated=True).values_list("pk", flat=True)[:BATCH])
    Snapshot.objects.filter(pk__in=unused).delete()
    if len(unused) == BATCH:
        jobs.enqueue("delete_unused_questions")
