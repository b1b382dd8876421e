"""This plugin keeps the counts of matching pods level across the domains of a topology key, such as zones."""

import math
from collections.abc import Iterator
from typing import ClassVar

import numpy as np
from msgspec import Struct

from kschool.engine.cluster import Pod
from kschool.engine.cluster.rules import HOSTNAME, ZONE, SpreadConstraint, untolerated
from kschool.engine.manifests import Json
from kschool.engine.manifests.codes import Rule
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.manifests.validation.formats import qualified_name
from kschool.engine.manifests.validation.placement import WHEN_UNSATISFIABLE
from kschool.engine.problems import Path
from kschool.engine.scheduler.framework import MAX_SCORE, Argument, Check, Plugin, Scores, extremes
from kschool.engine.scheduler.node_table import Column, Ints, Mask
from kschool.engine.scheduler.trace import Rejection, ScoreDetail

_REFUSAL = "node(s) didn't match pod topology spread constraints"
_DEFAULTING_TYPES = ("System", "List")
_SYSTEM_DEFAULTS = [
    SpreadConstraint.of({"topologyKey": key, "maxSkew": skew, "whenUnsatisfiable": "ScheduleAnyway"}, {})
    for key, skew in ((HOSTNAME, 3), (ZONE, 5))
]


class MissingTopologyLabel(Rejection, frozen=True):
    plugin = "PodTopologySpread"
    constraint: SpreadConstraint


class TooSkewed(Rejection, frozen=True):
    plugin = "PodTopologySpread"
    constraint: SpreadConstraint
    domain: str
    count: int
    """This counts the matching pods in the domain, with the newcomer if it matches."""
    minimum: int
    """This is the count in the emptiest domain, or 0 when there are fewer than `minDomains`."""
    emptiest: str | None
    """This is None when there are too few domains."""
    domains: int

    @property
    def skew(self) -> int:
        return self.count - self.minimum


class DomainCount(Struct, frozen=True):
    """A constraint adds `count * weight + maxSkew - 1` to the raw score."""

    constraint: SpreadConstraint
    domain: str
    count: int
    weight: float
    """The weight is the natural logarithm of two more than the number of domains."""


class SpreadDetail(ScoreDetail, frozen=True):
    """Lower is better: the normalised score is `100 * (highest + lowest - raw) / highest`, or 100 if all are 0."""

    domain_counts: tuple[DomainCount, ...]
    missing_label: str | None
    """A node that lacks the key of one of the pod's own constraints gets 0."""
    lowest: int
    highest: int


class _Counter(Struct, frozen=True):
    constraint: SpreadConstraint
    column: Column[str | None]
    matching: Ints
    """The snapshot keeps this count of each node's matching pods up to date."""
    codes: Ints
    """A node's code stands for its domain."""
    sums: Ints
    """The snapshot also keeps this count of the matching pods in each domain, by its code."""
    domains: Ints
    """These are the codes of the domains that have a counted node."""
    selects_itself: bool


