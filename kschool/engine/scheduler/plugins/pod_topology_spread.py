"""Keeps the counts of matching pods level across the domains of a topology key, such as zones."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from kschool.engine.cluster import Pod
from kschool.engine.cluster.rules import HOSTNAME, ZONE, SpreadConstraint, untolerated
from kschool.engine.scheduler.framework import MAX_SCORE, Check, Plugin, Scores, extremes
from kschool.engine.scheduler.node_table import Column, Floats, Ints, Mask
from kschool.engine.scheduler.trace import Rejection, Working

_REFUSAL = "node(s) didn't match pod topology spread constraints"
_SYSTEM_DEFAULTS = [
    {"topologyKey": HOSTNAME, "maxSkew": 3, "whenUnsatisfiable": "ScheduleAnyway"},
    {"topologyKey": ZONE, "maxSkew": 5, "whenUnsatisfiable": "ScheduleAnyway"},
]


@dataclass(frozen=True, slots=True)
class MissingTopologyLabel(Rejection):
    plugin = "PodTopologySpread"
    constraint: SpreadConstraint


@dataclass(frozen=True, slots=True)
class TooSkewed(Rejection):
    plugin = "PodTopologySpread"
    constraint: SpreadConstraint
    domain: str
    count: int
    """The matching pods in this domain, with the newcomer if it matches."""
    minimum: int
    """The count in the emptiest domain; 0 when there are fewer than `minDomains`."""
    emptiest: str | None
    """None when there are too few domains."""
    domains: int

    @property
    def skew(self) -> int:
        return self.count - self.minimum


@dataclass(frozen=True, slots=True)
class Crowd:
    """Adds `count * weight + maxSkew - 1` to the raw score."""

    constraint: SpreadConstraint
    domain: str
    count: int
    weight: float
    """The natural logarithm of two more than the number of domains."""


@dataclass(frozen=True, slots=True)
class Crowding(Working):
    """Lower is better: the normalised score is `100 * (highest + lowest - raw) / highest`, or 100 if all are 0."""

    crowds: tuple[Crowd, ...]
    missing_label: str | None
    """A node that lacks the key of one of the pod's own constraints gets 0."""
    lowest: int
    highest: int


class _Counter(NamedTuple):
    constraint: SpreadConstraint
    column: Column[str | None]
    matching: Ints
    """Live: the matching pods on each node."""
    counted: Mask
    """The nodes whose pods count."""
    domains: Ints
    """The codes of their domains."""
    selects_itself: bool


