"""The words that a student can read off the board, from which near misses and their what-ifs are made."""

import re
from collections.abc import Iterable, Iterator, Mapping

from kschool.engine.cluster import Cluster, Node, Pod
from kschool.engine.cluster.rules import HOSTNAME, OS
from kschool.engine.cluster.volumes import CLAIM, STORAGE_CLASS, VOLUME
from kschool.engine.manifests import Json
from kschool.engine.manifests.paths import value_at

MOST = 6
"""So many nodes, pods, keys or values stand for a larger scene."""
UNHEARD_OF = "other"
"""This key or value stands for all those that the scene lacks."""
CROWD = "crowd"
"""This Deployment arrives in a what-if."""
_USUAL = re.compile(
    r"(beta\.|batch\.)?kubernetes\.io/.*|pod-template-.*|controller-(revision-hash|uid)|.*kubernetes\.io/pod-.*"
)

Labels = dict[str, list[str]]
"""Each key has the values that it takes."""


class Words:
    def __init__(self, start: Cluster, solved: Cluster, *, by_name: bool = False, given: Iterable[Json] = ()) -> None:
        """With `by_name`, a student may choose nodes by their names. The starter holds the `given` manifests."""
        self.start, self.solved = start, solved
        seated = {pod.uid for pod in start.pods.values() if pod.node}
        self.placed = _one_of_each(pod for pod in solved.pods.values() if pod.uid not in seated)
        """The solution brings or moves these pods, each of which stands for its workload."""
        self.residents = _one_of_each(start.pods.values())
        self.nodes = _representatives(list(start.nodes.values()))
        nodes = [*self.nodes, *_representatives(list(solved.nodes.values()))]
        self.node_labels = _gathered(node.labels for node in nodes)
        names = {HOSTNAME: [node.name for node in self.nodes]} if by_name else {}
        self.selectable = self.node_labels | names
        self.named_pods = list(_label_selectors(list(given)))[:MOST]
        """The starter's rules name these labels, which perhaps no pod of the scene has."""
        self.pod_labels = _gathered([*(pod.labels for pod in (*self.placed, *self.residents)), *self.named_pods])
        self.topology_keys = [HOSTNAME, *self.node_labels, OS]
        taints = (taint for node in nodes for taint in node.taints if not taint.key.startswith("node.kubernetes.io/"))
        self.taints = list(dict.fromkeys(taints))[:MOST]
        self.namespaces = list(dict.fromkeys(["default", *(pod.namespace for pod in self.residents)]))
        classes = (key for key in start.keys("PriorityClass") if not key.name.startswith("system-"))
        self.priorities: dict[str, int] = {key.name: (start.get(key) or {}).get("value", 0) for key in classes}
        self.claims, self.storage_classes = _names(solved, CLAIM), _names(solved, STORAGE_CLASS)
        self.volumes = _names(start, VOLUME)
        """These volumes are the scene's own. One that a provisioner makes later has a name that nobody can know."""
        self.jobs = _names(solved, "Job")


def own_labels(labels: Mapping[str, str]) -> dict[str, str]:
    """Return the labels that Kubernetes did not put there itself."""
    return {key: value for key, value in labels.items() if not _USUAL.fullmatch(key)}


def pairs(labels: Labels) -> list[tuple[str, str]]:
    return [(key, value) for key, values in labels.items() for value in values]


def numbers_around(values: Iterable[str]) -> list[str]:
    """Return each whole number among the values, with the one below it and the one above."""
    numbers = [int(value) for value in values if re.fullmatch("[0-9]{1,9}", value)]
    return [str(each) for each in sorted({number + step for number in numbers for step in (-1, 0, 1)}) if each >= 0]


def _label_selectors(value: object) -> Iterator[Json]:
    if isinstance(value, dict):
        labels = value_at(value, ("labelSelector", "matchLabels"))
        if isinstance(labels, dict) and not any("/" in str(each) for each in labels.values()):
            yield {str(key): str(each) for key, each in labels.items()}
        yield from _label_selectors(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _label_selectors(item)


def _names(cluster: Cluster, kind: str) -> list[str]:
    return list(dict.fromkeys(key.name for key in cluster.keys(kind)))[:MOST]


def _gathered(labelled: Iterable[Mapping[str, str]]) -> Labels:
    found: dict[str, dict[str, None]] = {}
    for labels in labelled:
        for key, value in own_labels(labels).items():
            found.setdefault(key, {})[value] = None
    return {key: list(values)[:MOST] for key, values in list(found.items())[:MOST]}


def _one_of_each(pods: Iterable[Pod]) -> list[Pod]:
    return list({pod.workload: pod for pod in pods}.values())[:MOST]


def _representatives(nodes: list[Node]) -> list[Node]:
    if len(nodes) > MOST:
        nodes = list({(*own_labels(node.labels).items(), node.taints): node for node in nodes}.values())
    return nodes[:MOST]
