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
from kschool.engine.scheduler.trace import Rejection, ScoreDetail

_REFUSAL = "node(s) didn't match pod topology spread constraints"
_SYSTEM_DEFAULTS = [
    SpreadConstraint.of({"topologyKey": key, "maxSkew": skew, "whenUnsatisfiable": "ScheduleAnyway"}, {})
    for key, skew in ((HOSTNAME, 3), (ZONE, 5))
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
class DomainCount:
    """Adds `count * weight + maxSkew - 1` to the raw score."""

    constraint: SpreadConstraint
    domain: str
    count: int
    weight: float
    """The natural logarithm of two more than the number of domains."""


@dataclass(frozen=True, slots=True)
class SpreadDetail(ScoreDetail):
    """Lower is better: the normalised score is `100 * (highest + lowest - raw) / highest`, or 100 if all are 0."""

    domain_counts: tuple[DomainCount, ...]
    missing_label: str | None
    """A node that lacks the key of one of the pod's own constraints gets 0."""
    lowest: int
    highest: int


class _Counter(NamedTuple):
    constraint: SpreadConstraint
    column: Column[str | None]
    matching: Ints
    """Live: the matching pods on each node."""
    codes: Ints
    """Each node's domain."""
    bins: Ints
    """The same, but one past the last code for a node whose pods do not count."""
    domains: Ints
    """The codes of the domains that have a counted node."""
    selects_itself: bool

    def sums(self) -> Floats:
        """The matching pods in each domain, by its code."""
        return np.bincount(self.bins, self.matching, len(self.column.values)).astype(np.float64, copy=False)


class PodTopologySpread(Plugin):
    points = frozenset({"preFilter", "filter", "preScore", "score"})
    unprepared: ClassVar = {
        "filter": 'reading "PreFilterPodTopologySpread" from cycleState: not found',
        "score": 'error reading "PreScorePodTopologySpread" from cycleState: not found',
    }

    def prepare(self) -> None:
        constraints, default_selector = self.pod.spread_constraints, self.pod_info.default_selector
        by_system = not constraints and self.args.get("defaultingType", "System") == "System"
        if not constraints and default_selector.requirements:
            listed = [SpreadConstraint.of(each, {}) for each in self.args.get("defaultConstraints", ())]
            constraints = tuple(
                each._replace(selector=default_selector) for each in (_SYSTEM_DEFAULTS if by_system else listed)
            )
        hard, soft = ([each for each in constraints if each.hard == is_hard] for is_hard in (True, False))
        self._hard = self._counters(hard, self._labelled(hard)) if hard else []
        self.skips_filter = not hard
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
        crowding, parts = [], []
        for counter in self._soft:
            counts, weight = self._crowding(counter, scored)
            part = counts * weight + float(counter.constraint.max_skew - 1)
            parts.append(part * counter.column.present[scored] if counter.column.has_gaps else part)
            crowding.append((counter, counts, weight))
        raw = (sum(parts[1:], parts[0]) + 0.5).astype(np.int64)
        lowest, highest = extremes(raw) if len(raw) else (0, 0)
        normalised = MAX_SCORE * (highest + lowest - raw) // highest if highest else raw + MAX_SCORE

        def detail(at: int) -> SpreadDetail:
            node, place = nodes[at], np.count_nonzero(scorable[:at])
            domain_counts = tuple(
                DomainCount(counter.constraint, domain, int(counts[place]), weight)
                for counter, counts, weight in crowding
                if scorable[at] and (domain := counter.column[node]) is not None
            )
            missing = (each.constraint.topology_key for each in self._soft if not each.column.present[node])
            return SpreadDetail(domain_counts, None if scorable[at] else next(missing), lowest, highest)

        return Scores(_padded(raw, scorable), _padded(normalised, scorable), detail)

    def _labelled(self, constraints: list[SpreadConstraint]) -> Mask:
        mask = self.table.everywhere()
        for constraint in constraints:
            mask &= self.table.label(constraint.topology_key).present
        return mask

    def _counters(self, constraints: list[SpreadConstraint], labelled: Mask) -> list[_Counter]:
        return [self._counter(constraint, labelled.copy()) for constraint in constraints]

    def _counter(self, constraint: SpreadConstraint, counted: Mask) -> _Counter:
        pod, table, selector = self.pod, self.table, constraint.selector
        if constraint.honours_affinity and pod.node_rules.narrows:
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
        codes = column.codes
        if "" in column.code_of and not constraint.hard:  # The score takes a missing label for an empty one.
            codes = np.where(column.present, codes, column.code_of[""])
        bins, domains = np.where(counted, codes, len(column.values)), np.bincount(codes[counted]).nonzero()[0]
        return _Counter(constraint, column, matching, codes, bins, domains, selector.matches(pod.labels))

    def _checks(self, counter: _Counter) -> Iterator[Check]:
        constraint, column, domains = counter.constraint, counter.column, counter.domains
        sums = counter.sums()
        emptiest = int(domains[sums[domains].argmin()]) if len(domains) >= constraint.min_domains else 0
        minimum = int(sums[emptiest]) if emptiest else 0
        counts = sums + counter.selects_itself

        def describe(node: int) -> Iterator[TooSkewed]:
            count = int(counts[column.codes[node]])
            yield TooSkewed(constraint, column[node] or "", count, minimum, column.values[emptiest], len(domains))

        unlabelled = f"{_REFUSAL} (missing required label)"
        yield Check(~column.present, unlabelled, lambda _: [MissingTopologyLabel(constraint)], unresolvable=True)
        yield Check((counts > minimum + constraint.max_skew)[column.codes] & column.present, _REFUSAL, describe)

    def _crowding(self, counter: _Counter, nodes: Ints) -> tuple[Floats, float]:
        """Each node's count of matching pods in its domain, and the weight of one such pod."""
        if counter.constraint.topology_key == HOSTNAME:
            return counter.matching[nodes].astype(np.float64), math.log(len(nodes) + 2)
        codes = counter.codes[nodes]
        return counter.sums()[codes], math.log(np.count_nonzero(np.bincount(codes)) + 2)


def _padded(scores: Ints, scorable: Mask) -> Ints:
    """With 0 for each node that could not be scored."""
    if len(scores) == len(scorable):
        return scores
    padded = np.zeros(len(scorable), np.int64)
    padded[scorable] = scores
    return padded
