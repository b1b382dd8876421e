"""Draws a pod toward, or keeps it from, the domains where certain pods run; their own terms bind it too."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from kschool.engine.cluster import Pod, Template
from kschool.engine.cluster.rules import PodTerm
from kschool.engine.manifests.selectors import tags_of
from kschool.engine.scheduler.framework import MAX_SCORE, Check, Plugin, Scores, extremes
from kschool.engine.scheduler.node_table import Ints
from kschool.engine.scheduler.snapshot import tags_of_terms
from kschool.engine.scheduler.trace import Rejection, ScoreDetail


@dataclass(frozen=True, slots=True)
class NoMatchingPod(Rejection):
    """No pod in this domain matches all the required affinity terms together."""

    plugin = "InterPodAffinity"
    term: PodTerm
    domain: str | None
    """None when the node lacks the topology key."""
    matching_pods: int
    """How many pods match them anywhere."""


class TermMatch(NamedTuple):
    """A term that connects the newcomer with a pod already placed."""

    term: PodTerm
    pod: Pod
    theirs: bool
    """The term belongs to the placed pod."""
    points: int
    """What it adds to the raw score; for a filter, 1."""


@dataclass(frozen=True, slots=True)
class AntiAffinityConflict(Rejection):
    """Required anti-affinity: the newcomer's own, or, when `theirs`, that of pods in the domain."""

    plugin = "InterPodAffinity"
    topology_key: str
    domain: str
    theirs: bool
    matches: tuple[TermMatch, ...]


@dataclass(frozen=True, slots=True)
class AffinityDetail(ScoreDetail):
    """The raw score adds the points; the lowest node gets 0 and the highest 100."""

    matches: tuple[TermMatch, ...]
    lowest: int
    highest: int


Ties = Callable[[Pod, str], list[TermMatch]]


class _Count(NamedTuple):
    key: str
    matches: Ties
    per_node: Ints