class PodTopologySpread(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    default_weight = 2
    arguments: ClassVar = {
        "defaultConstraints": Argument("[]TopologySpreadConstraint", ()),
        "defaultingType": Argument("string", "System", _DEFAULTING_TYPES),
    }
    events = ("Node", "Pod", "Service")
    missing_state_errors: ClassVar = {
        "filter": 'reading "PreFilterPodTopologySpread" from cycleState: not found',
        "score": 'error reading "PreScorePodTopologySpread" from cycleState: not found',
    }

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        defaulting, constraints = args["defaultingType"], args["defaultConstraints"]
        errors.choice((*path, "defaultingType"), defaulting, _DEFAULTING_TYPES)
        if defaulting == "System" and constraints:
            detail, at = "when .defaultConstraints are not empty", (*path, "defaultConstraints")
            errors.invalid(
                (*path, "defaultingType"), defaulting, detail, Rule.ONLY_WITH, at=at, needs="defaultingType: List"
            )
        seen: set[str] = set()
        for index, constraint in enumerate(constraints):
            here = (*path, "defaultConstraints", index)
            errors.at_least((*here, "maxSkew"), constraint["maxSkew"], 1, "not in valid range (0, inf)")
            errors.required_text((*here, "topologyKey"), constraint["topologyKey"], qualified_name)
            errors.required_choice((*here, "whenUnsatisfiable"), constraint["whenUnsatisfiable"], WHEN_UNSATISFIABLE)
            if "labelSelector" in constraint:
                detail = "constraint must not define a selector, as they deduced for each pod"
                errors.forbidden((*here, "labelSelector"), detail)
            errors.unique(here, f"{{{constraint['topologyKey']}, {constraint['whenUnsatisfiable']}}}", seen)

    def prepare(self) -> None:
        own = self.template.spread_constraints
        by_system = not own and self.args["defaultingType"] == "System"
        constraints = own or self._default_constraints(by_system)
        hard = [each for each in constraints if each.hard]
        soft = [each for each in constraints if not each.hard]
        self._hard = self._counters(hard, self._labelled(hard)) if hard else []
        self.skips_filter, self.waits_for_pods = not hard, bool(hard)
        # The system's defaults also score nodes that lack a zone.
        self._scorable = self._labelled([] if by_system else soft)
        self._is_all_scorable = np.count_nonzero(self._scorable) == self.table.size
        self._soft = self._counters(soft, self._scorable)

    def filter(self) -> Iterator[Check]:
        for counter in self._hard:
            yield from self._checks(counter)

    def score(self, nodes: Ints) -> Scores | None:
        if not self._soft:
            return None
        scored = nodes if self._is_all_scorable else nodes[self._scorable[nodes]]
        counted, parts = [], []
        for counter in self._soft:
            counts, weight = self._counts_and_weight(counter, scored)
            part = counts * weight + float(counter.constraint.max_skew - 1)
            parts.append(part * counter.column.present[scored] if counter.column.has_gaps else part)
            counted.append((counter, counts, weight))
        raw = (sum(parts[1:], parts[0]) + 0.5).astype(np.int64)
        lowest, highest = extremes(raw) if len(raw) else (0, 0)
        normalised = MAX_SCORE * (highest + lowest - raw) // highest if highest else raw + MAX_SCORE

        def detail(at: int) -> SpreadDetail:
            node, place = nodes[at], np.count_nonzero(self._scorable[nodes[:at]])
            if not self._scorable[node]:
                missing = next(each.constraint.topology_key for each in self._soft if not each.column.present[node])
                return SpreadDetail((), missing, lowest, highest)
            domain_counts = []
            for counter, counts, weight in counted:
                domain = counter.column[node]
                if domain is not None:
                    domain_counts.append(DomainCount(counter.constraint, domain, int(counts[place]), weight))
            return SpreadDetail(tuple(domain_counts), None, lowest, highest)

        if len(scored) == len(nodes):
            return Scores(raw, normalised, detail)
        scorable = self._scorable[nodes]
        return Scores(_padded(raw, scorable), _padded(normalised, scorable), detail)

    def _default_constraints(self, by_system: bool) -> list[SpreadConstraint]:
        selector = self.pod_info.default_selector
        if not selector.requirements:
            return []
        listed = [SpreadConstraint.of(each, {}) for each in self.args["defaultConstraints"]]
        return [each._replace(selector=selector) for each in (_SYSTEM_DEFAULTS if by_system else listed)]

    def _labelled(self, constraints: list[SpreadConstraint]) -> Mask:
        mask = self.table.everywhere()
        for constraint in constraints:
            mask &= self.table.label(constraint.topology_key).present
        return mask

    def _counters(self, constraints: list[SpreadConstraint], labelled: Mask) -> list[_Counter]:
        return [self._counter(constraint, labelled.copy()) for constraint in constraints]

    def _counter(self, constraint: SpreadConstraint, counted: Mask) -> _Counter:
        pod, table, selector = self.template, self.table, constraint.selector
        if constraint.honours_affinity and pod.node_rules.narrows:
            counted &= table.matching(pod.node_rules)
        if constraint.honours_taints:
            untolerated_counts = table.taints.measure(
                lambda taints: len(untolerated(taints, pod.tolerations, "NoSchedule", "NoExecute"))
            )
            counted &= untolerated_counts == 0

        def counts(other: Pod) -> bool:
            eligible = other.namespace == pod.namespace and other.deleted is None
            return eligible and bool(selector.requirements) and selector.matches(other.labels)

        column = table.label(constraint.topology_key)
        tally = "spread", pod.namespace, selector
        matching = self.snapshot.tally(tally, counts, selector.tags)
        codes = column.codes
        if "" in column.code_of and not constraint.hard:  # The score takes a missing label for an empty one.
            codes = np.where(column.present, codes, column.code_of[""])
        bins = np.where(counted, codes, len(column.values))  # A node whose pods do not count is past the last code.
        sums = self.snapshot.totals_by_domain(tally, bins, len(column.values))
        domains = np.bincount(codes[counted]).nonzero()[0]
        return _Counter(constraint, column, matching, codes, sums, domains, selector.matches(pod.labels))

    def _checks(self, counter: _Counter) -> Iterator[Check]:
        constraint, column, sums, domains = counter.constraint, counter.column, counter.sums, counter.domains
        emptiest = domains.item(sums[domains].argmin()) if len(domains) >= constraint.min_domains else 0
        minimum = sums.item(emptiest) if emptiest else 0

        def describe(node: int) -> Iterator[TooSkewed]:
            count = sums.item(column.codes[node]) + counter.selects_itself
            yield TooSkewed(constraint, column[node] or "", count, minimum, column.values[emptiest], len(domains))

        if column.has_gaps:
            unlabelled = f"{_REFUSAL} (missing required label)"
            yield Check(~column.present, unlabelled, lambda _: [MissingTopologyLabel(constraint)], unresolvable=True)
        too_skewed = sums > minimum + constraint.max_skew - counter.selects_itself
        too_skewed[0] = False
        yield Check(too_skewed[column.codes], _REFUSAL, describe)

    def _counts_and_weight(self, counter: _Counter, nodes: Ints) -> tuple[Ints, float]:
        """Return each node's count of matching pods in its domain, and the weight of one such pod."""
        if counter.constraint.topology_key == HOSTNAME:
            return counter.matching[nodes], math.log(len(nodes) + 2)
        codes = counter.codes[nodes]
        return counter.sums[codes], math.log(np.count_nonzero(np.bincount(codes)) + 2)


def _padded(scores: Ints, scorable: Mask) -> Ints:
    """Insert a 0 for each node that could not be scored."""
    padded = np.zeros(len(scorable), np.int64)
    padded[scorable] = scores
    return padded
