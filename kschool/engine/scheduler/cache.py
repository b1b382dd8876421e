"""The scheduler's own view of the cluster, kept in step through the journal."""

from typing import Self

from kschool.engine.cluster import Cluster, Pod, Template
from kschool.engine.manifests.selectors import Selector
from kschool.engine.scheduler.framework import PodInfo
from kschool.engine.scheduler.node_table import NodeTable
from kschool.engine.scheduler.snapshot import Snapshot


class Cache:
    def __init__(self) -> None:
        self.version = 0
        """Goes up with every change that could let a waiting pod in, or alter its message."""
        self.arrivals: list[Pod] | None = None
        """The pods that have begun to wait since the scheduler last looked; None if a waiting pod has changed."""
        self._table: NodeTable | None = None
        self._snapshot: Snapshot | None = None
        self._seen = 0

    def fork(self) -> Self:
        twin = type(self)()
        twin.version, twin._table, twin._seen = self.version, self._table, self._seen
        return twin

    def catch_up(self, cluster: Cluster) -> None:
        if self._seen == len(cluster.journal):
            return
        for key, old, new in cluster.journal[self._seen :]:
            if key.kind == "Pod":
                self._move(old if isinstance(old, Pod) else None, new if isinstance(new, Pod) else None)
            elif key.kind == "Node":
                self.version += 1
                self._table = None
            elif key.kind == "Namespace":
                self.version += 1
                self._snapshot = None
            elif key.kind == "Service":
                self.version += 1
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
        """Built only when a pod needs placing."""
        table = self.table(cluster)
        if not (self._snapshot and self._snapshot.adopt(table)):
            namespaces = {
                each["metadata"]["name"]: each["metadata"].get("labels", {}) for each in cluster.all("Namespace")
            }
            self._snapshot = Snapshot(table, namespaces, cluster.pods.values())
        return self._snapshot

    def _move(self, old: Pod | None, new: Pod | None) -> None:
        if self.arrivals is not None:
            if old is None and new and not new.node:
                self.arrivals.append(new)
            elif _claim(old) != _claim(new):
                self.arrivals = None
        before, after = _footprint(old), _footprint(new)
        if before != after:
            self.version += 1
            if self._snapshot and old and before:
                self._snapshot.move(old, -1)
            if self._snapshot and new and after:
                self._snapshot.move(new, +1)


def _claim(pod: Pod | None) -> tuple[Template, str] | None:
    return (pod.template, pod.phase) if pod and not pod.node else None


def _footprint(pod: Pod | None) -> tuple[str, Template, int | None] | None:
    return (pod.node, pod.template, pod.deleted) if pod and pod.node and not pod.finished else None


def pod_info_of(template: Template, cluster: Cluster) -> PodInfo:
    """Default spreading counts the pods that the same Services and the same controller select."""
    labels: dict[str, str] = {}
    for service in cluster.selecting("Service", template.namespace, template.labels):
        labels |= service["spec"]["selector"]
    default_selector = Selector.of_labels(labels)
    if (
        template.owner
        and template.owner.kind in ("ReplicaSet", "StatefulSet")
        and (owner := cluster.get(template.owner))
    ):
        default_selector = default_selector.narrowed(*Selector.of(owner.get("spec", {}).get("selector")).requirements)
    return PodInfo(template, default_selector)
