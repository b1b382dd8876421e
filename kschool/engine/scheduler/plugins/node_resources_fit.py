"""Requests decide whether a pod fits and how much it likes a node; live usage plays no part."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import ClassVar

import numpy as np

from kschool.engine.caching import cached_property
from kschool.engine.cluster.resources import ASSUMED_REQUESTS, pod_resources
from kschool.engine.manifests import Json
from kschool.engine.manifests.codes import Config, Rule
from kschool.engine.manifests.schema import TYPES
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.manifests.validation.formats import qualified_name
from kschool.engine.problems import Path
from kschool.engine.scheduler.allocation import Allocation, Usage
from kschool.engine.scheduler.framework import MAX_SCORE, Argument, Check, Plugin, Scores, check_range
from kschool.engine.scheduler.node_table import LARGEST_AMOUNT, Ints
from kschool.engine.scheduler.snapshot import Snapshot
from kschool.engine.scheduler.trace import Rejection, ScoreDetail

_SHAPE_SCALE = 10
_FIRST = ("pods", "cpu", "memory", "ephemeral-storage")


class Insufficient(Rejection, frozen=True):
    """The resource `pods` is the node's limit on their number."""

    plugin = "NodeResourcesFit"
    resource: str
    requested: int
    used: int
    allocatable: int

    @property
    def free(self) -> int:
        return self.allocatable - self.used


class AllocationDetail(ScoreDetail, frozen=True):
    """The raw score is the weighted mean of the resources' scores. A missing request counts as the usual one."""

    strategy: str
    scores: tuple[tuple[Usage, int], ...]


