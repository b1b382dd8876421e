"""The remedy that leaves the pod alone: more nodes, modelled on one that refused it."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, islice

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import HOSTNAME, SpreadConstraint
from kschool.engine.scheduler import Rejection
from kschool.engine.scheduler.plugins.inter_pod_affinity import AntiAffinityConflict
from kschool.engine.scheduler.plugins.node_affinity import NodeMismatch
from kschool.engine.scheduler.plugins.node_ports import PortTaken
from kschool.engine.scheduler.plugins.pod_topology_spread import MissingTopologyLabel, TooSkewed
from kschool.engine.steps import Apply
from kschool.explain.fixes.editable import text_of
from kschool.explain.fixes.node_affinity import failed_requirements, satisfying_value
from kschool.explain.fixes.remedy import Cost, PendingPod, Remedy, with_caveat
from kschool.explain.fixes.taint_toleration import is_control_plane
from kschool.explain.model import Pointers
from kschool.explain.rules.node_resources_fit import quantity
from kschool.explain.sentence import joined, say

_MOST_NODES = 10
_MOST_GROWTH = 16
"""Nobody buys a machine this many times the size of those they have."""
_NOT_INHERITED = (HOSTNAME, "node-role.kubernetes.io/control-plane")
_DEFAULT_NODE: Node = Node(
    {"metadata": {"name": ""}, "status": {"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"}}}
)


def new_nodes(pending: PendingPod, model: Node | None, rejections: Sequence[Rejection]) -> Iterator[Remedy]:
    """Untainted, big enough, and labelled as the pod needs."""
    model = model or _DEFAULT_NODE
    if pending.context.daemon_node or (needed := _needed_labels(pending, rejections)) is None:
        return
    requests = {name: size for name, size in pending.context.pod.template.requests.items() if size}
    size = dict(model.allocatable) | {"pods": max(model.allocatable.get("pods", 0), 1)}
    for resource, asked in requests.items():
        if asked > (have := size.get(resource, 0)):
            if have and asked > _MOST_GROWTH * have:
                return
            size[resource] = have * 2 ** math.ceil(math.log2(asked / have)) if have else asked
    apart = any(isinstance(each, AntiAffinityConflict | PortTaken) for each in rejections)
    each_holds = 1 if apart else min([size["pods"], *(size[name] // asked for name, asked in requests.items())])
    wanted = min(math.ceil(pending.replica_count / each_holds), _MOST_NODES)
    names = list(
        islice((name for n in count(1) if (name := f"new-node-{n}") not in pending.context.cluster.nodes), wanted)
    )
    inherited = {key: value for key, value in model.labels.items() if key not in _NOT_INHERITED}
    labels = {key: value for key, value in (inherited | needed).items() if value is not None}
    allocatable = {name: quantity(name, amount) for name, amount in size.items()}
    manifests = [
        {
            "apiVersion": "v1",
            "kind": "Node",
            "metadata": {"name": name, "labels": labels},
            "status": {"allocatable": allocatable},
        }
        for name in names
    ]
    traits = [f"{name}: {allocatable[name]}" for name in dict.fromkeys(("cpu", "memory", *requests)) if name in size]
    traits += (f"{key}={value}" for key, value in needed.items() if value is not None)
    template = ngettext("Add {count} node with {traits}.", "Add {count} nodes with {traits}.", wanted)
    text = say(template, count=wanted, traits=joined(traits, pgettext("in a list", ", ")))
    reason = with_caveat(text, _("The pod keeps all its rules, but machines cost money."), Pointers())
    cost = Cost.COSTLY + (size != model.allocatable) + len(needed) + is_control_plane(model)
    yield Remedy("new-node", cost, reason, step=Apply(text_of(*manifests)))


def _needed_labels(pending: PendingPod, rejections: Sequence[Rejection]) -> dict[str, str | None] | None:
    """Where a new node must differ from its model; None if no new node would do."""
    needed: dict[str, str | None] = {}
    for rejection in rejections:
        match rejection:
            case NodeMismatch():
                found = failed_requirements(rejection)
                if any(
                    "matchFields" in failure.path and failure.comparison.requirement.operator == "In"
                    for failure in found
                ):
                    return None
                needed |= {
                    each.requirement.key: satisfying_value(each.requirement)
                    for each, path in found
                    if "matchFields" not in path
                }
            case (
                AntiAffinityConflict(topology_key=key)
                | TooSkewed(constraint=SpreadConstraint(topology_key=key))
                | MissingTopologyLabel(constraint=SpreadConstraint(topology_key=key))
            ):
                if key != HOSTNAME:
                    needed.setdefault(key, _domain(pending, rejection, key))

    return None if any(needed.get(key) for key in _NOT_INHERITED) else needed


def _domain(pending: PendingPod, rejection: Rejection, key: str) -> str:
    """Where to put it: in a domain that there is, if one will do."""
    known = pending.node_labels.get(key, set())
    if isinstance(rejection, TooSkewed) and rejection.emptiest:
        return rejection.emptiest
    if isinstance(rejection, MissingTopologyLabel) and known:
        return min(known)
    return next(name for n in count(1) if (name := f"new-{key.rpartition('/')[2][:40]}-{n}") not in known)
