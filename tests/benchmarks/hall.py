"""A lecture hall: each student makes a different edit every three seconds, spread over every YAML exercise.

The environment sets STUDENTS and SERVERS. NEW_MEANING=1 and IN_CLASS=1 choose the harder manners of `lessons`.
LARGEST=1 adds a second lecture, during which one client keeps sending the largest scenario.
"""

import itertools
import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.error import HTTPError

from kschool.engine.limits import Limit
from tests.benchmarks.server import serving
from tests.benchmarks.students import Student, with_new_comment, with_new_meaning, yaml_exercises
from tests.benchmarks.visitor import Unexpected, spread
from tests.builders import deployment, node, text
from tests.conformance.check import simulate

STUDENTS, PERIOD = int(os.environ.get("STUDENTS", "600")), 3
SERVERS, SECONDS = int(os.environ.get("SERVERS", "1")), int(os.environ.get("HALL_SECONDS", "120"))


def run(server):
    with ExitStack() as stack:
        teach([server, *(stack.enter_context(serving()) for _ in range(SERVERS - 1))])


def teach(servers):
    vary = with_new_meaning if os.environ.get("NEW_MEANING") else with_new_comment
    assignments = {} if os.environ.get("IN_CLASS") else None
    exercises = itertools.islice(itertools.cycle(yaml_exercises()), STUDENTS)
    students = [Student([server.url for server in servers], *each, vary, assignments) for each in exercises]
    print(f"{STUDENTS} students           {lecture(servers, students)}", flush=True)
    if not os.environ.get("LARGEST"):
        return
    over, answers = threading.Event(), Counter()
    heavy = threading.Thread(target=send_the_largest, args=(servers[0].url, largest(), over, answers))
    heavy.start()
    print(f"with the largest scenario {lecture(servers, students)}", flush=True)
    over.set()
    heavy.join()
    print(f"its answers, by status: {dict(answers)}")


def lecture(servers, students):
    """A wait counts from when the edit was due, so a slow answer does not excuse the next."""
    began, times, errors, memory = time.perf_counter() + 1, [], [], 0

    def study(student, phase):
        for turn in range(SECONDS // PERIOD):
            due = began + phase + turn * PERIOD
            time.sleep(max(due - time.perf_counter(), 0))
            try:
                student.next_edit()
            except (Unexpected, OSError) as error:
                errors.append(error)
            times.append((time.perf_counter() - due) * 1000)

    def processor_seconds():
        return sum(server.processor_seconds() for server in servers)

    chance, used = random.Random(0), processor_seconds()
    with ThreadPoolExecutor(len(students)) as pool:
        studying = [pool.submit(study, student, chance.uniform(0, PERIOD)) for student in students]
        while not all(each.done() for each in studying):
            time.sleep(2)
            memory = max(memory, sum(server.megabytes() for server in servers))
    for each in studying:
        each.result()
    cores = (processor_seconds() - used) / (time.perf_counter() - began)
    return f"{spread(times)}   {len(times)} edits, {len(errors)} errors, {cores:.2f} cores, at most {memory} MB"


def largest():
    cluster = text(*(node(f"node-{number}", cpu="64") for number in range(Limit.NODES.value)))
    return {"cluster": cluster, "steps": [{"apply": text(deployment("web", Limit.PODS.value))}], "explain": False}


def send_the_largest(url, scenario, over, answers):
    while not over.is_set():
        try:
            simulate(url, scenario)
            answers[200] += 1
        except HTTPError as error:
            answers[error.code] += 1
        except TimeoutError:
            answers["none in time"] += 1
