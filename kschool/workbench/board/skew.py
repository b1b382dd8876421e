"""The sum behind a spread constraint: the pods that each domain counts now, and the skew."""

from typing import NamedTuple

from kschool.engine.cluster import Node, Pod
from kschool.engine.cluster.rules import SpreadConstraint, untolerated
from kschool.engine.scheduler.node_table import NodeTable
from kschool.workbench.board.scene import Scene


class Skew(NamedTuple):
    constraint: SpreadConstraint
    counts: dict[str, int]

    @property
    def most(self) -> int:
        return max(self.counts.values())

    @property
    def lacks_domains(self) -> bool:
        return len(self.counts) < self.constraint.min_domains

    @property
    def least(self) -> int:
        return 0 if self.lacks_domains else min(self.counts.values())

    @property
    def skew(self) -> int:
        return self.most - self.least

    @property
    def rows(self) -> list[tuple[str, int, int]]:
        """Each domain has its count, and the skew by which the scheduler would judge one more pod there."""
        return [(domain, count, count + 1 - self.least) for domain, count in sorted(self.counts.items())]


def skews(scene: Scene, pod: Pod) -> list[Skew]:
    found = (Skew(each, _counts(scene, pod, each)) for each in pod.template.spread_constraints)
    return [skew for skew in found if skew.counts]


def _counts(scene: Scene, pod: Pod, constraint: SpreadConstraint) -> dict[str, int]:
    counts: dict[str, int] = {}
    table = NodeTable(scene.cluster.nodes.values())
    for node, is_allowed in zip(table.nodes, table.matching(pod.template.node_rules), strict=True):
        if (is_allowed or not constraint.honours_affinity) and _is_counted(node, pod, constraint):
            peers = (each for each in scene.pods_on(node.name) if each.namespace == pod.namespace)
            count = sum(each.active and constraint.selector.matches(each.labels) for each in peers)
            domain = node.labels[constraint.topology_key]
            counts[domain] = counts.get(domain, 0) + count
    return counts


def _is_counted(node: Node, pod: Pod, constraint: SpreadConstraint) -> bool:
    template = pod.template
    keys = {each.topology_key for each in template.spread_constraints if each.hard == constraint.hard}
    if constraint.honours_taints and untolerated(node.taints, template.tolerations, "NoSchedule", "NoExecute"):
        return False
    return keys <= node.labels.keys()
