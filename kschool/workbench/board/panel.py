"""The "why" panel: a verdict, and one view of the detail behind it. Only the view asked for is worked out."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from msgspec.structs import replace

from kschool.engine.cluster import Pod
from kschool.engine.steps import Command
from kschool.explain.arithmetic import arithmetic
from kschool.explain.commands import kubectl
from kschool.explain.filtering import merge_alike
from kschool.explain.fixes import fixes_for
from kschool.explain.model import Explanation, Pointers, Situation
from kschool.explain.pods import explain_pod
from kschool.workbench.board.bars import chart
from kschool.workbench.board.node_view import node_view
from kschool.workbench.board.pods import figure
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.selection import Detail, Look, Selection

MOST_NAMES = 3
MOST_TIES = 4

Context = dict[str, Any]


class Link(NamedTuple):
    text: str
    select: str
    current: bool = False
    id: str = ""


def panel(scene: Scene) -> tuple[str, Context]:
    """Choose the panel's template, and build its context."""
    if scene.node and not (scene.pod and scene.selection.detail):
        return "board/why/node.jinja", node_view(scene, scene.node)
    if scene.pod is None and scene.notices:
        return "board/why/notice.jinja", {"reason": scene.notices[0].reason}
    if scene.pod is None:
        return "board/why/empty.jinja", {"withheld": not scene.display.outcome, "has_pods": bool(scene.cluster.pods)}
    pod = scene.pod
    explanation = explain_pod(scene.simulation, pod)
    offered = _offered(scene, explanation)
    detail = next((each for each in offered if each == scene.selection.detail), Detail.SUMMARY)
    look, present = scene.display.look, pod.uid not in scene.departed
    return f"board/why/{detail or 'summary'}.jinja", {
        "explanation": explanation,
        "pod": pod,
        "is_past": scene.is_past and not scene.is_replay and explanation.situation is not Situation.DEADLINE_EXCEEDED,
        "address": pod.key.address,
        "figure": figure(scene, pod),
        "question": _question(scene, explanation),
        "analogy": None if look is Look.PLAIN else getattr(explanation.analogy, look),
        "rejection_pointers": [] if scene.is_past else _rejection_pointers(explanation),
        "display": scene.display,
        "delete": _kubectl(pod, "delete") if present and scene.display.actions else "",
        "tabs": [Link(text, _opening(scene, each), each is detail, each.name) for each, text in offered.items()],
        **_VIEWS[detail](scene, explanation),
    }


def _offered(scene: Scene, explanation: Explanation) -> dict[Detail, str]:
    stuck = not explanation.pod.node and explanation.situation is not Situation.DEPARTED
    views = (
        (Detail.SUMMARY, _("Summary"), True),
        (Detail.FIXES, _("How to fix it"), stuck and scene.display.fixes),
        (Detail.CYCLE, _("Step through the cycle"), explanation.filtering),
        (Detail.REPLICAS, _("Replica by replica"), scene.replicas),
        (Detail.ARITHMETIC, _("Arithmetic"), explanation.scoring),
        (Detail.EVENT, _("The real event"), explanation.event),
    )
    return {detail: text for detail, text, offered in views if offered}


def _opening(scene: Scene, detail: Detail) -> str:
    if detail is Detail.REPLICAS:
        return str(Selection(scene.replicas[0].key.address, detail=detail))
    return scene.link(detail=detail)


def _question(scene: Scene, explanation: Explanation) -> str:
    pod = explanation.pod
    if explanation.situation is Situation.DEPARTED:
        return _("Why did it leave?")
    if pod.phase == "Succeeded":
        return _("Why did it run here?")
    if pod.finished:
        return _("Why is it not running?")
    return _("Why here?") if pod.node in scene.cluster.nodes else _("Why Pending?")


def _rejection_pointers(explanation: Explanation) -> list[Pointers]:
    """Point at what keeps a Pending pod off each node. The verdict's own pointers do not say what is at fault where."""
    if explanation.situation is not Situation.UNSCHEDULABLE or not explanation.filtering:
        return []
    groups = explanation.filtering.refused
    return [replace(reason.pointers, nodes=nodes, lines=()) for nodes, reasons in groups for reason in reasons]


