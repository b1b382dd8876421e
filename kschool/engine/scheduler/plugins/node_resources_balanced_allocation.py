"""This plugin prefers the node whose resources would be used most evenly, so that none runs out before the rest."""

from typing import ClassVar

import numpy as np

from kschool.engine.manifests import Json
from kschool.engine.manifests.codes import Rule
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.problems import Path
from kschool.engine.scheduler.allocation import Allocation, Usage
from kschool.engine.scheduler.framework import MAX_SCORE, Argument, Plugin, Scores
from kschool.engine.scheduler.node_table import Floats, Ints
from kschool.engine.scheduler.trace import ScoreDetail


class Balance(ScoreDetail, frozen=True):
    """The raw score is 100 times one less the standard deviation of the fractions in use."""

    usage: tuple[Usage, ...]
    deviation: float


class NodeResourcesBalancedAllocation(Plugin):
    points = ("preScore", "score")
    arguments: ClassVar = {"resources": Argument("[]ResourceSpec", ())}

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        names: set[str] = set()
        for index, resource in enumerate(args["resources"]):
            here, weight = (*path, "resources", index), resource.get("weight") or 1
            errors.unique((*here, "name"), resource["name"], names)
            if weight != 1:
                errors.invalid((*here, "weight"), weight, "must be 1", Rule.UNSUPPORTED, choices="1")

    def prepare(self) -> None:
        requests = self.template.requests
        self._allocation = Allocation(
            self.snapshot, self.snapshot.requested, requests, requests, self.args["resources"]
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
