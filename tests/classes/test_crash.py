"""The real server is killed in the middle of a quiz, under load."""

import itertools
import os
import re
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.utils import timezone

from kschool.classes.models import Attempt
from kschool.learn.models import Submission, Task
from tests.benchmarks.enrolling import assigned
from tests.benchmarks.hand_in import Candidate
from tests.cli.test_serve import KSCHOOL, environment

STUDENTS, SAVES_EACH = 8, 6
pytestmark = pytest.mark.skipif(not hasattr(os, "killpg"), reason="Needs process groups")


@pytest.fixture
def serving(transactional_db, extras, settings, tmp_path):
    """Serves the test's own database, and ends with SIGKILL for each of its processes."""
    name = connection.settings_dict["NAME"]
    url = urlsplit(os.environ.get("DATABASE_URL", ""))._replace(path=f"/{name}").geturl()
    variables = environment(
        tmp_path,
        DATABASE_URL=f"sqlite:///{name}" if connection.vendor == "sqlite" else url,
        KSCHOOL_SECRET_KEY=settings.SECRET_KEY,
    )

    @contextmanager
    def serve():
        options = {"env": variables, "stdout": subprocess.PIPE, "text": True, "start_new_session": True}
        with subprocess.Popen([*KSCHOOL, "serve", "--port", "0"], **options) as process:
            try:
                yield re.search(r"http://[\d.:]+", process.stdout.readline())[0]
            finally:
                os.killpg(process.pid, signal.SIGKILL)

    return serve


def answer_until_the_server_dies(student, acknowledged, warm):
    must, guess = (next(each for each in student.tasks if each.name.endswith(name)) for name in ("must", "guess"))
    version, starter = student.version(guess), must.question.view.files["pod.yaml"]
    with suppress(OSError, HTTPException):
        for number in itertools.count(1):
            student.edit(student.place(must), "pod.yaml", f"{starter}# save-{number}\n")
            acknowledged[must.pk] = number
            student.work(student.place(guess), {"do": "save", "version": version, "picked": f"save-{number}"})
            acknowledged[guess.pk] = number
            if number == SAVES_EACH:
                warm.release()


def test_every_acknowledged_answer_outlives_the_server_and_is_graded_once_it_is_back(serving):
    quiz, acknowledged, warm = assigned("quiz-extras"), {}, threading.Semaphore(0)
    with ThreadPoolExecutor(STUDENTS) as pool, serving() as url:
        students = [Candidate(url, quiz, number) for number in range(STUDENTS)]
        for student in students:
            student.start()
        answering = [pool.submit(answer_until_the_server_dies, each, acknowledged, warm) for each in students]
        assert all(warm.acquire(timeout=120) for _student in students)
        assert not any(each.done() for each in answering)
    for each in answering:
        each.result()

    Attempt.objects.update(ends=timezone.now())
    with serving():
        for _look in range(1200):
            if not Attempt.objects.filter(graded=False).exists():
                break
            time.sleep(0.1)

    graded = list(Submission.objects.values_list("task", "document"))
    picked = list(Task.objects.filter(name__endswith="guess", handed_in=True).values_list("id", "draft"))
    assert sorted(task for task, _answer in graded + picked) == sorted(acknowledged)
    for task, answer in graded + picked:
        assert int(re.search(r"save-(\d+)", str(answer))[1]) - acknowledged[task] in (0, 1)
