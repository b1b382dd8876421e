"""The queue of background jobs, and its worker: a thread in each web process, where it costs no memory of its own.

A job is a row that is deleted once its function has returned. Until then it is tried again, after a failure or the
death of its worker, so the function must do no harm when it is cut short or run twice. A function that
returns a `timedelta` keeps its row, and runs again after that long.
"""

import json
import logging
import threading
import time
from collections.abc import Iterable
from contextvars import ContextVar
from datetime import timedelta
from traceback import format_exception_only

from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone
from django.utils.module_loading import import_string

from kschool.site.models import Job

POLL_SECONDS = 0.5
LEASE = timedelta(seconds=20)
"""Another worker takes a job over after this long, unless the job calls `renew_lease`."""
MAX_BACKOFF = timedelta(hours=1)
"""The pauses between the tries of a job double up to this."""

logger = logging.getLogger(__name__)
_running: ContextVar[Job] = ContextVar("running job")


def enqueue(name: str, *arguments: object) -> None:
    """Queue a call of `settings.JOBS[name]` with JSON arguments. It is part of the caller's transaction."""
    Job.objects.create(name=name, arguments=arguments)


def enqueue_unique(name: str, calls: Iterable[tuple[object, ...]], delay: timedelta = timedelta()) -> None:
    """Queue a call for each tuple of arguments, unless this function queued the same one and it has not finished."""
    wanted = {json.dumps(arguments): arguments for arguments in calls}
    if not wanted:
        return
    queued = set(Job.objects.filter(name=name).values_list("key", flat=True))
    due = timezone.now() + delay
    missing = [Job(name=name, arguments=wanted[key], key=key, due=due) for key in wanted if key not in queued]
    Job.objects.bulk_create(missing, ignore_conflicts=True)


def wake(name: str, *arguments: object) -> None:
    """Queue a unique call, or end its pause. One that a worker has claimed is left to that worker."""
    enqueue_unique(name, [arguments])
    Job.objects.filter(name=name, key=json.dumps(arguments), tries=0).update(due=timezone.now())


def renew_lease() -> None:
    """Keep other workers from the running job for a while longer. A long job calls this between its steps."""
    job, now = _running.get(), timezone.now()
    if job.due < now + LEASE * 3 / 4:
        job.due = now + LEASE
        Job.objects.filter(pk=job.pk).update(due=job.due)


def start_worker() -> None:
    threading.Thread(target=_work, name="jobs", daemon=True).start()


def run_pending() -> None:
    """Run every job that is due, in this thread."""
    next_poll = 0.0
    while True:
        if time.monotonic() >= next_poll:
            for scheduler in settings.JOB_SCHEDULERS:
                import_string(scheduler)()
            next_poll = time.monotonic() + POLL_SECONDS
        if not run_next():
            return


def run_next() -> bool:
    """Run the job that has been due for longest, and tell whether there was one."""
    # Reading first keeps an idle worker from taking SQLite's one write lock.
    job = Job.objects.filter(due__lte=timezone.now()).order_by("due", "pk").first()
    if job is not None and _claim(job):
        _run(job)
    return job is not None


def _claim(job: Job) -> bool:
    """Put the job off until its next try, which a failure and a dead worker then both get. One worker succeeds."""
    now = timezone.now()
    unclaimed = Job.objects.filter(pk=job.pk, tries=job.tries, due__lte=now)
    job.first_tried = job.first_tried or now
    job.due = now + LEASE + min(now - job.first_tried, MAX_BACKOFF)
    return bool(unclaimed.update(tries=job.tries + 1, first_tried=job.first_tried, due=job.due))


def _run(job: Job) -> None:
    _running.set(job)
    row = Job.objects.filter(pk=job.pk)
    try:
        pause = import_string(settings.JOBS[job.name])(*job.arguments)
    except Exception as error:
        logger.exception("The job %s failed, and will be tried again", job)
        row.update(error=format_exception_only(error)[0].strip())
        return
    if isinstance(pause, timedelta):
        row.update(due=timezone.now() + pause, tries=0, first_tried=None, error="")
    else:
        row.delete()


def _work() -> None:
    while True:
        time.sleep(POLL_SECONDS)
        try:
            close_old_connections()
            run_pending()
        except Exception:
            logger.exception("Could not read the queue of jobs")
