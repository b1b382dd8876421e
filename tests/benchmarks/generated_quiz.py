"""A whole class presses Start at once, on a quiz whose questions are generated for each student."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.enrolling import assigned
from tests.benchmarks.hand_in import Candidate
from tests.benchmarks.visitor import spread

STUDENTS = int(os.environ.get("GENERATED_QUIZ_STUDENTS", 300))
QUIZ = "generated-1"


def run(server):
    assignment = assigned(QUIZ)
    students = [Candidate(server.url, assignment, number) for number in range(STUDENTS)]
    began, used = time.perf_counter() + 1, server.processor_seconds()

    def start(student):
        time.sleep(max(began - time.perf_counter(), 0))
        student.start()
        student.get(f"{student.attempt}1/")
        return (time.perf_counter() - began) * 1000

    with ThreadPoolExecutor(STUDENTS) as pool:
        waits = list(pool.map(start, students))
    print(f"from Start to the first question   {spread(waits)}")
    print(f"{STUDENTS} students have it {max(waits) / 1000:.1f} s after all pressed Start")
    print(f"the server used {server.processor_seconds() - used:.1f} processor seconds")
    dealt = list(assignment.tasks.values_list("snapshot", flat=True))
    print(f"{len(dealt)} questions dealt, {len(set(dealt))} different")
