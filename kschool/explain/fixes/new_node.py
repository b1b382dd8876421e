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
from kschool.explain.fixes.drafts import text_of
from kschool.explain.fixes.labels import misses, satisfying
from kschool.explain.fixes.remedy import Harm, Patient, Remedy, priced
from kschool.explain.fixes.taints import is_control_plane
from kschool.explain.model import Pointers
from kschool.explain.rules.resources import quantity
from kschool.explain.sentence import joined, say

_MOST_NODES = 10
_MOST_GROWTH = 16
"""Nobody buys a machine this many times the size of those they have."""
_OWN_TO_NODE = (HOSTNAME, "node-role.kubernetes.io/control-plane")
_USUAL: Node = Node({"metadata": {"name": ""}, "status": {"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"}}})


def new_nodes(patient: Patient, model: Node | None, rejections: Sequence[Rejection]) -> Iterator[Remedy]:
    """Untainted, big enough, and labelled as the pod needs."""
    model = model or _USUAL
    if patient.case.daemon_node or (needed := _needed_labels(patient, rejections)) is None:
        return
    requests = {name: size for name, size in patient.case.pod.template.requests.items() if size}
    size = dict(model.allocatable) | {"pods": max(model.allocatable.get("pods", 0), 1)}
    for resource, asked in requests.items():
        if asked > (have := size.get(resource, 0)):
            if have and asked > _MOST_GROWTH * have:
                return
            size[resource] = have * 2 ** math.ceil(math.log2(asked / have)) if have else asked
    apart = any(isinstance(each, AntiAffinityConflict | PortTaken) for each in rejections)
    each_holds = 1 if apart else min([size["pods"], *(size[name] // asked for name, asked in requests.items())])
    wanted = min(math.ceil(patient.waiting / each_holds), _MOST_NODES)
    names = list(
        islice((name for n in count(1) if (name := f"new-node-{n}") not in patient.case.cluster.nodes), wanted)
    )
    inherited = {key: value for key, value in model.labels.items() if key not in _OWN_TO_NODE}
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
    reason = priced(text, _("The pod keeps all its rules, but machines cost money."), Pointers())
    harm = Harm.COSTLY + (size != model.allocatable) + len(needed) + is_control_plane(model)
    yield Remedy("new-node", harm, reason, step=Apply(text_of(*manifests)))


def _needed_labels(patient: Patient, rejections: Sequence[Rejection]) -> dict[str, str | None] | None:
    """Where a new node must differ from its model; None if no new node would do."""
    needed: dict[str, str | None] = {}
    for rejection in rejections:
        match rejection:
            case NodeMismatch():
                found = misses(rejection)
                if any("matchFields" in miss.path and miss.comparison.requirement.operator == "In" for miss in found):
                    return None
                needed |= {
                    each.requirement.key: satisfying(each.requirement)
                    for each, path in found
                    if "matchFields" not in path
                }
            case (
                AntiAffinityConflict(topology_key=key)
                | TooSkewed(constraint=SpreadConstraint(topology_key=key))
                | MissingTopologyLabel(constraint=SpreadConstraint(topology_key=key))
            ):
                if key != HOSTNAME:
                    needed.setdefault(key, _domain(patient, rejection, key))

    return None if any(needed.get(key) for key in _OWN_TO_NODE) else needed


def _domain(patient: Patient, rejection: Rejection, key: str) -> str:
    """Where to put it: in a domain that there is, if one will do."""
    known = patient.labels.get(key, set())
    if isinstance(rejection, TooSkewed) and rejection.emptiest:
        return rejection.emptiest
    if isinstance(rejection, MissingTopologyLabel) and known:
        return min(known)
    return next(name for n in count(1) if (name := f"new-{key.rpartition('/')[2][:40]}-{n}") not in known)