class PodTopologySpread(Plugin):
    points = frozenset({"preFilter", "filter", "preScore", "score"})
    unprepared: ClassVar = {
        "filter": 'reading "PreFilterPodTopologySpread" from cycleState: not found',
        "score": 'error reading "PreScorePodTopologySpread" from cycleState: not found',
    }

    def prepare(self) -> None:
        constraints, siblings = self.pod.spread_constraints, self.subject.siblings
        by_system = not constraints and self.args.get("defaultingType", "System") == "System"
        if not constraints and siblings.requirements:
            defaults = _SYSTEM_DEFAULTS if by_system else self.args.get("defaultConstraints", ())
            constraints = tuple(SpreadConstraint.of(each, {})._replace(selector=siblings) for each in defaults)
        hard, soft = ([each for each in constraints if each.hard == is_hard] for is_hard in (True, False))
        self._hard = self._counters(hard, self._labelled(hard)) if hard else []
        # The system's defaults also score nodes that lack a zone.
        self._scorable = self._labelled([] if by_system else soft)
        self._soft = self._counters(soft, self._scorable)

    def filter(self) -> Iterator[Check]:
        for counter in self._hard:
            yield from self._checks(counter)

    def score(self, nodes: Ints) -> Scores | None:
        if not self._soft:
            return None
        scorable = self._scorable[nodes]
        scored = nodes[scorable]
        parts = [self._crowding(counter, nodes, scored) for counter in self._soft]
        total = np.zeros(len(nodes))
        for counter, (counts, weight) in zip(self._soft, parts, strict=True):
            total += np.where(
                counter.column.present[nodes], counts * weight + float(counter.constraint.max_skew - 1), 0.0
            )
        raw = np.where(scorable, total + 0.5, 0.0).astype(np.int64)
        lowest, highest = extremes(raw[scorable]) if len(scored) else (0, 0)
        normalised = MAX_SCORE * (highest + lowest - raw) // highest if highest else MAX_SCORE

        def working(at: int) -> Crowding:
            crowds = tuple(
                Crowd(counter.constraint, domain, int(counts[at]), weight)
                for counter, (counts, weight) in zip(self._soft, parts, strict=True)
                if scorable[at] and (domain := counter.column[nodes[at]]) is not None
            )
            missing = (each.constraint.topology_key for each in self._soft if not each.column.present[nodes[at]])
            return Crowding(crowds, None if scorable[at] else next(missing), lowest, highest)

        return Scores(raw, np.where(scorable, normalised, 0), working)

    def _labelled(self, constraints: list[SpreadConstraint]) -> Mask:
        mask = self.table.everywhere()
        for constraint in constraints:
            mask &= self.table.label(constraint.topology_key).present
        return mask

    def _counters(self, constraints: list[SpreadConstraint], labelled: Mask) -> list[_Counter]:
        return [self._counter(constraint, labelled.copy()) for constraint in constraints]

    def _counter(self, constraint: SpreadConstraint, counted: Mask) -> _Counter:
        pod, table, selector = self.pod, self.table, constraint.selector
        if constraint.honours_affinity:
            counted &= table.matching(pod.node_rules)
        if constraint.honours_taints:
            counted &= (
                table.taints.measure(
                    lambda taints: len(untolerated(taints, pod.tolerations, "NoSchedule", "NoExecute"))
                )
                == 0
            )

        def counts(other: Pod) -> bool:
            eligible = other.namespace == pod.namespace and other.deleted is None
            return eligible and bool(selector.requirements) and selector.matches(other.labels)

        column = table.label(constraint.topology_key)
        matching = self.snapshot.tally(("spread", pod.namespace, selector), counts, selector.tags)
        domains = np.bincount(column.codes[counted]).nonzero()[0]
        return _Counter(constraint, column, matching, counted, domains, selector.matches(pod.labels))

    def _checks(self, counter: _Counter) -> Iterator[Check]:
        constraint, column, domains = counter.constraint, counter.column, counter.domains
        sums = column.sums(counter.matching * counter.counted)
        emptiest = int(domains[sums[domains].argmin()]) if len(domains) >= constraint.min_domains else 0
        minimum = int(sums[emptiest]) if emptiest else 0
        counts = sums + counter.selects_itself

        def describe(node: int) -> Iterator[TooSkewed]:
            count = int(counts[column.codes[node]])
            yield TooSkewed(constraint, column[node] or "", count, minimum, column.values[emptiest], len(domains))

        unlabelled = f"{_REFUSAL} (missing required label)"
        yield Check(~column.present, unlabelled, lambda _: [MissingTopologyLabel(constraint)], hopeless=True)
        yield Check((counts > minimum + constraint.max_skew)[column.codes] & column.present, _REFUSAL, describe)

    def _crowding(self, counter: _Counter, nodes: Ints, scored: Ints) -> tuple[Floats, float]:
        """Each feasible node's count of matching pods in its domain, and the weight of one such pod."""
        if counter.constraint.topology_key == HOSTNAME:
            return counter.matching[nodes].astype(np.float64), math.log(len(scored) + 2)
        codes = counter.column.codes
        if "" in counter.column.code_of:  # The score takes a missing label for an empty one.
            codes = np.where(counter.column.present, codes, counter.column.code_of[""])
        sums = np.bincount(codes, counter.matching * counter.counted)
        return sums[codes[nodes]].astype(np.float64, copy=False), math.log(
            np.count_nonzero(np.bincount(codes[scored])) + 2
        )