class NodeResourcesFit(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    arguments: ClassVar = {
        "ignoredResources": Argument("[]string", ()),
        "ignoredResourceGroups": Argument("[]string", ()),
        "scoringStrategy": Argument("ScoringStrategy", {"type": "LeastAllocated"}),
    }
    events = ("Node", "Pod")
    lists_every_failure = True
    missing_state_errors: ClassVar = {"filter": 'error reading "PreFilterNodeResourcesFit" from cycleState: not found'}

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        for name in ("ignoredResources", "ignoredResourceGroups"):
            for index, resource in enumerate(args[name]):
                errors.text((*path, name, index), resource, qualified_name)
                if name == "ignoredResourceGroups" and "/" in resource:
                    detail, group = "resource group name can't contain '/'", resource.partition("/")[0]
                    errors.invalid((*path, name, index), resource, detail, Rule.MISSPELT_VALUE, suggestion=group)
        _validate_strategy(errors, args["scoringStrategy"], (*path, "scoringStrategy"))

    def prepare(self) -> None:
        requests = {**dict.fromkeys(_FIRST, 0), **dict(sorted(self.template.requests.items())), "pods": 1}
        self._needs = []
        for resource, amount in requests.items():
            if amount > 0 and not self._is_ignored(resource):
                row = self.table.row(resource)
                room = self.table.allocatable[row] - min(amount, LARGEST_AMOUNT + 1)
                message = "Too many pods" if resource == "pods" else f"Insufficient {resource}"
                unresolvable = resource != "pods" and room < 0
                describe = partial(_describe, self.snapshot, resource, amount)
                self._needs.append((self.snapshot.requested[row], room, message, describe, unresolvable))
        self._strategy = self.args["scoringStrategy"]
        self._type = self._strategy["type"]

    def filter(self) -> list[Check]:
        return [
            Check(used > room, message, describe, unresolvable)
            for used, room, message, describe, unresolvable in self._needs
        ]

    def score(self, nodes: Ints) -> Scores:
        def detail(at: int) -> AllocationDetail:
            scores = self._by_resource(*self._allocation.load(slice(nodes[at], nodes[at] + 1)))
            usage = self._allocation.usage(nodes[at])
            return AllocationDetail(self._type, tuple((each, scores.item(row)) for row, each in usage.items()))

        raw = self._allocation.scores(nodes, self._weighted_mean)
        return Scores(raw, raw, detail)

    def _by_resource(self, taken: Ints, allocatable: Ints) -> Ints:
        counted = allocatable - taken if self._type == "LeastAllocated" else taken
        percentages = counted * MAX_SCORE // np.maximum(allocatable, 1)
        return self._curve[percentages] if self._type == "RequestedToCapacityRatio" else percentages

    def _weighted_mean(self, taken: Ints, allocatable: Ints) -> Ints:
        """The curve leaves out a resource that scores 0, and rounds; the other strategies truncate."""
        scores, present = self._by_resource(taken, allocatable), allocatable > 0
        curved = self._type == "RequestedToCapacityRatio"
        counted = present & (scores > 0) if curved else present
        weights = self._allocation.weights * counted
        total, divisor = (scores * weights).sum(0), np.maximum(weights.sum(0), 1)
        mean: Ints = (2 * total + divisor) // (2 * divisor) if curved else total // divisor
        return mean

    @cached_property
    def _allocation(self) -> Allocation:
        """Unlike the filter, the score sums the containers even when the pod has requests of its own."""
        requests = held = self.template.assumed_requests
        if "resources" in self.template.spec:
            requests = pod_resources(self.template.spec, assumed=ASSUMED_REQUESTS, pod_level=False)
        return Allocation(
            self.snapshot, self.snapshot.non_zero_requested, requests, held, self._strategy.get("resources", ())
        )

    @cached_property
    def _curve(self) -> Ints:
        """The curve has a score for each percentage in use. Go's division truncates toward zero."""
        shape = self._strategy["requestedToCapacityRatio"]["shape"]
        corners = [(point.get("utilization", 0), point.get("score", 0) * _SHAPE_SCALE) for point in shape]
        curve = np.full(MAX_SCORE + 1, corners[-1][1], np.int64)
        curve[: corners[0][0] + 1] = corners[0][1]
        for (left, low), (right, high) in pairwise(corners):
            curve[left : right + 1] = [
                low + int((high - low) * step / (right - left)) for step in range(right - left + 1)
            ]
        return curve

    def _is_ignored(self, resource: str) -> bool:
        group, slash, _ = resource.partition("/")
        if not slash or "kubernetes.io/" in resource:  # Only an extended resource can be ignored.
            return False
        return resource in self.args["ignoredResources"] or group in self.args["ignoredResourceGroups"]


def _describe(snapshot: Snapshot, resource: str, amount: int, node: int) -> Iterator[Insufficient]:
    row = snapshot.table.row(resource)
    yield Insufficient(resource, amount, snapshot.requested.item(row, node), snapshot.table.allocatable.item(row, node))


def _validate_strategy(errors: Errors, strategy: Json, path: Path) -> None:
    errors.choice((*path, "type"), strategy.get("type", ""), TYPES["ScoringStrategy"]["type"].enum)
    for index, resource in enumerate(strategy.get("resources", ())):
        check_range(errors, (*path, "resources", index, "weight"), resource.get("weight") or 1, 1, 100)
    if "requestedToCapacityRatio" in strategy or strategy.get("type") == "RequestedToCapacityRatio":
        shape = strategy.get("requestedToCapacityRatio", {}).get("shape", ())
        _validate_shape(errors, shape, (*path, "requestedToCapacityRatio", "shape"))


def _validate_shape(errors: Errors, shape: list[Json], path: Path) -> None:
    if not shape:
        errors.required(path, "at least one point must be specified")
    for index, point in enumerate(shape):
        here = (*path, index, "utilization")
        if index and shape[index - 1]["utilization"] >= point["utilization"]:
            detail = "utilization values must be sorted in increasing order"
            errors.invalid(here, point["utilization"], detail, Config.UNSORTED_SHAPE)
        check_range(errors, here, point["utilization"], 0, 100)
        check_range(errors, (*path, index, "score"), point["score"], 0, 10)
