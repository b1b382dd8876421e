"""What the form offers: the cluster's own nodes, labels and taints."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from kschool.engine.cluster import Cluster
from kschool.engine.cluster.rules import HOSTNAME, ZONE, Taint
from kschool.engine.limits import spend

Labels = Mapping[str, list[str]]
"""The values of each key. The keys that a rule is likeliest to be about come first."""


class Choices(NamedTuple):
    nodes: list[str]
    node_labels: Labels
    pod_labels: Labels
    taints: list[Taint]

    @classmethod
    def of(cls, cluster: Cluster, own_labels: Mapping[str, str]) -> Self:
        nodes = cluster.nodes.values()
        templates = dict.fromkeys(pod.template for pod in cluster.pods.values())
        spend(5 * (len(nodes) + len(templates)))
        return cls(
            list(cluster.nodes),
            _labels(node.labels for node in nodes),
            _labels([own_labels, *(template.labels for template in templates)]),
            list(dict.fromkeys(taint for node in nodes for taint in node.taints)),
        )


def _labels(sets: Iterable[Mapping[str, str]]) -> Labels:
    values: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for labels in sets:
        for key, value in labels.items():
            values[key][value or ""] = None
    return {key: list(values[key]) for key in sorted(values, key=_rank)}


def _rank(key: str) -> tuple[int, str]:
    is_automatic = "kubernetes.io/" in key or key.endswith("-hash")
    return {ZONE: 1, HOSTNAME: 2}.get(key, 3 if is_automatic else 0), key
