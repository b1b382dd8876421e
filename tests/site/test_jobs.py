import gzip
import json
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from django.db import transaction
from django.utils import timezone

from kschool.accounts import cleanup
from kschool.accounts.models import Learner, User
from kschool.site import jobs
from kschool.site.models import Job
from tests.cli.test_serve import kschool

pytestmark = pytest.mark.django_db


def enrol(username):
    User.objects.create(username=username.lower())


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and moves it on by the keywords of timedelta."""
    times = [timezone.now() + timedelta(minutes=1)]
    monkeypatch.setattr(timezone, "now", lambda: times[-1])
    return lambda **span: times.append(times[-1] + timedelta(**span))


@pytest.fixture(autouse=True)
def registered(settings):
    settings.JOBS = {**settings.JOBS, "enrol": f"{__name__}.enrol"}
    settings.JOB_SCHEDULERS = []


def test_a_job_that_fails_holds_up_no_other():
    jobs.enqueue("enrol", None)
    jobs.enqueue("enrol", "ming")
    jobs.run_pending()

    assert User.objects.get().username == "ming"
    assert Job.objects.get().error.startswith("AttributeError")


def test_the_pauses_between_tries_double_up_to_an_hour(wait):
    jobs.enqueue("enrol", None)
    pauses = []
    for _try in range(10):
        jobs.run_pending()
        pauses.append((Job.objects.get().due - timezone.now()).seconds)
        wait(seconds=pauses[-1])

    assert pauses == [20, 40, 80, 160, 320, 640, 1280, 2560, 3620, 3620]


def test_a_job_that_died_with_its_worker_runs_again_once_its_lease_is_over(wait, monkeypatch):
    jobs.enqueue("enrol", "ming")
    with monkeypatch.context() as patch:
        patch.setattr(sys.modules[__name__], "enrol", sys.exit)
        with pytest.raises(SystemExit):
            jobs.run_pending()

    assert not jobs.run_next()
    wait(seconds=jobs.LEASE.seconds)
    jobs.run_pending()
    assert (User.objects.count(), Job.objects.count()) == (1, 0)


def test_of_two_workers_that_saw_a_job_only_one_gets_it():
    jobs.enqueue("enrol", "ming")

    assert [jobs._claim(seen) for seen in [Job.objects.get(), Job.objects.get()]] == [True, False]


def test_a_job_that_renews_its_lease_is_not_taken_over(wait, monkeypatch):
    taken_over = []

    def slow():
        for _step in range(5):
            wait(seconds=10)
            jobs.renew_lease()
            taken_over.append(Job.objects.filter(due__lte=timezone.now()).exists())

    monkeypatch.setattr(sys.modules[__name__], "enrol", slow)
    jobs.enqueue("enrol")
    jobs.run_pending()

    assert taken_over == [False] * 5


def test_a_job_is_rolled_back_with_the_change_that_queued_it():
    with transaction.atomic():
        jobs.enqueue("enrol", "ming")
        transaction.set_rollback(True)

    assert not jobs.run_next()


def test_a_unique_job_is_queued_once_and_then_costs_no_write(django_assert_num_queries):
    jobs.enqueue_unique("enrol", [("ming",)])
    with django_assert_num_queries(1):
        jobs.enqueue_unique("enrol", [("ming",)])
    jobs.enqueue_unique("enrol", [("ming",), ("hong",)])

    assert [job.arguments for job in Job.objects.order_by("pk")] == [["ming"], ["hong"]]


def test_what_has_expired_is_deleted_every_day_in_batches(settings, wait, monkeypatch):
    settings.JOB_SCHEDULERS = ["kschool.accounts.cleanup.schedule"]
    monkeypatch.setattr(cleanup, "BATCH", 1)
    for _day in range(2):
        for _learner in range(3):
            Learner.objects.create(last_seen=timezone.localdate() - timedelta(days=200))
        jobs.run_pending()
        assert Learner.objects.count() == 3
        wait(days=1)
        jobs.run_pending()
        assert Learner.objects.count() == 0


def test_the_unfinished_jobs_of_the_first_release_stay_queued(tmp_path):
    backup = tmp_path / "backup.sqlite3"
    backup.write_bytes(gzip.decompress((Path(__file__).parents[1] / "released/0.1.0/database.sqlite3.gz").read_bytes()))
    old = [("judge_some", [7], "READY"), ("move_some", [2, 5], "RUNNING"), ("judge_some", [8], "SUCCESSFUL")]
    with closing(sqlite3.connect(backup)) as database, database:
        for number, (function, arguments, status) in enumerate(old):
            path = f"kschool.classes.grades.regrading.{function}"
            database.execute(
                "INSERT INTO django_tasks_database_dbtaskresult (id, task_path, args_kwargs, status, enqueued_at,"
                " priority, queue_name, backend_name, run_after, exception_class_path, traceback, worker_ids)"
                " VALUES (?, ?, ?, ?, ?, 0, 'default', 'default', '9999-01-01', '', '', '[]')",
                [
                    number,
                    path,
                    json.dumps({"args": arguments}),
                    status,
                    number,
                ],
            )

    restored = kschool(tmp_path / "data", "restore", backup)

    assert restored.returncode == 0, restored.stderr
    with closing(sqlite3.connect(next((tmp_path / "data").glob("*.sqlite3")))) as database:
        queued = database.execute("SELECT name, arguments FROM site_job ORDER BY id").fetchall()
    assert queued == [("preview_regrade", "[7]"), ("move_tasks", "[2, 5]")]
