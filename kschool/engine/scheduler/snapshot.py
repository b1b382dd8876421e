"""What plugins see of the cluster: its objects, and its pods with running totals that a binding updates."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from kschool.engine.cluster import Key, Pod, Template
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Tag, tags_of
from kschool.engine.scheduler.node_table import LARGEST_AMOUNT, Ints, NodeTable

Weigh = Callable[[Pod], int]
Classify = Callable[[Json], Hashable]
OnMove = Callable[[Pod, int, int], None]
"""A watcher takes a pod, its node's index, and +1 if the pod came or -1 if it went."""

_MOST_TALLIES = 128


def tags_of_terms(tags: Iterable[Tag]) -> list[Tag]:
    """A pod is filed under the tags of its affinity terms too, and these must differ from those of its labels."""
    return [("", "term", *tag) for tag in tags]


class _Tally(NamedTuple):
    per_node: Ints
    weigh: Weigh
    tags: frozenset[Tag]
    by_domain: list[tuple[memoryview, memoryview]]
    """These totals follow it until the cycle ends. Each comes with the place where every node counts."""


class _Group(NamedTuple):
    """Pods that no rule can tell apart."""

    sample: Pod
    per_node: dict[int, int]
    feeds: list[tuple[_Tally, int]]
    """These tallies count the pods, each with this weight."""


