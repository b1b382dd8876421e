"""A visitor practises every skill. The time is from pressing Next question until its whole page has come."""

import gzip
import os
import re
import time
from urllib.parse import urlencode

from kschool.course.generator import SKILLS
from kschool.learn.models import Task
from tests.benchmarks.visitor import Visitor, spread

QUESTIONS = int(os.environ.get("NEXT_QUESTIONS", 300))
NEXT = "/practice/next/?" + urlencode({"skill": list(SKILLS)}, doseq=True)


def run(server):
    visitor, times = Visitor(server.url), []
    visitor.get("/practice/")
    for _ in range(QUESTIONS):
        began = time.perf_counter()
        path = visitor.get(NEXT, expect=302).headers["Location"]
        page = visitor.get(path).body
        times.append((time.perf_counter() - began) * 1000)
        _solve(visitor, path, re.search(r'data-version="(\w+)"', gzip.decompress(page).decode())[1])
    print(f"{QUESTIONS} next questions   {spread(times)}")
    tasks = Task.objects.filter(scope__startswith="skills/").graded()
    print(f"{sum(task.passed for task in tasks)} of {len(tasks)} answered rightly")


def _solve(visitor, path, version):
    """Right answers raise the level, and lengthen the history that chooses the next question."""
    visitor.post(path, {"do": "save", "version": version})
    solution = Task.objects.latest("id").question.solution
    for tab, text in solution.files.items():
        visitor.edit(path, tab, text)
    visitor.post(path, {"do": "check", "version": version, "picked": solution.picked, "revision": 0})
