"""`nodeSelector` and required node affinity filter by a node's labels; preferred terms add their weights."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

import numpy as np

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import NodeRules, NodeTerm
from kschool.engine.manifests.decoding import quoted
from kschool.engine.manifests.selectors import Requirement, integer
from kschool.engine.manifests.validation.formats import label_value
from kschool.engine.scheduler.framework import Check, Plugin, PluginError, Scores, Unschedulable, share_of_best
from kschool.engine.scheduler.node_table import Ints
from kschool.engine.scheduler.trace import Rejection, ScoreDetail


class Comparison(NamedTuple):
    requirement: Requirement
    value: str | None
    """What the node has: a label's value, or its name for `matchFields`."""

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


@dataclass(frozen=True, slots=True)
class NodeMismatch(Rejection):
    """A part of the node selector fails, or every required term does, or both."""

    plugin = "NodeAffinity"
    selector: tuple[Comparison, ...]
    terms: tuple[TermResult, ...]
    from_profile: bool
    """The rule is the scheduler's `addedAffinity`, not the pod's."""


@dataclass(frozen=True, slots=True)
class Preferences(ScoreDetail):
    """The raw score adds the weights of the terms that held."""

    terms: tuple[TermResult, ...]
    from_profile: tuple[TermResult, ...]


class NodeAffinity(Plugin):
    points = frozenset({"preFilter", "filter", "preScore", "score"})

    def prepare(self) -> None:
        self._own, self._added = self.pod.node_rules, NodeRules.of({}, self.args.get("addedAffinity", {}))
        self._checks = [
            Check(~self.table.matching(rules), message, partial(self._describe, rules), unresolvable=True)
            for rules, message in (
                (self._added, "node(s) didn't match scheduler-enforced node affinity"),
                (self._own, "node(s) didn't match Pod's node affinity/selector"),
            )
            if rules.narrows
        ]
        self.skips_filter = not self._checks
        self._fault = _unreadable(self._own.preferred)
        self._weights = np.zeros(self.table.size, np.int64)
        for term in self._own.preferred + self._added.preferred:
            self._weights += self.table.matching_term(term) * term.weight

    def pre_filter(self) -> Check | None:
        """When every required term names its nodes, only those are searched."""
        named: set[str] = set()
        for term in self._own.required:
            lists = [set(field.values) for field in term.fields if field.operator == "In"]
            if not lists:
                return None
            named |= set.intersection(*lists)
        if not self._own.required:
            return None
        if not named:
            raise Unschedulable("pod affinity terms conflict")
        unnamed = self.table.everywhere()
        unnamed[[self.table.index[name] for name in named if name in self.table.index]] = False
        return Check(
            unnamed,
            "node(s) didn't satisfy plugin(s) [NodeAffinity]",
            partial(self._describe, self._own),
            unresolvable=True,
        )

    def filter(self) -> list[Check]:
        return self._checks

    def score(self, nodes: Ints) -> Scores | None:
        if not (self._own.preferred or self._added.preferred):
            return None
        if self._fault:
            raise PluginError(f'running PreScore plugin "NodeAffinity": {self._fault}')

        def detail(at: int) -> Preferences:
            node = self.table.nodes[nodes[at]]
            own, added = (
                tuple(TermResult.of(term, node) for term in rules.preferred) for rules in (self._own, self._added)
            )
            return Preferences(own, added)

        raw = self._weights[nodes]
        return Scores(raw, share_of_best(raw), detail)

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
                    faults.append(f"{place}: {invalid}: for 'Gt', 'Lt' operators, the value must be an integer")
                if complaints := label_value(value):
                    faults.append(f"{place}[{requirement.key}]: {invalid}: {'; '.join(complaints)}")
    return f"[{', '.join(faults)}]" if len(faults) > 1 else "".join(faults)
