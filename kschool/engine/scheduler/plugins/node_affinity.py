"""`nodeSelector` and required node affinity filter by a node's labels; preferred terms add their weights."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, NamedTuple, Self

import numpy as np

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import NodeRules, NodeTerm
from kschool.engine.manifests import Json
from kschool.engine.manifests.codes import Rule
from kschool.engine.manifests.go import aggregated, quoted
from kschool.engine.manifests.selectors import Requirement, integer
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.manifests.validation.formats import label_value
from kschool.engine.manifests.validation.placement import PREFERRED, REQUIRED, check_node_affinity
from kschool.engine.problems import Path
from kschool.engine.scheduler.framework import (
    Argument,
    Check,
    Plugin,
    PluginError,
    Scores,
    Unschedulable,
    default_normalize_score,
)
from kschool.engine.scheduler.node_table import Ints
from kschool.engine.scheduler.trace import Rejection, ScoreDetail

_NOT_AN_INTEGER = "for 'Gt', 'Lt' operators, the value must be an integer"


class Comparison(NamedTuple):
    requirement: Requirement
    value: str | None
    """This is what the node has: a label's value, or its name for `matchFields`."""

    @property
    def held(self) -> bool:
        return self.requirement.accepts(self.value)


def _compare_labels(requirements: tuple[Requirement, ...], node: Node) -> tuple[Comparison, ...]:
    return tuple(Comparison(requirement, node.labels.get(requirement.key)) for requirement in requirements)


class TermResult(NamedTuple):
    term: NodeTerm
    expressions: tuple[Comparison, ...]
    fields: tuple[Comparison, ...]

    @classmethod
    def of(cls, term: NodeTerm, node: Node) -> Self:
        return cls(
            term, _compare_labels(term.expressions, node), tuple(Comparison(field, node.name) for field in term.fields)
        )

    @property
    def held(self) -> bool:
        comparisons = self.expressions + self.fields
        return bool(comparisons) and all(comparison.held for comparison in comparisons)


class NodeMismatch(Rejection, frozen=True):
    """A part of the node selector fails, or every required term does, or both."""

    plugin = "NodeAffinity"
    selector: tuple[Comparison, ...]
    terms: tuple[TermResult, ...]
    from_profile: bool
    """The rule is the scheduler's `addedAffinity`, not the pod's."""


class Preferences(ScoreDetail, frozen=True):
    """The raw score adds the weights of the terms that held."""

    terms: tuple[TermResult, ...]
    from_profile: tuple[TermResult, ...]


class NodeAffinity(Plugin):
    points = ("preFilter", "filter", "preScore", "score")
    default_weight = 2
    arguments: ClassVar = {"addedAffinity": Argument("NodeAffinity", {})}
    events = ("Node",)

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        """The scheduler only builds selectors from it, so it takes any weight and no terms, but `Gt` needs a number."""
        affinity, here, found = args["addedAffinity"], (*path, "addedAffinity"), Errors()
        check_node_affinity(found, affinity, here)
        errors += (problem for problem in found if problem.path[-1] not in ("weight", "nodeSelectorTerms"))
        required = affinity.get(REQUIRED, {}).get("nodeSelectorTerms", ())
        preferred = [each["preference"] for each in affinity.get(PREFERRED, ()) if each["weight"]]
        requirements = [each for term in (*required, *preferred) for each in term.get("matchExpressions", ())]
        for requirement in requirements:
            operator = requirement["operator"]
            for value in requirement.get("values", ()):
                if operator in ("Gt", "Lt") and integer(value) is None:
                    errors.invalid(here, value, _NOT_AN_INTEGER, Rule.ONE_VALUE, operator=operator)

    def prepare(self) -> None:
        self._own, self._added = self.template.node_rules, NodeRules.of({}, self.args["addedAffinity"])
        self._checks = [
            Check(~self.table.matching(rules), message, partial(self._describe, rules), unresolvable=True)
            for rules, message in (
                (self._added, "node(s) didn't match scheduler-enforced node affinity"),
                (self._own, "node(s) didn't match Pod's node affinity/selector"),
            )
            if rules.narrows
        ]
        self.skips_filter = not self._checks
        self._pre_score_error = _unreadable(self._own.preferred)
        self._weights = np.zeros(self.table.size, np.int64)
        for term in self._own.preferred + self._added.preferred:
            self._weights += self.table.matching_term(term) * term.weight

    def pre_filter(self) -> Check | None:
        """When every required term names its nodes, only those are searched."""
        if not self._own.required:
            return None
        named: set[str] = set()
        for term in self._own.required:
            lists = [set(field.values) for field in term.fields if field.operator == "In"]
            if not lists:
                return None
            named |= set.intersection(*lists)
        if not named:
            raise Unschedulable("pod affinity terms conflict")
        unnamed = self.table.everywhere()
        unnamed[[self.table.index[name] for name in named if name in self.table.index]] = False
        message = "node(s) didn't satisfy plugin(s) [NodeAffinity]"
        return Check(unnamed, message, partial(self._describe, self._own), unresolvable=True)

    def filter(self) -> list[Check]:
        return self._checks

    def score(self, nodes: Ints) -> Scores | None:
        if not (self._own.preferred or self._added.preferred):
            return None
        if self._pre_score_error:
            raise PluginError(f'running PreScore plugin "NodeAffinity": {self._pre_score_error}')

        def detail(at: int) -> Preferences:
            node = self.table.nodes[nodes[at]]
            own = tuple(TermResult.of(term, node) for term in self._own.preferred)
            added = tuple(TermResult.of(term, node) for term in self._added.preferred)
            return Preferences(own, added)

        raw = self._weights[nodes]
        return Scores(raw, default_normalize_score(raw), detail)

    def _describe(self, rules: NodeRules, index: int) -> Iterator[NodeMismatch]:
        node = self.table.nodes[index]
        terms = tuple(TermResult.of(term, node) for term in rules.required)
        yield NodeMismatch(_compare_labels(rules.selector.requirements, node), terms, rules is self._added)


def _unreadable(preferred: tuple[NodeTerm, ...]) -> str:
    """The API server lets through values in preferred terms that the scheduler then cannot read."""
    faults = []
    for i, term in enumerate(preferred):
        for j, requirement in enumerate(term.expressions):
            for k, value in enumerate(requirement.values):
                place, invalid = f"[{i}].matchExpressions[{j}].values[{k}]", f"Invalid value: {quoted(value)}"
                if requirement.is_numeric and integer(value) is None:
                    faults.append(f"{place}: {invalid}: {_NOT_AN_INTEGER}")
                if complaints := label_value(value):
                    faults.append(f"{place}[{requirement.key}]: {invalid}: {'; '.join(complaints)}")
    return aggregated(faults)
