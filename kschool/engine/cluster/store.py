"""The store holds a cluster's objects, their indexes and a journal of writes. It checks nothing but limits."""

import copy
from collections.abc import Collection, Hashable, Mapping
from operator import attrgetter
from typing import Any, Self

from msgspec.structs import replace

from kschool.engine.cluster.identity import EPOCH, Key, generated_name, uid
from kschool.engine.cluster.indexes import Grouped, Labels, Mentions, NodeCounts, ReplicaCounts, Selectors
from kschool.engine.cluster.node import Node
from kschool.engine.cluster.pod import GATED, Pod
from kschool.engine.cluster.records import Cause, Change, Event, PodDeletion, Source
from kschool.engine.cluster.rules import Taint
from kschool.engine.cluster.template import Template
from kschool.engine.cluster.volumes import VOLUME, claim_of
from kschool.engine.limits import Limit, spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.selectors import Selector

_WORK_PER_WRITE = 8
_ADOPTABLE = {owned for kind in KINDS.values() if kind.selector for owned in kind.owns}


class Cluster:
    """Everything stored is immutable, so a fork copies only the tables. Read the attributes; write by the methods."""

    def __init__(self) -> None:
        self.epoch = self.now = EPOCH
        self.nodes: dict[str, Node] = {}
        self.pods: dict[Key, Pod] = {}
        self.events: list[Event] = []
        self.deletions: list[PodDeletion] = []
        self.sources: dict[Key, Source] = {}
        self.imported: set[str] = set()
        """This holds the uids of objects that came from a real cluster."""
        self.memory: dict[Hashable, object] = {}
        """The API server keeps immutable notes here, such as those about an import."""
        self.per_object: Grouped[str, Key, Any] = Grouped()
        """Controllers keep immutable values here between rounds, in tables that they name."""
        self.journal: list[Change] = []
        """The journal lists the writes since the cluster last settled."""
        self.revision = 0
        self._objects: Grouped[str, Key, Json] = Grouped()
        self._by_namespace: Grouped[tuple[str, str], Key, None] = Grouped()
        self._by_node: Grouped[str | None, Key, Pod] = Grouped()
        self._by_owner: Grouped[Key | None, Key, Pod] = Grouped()
        self._claim_users: Grouped[Key, Key, None] = Grouped()
        self._volumes_by_claim: Grouped[Key | None, Key, Json] = Grouped()
        self._selectors, self._replica_counts, self._node_counts = Selectors(), ReplicaCounts(), NodeCounts()
        self._labels, self._mentions = Labels(), Mentions()
        self._ordinals: dict[tuple[str, str], int] = {}
        self._serial = 0
        self._last_filed: Template | None = None

    def fork(self) -> Self:
        spend(10 + (len(self.pods) + len(self.nodes) + len(self.events)) // 20)
        twin = copy.copy(self)
        for name, table in vars(self).items():
            if isinstance(table, (dict, list, set, Grouped)):
                setattr(twin, name, table.fork() if isinstance(table, Grouped) else table.copy())
        return twin

    def get(self, key: Key) -> Json | None:
        if key.kind == "Pod":
            pod = self.pods.get(key)
            return pod.manifest if pod else None
        return self._objects[key.kind].get(key)

    def keys(self, kind: str) -> Collection[Key]:
        return self.pods.keys() if kind == "Pod" else self._objects[kind].keys()

    def all(self, kind: str, namespace: str | None = None) -> list[Json]:
        """Return the manifests in order of creation. For pods, `pods` is much cheaper."""
        keys = self._by_namespace[kind, namespace] if namespace and kind != "Pod" else self.keys(kind)
        if not keys:
            return []
        spend(len(keys) * 20 if kind == "Pod" else len(keys) // 4)
        return [manifest for key in keys if namespace in (None, key.namespace) and (manifest := self.get(key))]

    def selecting(self, kind: str, namespace: str, labels: Mapping[str, str]) -> list[Json]:
        """Return the Services, budgets or workloads whose selector matches, the oldest selector first."""
        objects = self._objects[kind]
        return [objects[key] for key in self._selectors.selecting(kind, namespace, labels)] if objects else []

    def selected_pods(self, namespace: str, selector: Selector) -> list[Pod]:
        """Return the pods that a selector matches, the oldest first."""
        found: dict[Key, Pod] = {}
        for key in self._labels.candidates("Pod", namespace, selector):  # A controller stands for its pods.
            found |= {key: self.pods[key]} if key in self.pods else {}
            found |= self._by_owner[key]
        spend(len(found) // 2)
        return sorted((pod for pod in found.values() if selector.matches(pod.labels)), key=attrgetter("serial"))

    def selected(self, kind: str, namespace: str, selector: Selector) -> list[Key]:
        """Return the objects that a selector matches, the oldest first. Workloads must be able to adopt the kind."""
        objects = self._objects[kind]
        found = {
            key
            for key in self._labels.candidates(kind, namespace, selector)
            if key in objects and selector.matches(objects[key]["metadata"].get("labels", {}))
        }
        if not found:
            return []
        spend(len(objects) // 16)
        return list(filter(found.__contains__, objects))

    def mentioning(self, kind: str, value: Hashable) -> Collection[Key]:
        """Return the Services that hold this address or node port, or the autoscalers whose target has this key."""
        return self._mentions[kind, value]

    def pods_on(self, node: str | None) -> list[Pod]:
        """Return a node's pods, finished ones included. None gives the pods that have no node."""
        return list(self._by_node[node].values())

    def pods_of(self, owner: Key | None) -> list[Pod]:
        """Return the pods that a controller controls. None gives the bare pods."""
        return list(self._by_owner[owner].values())

    def pods_using(self, claim: Key) -> list[Pod]:
        """Return the pods that name a claim, whether or not it exists."""
        users = self._claim_users[claim]
        spend(len(users) // 2)
        return [self.pods[key] for key in users]

    def volumes_for(self, claim: Key | None) -> list[Json]:
        """Return the volumes whose `claimRef` names a claim. None gives the free ones."""
        return list(self._volumes_by_claim[claim].values())

    def replica_counts(self, owner: Key) -> dict[tuple[Template, bool], int]:
        """Return how many active pods a controller has of each template, ready and not."""
        return dict(self._replica_counts[owner])

    def replicas_per_node(self, owner: Key) -> Mapping[str | None, int]:
        """Return how many active pods a controller has on each node."""
        return self._node_counts[owner]

    def source_of(self, pod: Pod) -> Source | None:
        return self.sources.get(pod.workload)

    def next_serial(self) -> int:
        self._serial += 1
        return self._serial

    def new_uid(self) -> str:
        return uid(self.next_serial())

    def generate_name(self, kind: str, namespace: str, prefix: str) -> str:
        """Return the next free name with this prefix. The count starts again when an owner of that name is deleted."""
        while True:
            ordinal = self._ordinals[namespace, prefix] = self._ordinals.get((namespace, prefix), 0) + 1
            name = generated_name(prefix, ordinal)
            if Key(kind, namespace, name) not in self.keys(kind):
                return name

    def put(self, manifest: Json) -> None:
        """Store anything but a pod."""
        key = Key.of(manifest)
        objects = self._objects.writable[key.kind]
        if key.kind == "Node":
            Limit.NODES.enforce(len(self.nodes) + (key not in objects))
            self.nodes[key.name] = Node(manifest)
        old = objects.get(key)
        self._record(key, old, manifest)
        self._selectors.update(key, old, manifest, self.revision)
        self._mentions.update(key, old, manifest)
        objects[key] = manifest
        if key.namespace and old is None:
            self._by_namespace.writable[key.kind, key.namespace][key] = None
        if key.kind in _ADOPTABLE and not (old and old["metadata"] is manifest["metadata"]):
            self._labels.add(key.kind, key.namespace, manifest["metadata"].get("labels", {}), key)
        elif key.kind == VOLUME:
            if old:
                del self._volumes_by_claim.writable[claim_of(old)][key]
            self._volumes_by_claim.writable[claim_of(manifest)][key] = manifest

    def remove(self, key: Key) -> None:
        """Remove anything but a pod."""
        old = self._objects.writable[key.kind].pop(key)
        self._record(key, old, None)
        self._selectors.update(key, old, None, self.revision)
        self._mentions.update(key, old, None)
        if key.namespace:
            del self._by_namespace.writable[key.kind, key.namespace][key]
        self.sources.pop(key, None)
        self._ordinals.pop((key.namespace, f"{key.name}-"), None)
        if key.kind == "Node":
            del self.nodes[key.name]
        elif key.kind == VOLUME:
            del self._volumes_by_claim.writable[claim_of(old)][key]

    def new_pod(self, name: str, template: Template) -> Pod:
        """Return a pod as it would be created now, without storing it."""
        serial = self.next_serial()
        pod = Pod(Key("Pod", template.namespace, name), template, uid(serial), self.now, serial, template.node_name)
        return replace(pod, message=GATED, reason="SchedulingGated") if template.gates else pod

    def put_pod(self, pod: Pod) -> None:
        key, template = pod.key, pod.template
        old = self.pods.get(key)
        if old is None:
            Limit.PODS.enforce(len(self.pods) + 1)
            self._file_labels(pod)
            self._replica_counts.count(pod, +1)
            self._node_counts.count(pod, +1)
            for use in template.claims:  # A pod's volumes never change.
                self._claim_users.writable[use.key(key)][key] = None
        else:
            self._reindex(old, pod)
        self._record(key, old, pod)
        self.pods[key] = self._by_node.writable[pod.node][key] = self._by_owner.writable[template.owner][key] = pod

    def start_pod(self, pod: Pod) -> None:
        self.put_pod(replace(pod, phase="Running", ready=True, started=(self.now, self.next_serial())))

    def delete_pod(
        self, key: Key, cause: Cause, by: Key | None = None, taint: Taint | None = None, *, force: bool = False
    ) -> None:
        """The pod goes at once, unless its node has stopped answering: then it stays, Terminating."""
        pod = self.pods[key]
        if pod.deleted is None:
            self.deletions.append(PodDeletion(pod, self.now, cause, by, taint, self._serial))
        node = self.nodes.get(pod.occupied_node or "")
        if node and node.conditions.get("Ready") == "Unknown" and not force:
            if pod.deleted is None:
                self.put_pod(replace(pod, deleted=self.now, evict_at=None))
            return
        self._record(key, pod, None)
        self._replica_counts.count(pod, -1)
        self._node_counts.count(pod, -1)
        for use in pod.template.claims:
            self._claim_users.writable[use.key(key)].pop(key, None)
        del self.pods[key], self._by_node.writable[pod.node][key], self._by_owner.writable[pod.template.owner][key]
        self.sources.pop(key, None)

    def emit(self, about: Pod | Json, source: str, reason: str, message: str, *, warning: bool = False) -> None:
        key, its_uid = (about.key, about.uid) if isinstance(about, Pod) else (Key.of(about), about["metadata"]["uid"])
        self.events.append(Event(self.now, key, its_uid, source, reason, message, warning))

    def _reindex(self, old: Pod, pod: Pod) -> None:
        is_moved, is_edited = old.node != pod.node, old.template is not pod.template
        if is_moved:
            del self._by_node.writable[old.node][pod.key]
        if is_edited:
            self._file_labels(pod)
            if old.template.owner != pod.template.owner:
                del self._by_owner.writable[old.template.owner][pod.key]
        counts_otherwise = is_edited or old.active != pod.active
        if counts_otherwise or old.ready != pod.ready:
            self._replica_counts.count(old, -1)
            self._replica_counts.count(pod, +1)
        if counts_otherwise or is_moved:
            self._node_counts.count(old, -1)
            self._node_counts.count(pod, +1)

    def _file_labels(self, pod: Pod) -> None:
        """Replicas are filed as one, under their controller."""
        template = pod.template
        if template is not self._last_filed or not template.owner:
            self._last_filed = template
            self._labels.add("Pod", template.namespace, template.labels, template.owner or pod.key)

    def _record(self, key: Key, old: Pod | Json | None, new: Pod | Json | None) -> None:
        spend(_WORK_PER_WRITE)
        self.revision += 1
        self.journal.append(Change(key, old, new))
