"""From a workbench's timeline to an exercise's scene. A short form is used only if it gives the very same cluster."""

import re
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from django.utils.translation import gettext as _

from kschool.course.reading import Fields, parse
from kschool.course.scene import Scene
from kschool.course.variants import draw, substitute
from kschool.engine.apiserver.builtin import registered
from kschool.engine.cluster import Node
from kschool.engine.manifests import Json, dump, read
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Step, Wait
from kschool.studio.document import Document, mapped
from kschool.studio.edits import Refused
from kschool.workbench.replay import replay
from kschool.workbench.timeline import File, Start, Timeline

MORE_FILE = "more.yaml"


def scene_of(text: str) -> Timeline:
    """The first variant's. Only the scene has to load, so the rest of an exercise can be half written."""
    fields = Fields(parse(substitute(text, _values(text), ""), ""))
    scene = Scene.read(fields, fields.pairs("files"))
    return Timeline(Start(scene.cluster, scene.scheduler), (File(MORE_FILE, ""),), scene.setup)


def with_board(text: str, board: Timeline) -> str:
    """The exercise with what was done to its scene on the board: changes to nodes in `nodes`, the rest in `setup`."""
    given, document = scene_of(text), Document(text)
    if broken := [*board.drafts, *(file.name for file in board.files if _is_behind(board, file))]:
        raise Refused(_("`{file}` is not on the board, as it has an error. Mend or empty it.").format(file=broken[0]))
    escape = (lambda each: each.replace("$", "$$")) if _values(text) else str
    if (scheduler := board.start.scheduler) != given.start.scheduler:
        path = ("scheduler",)
        document = document.set(path, _lines(escape(scheduler))) if scheduler.strip() else document.remove(path)
    states = [replay(board, count).simulation for count in range(len(given.steps), len(board.steps) + 1)]
    steps = board.steps[len(given.steps) :]
    others = [step for step, old, new in zip(steps, states, states[1:], strict=False) if _nodes(old) == _nodes(new)]
    folded = _with_steps(_with_nodes(document, states[0], states[-1]), others, escape)
    if _state(replay(scene_of(folded.text)).simulation) == _state(states[-1]):
        return folded.text
    return _with_steps(document, steps, escape).text


def with_start(document: Document, start: Start) -> Document:
    """In place of the exercise's own nodes."""
    if start.scheduler.strip():
        document = document.set(("scheduler",), _lines(start.scheduler))
    wanted = replay(Timeline(start)).simulation
    short = document.set(("nodes",), {name: _short(node) for name, node in wanted.cluster.nodes.items()})
    if others := [each.manifest for each in read(start.cluster) if each.manifest.get("kind") != "Node"]:
        short = short.set(("cluster",), dump(others, sort_keys=False))
    if _state(replay(scene_of(short.text)).simulation) == _state(wanted):
        return short
    return document.remove(("nodes",)).set(("cluster",), _lines(start.cluster))


def _is_behind(board: Timeline, file: File) -> bool:
    return file.text.strip() != (board.applied(file.name) or "").strip()


def _values(text: str) -> dict[str, str]:
    return draw(Fields(parse(text, "")).entries("variants"), 0).values


def _lines(text: str) -> str:
    return text.strip() + "\n"


def _nodes(simulation: Simulation) -> Hashable:
    return frozenset(
        (name, frozenset(node.labels.items()), frozenset(node.taints), *sorted(node.allocatable.items()), *node.images)
        for name, node in simulation.cluster.nodes.items()
    )


def _state(simulation: Simulation) -> Hashable:
    return _nodes(simulation), frozenset((key, pod.node, pod.phase) for key, pod in simulation.cluster.pods.items())


def _short(node: Node) -> Json:
    usual = registered({"metadata": {"name": node.name}})
    sizes = node.manifest["status"]["allocatable"]
    parts = {
        "labels": {key: value for key, value in node.labels.items() if usual["metadata"]["labels"].get(key) != value},
        "taints": [str(taint) for taint in node.taints if not taint.key.startswith("node.kubernetes.io/")],
        "cordoned": "true" if node.unschedulable else "",
        **{name: str(sizes[name]) for name, size in usual["status"]["allocatable"].items() if str(sizes[name]) != size},
    }
    return {name: part for name, part in parts.items() if part}


def _with_nodes(document: Document, before: Simulation, after: Simulation) -> Document:
    values = _values(document.text)
    written = {substitute(name, values, ""): name for name in mapped(document.get("nodes"))}
    for name in before.cluster.nodes.keys() - after.cluster.nodes.keys():
        document = document.remove(("nodes", written.get(name, name)))
    for name, node in after.cluster.nodes.items():
        if name not in before.cluster.nodes:
            document = document.set(("nodes", name), _short(node))
        elif name in written:
            document = _patched(document, ("nodes", written[name]), _short(before.cluster.nodes[name]), _short(node))
    return document


def _patched(document: Document, path: tuple[str, ...], old: Json, new: Json) -> Document:
    """Only what differs is touched, so that the rest keeps its variables."""
    for name in old | new:
        if name not in new:
            document = document.remove((*path, name))
        elif isinstance(new[name], dict):
            document = _patched(document, (*path, name), old.get(name, {}), new[name])
        elif old.get(name) != new[name]:
            document = document.set((*path, name), new[name])
    return document


def _with_steps(document: Document, steps: Iterable[Step], escape: Callable[[str], str]) -> Document:
    steps = list(steps)
    for index, step in enumerate(steps):
        written: Any
        if isinstance(step, Wait):
            written = {"wait": str(step.seconds)}
        elif isinstance(step, Command) and not step.files and re.match(r"\s*(kubectl|k) ", step.line):
            line = escape("kubectl " + step.line.split(maxsplit=1)[1])
            written = _lines(line) if "\n" in line else line
        elif isinstance(step, Command):
            if not (step.files and re.search(r"\b(apply|create)\b", step.line)):
                message = _("An exercise cannot repeat `{command}`. Undo it, and use a plain kubectl command.")
                raise Refused(message.format(command=step.line.partition("\n")[0]))
            written = {"apply": escape("---\n".join(map(_lines, step.files.values())))}
        elif step.text.strip() and not any(getattr(later, "file", "") == step.file for later in steps[index + 1 :]):
            written = {"apply": escape(_lines(step.text))}
        else:
            continue
        document = document.append(("setup",), written)
    return document
