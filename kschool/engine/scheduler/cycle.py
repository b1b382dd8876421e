"""One scheduling cycle, which runs a profile's plugins at each extension point: upstream's framework runtime."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from msgspec import Struct, field

from kschool.engine.cluster import Chooser, Cluster, Pod
from kschool.engine.limits import spend
from kschool.engine.scheduler.cache import OPENING_KINDS
from kschool.engine.scheduler.diagnosis import diagnose, first_failures
from kschool.engine.scheduler.framework import (
    Check,
    Diagnosis,
    Handle,
    Plugin,
    PluginError,
    PodInfo,
    Scores,
    Unschedulable,
)
from kschool.engine.scheduler.node_table import Ints, Mask
from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.scheduler.profile import Profile
from kschool.engine.scheduler.snapshot import Snapshot
from kschool.engine.scheduler.trace import Preemption, Rejection, Score, Trace


class PluginFailure(NamedTuple):
    plugin: str
    message: str


class ScheduleResult(Struct):
    """What filtering and scoring found. It is good only until the snapshot next changes."""

    check_groups: list[list[Check]]
    """The checks stand in order, and those in one group are reported together."""
    refused: Mask
    """Only a node that was examined counts as refused."""
    feasible: Ints
    examined: int
    scores: dict[str, Scores] = field(default_factory=dict)
    """A plugin that has a flat score is left out."""
    best: Ints | None = None
    """These nodes have the highest total."""
    error: PluginFailure | None = None


class Cycle:
    """A profile's plugins, prepared for one template, and run once for each replica."""

    def __init__(self, pod_info: PodInfo, snapshot: Snapshot, profile: Profile) -> None:
        self.pod_info, self.snapshot, self.profile, self._table = pod_info, snapshot, profile, snapshot.table
        points = profile.plugins
        judging_nodes = {*points["preFilter"], *points["filter"], *points["score"]}
        spend(len(judging_nodes) * (12 + self._table.size // 300))
        self._plugins = {name: PLUGINS[name](pod_info, snapshot, args) for name, args in profile.args.items()}
        self.per_pod = any(plugin.per_pod for plugin in self._plugins.values())
        self.gate_message = self._pre_enqueue()
        self._filters = self._unskipped(points["filter"])
        self._filters_without_state = profile.without_state("filter", "preFilter")
        self._scorers_without_state = profile.without_state("score", "preScore")
        self._scorers = [
            (self._plugins[name], weight)
            for name, weight in profile.weights.items()
            if self._plugins[name].flat_score is None or name in self._scorers_without_state
        ]
        self._pre_filter_message, self._pre_filter_checks = self._pre_filter()
        self._searched = self._table.search_order
        if self._pre_filter_checks:
            ruled_out = self._failing([self._pre_filter_checks])
            self._searched = self._searched[~ruled_out[self._searched]]
        self._searched_twice = np.concatenate((self._searched, self._searched))
        self._nodes_to_find = profile.nodes_to_find(len(self._searched))

    @property
    def is_easily_woken(self) -> bool:
        """Say whether a pod that no node fits could be helped by less than an opening: a binding, or another object."""
        return self._pre_filter_message is not None or any(
            plugin.waits_for_pods or not OPENING_KINDS.issuperset(plugin.events) for plugin in self._filters
        )

    def serves(self, pod: Pod) -> bool:
        if self.per_pod:
            return pod is self.pod_info.pod
        return pod.template is self.pod_info.template

    def schedule(self, start: int) -> ScheduleResult:
        """Filter and score. In a large cluster the search begins at `start`."""
        check_groups = self._check_groups(self._filters)
        result = ScheduleResult(check_groups, *self._search(self._failing(check_groups), start))
        if self._filters_without_state:
            result.error = self._filter_error()
        if len(result.feasible) > 1 and not result.error:
            result.error = self._score(result)
        return result

    def run_filters(self, node: int) -> list[str]:
        """Return Kubernetes' reasons for refusing this node as it stands now, or none if the pod fits."""
        for group in self._check_groups(self._filters):
            if messages := [check.message for check in group if check.failed[node]]:
                return messages
        return []

    def post_filter(
        self, pod: Pod, result: ScheduleResult, cluster: Cluster, chooser: Chooser
    ) -> tuple[str, Preemption | None]:
        """Return the message for a pod that no node fits, and the preemption that was tried for it."""
        diagnosis, handle = self._diagnose(result), Handle(cluster, chooser, self.run_filters)
        remarks, preemption = [], None
        for name in self.profile.plugins["postFilter"]:
            try:
                found = self._plugins[name].post_filter(pod, diagnosis, handle)
            except PluginError as error:
                remarks = [str(error)]
                break
            preemption = found.preemption or preemption
            if preemption and preemption.chosen:
                return diagnosis.message, preemption
            if found.message:
                remarks.append(found.message)
        return f"{diagnosis.message} {', '.join(remarks)}".rstrip(), preemption

    def reserve_and_pre_bind(self, pod: Pod, node: str, cluster: Cluster) -> PluginFailure | None:
        """If a plugin fails, every reservation is undone."""
        point, reserving = "Reserve", self.profile.plugins["reserve"]
        try:
            for name in reserving:
                self._plugins[name].reserve(pod, node)
            point = "PreBind"
            for name in self.profile.plugins["preBind"]:
                self._plugins[name].pre_bind(pod, node, cluster)
        except PluginError as error:
            for reserved in reversed(reserving):
                self._plugins[reserved].unreserve(pod, node)
            return PluginFailure(name, f'running {point} plugin "{name}": {error}')
        return None

    def trace(self, result: ScheduleResult, score: Callable[[str, str], Score]) -> Trace:
        feasible = self._table.names[result.feasible].tolist()
        spend(10 + len(feasible) * (7 + len(result.scores)))  # For the memory that it keeps, more than the time.
        points = {} if result.best is None else self._points(result, feasible)
        return Trace(self._table.by_name, feasible, points, self._rejections(result), self._counted(result), score)

    def score_of(self, result: ScheduleResult, node: str, plugin: str) -> Score:
        scores = result.scores.get(plugin) or self._plugins[plugin].score(result.feasible)
        if scores is None:
            raise KeyError(plugin)
        at = result.feasible.tolist().index(self._table.index[node])
        return Score(int(scores.raw[at]), int(scores.normalised[at]), self.profile.weights[plugin], scores.detail(at))

    def _pre_enqueue(self) -> str | None:
        for name in self.profile.plugins["preEnqueue"]:
            if message := self._plugins[name].pre_enqueue():
                return message
        return None

    def _pre_filter(self) -> tuple[str | None, list[Check]]:
        """Return the message of a plugin that refuses the pod outright, and the checks that rule out nodes."""
        try:
            checks = [self._plugins[name].pre_filter() for name in self.profile.plugins["preFilter"]]
        except Unschedulable as refusal:
            rejections = refusal.rejections
            return refusal.message, [Check(self._table.everywhere(), refusal.message, lambda _: rejections)]
        return None, [check for check in checks if check]

    def _diagnose(self, result: ScheduleResult) -> Diagnosis:
        if self._pre_filter_message:
            message = f"0/{self._table.size} nodes are available: {self._pre_filter_message}."
            return Diagnosis(message, self._table.everywhere(), stopped_at_pre_filter=True)
        return diagnose(self._table.size, result.check_groups)

    def _rejections(self, result: ScheduleResult) -> dict[str, list[Rejection]]:
        names = self._table.names
        rejections: dict[str, list[Rejection]] = {name: [] for name in names[result.refused].tolist()}
        if not rejections:
            return rejections
        for group in result.check_groups:
            for check in group:
                nodes = np.flatnonzero(check.failed & result.refused).tolist()
                spend(4 * len(nodes))
                for node in nodes:
                    known = rejections[names[node]]
                    known += (rejection for rejection in check.describe(node) if rejection not in known)
        return rejections

    def _counted(self, result: ScheduleResult) -> dict[str, list[str]]:
        counted: dict[str, list[str]] = {}
        if not len(result.feasible):
            for check, failing in first_failures(self._table.size, result.check_groups):
                counted.setdefault(check.message, []).extend(self._table.names[failing].tolist())
        return counted

    def _points(self, result: ScheduleResult, feasible: list[str]) -> dict[str, dict[str, int]]:
        weights, shared = self.profile.weights, {}
        for name, weight in weights.items():
            flat_score = self._plugins[name].flat_score
            if flat_score is not None or name in result.scores:
                shared[name] = (flat_score or 0) * weight
        points = {node: shared.copy() for node in feasible}
        for name, scores in result.scores.items():
            for row, normalised in zip(points.values(), scores.normalised.tolist(), strict=True):
                row[name] = normalised * weights[name]
        return points

    def _unskipped(self, filters: tuple[str, ...]) -> list[Plugin]:
        return [self._plugins[name] for name in filters if not self._plugins[name].skips_filter]

    def _check_groups(self, filters: list[Plugin]) -> list[list[Check]]:
        groups = [[check] for check in self._pre_filter_checks]
        for plugin in filters:
            if plugin.lists_every_failure:
                groups.append(list(plugin.filter()))
            else:
                for check in plugin.filter():
                    groups.append([check])
        spend((len(groups) + 2) * (3 + self._table.size // 400))
        return groups

    def _failing(self, check_groups: list[list[Check]]) -> Mask:
        failing = np.zeros(self._table.size, np.bool_)
        for group in check_groups:
            for check in group:
                failing |= check.failed
        return failing

    def _search(self, refused: Mask, start: int) -> tuple[Mask, Ints, int]:
        """Go round the nodes from `start` until enough have passed; the rest are never examined."""
        passing, count = ~refused, len(self._searched)
        if np.count_nonzero(passing) <= self._nodes_to_find:
            return refused, passing.nonzero()[0], count
        start %= count
        order = self._searched_twice[start : start + count]
        examined = passing[order].nonzero()[0].item(self._nodes_to_find)
        seen = np.zeros(self._table.size, np.bool_)
        seen[order[:examined]] = True
        return refused & seen, (passing & seen).nonzero()[0], examined

    def _score(self, result: ScheduleResult) -> PluginFailure | None:
        nodes, totals = result.feasible, None
        by_plugin: dict[str, Scores] = {}
        for plugin, weight in self._scorers:
            if plugin.name in self._scorers_without_state:
                cause = plugin.missing_state_errors["score"]
                return PluginFailure(plugin.name, f'running Score plugins: plugin "{plugin.name}" failed with: {cause}')
            try:
                scores = plugin.score(nodes)
            except PluginError as error:
                return PluginFailure(plugin.name, str(error))
            if scores is not None:
                by_plugin[plugin.name] = scores
                points = scores.normalised if weight == 1 else scores.normalised * weight
                totals = points if totals is None else totals + points
        spend(len(by_plugin) * (6 + len(nodes) // 80))
        result.scores = by_plugin
        result.best = nodes if totals is None else nodes[(totals == totals[totals.argmax()]).nonzero()]
        return None

    def _filter_error(self) -> PluginFailure | None:
        """A filter that runs without its preFilter fails as soon as a node reaches it."""
        names = self.profile.plugins["filter"]
        for name in self._filters_without_state:
            earlier = self._unskipped(names[: names.index(name)])
            if not self._failing(self._check_groups(earlier)).all():
                cause = PLUGINS[name].missing_state_errors["filter"]
                return PluginFailure(name, f'running "{name}" filter plugin: {cause}')
        return None
