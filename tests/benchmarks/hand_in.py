"""A whole class answers a quiz of ten questions, and hands it in within five seconds."""

import gzip
import json
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from kschool.classes.models import Attempt
from kschool.engine.steps import Command
from kschool.learn.models import Grade, Task
from tests.benchmarks.enrolling import assigned, enrol
from tests.benchmarks.visitor import Visitor, spread

STUDENTS = int(os.environ.get("HAND_IN_STUDENTS", 300))
QUIZ, RUSH_SECONDS = "quiz-5", 5


class Candidate(Visitor):
    """A student who has signed in, and has the quiz's cover open."""

    def __init__(self, url, assignment, number):
        super().__init__(url)
        self.user = enrol(self, assignment, number)
        self.cover = assignment.get_absolute_url()
        self.get(self.cover)

    def start(self):
        first = self.post(f"{self.cover}start/", {"number": 1}, expect=302).headers["Location"]
        self.attempt = first.removesuffix("1/")

    @cached_property
    def tasks(self):
        return list(Task.objects.filter(learner__user=self.user).select_related("snapshot"))

    def place(self, task):
        return f"{self.attempt}{task.position}/"

    def version(self, task):
        return re.search(r'data-version="(\w+)"', gzip.decompress(self.get(self.place(task)).body).decode())[1]

    def solve(self, task, solution):
        place, version = self.place(task), self.version(task)
        for tab, text in solution.files.items():
            self.edit(place, tab, text)
        for step in solution.steps:
            line = step.line if isinstance(step, Command) else f"sleep {step.seconds}"
            self.work(place, {"action": "command", "line": line})
        if solution.picked:
            self.post(place, {"do": "save", "version": version, "picked": solution.picked})

    def wait_for_the_mark(self):
        """As the page does."""
        self.get(self.cover)
        wait = 1
        while time.sleep(wait) or json.loads(self.get(f"{self.cover}clock/").body)["grading"]:
            wait = min(wait * 2, 10)
        self.get(self.cover)


def run(server):
    assignment = assigned(QUIZ)
    students = [Candidate(server.url, assignment, number) for number in range(STUDENTS)]
    for student in students:
        student.start()
    solutions = {task: task.question.solution for student in students for task in student.tasks}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda student: [student.solve(task, solutions[task]) for task in student.tasks], students))

    began, memory = time.perf_counter() + 1, 0

    def hand_in(student, number):
        due = began + RUSH_SECONDS * number / STUDENTS
        time.sleep(max(due - time.perf_counter(), 0))
        student.post(f"{student.attempt}summary/", {}, expect=302)
        acknowledged = (time.perf_counter() - due) * 1000
        student.post(f"{student.attempt}summary/", {}, expect=302)
        student.wait_for_the_mark()
        return acknowledged

    with ThreadPoolExecutor(STUDENTS) as pool:
        waits = pool.map(hand_in, students, range(STUDENTS))
        while Attempt.objects.filter(assignment=assignment, graded=False).exists():
            time.sleep(0.5)
            memory = max(memory, server.megabytes())
        seconds = time.perf_counter() - began
        print(f"hand-in acknowledged   {spread(waits)}")
    grades = Grade.objects.filter(submission__task__assignment=assignment)
    print(f"{STUDENTS} students graded {seconds:.1f} s after the first hand-in, in at most {memory} MB")
    print(f"{len(solutions)} right answers given, {grades.count()} graded, {grades.filter(score=1).count()} as right")
