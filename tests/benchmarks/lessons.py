"""An edit in each YAML exercise through the page's endpoint, with live goals, explanation and autosave."""

import statistics
from collections import defaultdict

from tests.benchmarks.students import Student, with_new_meaning, yaml_exercises
from tests.benchmarks.visitor import spread

EDITS = 20


def run(server):
    measure(server, "lessons", yaml_exercises())
    measure(server, "the same, with a new meaning in each edit", yaml_exercises(), vary=with_new_meaning)
    measure(server, "the same answers, signed in and for a class", yaml_exercises(), assignments={})
    type_solutions(server)
    measure(server, "the 1,000-node lesson", yaml_exercises(large=True))


def type_solutions(server):
    students = [Student(server.url, *each) for each in yaml_exercises()]
    times = [student.edit(student.path, student.tab, text) for student in students for text in student.keys]
    print(f"typing each solution, {len(times)} keys")
    print(f"  {'a key':44} {spread(times)}", flush=True)


def measure(server, name, exercises, **manner):
    cold, warm = [], defaultdict(list)
    for path, exercise in exercises:
        student = Student(server.url, path, exercise, **manner)
        cold.append(student.first_edit)
        warm[exercise.id.partition("/")[0]] += [student.next_edit() for _ in range(EDITS)]
    print(f"{name}, {len(cold)} exercises")
    print(f"  {'first edit':44} {spread(cold)}")
    print(f"  {'later edits':44} {spread(time for times in warm.values() for time in times)}")
    for slow in sorted(warm, key=lambda each: -statistics.median(warm[each]))[:3]:
        print(f"  {slow:44} {spread(warm[slow])}", flush=True)