class Snapshot:
    def __init__(self, table: NodeTable, pods: Iterable[Pod], objects: Iterable[tuple[Key, Json | None]] = ()) -> None:
        spend(10 + table.size // 8)
        self.table = table
        self.node_pods: list[dict[Key, Pod]] = [{} for _ in range(table.size)]
        loads = np.zeros((2, *table.allocatable.shape), np.int64)
        self.requested: Ints = loads[0]
        self.non_zero_requested: Ints = loads[1]
        """This counts a missing request for cpu or memory as the usual one."""
        self.claim_counts = [0] * table.size
        """Each node's pods name this many claims."""
        self.term_keys: dict[str, None] = {}
        """These are the topology keys of the existing pods' affinity terms."""
        self.moved_nodes: list[int] = []
        """Each move that was no trial adds its node here."""
        self._pod_log: list[tuple[Pod, int]] = []
        self._cells = loads.reshape(-1).data
        self._excess: dict[int, int] = {}
        """These cells would hold this much more if they could not overflow."""
        self._row_cells = [
            {name: (side * len(loads[0]) + row) * table.size for name, row in table.rows.items()} for side in (0, 1)
        ]
        self._loads: dict[Template, list[tuple[int, int]]] = {}
        self._groups: dict[Hashable, _Group] = {}
        self._tagged: dict[Tag, list[_Group]] = {}
        self._tallies: dict[Hashable, _Tally] = {}
        self._followed: list[_Tally] = []
        self._watchers: list[OnMove] = []
        self._objects: dict[str, dict[tuple[str, str], Json]] = {}
        self._indexes: dict[str, dict[Classify, dict[Hashable, set[tuple[str, str]]]]] = {}
        self._ages: dict[Key, int] = {}
        self._object_log: list[tuple[Key, Json | None]] = []
        for key, manifest in objects:
            self.put(key, manifest)
        spend(len(self._object_log) // 4)
        for pod in pods:
            self.move(pod, +1)

    def get(self, kind: str, name: str, namespace: str = "") -> Json | None:
        """The snapshot holds only the kinds that a plugin names in its `events`."""
        return self._objects.get(kind, {}).get((namespace, name))

    def all(self, kind: str) -> list[Json]:
        manifests = list(self._objects.get(kind, {}).values())
        spend(len(manifests) // 16)
        return manifests

    def where(self, kind: str, classify: Classify, classes: Iterable[Hashable]) -> list[Json]:
        """Return the objects of these classes, in the order of `all`. Each function gets an index that lasts."""
        objects, indexes = self._objects.get(kind, {}), self._indexes.setdefault(kind, {})
        if classify not in indexes:
            spend(len(objects))
            indexes[classify] = defaultdict(set)
            for name, manifest in objects.items():
                indexes[classify][classify(manifest)].add(name)
        found = [name for each in classes for name in indexes[classify].get(each, ())]
        spend(len(found))
        return [objects[name] for name in sorted(found, key=lambda name: self._ages[Key(kind, *name)])]

    def put(self, key: Key, manifest: Json | None) -> None:
        """Store anything but a pod or a node. None removes it."""
        self._object_log.append((key, manifest))
        objects, name = self._objects.setdefault(key.kind, {}), (key.namespace, key.name)
        old = objects.get(name)
        for classify, index in self._indexes.get(key.kind, {}).items():
            if old is not None:
                index[classify(old)].remove(name)
            if manifest is not None:
                index[classify(manifest)].add(name)
        if old is None:
            self._ages[key] = len(self._object_log)
        if manifest is None:
            del objects[name]
        else:
            objects[name] = manifest

    def move(self, pod: Pod, sign: int, *, trial: bool = False) -> None:
        """Add (+1) or take away (-1) a pod. A trial move must be undone before the next `checkpoint`."""
        node = self.table.index.get(pod.occupied_node or "")
        if node is None:
            return
        spend(6)
        if not trial:
            self._pod_log.append((pod, sign))
            self.moved_nodes.append(node)
        if sign > 0:
            self.node_pods[node][pod.key] = pod
        else:
            del self.node_pods[node][pod.key]
        template = pod.template
        if template.claims:
            self.claim_counts[node] += sign * len(template.claims)
        group = self._groups.get((template.signature, pod.deleted is None)) or self._new_group(pod)
        group.per_node[node] = group.per_node.get(node, 0) + sign
        for tally, weight in group.feeds:
            tally.per_node[node] += sign * weight
            for totals, bins in tally.by_domain:
                totals[bins[node]] += sign * weight
        cells, excess = self._cells, self._excess
        for first_cell, amount in self._loads.get(template) or self._new_load(template):
            cell = first_cell + node
            total = cells[cell] + sign * amount
            if excess:
                total += excess.pop(cell, 0)
            if total > LARGEST_AMOUNT:
                total, excess[cell] = LARGEST_AMOUNT, total - LARGEST_AMOUNT
            cells[cell] = total
        for on_move in self._watchers:
            on_move(pod, node, sign)

    def adopt(self, table: NodeTable) -> bool:
        """Go on with this table, if it has the same nodes and resources: no total depends on anything else in it."""
        if table is not self.table and (table.index, table.rows) == (self.table.index, self.table.rows):
            self.table = table
        return self.table is table

    def checkpoint(self) -> "Checkpoint":
        return Checkpoint(self.table, self._pod_log, len(self._pod_log), self._object_log, len(self._object_log))

    def tally(self, name: Hashable, weigh: Weigh, tags: Iterable[Tag] = ((),)) -> Ints:
        """Return the total weight of each node's pods, which is kept up to date. Equal names must weigh alike.

        Only pods with one of the `tags` are weighed, and one pod stands for all whose templates have its signature.
        """
        if name not in self._tallies:
            tally = self._tallies[name] = _Tally(np.zeros(self.table.size, np.int64), weigh, frozenset(tags), [])
            groups = {id(group): group for tag in tally.tags for group in self._tagged.get(tag, ())}
            spend(5 + len(tally.tags) // 4 + 2 * len(groups) + self.table.size // 200)
            for group in groups.values():
                if weight := weigh(group.sample):
                    group.feeds.append((tally, weight))
                    for node, count in group.per_node.items():
                        tally.per_node[node] += count * weight
        return self._tallies[name].per_node

    def totals_by_domain(self, name: Hashable, bins: Ints, size: int) -> Ints:
        """Add up a tally, with each node's weight in its bin. The totals are kept up to date until the cycle ends."""
        tally = self._tallies[name]
        spend(2 + self.table.size // 200)
        totals = np.bincount(bins, tally.per_node, size).astype(np.int64)
        tally.by_domain.append((totals.data, bins.data))
        self._followed.append(tally)
        return totals

    def watch(self, on_move: OnMove, *, from_now: bool = False) -> None:
        """Call `on_move` for every pod now, and for every move until the cycle ends: upstream's AddPod and RemovePod.

        It serves a count that a tally cannot keep, such as that of a node's distinct volumes. `from_now` leaves
        out the pods that are there already.
        """
        self._watchers.append(on_move)
        for node, pods in enumerate(() if from_now else self.node_pods):
            spend(1 + len(pods))
            for pod in pods.values():
                on_move(pod, node, +1)

    def end_cycle(self) -> None:
        """Forget the watchers, the domains and, if there are too many, the tallies, since no plugin now uses them."""
        self._watchers.clear()
        while self._followed:
            self._followed.pop().by_domain.clear()
        if len(self._tallies) > _MOST_TALLIES:
            self._tallies.clear()
            for group in self._groups.values():
                group.feeds.clear()

    def pods_in(self, topology_key: str, domain: str | None) -> Iterator[Pod]:
        column = self.table.label(topology_key)
        for node in np.flatnonzero(column.codes == column.code_of[domain]):
            spend(2 + 2 * len(self.node_pods[node]))
            yield from self.node_pods[node].values()

    def _new_load(self, template: Template) -> list[tuple[int, int]]:
        """Return the amounts that one such pod adds, each with the first cell of its row."""
        load = self._loads[template] = [
            (cells[name], amount)
            for cells, amounts in zip(self._row_cells, (template.requests, template.assumed_requests), strict=True)
            for name, amount in (("pods", 1), *amounts.items())
            if name in cells
        ]
        return load

    def _new_group(self, pod: Pod) -> _Group:
        wanted = (tag for term in pod.template.pod_terms for tag in term.selector.tags)
        tags = {*tags_of(pod.labels), *tags_of_terms(wanted)}
        tallies = [tally for tally in self._tallies.values() if not tally.tags.isdisjoint(tags)]
        spend(4 + len(tags) // 2 + len(self._tallies) // 8 + 2 * len(tallies))
        feeds = [(tally, weight) for tally in tallies if (weight := tally.weigh(pod))]
        group = self._groups[pod.template.signature, pod.deleted is None] = _Group(pod, {}, feeds)
        for tag in tags:
            self._tagged.setdefault(tag, []).append(group)
        self.term_keys.update(dict.fromkeys(term.topology_key for term in pod.template.pod_terms))
        return group


class Checkpoint(Struct, frozen=True):
    """A checkpoint brings a snapshot back as it was. It costs nothing until it is used."""

    table: NodeTable
    pod_log: list[tuple[Pod, int]]
    pod_moves: int
    object_log: list[tuple[Key, Json | None]]
    object_writes: int

    def restore(self) -> Snapshot:
        spend(self.pod_moves // 8)
        latest = {pod.key: (pod, sign) for pod, sign in self.pod_log[: self.pod_moves]}
        pods = (pod for pod, sign in latest.values() if sign > 0)
        return Snapshot(self.table, pods, self.object_log[: self.object_writes])
