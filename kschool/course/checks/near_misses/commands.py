"""The ways in which a student gets a series of commands nearly right."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kschool.course.checks.near_misses.rules import EFFECTS, replaced
from kschool.course.checks.near_misses.words import UNHEARD_OF, Words, numbers_around, pairs
from kschool.engine.steps import Command, Step

_VERBS = ("cordon", "uncordon", "drain")
_WORD = re.compile(r"[\w./]+(?:-[\w./]+)*")
_NUMBER = re.compile(r"([0-9]{1,9})([A-Za-z]{0,2})")


def command_slips(steps: list[Step], words: Words) -> Iterator[list[Step]]:
    """A command is left out, put later, changed in one word, or added."""
    for index, step in enumerate(steps):
        yield replaced(steps, index)
        yield [*steps[:index], *steps[index + 1 : index + 2], step, *steps[index + 2 :]]
        if isinstance(step, Command):
            yield from (replaced(steps, index, replace(step, line=line)) for line in _reworded(step.line, words))
    for line in _extra_commands(words):
        yield [*steps, Command(line)]


def _reworded(line: str, words: Words) -> Iterator[str]:
    nodes = [node.name for node in words.nodes]
    kinds = [
        _VERBS,
        EFFECTS,
        [*nodes, "--all"],
        [pod.workload.name for pod in words.residents],
        [*words.node_labels, *(taint.key for taint in words.taints)],
        [*(value for _key, value in pairs(words.node_labels)), *(taint.value for taint in words.taints), UNHEARD_OF],
    ]
    for found in _WORD.finditer(line):
        word = found[0]
        others = [other for kind in kinds if word in kind for other in kind if other != word]
        if word in nodes:
            others += (f"{word} {other}" for other in nodes if other != word)
        if number := _NUMBER.fullmatch(word):
            others += (other + number[2] for other in numbers_around([number[1]]))
        yield from (line[: found.start()] + other + line[found.end() :] for other in others)


def _extra_commands(words: Words) -> Iterator[str]:
    taints = [*map(str, words.taints), *(f"{UNHEARD_OF}:{effect}" for effect in EFFECTS[:2])]
    for node in words.nodes:
        name, solved = node.name, words.solved.nodes.get(node.name, node)
        yield f"kubectl {'uncordon' if solved.unschedulable else 'cordon'} {name}"
        yield f"kubectl drain {name} --ignore-daemonsets"
        for key, value in pairs(words.node_labels):
            change = f"{key}-" if solved.labels.get(key) == value else f"{key}={value} --overwrite"
            yield f"kubectl label node {name} {change}"
        held = set(map(str, solved.taints))
        yield from (f"kubectl taint node {name} {taint}{'-' if taint in held else ''}" for taint in taints)
    for pod in words.residents:
        workload = f"{pod.workload.kind.lower()} {pod.workload.name} -n {pod.namespace}"
        yield f"kubectl delete {workload}"
        if replicas := (words.solved.get(pod.workload) or {}).get("spec", {}).get("replicas"):
            yield from (f"kubectl scale {workload} --replicas={replicas + step}" for step in (-1, 1))
