"""The remedy that leaves the pod alone: more nodes, modelled on one that refused it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import CONTROL_PLANE, HOSTNAME
from kschool.engine.scheduler import Rejection
from kschool.engine.steps import Apply
from kschool.explain.fixes.editable import text_of
from kschool.explain.fixes.remedy import (
    Cost,
    NewNodeNeeds,
    PendingPod,
    Remedy,
    describe_change,
    new_node_needs,
)
from kschool.explain.fixes.taint_toleration import is_control_plane
from kschool.explain.model import Pointers
from kschool.explain.rules.node_resources_fit import quantity
from kschool.explain.sentence import joined, say

_MOST_NODES = 10
_MOST_GROWTH = 16
"""Nobody buys a machine this many times the size of those they have."""
_NOT_INHERITED = (HOSTNAME, CONTROL_PLANE)
_DEFAULT_NODE: Node = Node(
    {"metadata": {"name": ""}, "status": {"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"}}}
)


def new_nodes(pending: PendingPod, model: Node | None, rejections: Sequence[Rejection]) -> Iterator[Remedy]:
    """The new nodes are untainted, big enough, and labelled as the pod needs."""
    model = model or _DEFAULT_NODE
    needs = [new_node_needs(rejection, pending) for rejection in rejections]
    needed = _needed_labels(needs)
    requests = {name: size for name, size in pending.context.pod.template.requests.items() if size}
    size = _big_enough(model, requests)
    if pending.context.daemon_node or needed is None or size is None:
        return
    if any(each and each.one_pod_each for each in needs):
        pods_per_node = 1
    else:
        pods_per_node = min([size["pods"], *(size[name] // asked for name, asked in requests.items())])
    wanted = min(math.ceil(pending.replica_count / pods_per_node), _MOST_NODES)
    numbered = (f"new-node-{number}" for number in count(1))
    names = islice((name for name in numbered if name not in pending.context.cluster.nodes), wanted)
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
    reason = describe_change(text, _("The pod keeps all its rules, but machines cost money."), Pointers())
    cost = Cost.COSTLY + (size != model.allocatable) + len(needed) + is_control_plane(model)
    yield Remedy("new-node", cost, reason, step=Apply(text_of(*manifests)))


def _big_enough(model: Node, requests: dict[str, int]) -> dict[str, int] | None:
    """Each resource is doubled until the pod fits. None means that it would have to grow too much."""
    size = dict(model.allocatable) | {"pods": max(model.allocatable.get("pods", 0), 1)}
    for resource, asked in requests.items():
        have = size.get(resource, 0)
        if not have:
            size[resource] = asked
        elif asked > _MOST_GROWTH * have:
            return None
        elif asked > have:
            size[resource] = have * 2 ** math.ceil(math.log2(asked / have))
    return size


def _needed_labels(needs: Iterable[NewNodeNeeds | None]) -> dict[str, str | None] | None:
    """A new node's labels must differ from its model's in these. None means that no new node would do."""
    needed: dict[str, str | None] = {}
    for each in needs:
        if each is None:
            return None
        needed |= each.labels
        for key, domain in each.domains.items():
            if key != HOSTNAME:
                needed.setdefault(key, domain)
    return None if any(needed.get(key) for key in _NOT_INHERITED) else needed
