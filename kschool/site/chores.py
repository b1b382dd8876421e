"""The task worker: a thread in each web process, where the engine is warm and it costs no memory of its own.

All of its state is in the database, so any number may run, and whichever is up catches up on what others left.
"""

import logging
import threading
import time
from datetime import timedelta

from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.module_loading import import_string

IDLE_SECONDS = 0.5
ABANDONED_AFTER = timedelta(seconds=60)
"""A queued task that has run for this long is taken to have died with its server, and runs again."""

_name = get_random_string(32)


def start() -> None:
    threading.Thread(target=_work, name="chores", daemon=True).start()


def catch_up() -> None:
    """Do all that is waiting, in this thread."""
    while any([import_string(path)() for path in settings.CHORES]):  # noqa: C419 (each chore gets its turn)
        pass


def run_queued() -> bool:
    """The chore that runs one task of the queue."""
    from django_tasks import TaskResultStatus  # These need the apps, which load after this module.
    from django_tasks_db.management.commands.db_worker import Worker
    from django_tasks_db.models import DBTaskResult

    tasks = DBTaskResult.objects
    # Looking first keeps an idle worker from taking SQLite's one write lock.
    if (abandoned := tasks.running().filter(started_at__lt=timezone.now() - ABANDONED_AFTER)).exists():
        abandoned.update(status=TaskResultStatus.READY)
    if (task := tasks.ready().first()) is None:
        return False
    if tasks.ready().filter(pk=task.pk).update(status=TaskResultStatus.RUNNING, started_at=timezone.now()):
        task.claim(_name)
        Worker(
            queue_names=["*"],
            excluded_queue_names=[],
            backend_name=task.backend_name,
            worker_id=_name,
            interval=0,
            batch=True,
            startup_delay=False,
            max_tasks=1,
        ).run_task(task)
        tasks.successful().filter(pk=task.pk).delete()
    return True


def _work() -> None:
    while True:
        time.sleep(IDLE_SECONDS)
        try:
            close_old_connections()
            catch_up()
        except Exception:
            logging.getLogger(__name__).exception("A chore failed, and will be tried again")
