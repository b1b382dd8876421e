"""How full each node would be with the pod on it: what the two resource scores start from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from kschool.engine.cluster.resources import Resources
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.scheduler.node_table import LARGEST_AMOUNT, Ints, NodeTable

Formula = Callable[[Ints, Ints], Ints]
"""A formula scores what would be taken (never more than all) against what there is. Axis 0 is the resource."""

_ALWAYS_COUNTED = ("cpu", "memory", "ephemeral-storage")
_DEFAULT_RESOURCES: Sequence[Json] = ({"name": "cpu"}, {"name": "memory"})
_FIRST_CELLS, _LATER_CELLS, _DEEPEST = 128, 8192, 16


class Usage(NamedTuple):
    resource: str
    requested: int
    """This pod requests this much."""
    used: int
    """The pods already there request this much."""
    allocatable: int
    weight: int


class Allocation:
    """A node's score depends only on its load, so it is forecast for the next few replicas that may land there."""

    def __init__(
        self, table: NodeTable, used: Ints, requests: Resources, held: Resources, configured: Sequence[Json]
    ) -> None:
        """`used` is live, and each replica adds `held` to it. An extended resource counts only if it is requested."""
        weights = {each["name"]: each.get("weight") or 1 for each in configured or _DEFAULT_RESOURCES}
        self._names = [name for name in weights if name in _ALWAYS_COUNTED or requests.get(name)]
        self._rows = np.array([table.row(name) for name in self._names], np.int64)
        self._used, self._pods, self._allocatable = used, used[table.row("pods")], table.allocatable[self._rows, None]
        self.requests, self._held, self.weights = (
            np.array([min(amounts.get(name, 0), LARGEST_AMOUNT) for name in self._names], np.int64).reshape(-1, 1, 1)
            for amounts in (requests, held, weights)
        )
        self._forecast: Ints = np.empty(0, np.int64)
        """Row after row, this has every node's score as it stood, then with one more replica, and so on."""
        self._origins: Ints = np.arange(table.size)
        """Each node's score would be at this place in the forecast if the node had no pods."""

    def scores(self, nodes: Ints, formula: Formula) -> Ints:
        size = len(self._pods)
        places = (self._origins + self._pods * size)[nodes]
        if places.item(places.argmax()) >= len(self._forecast):  # A node has taken more replicas than were forecast.
            cells = _LATER_CELLS if len(self._forecast) else _FIRST_CELLS
            depth = min(max(cells // size, 1), _DEEPEST)
            spend(25 + len(self._names) * depth * size // 60)
            self._forecast = formula(*self.load(slice(None), depth)).ravel()
            self._origins = np.arange(size) - self._pods * size
            places = nodes
        scores: Ints = self._forecast[places]
        return scores

    def load(self, nodes: slice, depth: int = 1) -> tuple[Ints, Ints]:
        """Return a formula's arguments, by resource, by the number of replicas that come first, and by node."""
        allocatable = self._allocatable[:, :, nodes]
        added = self.requests + self._held * np.arange(depth)[:, None]
        return np.minimum(self._used[self._rows, None, nodes] + added, allocatable), allocatable

    def usage(self, node: int) -> dict[int, Usage]:
        """Return each resource's usage by its row, without the resources that the node lacks."""
        usage = {}
        for row, name in enumerate(self._names):
            used, allocatable = self._used.item(self._rows[row], node), self._allocatable.item(row, 0, node)
            if allocatable:
                usage[row] = Usage(name, self.requests.item(row), used, allocatable, self.weights.item(row))
        return usage
