"""An edit in each YAML exercise through the page's endpoint, with live goals, explanation and autosave."""

import statistics
from collections import defaultdict

from tests.benchmarks.students import Student, yaml_exercises
from tests.benchmarks.visitor import spread

EDITS = 20


def run(server):
    for name, large in (("lessons", False), ("the 1,000-node lesson", True)):
        cold, warm = [], defaultdict(list)
        for path, exercise in yaml_exercises(large):
            student = Student(server.url, path, exercise)
            cold.append(student.first_edit)
            warm[exercise.id.partition("/")[0]] += [student.next_edit() for _ in range(EDITS)]
        print(f"{name}, {len(cold)} exercises")
        print(f"  {'first edit':44} {spread(cold)}")
        print(f"  {'later edits':44} {spread(time for times in warm.values() for time in times)}")
        for slow in sorted(warm, key=lambda each: -statistics.median(warm[each]))[:3]:
            print(f"  {slow:44} {spread(warm[slow])}", flush=True)
