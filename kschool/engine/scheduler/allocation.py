"""How full each node would be with the pod on it: what the two resource scores start from."""

from typing import NamedTuple

import numpy as np

from kschool.engine.cluster.resources import Resources
from kschool.engine.manifests import Json
from kschool.engine.scheduler.node_table import LARGEST_AMOUNT, Ints, NodeTable

_ALWAYS_COUNTED = ("cpu", "memory", "ephemeral-storage")


class Usage(NamedTuple):
    resource: str
    requested: int
    """By this pod."""
    used: int
    """By the pods already there."""
    allocatable: int
    weight: int


class Allocation:
    """Arrays have a row for each resource that counts: an extended one counts only if the pod requests it."""

    def __init__(self, table: NodeTable, requests: Resources, configured: list[Json] | None) -> None:
        weights = {
            each["name"]: each.get("weight") or 1 for each in configured or [{"name": "cpu"}, {"name": "memory"}]
        }
        self._names = [name for name in weights if name in _ALWAYS_COUNTED or requests.get(name)]
        self._rows = np.array([table.row(name) for name in self._names], np.int64)
        self._allocatable = table.allocatable[self._rows]
        self.requests = _column([min(requests.get(name, 0), LARGEST_AMOUNT) for name in self._names])
        self.weights = _column([weights[name] for name in self._names])

    def on(self, nodes: Ints, used: Ints) -> tuple[Ints, Ints]:
        """What would be taken, never more than all of it; and what there is."""
        allocatable = self._allocatable.take(nodes, 1)
        return np.minimum(used.take(self._rows, 0).take(nodes, 1) + self.requests, allocatable), allocatable

    def usage(self, node: int, used: Ints) -> dict[int, Usage]:
        """By row, without the resources that the node lacks."""
        return {
            row: Usage(
                name, int(self.requests[row, 0]), int(used[self._rows[row], node]), size, int(self.weights[row, 0])
            )
            for row, name in enumerate(self._names)
            if (size := int(self._allocatable[row, node]))
        }


def _column(numbers: list[int]) -> Ints:
    return np.array(numbers, np.int64).reshape(-1, 1)
