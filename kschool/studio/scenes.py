"""From a workbench's timeline to an exercise's scene. A short form is used only if it gives the very same cluster."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from kschool.course.exercise import reading
from kschool.course.reading import Fields, parse
from kschool.course.scene import Scene
from kschool.course.variants import draw, substitute
from kschool.engine.apiserver.builtin import registered
from kschool.engine.cluster import Node
from kschool.engine.manifests import Json, dump, read
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Edit, Step, Wait
from kschool.studio.document import Document, mapped
from kschool.studio.edits import StudioError, whole_lines
from kschool.studio.form.widgets import MOST_ITEMS
from kschool.workbench.replay import replay
from kschool.workbench.timeline import File, History, Start, Timeline

MORE_FILE = "more.yaml"


def scene_of(text: str) -> Timeline:
    """The scene of the first variant. Only the scene has to load, so the rest of an exercise can be half written."""
    values = _values(text)
    with reading(""):
        fields = Fields(parse(substitute(text, values, ""), ""))
        scene = Scene.read(fields, fields.pairs("files"))
    return Timeline(Start(scene.cluster, scene.scheduler), (File(MORE_FILE, ""),), scene.setup)


def with_board(text: str, board: Timeline) -> str:
    """The exercise with what was done to its scene on the board: changes to nodes in `nodes`, the rest in `setup`."""
    given, document = scene_of(text), Document(text)
    if broken := [*board.drafts, *(file.name for file in board.files if _is_behind(board, file))]:
        raise StudioError(
            _("`{file}` is not on the board, as it has an error. Fix or empty it.").format(file=broken[0])
        )
    escape = (lambda each: each.replace("$", "$$")) if _values(text) else str
    scheduler = board.start.scheduler
    if scheduler != given.start.scheduler:
        path = ("scheduler",)
        document = document.set(path, whole_lines(escape(scheduler))) if scheduler.strip() else document.remove(path)
    states = [replay(board, count).simulation for count in range(len(given.steps), len(board.steps) + 1)]
    steps = board.steps[len(given.steps) :]
    others = [step for step, old, new in zip(steps, states, states[1:], strict=False) if _nodes(old) == _nodes(new)]
    folded = _with_steps(_with_nodes(document, states[0], states[-1]), others, escape)
    if _gives(folded, states[-1]):
        return folded.text
    in_order = _with_steps(document, steps, escape)
    if _gives(in_order, states[-1]):
        return in_order.text
    raise unrepeatable()


def rebased(board: Timeline, old: Timeline, new: Timeline) -> Timeline:
    """The steps that were made on the board's `old` scene are applied to the `new` one."""
    scheduler = (new if board.start.scheduler == old.start.scheduler else board).start.scheduler
    steps = (*new.steps, *board.steps[len(old.steps) :])
    return replace(board, start=new.start._replace(scheduler=scheduler), steps=steps, history=History())


def unrepeatable() -> StudioError:
    return StudioError(
        _(
            "An exercise cannot repeat this board: it depends on a tie that you chose, or on a text that you have "
            "since changed. Undo that, or press Reset and build it again in the order that you want."
        )
    )


def with_start(document: Document, start: Start) -> Document:
    """The timeline's start takes the place of the exercise's own nodes."""
    if start.scheduler.strip():
        document = document.set(("scheduler",), whole_lines(start.scheduler))
    wanted = replay(Timeline(start)).simulation
    nodes = wanted.cluster.nodes
    if len(nodes) <= MOST_ITEMS:  # The form would show no more.
        short = document.set(("nodes",), {name: _short(node) for name, node in nodes.items()})
        if others := [each.manifest for each in read(start.cluster) if each.manifest.get("kind") != "Node"]:
            short = short.set(("cluster",), dump(others, sort_keys=False))
        if _gives(short, wanted):
            return short
    return document.remove(("nodes",)).set(("cluster",), whole_lines(start.cluster))


def _is_behind(board: Timeline, file: File) -> bool:
    return file.text.strip() != (board.applied(file.name) or "").strip()


def _values(text: str) -> dict[str, str]:
    return draw(Fields(parse(text, "")).entries("variants"), 0).values


def _nodes(simulation: Simulation) -> Hashable:
    return frozenset(
        (name, frozenset(node.labels.items()), frozenset(node.taints), *sorted(node.allocatable.items()), *node.images)
        for name, node in simulation.cluster.nodes.items()
    )


def state_of(simulation: Simulation) -> object:
    """The state that a board shows. A workload that is made again has the same pods under other names."""
    cluster = simulation.cluster
    pods = Counter((pod.workload, pod.node, pod.phase) for pod in cluster.pods.values())
    return _nodes(simulation), pods, {key for key in cluster.sources if key.kind not in ("Node", "Pod")}


def _gives(document: Document, wanted: Simulation) -> bool:
    return state_of(replay(scene_of(document.text)).simulation) == state_of(wanted)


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


def _with_steps(document: Document, steps: Sequence[Step], escape: Callable[[str], str]) -> Document:
    for step in written_steps(steps, escape):
        document = document.append(("setup",), step)
    return document


def written_steps(steps: Sequence[Step], escape: Callable[[str], str] = str) -> Iterator[object]:
    """The steps as a lesson file has them. Of the edits of a tab, only the last counts."""
    last = {step.file: index for index, step in enumerate(steps) if isinstance(step, Edit)}
    for index, step in enumerate(steps):
        if isinstance(step, Wait):
            yield {"wait": str(step.seconds)}
        elif not isinstance(step, Command):
            if step.text.strip() and last.get(step.file, index) == index:
                yield {"apply": escape(whole_lines(step.text))}
        elif not step.files and re.match(r"\s*(kubectl|k) ", step.line):
            line = escape("kubectl " + step.line.split(maxsplit=1)[1])
            yield whole_lines(line) if "\n" in line else line
        elif step.files and re.search(r"\b(apply|create)\b", step.line):
            yield {"apply": escape("---\n".join(map(whole_lines, step.files.values())))}
        else:
            message = _("An exercise cannot repeat `{command}`. Undo it, and use a plain kubectl command.")
            raise StudioError(message.format(command=step.line.partition("\n")[0]))
