"""Terms draw a pod toward, or keep it from, the domains where certain pods run. Those pods' terms bind it too."""

from collections.abc import Callable, Iterator
from typing import ClassVar, NamedTuple

import numpy as np

from kschool.engine.cluster import Pod, Template
from kschool.engine.cluster.rules import PodTerm
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import tags_of
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.problems import Path
from kschool.engine.scheduler.framework import MAX_SCORE, Argument, Check, Plugin, Scores, check_range, extremes
from kschool.engine.scheduler.node_table import Column, Ints
from kschool.engine.scheduler.snapshot import tags_of_terms
from kschool.engine.scheduler.trace import Rejection, ScoreDetail


class NoMatchingPod(Rejection, frozen=True):
    """No pod in this domain matches all the required affinity terms together."""

    plugin = "InterPodAffinity"
    term: PodTerm
    domain: str | None
    """This is None when the node lacks the topology key."""
    matching_pods: int
    """This many pods match them anywhere in the cluster."""


class TermMatch(NamedTuple):
    """A term of the incoming pod selects an existing pod, or the other way round."""

    term: PodTerm
    pod: Pod
    theirs: bool
    """The term belongs to the existing pod."""
    points: int
    """The match adds this to the raw score. For a filter it is 1."""


class AntiAffinityConflict(Rejection, frozen=True):
    """Required anti-affinity is broken: the incoming pod's own or, when `theirs`, that of pods in the domain."""

    plugin = "InterPodAffinity"
    topology_key: str
    domain: str
    theirs: bool
    matches: tuple[TermMatch, ...]


class AffinityDetail(ScoreDetail, frozen=True):
    """The raw score adds the points; the lowest node gets 0 and the highest 100."""

    matches: tuple[TermMatch, ...]
    lowest: int
    highest: int


Matcher = Callable[[Pod, str], list[TermMatch]]
"""A matcher finds one sort of match with an existing pod, among the terms that have one topology key."""


class _Count(NamedTuple):
    topology_key: str
    matcher: Matcher
    column: Column[str | None]
    per_node: Ints
    per_domain: Ints
    """This goes by the column's codes. The nodes that lack the key share no domain, so code 0 has nothing."""