def _kubectl(pod: Pod, verb: str) -> str:
    return kubectl(verb, "pod", pod.name, namespace=pod.namespace).line


def _node_links(scene: Scene, names: Sequence[str]) -> list[Link]:
    return [Link(name, scene.link(node=name)) for name in names]


def _scores(scene: Scene, explanation: Explanation) -> Context:
    filtering = explanation.filtering
    return {
        "chart": chart(scene, explanation.scoring) if explanation.scoring else None,
        "refused": [
            (_node_links(scene, group.nodes[:MOST_NAMES]), len(group.nodes[MOST_NAMES:]), group.reasons)
            for group in merge_alike(filtering.refused if filtering else ())
        ],
    }


def _summary(scene: Scene, explanation: Explanation) -> Context:
    tied = explanation.tied if scene.display.ties else ()
    leading = 1 if explanation.filtering else 0
    return _scores(scene, explanation) | {
        "tied": tied[:MOST_TIES],
        "more_tied": len(tied[MOST_TIES:]),
        "preempted": explanation.situation is Situation.PREEMPTION,
        "leading": explanation.notes[:leading],
        "notes": explanation.notes[leading:],
    }


def _fixes(scene: Scene, explanation: Explanation) -> Context:
    offers = []
    for fix in fixes_for(scene.simulation, explanation.pod, scene.display.files):
        commands = [step.line for step in fix.steps if isinstance(step, Command)]
        tab = fix.overwritten(scene.display.unapplied)
        offers.append((fix, commands, unapplied_message(tab) if tab else ""))
    return {"fixes": offers}


def unapplied_message(tab: str) -> str:
    message = _("This fix edits `%(tab)s`, which has changes that are not on the board. Apply or undo them first.")
    return message % {"tab": tab}


def _stepper(link: Callable[[int], str], index: int, count: int) -> Context:
    return {
        "position": index + 1,
        "count": count,
        "first": link(0),
        "previous": link(index - 1) if index else "",
        "next": link(index + 1) if index + 1 < count else "",
    }


def _cycle(scene: Scene, explanation: Explanation) -> Context:
    stages = scene.stages
    links = [scene.link(detail=Detail.CYCLE, stage=stage.point) for stage in stages]
    index = stages.index(scene.stage)
    return {
        "stage": scene.stage,
        "track": list(zip(stages, links, strict=True)),
        "chart": chart(scene, explanation.scoring) if explanation.scoring else None,
        **_stepper(links.__getitem__, index, len(stages)),
    }


def _replicas(scene: Scene, explanation: Explanation) -> Context:
    pods = scene.replicas
    stepper = _stepper(lambda index: scene.link_to(pods[index]), pods.index(explanation.pod), len(pods))
    return stepper | _scores(scene, explanation)


def _arithmetic(scene: Scene, explanation: Explanation) -> Context:
    names = [bar.node for bar in explanation.scoring.bars] if explanation.scoring else []
    node = scene.selection.node if scene.selection.node in scene.scores else names[0]
    sums = arithmetic(scene.simulation, explanation.pod, node)
    return {
        "nodes": [
            Link(name, scene.link(node=name, detail=Detail.ARITHMETIC), name == node)
            for name in dict.fromkeys([*names, node])
        ],
        "node": node,
        "sums": sums,
        "total": sum(each.points for each in sums),
    }


def _event(scene: Scene, explanation: Explanation) -> Context:
    return {"describe": _kubectl(explanation.pod, "describe")}


_VIEWS: dict[Detail, Callable[[Scene, Explanation], Context]] = {
    Detail.SUMMARY: _summary,
    Detail.FIXES: _fixes,
    Detail.CYCLE: _cycle,
    Detail.REPLICAS: _replicas,
    Detail.ARITHMETIC: _arithmetic,
    Detail.EVENT: _event,
}
