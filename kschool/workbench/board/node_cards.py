"""Nodes as the board draws them."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from kschool.engine.cluster import Node, Pod
from kschool.engine.cluster.rules import Taint
from kschool.explain.context import daemon_node
from kschool.explain.model import NodeState
from kschool.explain.rules import WORDINGS
from kschool.workbench.board.disks import DiskList, Disks
from kschool.workbench.board.pods import PodList, pod_list
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.scenery import scenery, teacher

MOST_BADGES, MOST_BADGES_WHEN_ASKING = 4, 16
MOST_METERS = 5
MOST_PODS = 30
_WORD = re.compile(r"[^=/.]*[=/.]|[^=/.]+")
_ON_EVERY_NODE = re.compile(r"(beta\.)?kubernetes\.io/(hostname|os|arch)")

STATE_WORDS = {
    NodeState.CHOSEN: pgettext_lazy("node", "Chosen"),
    NodeState.TIED: pgettext_lazy("node", "Tied"),
    NodeState.FEASIBLE: pgettext_lazy("node", "Possible"),
    NodeState.CANDIDATE: pgettext_lazy("node", "Could make room"),
    NodeState.REFUSED: pgettext_lazy("node", "Refused"),
    NodeState.UNEXAMINED: pgettext_lazy("node", "Never examined"),
    NodeState.WAITING: pgettext_lazy("node", "Not checked yet"),
}


class Badge(NamedTuple):
    """A badge shows a label or a taint."""

    key: str
    text: str
    effect: str = ""
    portrait: str = ""

    @property
    def words(self) -> list[str]:
        """A narrow card may break the text between these, and cuts short one that is still too long."""
        return _WORD.findall(self.text)


class Meter(NamedTuple):
    resource: str
    name: str
    level: str
    """The level is a percentage."""
    text: str


class NodeCard(NamedTuple):
    name: str
    classes: str
    scenery: str
    select: str
    selected: bool
    verdict: str
    is_past: bool
    score: str
    conditions: list[str]
    labels: list[Badge]
    taints: list[Badge]
    more_badges: int
    pod_list: PodList
    disks: DiskList | None
    meters: list[Meter]


def node_card(scene: Scene, node: Node, disks: Disks, grouped_by: str = "") -> NodeCard:
    selected, node = node is scene.node, scene.as_shown(node)
    state, pods = scene.drawn_states.get(node.name), scene.pods_on(node.name)
    verdict = scene.states.get(node.name)
    labels = [
        Badge(key, shortened(key, value), portrait=teacher(key, value, scene.display.look))
        for key, value in node.labels.items()
        if key != grouped_by and not _ON_EVERY_NODE.fullmatch(key)
    ]
    labels.sort(key=lambda badge: "/" in badge.key)
    most = MOST_BADGES if scene.display.outcome else MOST_BADGES_WHEN_ASKING
    taints = [_taint(taint) for taint in node.taints[:most]]
    flags = {state: state, "down": not node.ready, "cordoned": node.unschedulable}
    return NodeCard(
        name=node.name,
        classes="".join(f" is-{name}" for name, on in flags.items() if on),
        scenery=scenery(node, scene.display.look),
        select=scene.link(node=node.name),
        selected=selected,
        verdict=_verdict(scene, node.name, verdict) if verdict else "",
        is_past=state is None,
        score=str(scene.scores.get(node.name, "")),
        conditions=conditions(node),
        labels=labels[:most],
        taints=taints,
        more_badges=len(labels[most:]) + len(node.taints[most:]),
        pod_list=pod_list(scene, scene.leaving_from(node.name)[: MOST_PODS // 2] + pods, MOST_PODS),
        disks=disks.on_node.get(node.name),
        meters=meters(scene, node, pods),
    )


def shortened(key: str, value: str = "") -> str:
    """Kubernetes' own long prefixes are left to the node's details."""
    prefix, _slash, name = key.rpartition("/")
    short = f"…/{name}" if prefix.endswith("kubernetes.io") else key
    return f"{short}={value}" if value else short


def conditions(node: Node) -> list[str]:
    return ([] if node.ready else ["NotReady"]) + ([_("Cordoned")] if node.unschedulable else [])


def requested(pods: Iterable[Pod]) -> Counter[str]:
    total: Counter[str] = Counter()
    for template, count in Counter(pod.template for pod in pods if not pod.finished).items():
        total["pods"] += count
        for resource, amount in template.requests.items():
            total[resource] += amount * count
    return total


def meters(scene: Scene, node: Node, pods: list[Pod]) -> list[Meter]:
    """There are meters for CPU, memory, and whatever else is asked for, or is running out."""
    used = requested(pods)
    asked = scene.pod.template.requests if scene.pod else {}
    names = {"cpu": "CPU", "memory": _("Memory")}
    for resource, capacity in {**dict.fromkeys(asked, 0), **node.allocatable}.items():
        if resource == "pods" and (used[resource] > 6 or capacity <= 10):
            names[resource] = _("Pods")
        elif resource != "pods" and (asked.get(resource) or (capacity and (used[resource] or "/" in resource))):
            names.setdefault(resource, resource.rpartition("/")[2])
    shown = list(names.items())[:MOST_METERS]
    return [_meter(resource, name, used[resource], node.allocatable.get(resource, 0)) for resource, name in shown]


def _meter(resource: str, name: str, used: int, capacity: int) -> Meter:
    level = min(used / max(capacity, 1), 1)
    return Meter(resource, name, f"{level:.0%}", _share(resource, used, capacity))


def _share(resource: str, used: int, capacity: int) -> str:
    """Both numbers have one unit, so that they can be compared at a glance."""
    unit, suffix = (1000 if resource == "cpu" else 1), ""
    if resource in ("memory", "ephemeral-storage") or resource.startswith("hugepages-"):
        unit, suffix = (2**30, "Gi") if capacity >= 2**30 else (2**20, "Mi")
    return "/".join(f"{amount / unit:.2f}".rstrip("0").rstrip(".") for amount in (used, capacity)) + suffix


def _verdict(scene: Scene, node: str, state: NodeState) -> str:
    rejections = scene.trace.rejections.get(node) if state is NodeState.REFUSED and scene.trace else None
    if rejections and scene.pod and daemon_node(scene.pod) not in (None, node):
        return _("Not its node")
    wording = WORDINGS.get(rejections[0].plugin) if rejections else None
    return _(wording.label) if wording and wording.label else str(STATE_WORDS[state])


def _taint(taint: Taint) -> Badge:
    return Badge(str(taint), shortened(taint.key, taint.value), taint.effect)