class InterPodAffinity(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    default_weight = 2
    arguments: ClassVar = {
        "hardPodAffinityWeight": Argument("int32", 1),
        "ignorePreferredTermsOfExistingPods": Argument("boolean", False),
    }
    events = ("Node", "Pod", "Namespace")
    missing_state_errors: ClassVar = {
        "filter": 'error reading "PreFilterInterPodAffinity" from cycleState: not found',
        "score": 'failed to read "PreScoreInterPodAffinity" from cycleState: not found',
    }

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        check_range(errors, (*path, "hardPodAffinityWeight"), args["hardPodAffinityWeight"], 0, 100)

    def prepare(self) -> None:
        terms = self.template.pod_terms
        if not (terms or self.snapshot.term_keys):  # No pod has a term, which is the usual case.
            self.skips_filter, self._scored = True, list[_Count]()
            return
        required = [term for term in terms if not term.weight]
        self._affinity_terms = tuple(term for term in required if not term.anti)
        self.waits_for_pods = bool(self._affinity_terms)
        self._tags = [tag for term in terms for tag in term.selector.tags]
        self._tags += tags_of_terms(tags_of(self.template.labels))
        self._hard_weight: int = self.args["hardPodAffinityWeight"]
        all_keys = list(self.snapshot.term_keys | dict.fromkeys(term.topology_key for term in terms))
        anti_affinity_keys = list(dict.fromkeys(term.topology_key for term in required if term.anti))
        self._anti_affinity = self._counts(self._anti_affinity_matches, anti_affinity_keys)
        self._existing_anti_affinity = self._counts(self._existing_anti_affinity_matches, all_keys)
        self.skips_filter = not (self._affinity_terms or self._anti_affinity or self._existing_anti_affinity)
        skips_score = self.args["ignorePreferredTermsOfExistingPods"] and len(required) == len(terms)
        self._scored = self._counts(self._scored_matches, [] if skips_score else all_keys)

    def filter(self) -> Iterator[Check]:
        if self._affinity_terms:
            yield from self._affinity_checks()
        for count in self._anti_affinity:
            yield self._anti_affinity_check(count, "node(s) didn't match pod anti-affinity rules", theirs=False)
        for count in self._existing_anti_affinity:
            message = "node(s) didn't satisfy existing pods anti-affinity rules"
            yield self._anti_affinity_check(count, message, theirs=True)

    def score(self, nodes: Ints) -> Scores | None:
        counts = [count for count in self._scored if np.count_nonzero(count.per_node)]
        if not counts:
            return None
        raw = np.zeros(len(nodes), np.int64)
        for count in counts:
            raw += count.per_domain[count.column.codes[nodes]]
        lowest, highest = extremes(raw)
        normalised = (MAX_SCORE * ((raw - lowest) / max(highest - lowest, 1))).astype(np.int64)

        def detail(at: int) -> AffinityDetail:
            matches: list[TermMatch] = []
            for count in counts:
                domain = count.column[nodes[at]]
                if domain is not None:
                    matches += self._matches_in(count, domain)
            return AffinityDetail(tuple(matches), lowest, highest)

        return Scores(raw, normalised, detail)

    def _selects(self, term: PodTerm, target: Template) -> bool:
        namespace = self.snapshot.get("Namespace", target.namespace)
        namespace_labels = namespace["metadata"].get("labels", {}) if namespace else {}
        return term.selects(target.namespace, target.labels, namespace_labels)

    def _terms(self, holder: Template, key: str, target: Template) -> list[PodTerm]:
        return [term for term in holder.pod_terms if term.topology_key == key and self._selects(term, target)]

    def _anti_affinity_matches(self, other: Pod, key: str) -> list[TermMatch]:
        terms = self._terms(self.template, key, other.template)
        return [TermMatch(term, other, False, 1) for term in terms if term.anti and not term.weight]

    def _existing_anti_affinity_matches(self, other: Pod, key: str) -> list[TermMatch]:
        terms = self._terms(other.template, key, self.template)
        return [TermMatch(term, other, True, 1) for term in terms if term.anti and not term.weight]

    def _scored_matches(self, other: Pod, key: str) -> list[TermMatch]:
        """Preferred terms of either pod score, and so do the existing pod's required affinity terms."""
        matches = []
        for term in self._terms(self.template, key, other.template):
            matches.append(TermMatch(term, other, False, -term.weight if term.anti else term.weight))
        for term in self._terms(other.template, key, self.template):
            points = -term.weight if term.anti else term.weight or self._hard_weight
            matches.append(TermMatch(term, other, True, points))
        return [match for match in matches if match.points]

    def _counts(self, matcher: Matcher, keys: list[str]) -> list[_Count]:
        def count(key: str) -> _Count:
            def weigh(other: Pod) -> int:
                return sum(match.points for match in matcher(other, key))

            name = (matcher.__name__, key, self.template.signature, self._hard_weight)
            column, per_node = self.table.label(key), self.snapshot.tally(name, weigh, self._tags)
            bins = np.where(column.present, column.codes, len(column.values)) if column.has_gaps else column.codes
            per_domain = self.snapshot.totals_by_domain(name, bins, len(column.values))
            return _Count(key, matcher, column, per_node, per_domain)

        return list(map(count, keys))

    def _matches_in(self, count: _Count, domain: str) -> tuple[TermMatch, ...]:
        pods = self.snapshot.pods_in(count.topology_key, domain)
        return tuple(match for other in pods for match in count.matcher(other, count.topology_key))

    def _anti_affinity_check(self, count: _Count, message: str, *, theirs: bool) -> Check:
        column = count.column
        found: dict[str, AntiAffinityConflict] = {}

        def describe(node: int) -> Iterator[AntiAffinityConflict]:
            domain = column[node] or ""
            if domain not in found:
                matches = self._matches_in(count, domain)
                found[domain] = AntiAffinityConflict(count.topology_key, domain, theirs, matches)
            yield found[domain]

        return Check((count.per_domain > 0)[column.codes], message, describe)

    def _matches_all_affinity_terms(self, target: Template) -> bool:
        return all(self._selects(term, target) for term in self._affinity_terms)

    def _affinity_checks(self) -> Iterator[Check]:
        terms = self._affinity_terms
        matching_pods = self.snapshot.tally(
            ("affinity", terms), lambda other: self._matches_all_affinity_terms(other.template), terms[0].selector.tags
        )
        nearby = [self.table.label(term.topology_key).domain_totals(matching_pods) > 0 for term in terms]
        # The first pod of a group with affinity to itself would otherwise wait for ever.
        is_first = not any(each.any() for each in nearby) and self._matches_all_affinity_terms(self.template)
        for term, near in zip(terms, nearby, strict=True):
            column = self.table.label(term.topology_key)

            def describe(node: int, term: PodTerm = term) -> Iterator[NoMatchingPod]:
                yield NoMatchingPod(term, self.table.label(term.topology_key)[node], int(matching_pods.sum()))

            passing = column.present if is_first else near
            yield Check(~passing, "node(s) didn't match pod affinity rules", describe, unresolvable=True)
