"""The scheduler's own view of the cluster, kept in step through the journal."""

from typing import Self

from kschool.engine.cluster import Cluster, Pod, Template
from kschool.engine.cluster.indexes import selector_of
from kschool.engine.manifests.selectors import Selector
from kschool.engine.scheduler.framework import PodInfo
from kschool.engine.scheduler.node_table import NodeTable
from kschool.engine.scheduler.snapshot import Snapshot


class Cache:
    def __init__(self, kinds: frozenset[str]) -> None:
        """The cache follows pods, nodes and these kinds, which the plugins name in their `events`."""
        self.generation = 0
        """This goes up with every change that could let a waiting pod in, or alter its message."""
        self.arrivals: list[Pod] | None = None
        """These pods have begun to wait since the scheduler last looked. It is None if a waiting pod has changed."""
        self._kinds = kinds - {"Pod", "Node"}
        self._table: NodeTable | None = None
        self._snapshot: Snapshot | None = None
        self._seen = 0

    def fork(self) -> Self:
        twin = type(self)(self._kinds)
        twin.generation, twin._table, twin._seen = self.generation, self._table, self._seen
        return twin

    def catch_up(self, cluster: Cluster) -> None:
        if self._seen == len(cluster.journal):
            return
        for key, old, new in cluster.journal[self._seen :]:
            if key.kind == "Pod":
                self._update_pod(old if isinstance(old, Pod) else None, new if isinstance(new, Pod) else None)
            elif key.kind == "Node":
                self.generation += 1
                self._table = None
            elif key.kind in self._kinds and not isinstance(new, Pod):
                self.generation += 1
                if key.kind == "Namespace":  # The snapshot's tallies of affinity terms depend on namespaces' labels.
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
        if self.arrivals is not None:
            if old is None and new and not new.node:
                self.arrivals.append(new)
            elif _state_in_queue(old) != _state_in_queue(new):
                self.arrivals = None
        before, after = _state_on_node(old), _state_on_node(new)
        if before != after:
            self.generation += 1
            if self._snapshot and old and before:
                self._snapshot.move(old, -1)
            if self._snapshot and new and after:
                self._snapshot.move(new, +1)


def _state_in_queue(pod: Pod | None) -> tuple[Template, str] | None:
    return (pod.template, pod.phase) if pod and not pod.node else None


def _state_on_node(pod: Pod | None) -> tuple[str, Template, int | None] | None:
    return (pod.node, pod.template, pod.deleted) if pod and pod.node and not pod.finished else None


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
