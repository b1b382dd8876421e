"""A remedy is one way round one rejection. It is only a guess until the engine has run it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, singledispatch
from itertools import count
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import PodTerm, SpreadConstraint
from kschool.engine.problems import Path
from kschool.engine.scheduler import Rejection
from kschool.engine.steps import Apply, Command
from kschool.explain.commands import kubectl
from kschool.explain.context import PodContext
from kschool.explain.fixes.editable import EditableManifest, Rewrite
from kschool.explain.model import Pointers, Reason
from kschool.explain.sentence import Sentence, listed, say
from kschool.explain.spelling import resembles
from kschool.yaml_edit import Change, Set


class Cost(IntEnum):
    """A remedy costs as much as it gives up of somebody's intention. The costs of a fix add up."""

    TYPO = 1
    """It mends what was plainly a mistake."""
    SLIGHT = 3
    MODERATE = 5
    SERIOUS = 7
    COSTLY = 9
    DRASTIC = 14
    """Anything worse is offered only when there is nothing better."""


class Remedy(NamedTuple):
    kind: str
    """Fixes that are made of the same kinds are not both offered."""
    cost: int
    reason: Reason
    changes: tuple[Change, ...] = ()
    """The changes' paths start at the pod spec of `editable`."""
    editable: EditableManifest | None = None
    step: Apply | Command | None = None
    rewrite: Rewrite | None = None
    """This changes something other than a pod spec, such as a claim."""


@dataclass(frozen=True)
class PendingPod:
    """The remedies share these facts about the pod that waits."""

    context: PodContext
    live_files: Mapping[str, str]

    @cached_property
    def editable(self) -> EditableManifest | None:
        return EditableManifest.of(self.context.cluster, self.context.pod, self.live_files)

    @cached_property
    def replica_count(self) -> int:
        """The count covers the pod, and its replicas that wait with it. With `nodeName`, they wait on that node."""
        pod = self.context.pod
        beside_it = self.context.cluster.pods_on(pod.node)
        return sum(other.workload == pod.workload and other.phase == "Pending" for other in beside_it)

    @cached_property
    def node_labels(self) -> dict[str, set[str]]:
        """Each label key maps to the values that it has on some node."""
        values: dict[str, set[str]] = {}
        for node in self.context.cluster.nodes.values():
            for key, value in node.labels.items():
                values.setdefault(key, set()).add(value)
        return values

    def new_domain(self, key: str) -> str:
        """Make up a value of this topology label that no node has."""
        names = (f"new-{key.rpartition('/')[2][:40]}-{number}" for number in count(1))
        return next(name for name in names if name not in self.node_labels.get(key, ()))

    def written(self, path: Path) -> Any:
        return self.editable.written(path) if self.editable else None

    def edit(self, kind: str, cost: int, text: Sentence, *changes: Change, caveat: str = "") -> Iterator[Remedy]:
        """Offer a change to the pod, if it has a manifest to change."""
        if self.editable and changes:
            lines = self.context.lines(*(change.path for change in changes))
            yield Remedy(kind, cost, describe_change(text, caveat, Pointers(lines)), changes, self.editable)


def describe_change(text: Sentence, caveat: str, pointers: Pointers) -> Reason:
    return Reason(text, pointers, details=(Reason(say(caveat)),) if caveat else ())


def node_remedy(kind: str, cost: int, text: Sentence, node: Node, command: Command, caveat: str = "") -> Remedy:
    return Remedy(kind, cost, describe_change(text, caveat, Pointers(nodes=(node.name,))), step=command)


def label_remedy(cost: int, node: Node, *labels: str) -> Remedy:
    """The remedy gives the node labels that it lacks, each written as kubectl takes it."""
    text = say(_("Label {node} with {labels}."), node=node.name, labels=listed(labels))
    command = kubectl("label", "node", node.name, *labels)
    return node_remedy("label", cost, text, node, command, _("Do this only if it is true of the node."))


def describe_correction(written: str, meant: str) -> Sentence:
    return say(_("Correct {written} to {meant}."), written=written, meant=meant)


def correct_topology_key(rule: PodTerm | SpreadConstraint, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    written = rule.topology_key
    if written in pending.node_labels:
        return
    for key in node.labels:
        if resembles(written, key):
            text = describe_correction(written, key)
            yield from pending.edit("topology-key", Cost.TYPO, text, Set((*rule.path, "topologyKey"), key))


@singledispatch
def remedies(rejection: Rejection, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    """A rejection that nobody should work round has no remedies."""
    return iter(())


class NewNodeNeeds(NamedTuple):
    """A new node must differ in these ways from the node that refused the pod."""

    labels: Mapping[str, str | None] = {}
    """It must have these labels, and lack those whose value is None."""
    domains: Mapping[str, str] = {}
    """It gets these topology labels, unless another rule has asked for a value of the same key."""
    one_pod_each: bool = False
    """Replicas cannot share it."""
    cures: bool = True
    """False means that the plan needs one of the rejection's own remedies as well."""


@singledispatch
def new_node_needs(rejection: Rejection, pending: PendingPod) -> NewNodeNeeds | None:
    """None means that no new node would do. Any new node is untainted and big enough."""
    return NewNodeNeeds()


@singledispatch
def shortfall(rejection: Rejection) -> float:
    """The share of a request that the node lacks ranks nodes with equally many rejections."""
    return 0
