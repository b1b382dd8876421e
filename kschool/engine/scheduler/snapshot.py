"""Which pods sit where, with running totals that a binding updates on its node alone."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kschool.engine.cluster import Key, Pod, Template
from kschool.engine.limits import spend
from kschool.engine.manifests.selectors import Tag, tags_of
from kschool.engine.scheduler.node_table import LARGEST_AMOUNT, Ints, NodeTable

Weigh = Callable[[Pod], int]

_MOST_TALLIES = 128


def tags_of_terms(tags: Iterable[Tag]) -> list[Tag]:
    """How a pod is filed under the tags of its affinity terms, apart from those of its own labels."""
    return [("", "term", *tag) for tag in tags]


class _Tally(NamedTuple):
    per_node: Ints
    weigh: Weigh
    tags: frozenset[Tag]


class _Group(NamedTuple):
    """Pods that no rule can tell apart."""

    sample: Pod
    per_node: dict[int, int]
    feeds: list[tuple[Ints, int]]
    """The tallies that count these pods, and for how much."""


class Snapshot:
    def __init__(self, table: NodeTable, namespaces: Mapping[str, Mapping[str, str]], pods: Iterable[Pod]) -> None:
        spend(10 + table.size // 8)
        self.table = table
        self.namespaces = namespaces
        """The labels of each."""
        self.residents: list[dict[Key, Pod]] = [{} for _ in range(table.size)]
        loads = np.zeros((2, *table.allocatable.shape), np.int64)
        self.requested: Ints = loads[0]
        self.assumed: Ints = loads[1]
        """The same, but counting a missing request for cpu or memory as the usual one."""
        self.term_keys: dict[str, None] = {}
        """The topology keys of the residents' affinity terms."""
        self._log: list[tuple[Pod, int]] = []
        self._cells = loads.reshape(-1).data
        self._exact: dict[int, int] = {}
        """What the cells would hold if they could not overflow."""
        self._row_cells = [
            {name: (side * len(loads[0]) + row) * table.size for name, row in table.rows.items()} for side in (0, 1)
        ]
        self._loads: dict[Template, list[tuple[int, int]]] = {}
        self._groups: dict[Hashable, _Group] = {}
        self._tagged: dict[Tag, list[_Group]] = {}
        self._tallies: dict[Hashable, _Tally] = {}
        for pod in pods:
            self.move(pod, +1)

    def move(self, pod: Pod, sign: int, *, trial: bool = False) -> None:
        """Add (+1) or take away (-1) a pod. A trial move must be undone before the next `checkpoint`."""
        if (node := self.table.index.get(pod.occupied_node or "")) is None:
            return
        spend(6)
        if not trial:
            self._log.append((pod, sign))
        if sign > 0:
            self.residents[node][pod.key] = pod
        else:
            del self.residents[node][pod.key]
        template = pod.template
        group = self._groups.get((template.signature, pod.deleted is None)) or self._new_group(pod)
        group.per_node[node] = group.per_node.get(node, 0) + sign
        for tally, weight in group.feeds:
            tally[node] += sign * weight
        for first_cell, amount in self._loads.get(template) or self._new_load(template):
            cell = first_cell + node
            total = self._exact[cell] = self._exact.get(cell, 0) + sign * amount
            self._cells[cell] = total if total < LARGEST_AMOUNT else LARGEST_AMOUNT

    def adopt(self, table: NodeTable) -> bool:
        """Go on with this table, if it has the same nodes and resources: no total depends on anything else in it."""
        if table is not self.table and (table.index, table.rows) == (self.table.index, self.table.rows):
            self.table = table
        return self.table is table

    def checkpoint(self) -> "Checkpoint":
        return Checkpoint(self.table, self.namespaces, self._log, len(self._log))

    def tally(self, name: Hashable, weigh: Weigh, tags: Iterable[Tag] = ((),)) -> Ints:
        """For each node, the total weight of its pods, kept up to date. Equal names must mean equal weighing.

        Only pods with one of the `tags` are weighed.
        """
        if name not in self._tallies:
            tally = self._tallies[name] = _Tally(np.zeros(self.table.size, np.int64), weigh, frozenset(tags))
            groups = {id(group): group for tag in tally.tags for group in self._tagged.get(tag, ())}
            spend(5 + len(tally.tags) // 4 + 2 * len(groups) + self.table.size // 200)
            for group in groups.values():
                if weight := weigh(group.sample):
                    group.feeds.append((tally.per_node, weight))
                    for node, count in group.per_node.items():
                        tally.per_node[node] += count * weight
        return self._tallies[name].per_node

    def trim_tallies(self) -> None:
        """Call only when no tally is in use."""
        if len(self._tallies) > _MOST_TALLIES:
            self._tallies.clear()
            for group in self._groups.values():
                group.feeds.clear()

    def pods_in(self, topology_key: str, domain: str | None) -> Iterator[Pod]:
        column = self.table.label(topology_key)
        for node in np.flatnonzero(column.codes == column.code_of[domain]):
            spend(2 + 2 * len(self.residents[node]))
            yield from self.residents[node].values()

    def _new_load(self, template: Template) -> list[tuple[int, int]]:
        """What one such pod adds, each amount with the first cell of its row."""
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
        feeds = [(tally.per_node, weight) for tally in tallies if (weight := tally.weigh(pod))]
        group = self._groups[pod.template.signature, pod.deleted is None] = _Group(pod, {}, feeds)
        for tag in tags:
            self._tagged.setdefault(tag, []).append(group)
        self.term_keys.update(dict.fromkeys(term.topology_key for term in pod.template.pod_terms))
        return group


@dataclass(slots=True)
class Checkpoint:
    """A way to get a snapshot back as it was. It costs nothing until it is used."""

    table: NodeTable
    namespaces: Mapping[str, Mapping[str, str]]
    log: list[tuple[Pod, int]]
    length: int

    def restore(self) -> Snapshot:
        spend(self.length // 8)
        latest = {pod.key: (pod, sign) for pod, sign in self.log[: self.length]}
        return Snapshot(self.table, self.namespaces, (pod for pod, sign in latest.values() if sign > 0))
