"""Generated questions: the time for one, their variety, what guessing earns, and the whole check of 1,000."""

import os
import re
import time
from collections import Counter, defaultdict

import django
import yaml

from tests.benchmarks.visitor import spread

COUNT = int(os.environ.get("QUESTIONS", "1000"))
_KEYWORD = re.compile(r"[A-Z][A-Za-z]+|(topology\.)?kubernetes\.io/\w+")
_NAMED = ("labels", "annotations", "nodeSelector", "matchLabels")


def shape(value):
    """The shape keeps fields and Kubernetes' own words. It drops names, numbers and the order of lists."""
    if isinstance(value, dict):
        return tuple(sorted((field, len(part) if field in _NAMED else shape(part)) for field, part in value.items()))
    if isinstance(value, list):
        return tuple(sorted(map(shape, value), key=repr))
    return tuple(found[0] for found in _KEYWORD.finditer(str(value)))


def structure(exercise):
    """Two questions have one structure if they differ only in names, numbers, order and prose."""
    residents = defaultdict(list)
    for pod in exercise.get("pods", {}).values():
        residents[pod["node"]].append(pod)
    nodes = [node | {"residents": residents[name]} for name, node in exercise["nodes"].items()]
    texts = [*exercise["files"].values(), *exercise.get("solution", {}).get("files", {}).values()]
    manifests = [yaml.load(text, yaml.CSafeLoader) for text in texts]
    return exercise["type"], shape(nodes), shape(manifests), shape(exercise.get("steps", []))


def _guesses(exercise):
    """Return each strategy's picks; it takes one of several at random."""
    if exercise["type"] == "decider":
        options = exercise["options"]
        longest = [option for option in options if len(option) == max(map(len, options))]
        return {"chance": options, "longest option": longest, "first option": [min(options)]}
    nodes = sorted(exercise["nodes"])
    pods = Counter(pod["node"] for pod in exercise.get("pods", {}).values())
    counts = [pods[node] for node in nodes]
    return {
        "chance": [*nodes, "Pending"],
        "first node": nodes[:1],
        "last node": nodes[-1:],
        "emptiest node": [node for node in nodes if pods[node] == min(counts)],
        "fullest node": [node for node in nodes if pods[node] == max(counts)],
        "always Pending": ["Pending"],
    }


def success_rates(exercises):
    """Return the percentage of these questions, all of one type, that each strategy gets right."""
    earned = Counter()
    for exercise in exercises:
        for strategy, picks in _guesses(exercise).items():
            earned[strategy] += (exercise["expect"] in picks) / len(picks)
    return {strategy: 100 * points / len(exercises) for strategy, points in earned.items()}


def run(_server=None):
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from kschool.course.checks import check_exercise, review
    from kschool.course.generator import LEVELS, SKILLS, TYPES, generate
    from kschool.course.generator.quiz import mixed

    questions, times = mixed(1, COUNT, SKILLS, LEVELS, TYPES), []
    for seed, each in enumerate(questions):
        began = time.process_time()
        question = generate(seed, each.skill, each.level, each.type).exercise.question()
        question.start(question.view.scheduler)
        times.append(1000 * (time.process_time() - began))
    print(f"CPU time to generate a question, read it and build its cluster: {spread(times)}")

    written = [yaml.load(each.exercise.text, yaml.CSafeLoader) for each in questions]
    structures = list(map(structure, written))
    varieties = [len(set(structures[start : start + 200])) for start in range(max(1, COUNT - 199))]
    print(f"Different structures in any 200 in a row: at least {min(varieties)}")
    for type in ("predict", "decider"):
        exercises = [
            yaml.load(each.exercise.text, yaml.CSafeLoader) for each in mixed(2, COUNT, SKILLS, LEVELS, [type])
        ]
        print(
            f"{type}:", ", ".join(f"{name} {rate:.1f}%" for name, rate in success_rates(exercises).items()), flush=True
        )

    passed = 0
    for number, each in enumerate(questions, 1):
        problems = [fault.message for fault in check_exercise(each.exercise)]
        if not problems:
            found = review(each.exercise)
            problems = [*(suggestion.message for suggestion in found.suggestions), *filter(None, [found.note])]
        passed += not problems
        for problem in problems:
            print(f"{each.exercise.id} ({each.misconception}): {problem}")
        if number % 100 == 0 or number == COUNT:
            print(f"{passed} of {number} pass the check, near misses included", flush=True)


if __name__ == "__main__":
    run()
