"""The scheduler's own view of the cluster, kept in step through the journal."""

from typing import Self

from kschool.engine.cluster import Cluster, Pod
from kschool.engine.cluster.indexes import selector_of
from kschool.engine.manifests.selectors import Selector
from kschool.engine.scheduler.framework import PodInfo
from kschool.engine.scheduler.node_table import NodeTable
from kschool.engine.scheduler.snapshot import Snapshot

OPENING_KINDS = frozenset(("Node", "Pod", "Namespace"))


class Cache:
    def __init__(self, kinds: frozenset[str]) -> None:
        """The cache follows pods, nodes and these kinds, which the plugins name in their `events`."""
        self.generation = 0
        """This goes up with every change that could let a waiting pod in, or alter its message."""
        self.openings = 0
        """This goes up with those that could help any pod: a node or namespace changes, or a pod leaves its node."""
        self.moved_in_queue: list[Pod] | None = None
        """These pods have begun or ceased to wait since the queue last looked. It is None if it never has."""
        self._kinds = kinds - {"Pod", "Node"}
        self._table: NodeTable | None = None
        self._snapshot: Snapshot | None = None
        self._seen = 0

    def fork(self) -> Self:
        twin = type(self)(self._kinds)
        twin.generation, twin.openings = self.generation, self.openings
        twin._table, twin._seen = self._table, self._seen
        return twin

    def catch_up(self, cluster: Cluster) -> None:
        if self._seen == len(cluster.journal):
            return
        for key, old, new in cluster.journal[self._seen :]:
            if key.kind == "Pod":
                self._update_pod(old if isinstance(old, Pod) else None, new if isinstance(new, Pod) else None)
            elif key.kind == "Node":
                self.generation += 1
                self.openings += 1
                self._table = None
            elif key.kind in self._kinds and not isinstance(new, Pod):
                self.generation += 1
                if key.kind == "Namespace" and old:  # The snapshot's tallies of affinity terms depend on its labels.
                    self.openings += 1
                    self._snapshot = None
                elif self._snapshot:
                    self._snapshot.put(key, new)
        self._seen = len(cluster.journal)

    def forget_journal(self, cluster: Cluster) -> None:
        self.catch_up(cluster)
        cluster.journal.clear()
        self._seen = 0

    def table(self, cluster: Cluster) -> NodeTable:
        self.catch_up(cluster)
        self._table = self._table or NodeTable(cluster.nodes.values())
        return self._table

    def snapshot(self, cluster: Cluster) -> Snapshot:
        """The snapshot is built only when a pod needs placing."""
        table = self.table(cluster)
        if not (self._snapshot and self._snapshot.adopt(table)):
            objects = [(key, cluster.get(key)) for kind in self._kinds for key in cluster.keys(kind)]
            self._snapshot = Snapshot(table, cluster.pods.values(), objects)
        return self._snapshot

    def _update_pod(self, old: Pod | None, new: Pod | None) -> None:
        if old and new and _is_alike(old, new):
            return
        for pod, sign in ((old, -1), (new, +1)):
            if pod is None:
                continue
            if not pod.node:
                if self.moved_in_queue is not None:
                    self.moved_in_queue.append(pod)
            elif not pod.finished:
                self.generation += 1
                self.openings += sign < 0
                if self._snapshot:
                    self._snapshot.move(pod, sign)


def _is_alike(old: Pod, new: Pod) -> bool:
    """Say whether the scheduler can tell no difference, as when a pod starts or gets another message."""
    is_same_place = old.node == new.node and old.template is new.template
    return is_same_place and old.deleted == new.deleted and old.finished == new.finished


def pod_info_of(pod: Pod, cluster: Cluster) -> PodInfo:
    """Default spreading counts the pods that the same Services and the same controller select."""
    template = pod.template
    labels: dict[str, str] = {}
    for service in cluster.selecting("Service", template.namespace, template.labels):
        labels |= service["spec"]["selector"]
    selector = Selector.of_labels(labels)
    if template.owner and template.owner.kind in ("ReplicaSet", "ReplicationController", "StatefulSet"):
        owner = cluster.get(template.owner)
        if owner:
            selector = selector.narrowed(*selector_of(owner).requirements)
    return PodInfo(template, selector, pod)