class InterPodAffinity(Plugin):
    points = frozenset({"preFilter", "filter", "preScore", "score"})
    unprepared: ClassVar = {
        "filter": 'error reading "PreFilterInterPodAffinity" from cycleState: not found',
        "score": 'failed to read "PreScoreInterPodAffinity" from cycleState: not found',
    }

    def prepare(self) -> None:
        terms = self.pod.pod_terms
        self._wanted = tuple(term for term in terms if not term.weight and not term.anti)
        self._tags = [*(tag for term in terms for tag in term.selector.tags), *tags_of_terms(tags_of(self.pod.labels))]
        self._hard_weight: int = self.args.get("hardPodAffinityWeight", 1)
        keys = list(self.snapshot.term_keys | dict.fromkeys(term.topology_key for term in terms))
        avoided_keys = list(dict.fromkeys(term.topology_key for term in terms if term.anti and not term.weight))
        skips_score = self.args.get("ignorePreferredTermsOfExistingPods") and not any(term.weight for term in terms)
        self._avoided = self._counts(self._avoids, avoided_keys)
        self._avoiding = self._counts(self._is_avoided_by, keys)
        self.skips_filter = not (self._wanted or self._avoided or self._avoiding)
        self._liked = self._counts(self._likes, [] if skips_score else keys)

    def filter(self) -> Iterator[Check]:
        if self._wanted:
            yield from self._companion_checks()
        for count in self._avoided:
            yield self._avoidance_check(count, "node(s) didn't match pod anti-affinity rules", theirs=False)
        for count in self._avoiding:
            yield self._avoidance_check(count, "node(s) didn't satisfy existing pods anti-affinity rules", theirs=True)

    def score(self, nodes: Ints) -> Scores | None:
        counts = [count for count in self._liked if np.count_nonzero(count.per_node)]
        if not counts:
            return None
        raw = np.zeros(len(nodes), np.int64)
        for count in counts:
            raw += self.table.label(count.key).domain_totals(count.per_node)[nodes]
        lowest, highest = extremes(raw)

        def detail(at: int) -> AffinityDetail:
            domains = ((count, self.table.label(count.key)[nodes[at]]) for count in counts)
            matches = tuple(
                match for count, domain in domains if domain is not None for match in self._ties_in(count, domain)
            )
            return AffinityDetail(matches, lowest, highest)

        return Scores(raw, (MAX_SCORE * ((raw - lowest) / max(highest - lowest, 1))).astype(np.int64), detail)

    def _selects(self, term: PodTerm, pod: Template) -> bool:
        return term.selects(pod.namespace, pod.labels, self.snapshot.namespaces.get(pod.namespace, {}))

    def _terms(self, holder: Template, key: str, target: Template) -> list[PodTerm]:
        return [term for term in holder.pod_terms if term.topology_key == key and self._selects(term, target)]

    def _avoids(self, other: Pod, key: str) -> list[TermMatch]:
        terms = self._terms(self.pod, key, other.template)
        return [TermMatch(term, other, False, 1) for term in terms if term.anti and not term.weight]

    def _is_avoided_by(self, other: Pod, key: str) -> list[TermMatch]:
        terms = self._terms(other.template, key, self.pod)
        return [TermMatch(term, other, True, 1) for term in terms if term.anti and not term.weight]

    def _likes(self, other: Pod, key: str) -> list[TermMatch]:
        """Preferred terms of either pod score, and so do the placed pod's required affinity terms."""
        sides = ((False, self.pod, other.template, 0), (True, other.template, self.pod, self._hard_weight))
        return [
            TermMatch(term, other, theirs, points)
            for theirs, holder, target, hard_weight in sides
            for term in self._terms(holder, key, target)
            if (points := -term.weight if term.anti else term.weight or hard_weight)
        ]

    def _counts(self, matches: Ties, keys: list[str]) -> list[_Count]:
        def count(key: str) -> _Count:
            name = (matches.__name__, key, self.pod.signature, self._hard_weight)
            tally = self.snapshot.tally(
                name, lambda other: sum(match.points for match in matches(other, key)), self._tags
            )
            return _Count(key, matches, tally)

        return list(map(count, keys))

    def _ties_in(self, count: _Count, domain: str) -> tuple[TermMatch, ...]:
        return tuple(
            match for other in self.snapshot.pods_in(count.key, domain) for match in count.matches(other, count.key)
        )

    def _avoidance_check(self, count: _Count, message: str, *, theirs: bool) -> Check:
        column = self.table.label(count.key)
        found: dict[str, AntiAffinityConflict] = {}

        def describe(node: int) -> Iterator[AntiAffinityConflict]:
            if (domain := column[node] or "") not in found:
                found[domain] = AntiAffinityConflict(count.key, domain, theirs, self._ties_in(count, domain))
            yield found[domain]

        return Check(column.domain_totals(count.per_node) > 0, message, describe)

    def _is_companion(self, pod: Template) -> bool:
        return all(self._selects(term, pod) for term in self._wanted)

    def _companion_checks(self) -> Iterator[Check]:
        name, tags = ("companions", self._wanted), self._wanted[0].selector.tags
        matching_pods = self.snapshot.tally(name, lambda other: self._is_companion(other.template), tags)
        nearby = [self.table.label(term.topology_key).domain_totals(matching_pods) > 0 for term in self._wanted]
        # The first pod of a group that wants its own company would otherwise wait for ever.
        is_first = not any(each.any() for each in nearby) and self._is_companion(self.pod)
        for term, near in zip(self._wanted, nearby, strict=True):
            column = self.table.label(term.topology_key)

            def describe(node: int, term: PodTerm = term) -> Iterator[NoMatchingPod]:
                yield NoMatchingPod(term, self.table.label(term.topology_key)[node], int(matching_pods.sum()))

            yield Check(
                ~(column.present if is_first else near),
                "node(s) didn't match pod affinity rules",
                describe,
                unresolvable=True,
            )
