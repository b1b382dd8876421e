"""Prefers the node whose resources would be used most evenly, so that none runs out while another sits idle."""

from dataclasses import dataclass

import numpy as np

from kschool.engine.scheduler.allocation import Allocation, Usage
from kschool.engine.scheduler.framework import MAX_SCORE, Plugin, Scores
from kschool.engine.scheduler.node_table import Floats, Ints
from kschool.engine.scheduler.trace import ScoreDetail


@dataclass(frozen=True, slots=True)
class Balance(ScoreDetail):
    """The raw score is 100 times one less the standard deviation of the fractions in use."""

    usage: tuple[Usage, ...]
    deviation: float


class NodeResourcesBalancedAllocation(Plugin):
    points = frozenset({"preScore", "score"})

    def prepare(self) -> None:
        requests = self.pod.requests
        self._allocation = Allocation(
            self.table, self.snapshot.requested, requests, requests, self.args.get("resources")
        )
        self._requests_any = np.count_nonzero(self._allocation.requests)

    def score(self, nodes: Ints) -> Scores | None:
        if not self._requests_any:
            return None

        def detail(at: int) -> Balance:
            deviation = _deviation(*self._allocation.load(slice(nodes[at], nodes[at] + 1)))
            return Balance(tuple(self._allocation.usage(nodes[at]).values()), deviation.item())

        raw = self._allocation.scores(nodes, _balance)
        return Scores(raw, raw, detail)


def _balance(taken: Ints, allocatable: Ints) -> Ints:
    return ((1 - _deviation(taken, allocatable)) * MAX_SCORE).astype(np.int64)


def _deviation(taken: Ints, allocatable: Ints) -> Floats:
    """For two fractions Kubernetes halves the difference, which rounds differently from the general formula."""
    fractions, present = taken / np.maximum(allocatable, 1), allocatable > 0
    if len(fractions) == 2:
        half: Floats = np.abs(fractions[0] - fractions[1]) / 2 * (present[0] & present[1])
        return half
    count = np.maximum(present.sum(0), 1)
    general = np.sqrt((((fractions - fractions.sum(0) / count) * present) ** 2).sum(0) / count)
    halved = (fractions.max(0) - fractions.min(0, where=present, initial=1)) / 2
    deviation: Floats = np.where(count == 2, halved, general)
    return deviation
