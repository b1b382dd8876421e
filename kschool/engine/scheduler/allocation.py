"""How full each node would be with the pod on it: what the two resource scores start from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from kschool.engine.cluster.resources import Resources
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.scheduler.node_table import LARGEST_AMOUNT, Ints
from kschool.engine.scheduler.snapshot import Snapshot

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
        self, snapshot: Snapshot, used: Ints, requests: Resources, held: Resources, configured: Sequence[Json]
    ) -> None:
        """`used` is live, and each replica adds `held` to it. An extended resource counts only if it is requested."""
        table = snapshot.table
        weights = {each["name"]: each.get("weight") or 1 for each in configured or _DEFAULT_RESOURCES}
        self._names = [name for name in weights if name in _ALWAYS_COUNTED or requests.get(name)]
        self._rows = np.array([table.row(name) for name in self._names], np.int64)
        self._used, self._allocatable, self._moves = used, table.allocatable[self._rows, None], snapshot.moved_nodes
        amounts = [
            [min(each.get(name, 0), LARGEST_AMOUNT) for name in self._names] for each in (requests, held, weights)
        ]
        self.requests, self._held, self.weights = np.array(amounts, np.int64).reshape(3, -1, 1, 1)
        self._forecast: Ints = np.empty((0, table.size), np.int64)
        """Row after row, this has every node's score as it stood, then with one more replica, and so on."""
        self._scores: Ints | None = None
        self._landed: dict[int, int] = {}
        """These nodes have taken this many replicas since the forecast."""
        self._moves_seen = 0

    def scores(self, nodes: Ints, formula: Formula) -> Ints:
        if self._scores is None or not self._follow_replicas(self._scores):
            size = self._forecast.shape[1]
            cells = _FIRST_CELLS if self._scores is None else _LATER_CELLS
            depth = min(max(cells // size, 1), _DEEPEST)
            spend(25 + len(self._names) * depth * size // 60)
            self._forecast = formula(*self.load(slice(None), depth))
            self._scores, self._landed = self._forecast[0], {}
        self._moves_seen = len(self._moves)
        scores: Ints = self._scores[nodes]
        return scores

    def _follow_replicas(self, scores: Ints) -> bool:
        """Move on the scores of the nodes that have taken a replica. This fails if one took more than were forecast."""
        for node in self._moves[self._moves_seen :]:
            landed = self._landed[node] = self._landed.get(node, 0) + 1
            if landed == len(self._forecast):
                return False
            scores[node] = self._forecast[landed, node]
        return True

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
