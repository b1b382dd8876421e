"""The nodes as columns, so that a rule is worked out for all of them at once."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import chain, zip_longest
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from kschool.engine.caching import cached_property, charged_once, memoized_property
from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import REGION, ZONE, NodeRules, NodeTerm, Taint
from kschool.engine.limits import current_budget, measure, spend
from kschool.engine.manifests.selectors import Requirement

Mask = NDArray[np.bool_]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Value = TypeVar("Value", bound=Hashable)

LARGEST_AMOUNT = 2**56
"""This is 64 PiB, and a hundred times as much still fits in 64 bits."""

_MOST_COLUMNS = 256


class Column(Generic[Value]):
    """A column has one value for each node, stored as a code. Code 0 is `absent`."""

    def __init__(self, values: Iterable[Value], absent: Value) -> None:
        self.code_of = {absent: 0}
        self.codes: Ints = np.array([self.code_of.setdefault(value, len(self.code_of)) for value in values], np.int64)
        self.values = list(self.code_of)
        self.present: Mask = self.codes > 0
        self.has_gaps = np.count_nonzero(self.present) < len(self.codes)
        spend(5 + len(self.codes) // 4)

    def __getitem__(self, node: int) -> Value:
        return self.values[int(self.codes[node])]

    def measure(self, function: Callable[[Value], int]) -> Ints:
        """Return the function's result for each node, calling it once for each distinct value."""
        spend(2 * len(self.values))
        return np.array([function(value) for value in self.values], np.int64)[self.codes]

    def sums(self, amounts: Ints) -> Ints:
        """Return, for each code, the total over its nodes."""
        return np.bincount(self.codes, amounts, len(self.values)).astype(np.int64)

    def domain_totals(self, amounts: Ints) -> Ints:
        """Return, for each node, the total over the nodes that share its value, or 0 if it has none."""
        sums = self.sums(amounts)
        sums[0] = 0
        return sums[self.codes]


def _satisfying(column: Column[str | None], requirement: Requirement) -> Mask:
    """Unless it compares numbers, a requirement treats alike all the values that it does not name."""
    spend(5 + len(column.codes) // 200 + len(column.values if requirement.is_numeric else requirement.values))
    verdicts = np.full(len(column.values), requirement.accepts("?"))
    for value in column.values if requirement.is_numeric else (None, *requirement.values):
        if value in column.code_of:
            verdicts[column.code_of[value]] = requirement.accepts(value)
    return verdicts[column.codes]


class NodeTable:
    """A table never changes, so forks share it. Plugins know a node by its index here."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self.nodes = list(nodes)
        self.size = len(self.nodes)
        spend(20 + 2 * self.size)
        self.by_name = {node.name: node for node in self.nodes}
        self.names = np.array(list(self.by_name), object)
        self.index = {name: index for index, name in enumerate(self.by_name)}
        resources = dict.fromkeys(chain(("cpu", "memory", "pods"), *(node.allocatable for node in self.nodes)))
        spend(len(resources) * self.size // 4)
        self.rows = {name: row for row, name in enumerate(resources)}
        sizes = [[min(node.allocatable.get(name, 0), LARGEST_AMOUNT) for node in self.nodes] for name in resources]
        self.allocatable: Ints = np.array([*sizes, [0] * self.size], np.int64)
        """There is a row for each resource, and a last one, of zeros, for any resource that no node has."""
        self._everywhere = np.ones(self.size, np.bool_)
        self._labels: dict[str, tuple[Column[str | None], int]] = {}

    def row(self, resource: str) -> int:
        return self.rows.get(resource, -1)

    def everywhere(self) -> Mask:
        return self._everywhere.copy()

    def label(self, key: str) -> Column[str | None]:
        return charged_once((self, key), partial(self._label_and_cost, key))

    def _label_and_cost(self, key: str) -> tuple[Column[str | None], int]:
        entry = self._labels.get(key)
        if entry is None:
            if len(self._labels) >= _MOST_COLUMNS:
                self._labels = {}
            values = [node.labels.get(key) for node in self.nodes]
            entry = self._labels[key] = measure(lambda: Column(values, None), current_budget().left)
        return entry

    @memoized_property
    def taints(self) -> Column[tuple[Taint, ...]]:
        return Column((node.taints for node in self.nodes), ())

    @cached_property
    def cordoned(self) -> Mask:
        return np.array([node.unschedulable for node in self.nodes], np.bool_)

    @cached_property
    def images(self) -> dict[str, tuple[int, list[int]]]:
        """Each image has its size, as the first node to report it says, and the nodes that have it."""
        found: dict[str, tuple[int, list[int]]] = {}
        for index, node in enumerate(self.nodes):
            for name, size in node.images.items():
                found.setdefault(name, (size, []))[1].append(index)
        return found

    @cached_property
    def search_order(self) -> Ints:
        """The scheduler takes a node from each zone in turn, so that a sample covers them all."""
        zones: dict[tuple[str, str], list[int]] = {}
        for index, node in enumerate(self.nodes):
            zones.setdefault((node.labels.get(REGION, ""), node.labels.get(ZONE, "")), []).append(index)
        return np.array([i for turn in zip_longest(*zones.values()) for i in turn if i is not None], np.int64)

    @memoized_property
    def _name_column(self) -> Column[str | None]:
        return Column(self.by_name, None)

    def matching_term(self, term: NodeTerm) -> Mask:
        mask = self.everywhere() if term.expressions or term.fields else ~self._everywhere
        for requirement in term.expressions:
            mask &= _satisfying(self.label(requirement.key), requirement)
        for requirement in term.fields:
            mask &= _satisfying(self._name_column, requirement)
        return mask

    def matching(self, rules: NodeRules) -> Mask:
        """Return the nodes that meet the node selector and one of the required terms."""
        mask = np.full(self.size, not rules.required)
        for term in rules.required:
            mask |= self.matching_term(term)
        for requirement in rules.selector.requirements:
            mask &= _satisfying(self.label(requirement.key), requirement)
        return mask
