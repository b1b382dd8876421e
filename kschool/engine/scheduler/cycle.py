"""One scheduling cycle: filter every node, keep a sample of those that pass, and score them."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from kschool.engine.limits import spend
from kschool.engine.scheduler.diagnosis import Diagnosis, diagnose
from kschool.engine.scheduler.framework import Check, Plugin, PluginError, PodInfo, Scores, Unschedulable
from kschool.engine.scheduler.node_table import Ints, Mask
from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.scheduler.profile import Profile
from kschool.engine.scheduler.snapshot import Snapshot
from kschool.engine.scheduler.trace import Rejection, Score, Trace


@dataclass(slots=True)
class Attempt:
    """Good only until the snapshot next changes."""

    hurdles: list[list[Check]]
    """The checks in order. Those in one hurdle are reported together."""
    refused: Mask
    """Among the nodes examined."""
    feasible: Ints
    examined: int
    scores: dict[str, Scores] = field(default_factory=dict)
    """Without the plugins that have a flat score."""
    best: Ints | None = None
    """The nodes with the highest total."""
    error: str | None = None


class Cycle:
    """A profile's plugins, prepared for one template, and run once for each replica."""

    def __init__(self, pod_info: PodInfo, snapshot: Snapshot, profile: Profile) -> None:
        self.pod_info, self.snapshot, self.profile, self._table = pod_info, snapshot, profile, snapshot.table
        snapshot.trim_tallies()
        names = dict.fromkeys(name for point in ("preFilter", "filter", "score") for name in profile.plugins[point])
        spend(len(names) * (12 + self._table.size // 300))
        self._plugins = {name: PLUGINS[name](pod_info, snapshot, profile.args.get(name, {})) for name in names}
        self._filters = self._active(profile.plugins["filter"])
        self.dismissal: str | None = None
        self._narrowing: list[Check] = []
        try:
            self._narrowing = [
                check for name in profile.plugins["preFilter"] if (check := self._plugins[name].pre_filter())
            ]
        except Unschedulable as dismissal:
            self.dismissal = str(dismissal)
        order = self._table.search_order
        self._searched = order[~self._failing([self._narrowing])[order]] if self._narrowing else order
        self._twice_round = np.concatenate((self._searched, self._searched))
        self._enough = profile.nodes_to_find(len(self._searched))
        self._unprepared_filters = [
            name
            for name in profile.plugins["filter"]
            if "filter" in PLUGINS[name].unprepared and name not in profile.plugins["preFilter"]
        ]

    def attempt(self, start: int) -> Attempt:
        """`start` is where the search begins in a large cluster."""
        hurdles = self._hurdles(self._filters)
        attempt = Attempt(hurdles, *self._search(self._failing(hurdles), start))
        attempt.error = self._unprepared_filter()
        if len(attempt.feasible) > 1 and not attempt.error:
            try:
                self._score(attempt)
            except PluginError as error:
                attempt.scores, attempt.error = {}, str(error)
        return attempt

    def messages_on(self, node: int) -> list[str]:
        """Kubernetes' reasons for refusing this node as it stands now; none if the pod fits."""
        for hurdle in self._hurdles(self._filters):
            if messages := [check.message for check in hurdle if check.failed[node]]:
                return messages
        return []

    def diagnose(self, attempt: Attempt) -> Diagnosis:
        if self.dismissal:
            return Diagnosis(f"0/{self._table.size} nodes are available: {self.dismissal}.", self._table.everywhere())
        return diagnose(self._table.size, attempt.hurdles)

    def trace(self, attempt: Attempt, score: Callable[[str, str], Score]) -> Trace:
        names, feasible = self._table.names, self._table.names[attempt.feasible].tolist()
        spend(10 + len(feasible) * (7 + len(attempt.scores)))  # For the memory that it keeps, more than the time.
        rejections: dict[str, list[Rejection]] = {name: [] for name in names[attempt.refused].tolist()}
        for check in (check for hurdle in attempt.hurdles for check in hurdle) if rejections else ():
            nodes = np.flatnonzero(check.failed & attempt.refused).tolist()
            spend(4 * len(nodes))
            for node in nodes:
                known = rejections[names[node]]
                known += (rejection for rejection in check.describe(node) if rejection not in known)
        points = {} if attempt.best is None else self._points(attempt, feasible)
        return Trace(self._table.by_name, feasible, points, rejections, score)

    def score_of(self, attempt: Attempt, node: str, plugin: str) -> Score:
        if not (scores := attempt.scores.get(plugin) or self._plugins[plugin].score(attempt.feasible)):
            raise KeyError(plugin)
        at = attempt.feasible.tolist().index(self._table.index[node])
        return Score(int(scores.raw[at]), int(scores.normalised[at]), self.profile.weights[plugin], scores.detail(at))

    def _points(self, attempt: Attempt, feasible: list[str]) -> dict[str, dict[str, int]]:
        weights, shared = self.profile.weights, {}
        for name, weight in weights.items():
            if (flat := self._plugins[name].flat_score) is not None or name in attempt.scores:
                shared[name] = (flat or 0) * weight
        points = {node: shared.copy() for node in feasible}
        for name, scores in attempt.scores.items():
            for row, normalised in zip(points.values(), scores.normalised.tolist(), strict=True):
                row[name] = normalised * weights[name]
        return points

    def _active(self, filters: tuple[str, ...]) -> list[Plugin]:
        return [plugin for name in filters if not (plugin := self._plugins[name]).skips_filter]

    def _hurdles(self, filters: list[Plugin]) -> list[list[Check]]:
        hurdles = [[check] for check in self._narrowing]
        for plugin in filters:
            if plugin.lists_every_failure:
                hurdles.append(list(plugin.filter()))
            else:
                for check in plugin.filter():
                    hurdles.append([check])
        spend((len(hurdles) + 2) * (3 + self._table.size // 400))
        return hurdles

    def _failing(self, hurdles: list[list[Check]]) -> Mask:
        failing = self._table.everywhere() if self.dismissal else np.zeros(self._table.size, np.bool_)
        for hurdle in hurdles:
            for check in hurdle:
                failing |= check.failed
        return failing

    def _search(self, refused: Mask, start: int) -> tuple[Mask, Ints, int]:
        """Go round the nodes from `start` until enough have passed; the rest are never examined."""
        passing, count = ~refused, len(self._searched)
        if np.count_nonzero(passing) <= self._enough:
            return refused, passing.nonzero()[0], count
        start %= count
        order = self._twice_round[start : start + count]
        examined = passing[order].nonzero()[0].item(self._enough)
        seen = np.zeros(self._table.size, np.bool_)
        seen[order[:examined]] = True
        return refused & seen, (passing & seen).nonzero()[0], examined

    def _score(self, attempt: Attempt) -> None:
        nodes, weights, rows = attempt.feasible, [], []
        for name, weight in self.profile.weights.items():
            plugin = self._plugins[name]
            if "score" in plugin.unprepared and name not in self.profile.plugins["preScore"]:
                raise PluginError(f'running Score plugins: plugin "{name}" failed with: {plugin.unprepared["score"]}')
            if plugin.flat_score is None and (scores := plugin.score(nodes)):
                attempt.scores[name] = scores
                weights.append(weight)
                rows.append(scores.normalised)
        spend(len(rows) * (6 + len(nodes) // 80))
        totals = np.dot(weights, rows) if rows else np.zeros_like(nodes)
        attempt.best = nodes[totals == totals[totals.argmax()]]

    def _unprepared_filter(self) -> str | None:
        """A filter that runs without its preFilter fails as soon as a node reaches it."""
        names = self.profile.plugins["filter"]
        for name in self._unprepared_filters:
            earlier = self._active(names[: names.index(name)])
            if not self._failing(self._hurdles(earlier)).all():
                return f'running "{name}" filter plugin: {PLUGINS[name].unprepared["filter"]}'
        return None
