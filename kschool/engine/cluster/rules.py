"""The scheduling rules of pods and nodes are held as hashable values."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Requirement, Selector
from kschool.engine.manifests.validation import placement
from kschool.engine.problems import Path

HOSTNAME = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"
REGION = "topology.kubernetes.io/region"
OS = "kubernetes.io/os"
ARCH = "kubernetes.io/arch"
CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
REQUIRED, PREFERRED = placement.REQUIRED, placement.PREFERRED
ANY_ADDRESS = "0.0.0.0"


class Taint(NamedTuple):
    key: str
    value: str
    effect: str

    @classmethod
    def of(cls, taint: Json) -> Self:
        return cls(taint.get("key", ""), taint.get("value", ""), taint.get("effect", ""))

    def __str__(self) -> str:
        return f"{self.key}={self.value}:{self.effect}" if self.value else f"{self.key}:{self.effect}"


class Toleration(NamedTuple):
    key: str
    operator: str
    value: str
    effect: str
    seconds: int | None

    @classmethod
    def of(cls, toleration: Json) -> Self:
        get = toleration.get
        return cls(
            get("key", ""), get("operator") or "Equal", get("value", ""), get("effect", ""), get("tolerationSeconds")
        )

    def tolerates(self, taint: Taint) -> bool:
        """An empty key or effect stands for every key or effect."""
        return (
            self.effect in ("", taint.effect)
            and self.key in ("", taint.key)
            and (self.operator == "Exists" or self.value == taint.value)
        )


def untolerated(taints: Iterable[Taint], tolerations: tuple[Toleration, ...], *effects: str) -> tuple[Taint, ...]:
    return tuple(
        taint
        for taint in taints
        if taint.effect in effects and not any(toleration.tolerates(taint) for toleration in tolerations)
    )


class NodeTerm(NamedTuple):
    """Everything in it must hold; a term with nothing in it matches no node."""

    expressions: tuple[Requirement, ...]
    fields: tuple[Requirement, ...]
    """These requirements are on the node's name."""
    path: Path
    """The path says where the term stands in the pod's spec."""
    weight: int = 0

    @classmethod
    def of(cls, term: Json, path: Path, weight: int = 0) -> Self:
        expressions, fields = (
            tuple(map(Requirement.of, term.get(name, ()))) for name in ("matchExpressions", "matchFields")
        )
        return cls(expressions, fields, path, weight)


class NodeRules(NamedTuple):
    selector: Selector
    required: tuple[NodeTerm, ...]
    """One of them must match, if there are any."""
    preferred: tuple[NodeTerm, ...]

    @classmethod
    def of(cls, node_selector: Mapping[str, str], affinity: Json) -> Self:
        path = ("affinity", "nodeAffinity")
        required = tuple(
            NodeTerm.of(term, (*path, REQUIRED, "nodeSelectorTerms", index))
            for index, term in enumerate(affinity.get(REQUIRED, {}).get("nodeSelectorTerms", ()))
        )
        preferred = tuple(
            NodeTerm.of(term.get("preference", {}), (*path, PREFERRED, index), term.get("weight", 0))
            for index, term in enumerate(affinity.get(PREFERRED, ()))
        )
        return cls(Selector.of_labels(node_selector), required, preferred)

    @property
    def narrows(self) -> bool:
        """Return whether these rules can rule out a node."""
        return bool(self.required or self.selector.requirements)


def _pod_selector(rule: Json, labels: Mapping[str, str]) -> Selector:
    return Selector.of(rule.get("labelSelector")).narrowed(
        *(
            Requirement(key, operator, (labels[key],))
            for name, operator in (("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn"))
            for key in rule.get(name, ())
            if key in labels
        )
    )


class PodTerm(NamedTuple):
    """This is one term of pod affinity or anti-affinity."""

    selector: Selector
    namespaces: frozenset[str]
    namespace_selector: Selector
    topology_key: str
    anti: bool
    weight: int
    """A required term has the weight 0."""
    path: Path

    @classmethod
    def all_in(cls, affinity: Json, namespace: str, labels: Mapping[str, str]) -> tuple[Self, ...]:
        terms = []
        for name in ("podAffinity", "podAntiAffinity"):
            for when in (REQUIRED, PREFERRED):
                for index, entry in enumerate(affinity.get(name, {}).get(when, ())):
                    term = entry.get("podAffinityTerm", entry)
                    own = () if "namespaceSelector" in term else (namespace,)
                    terms.append(
                        cls(
                            _pod_selector(term, labels),
                            frozenset(term.get("namespaces") or own),
                            Selector.of(term.get("namespaceSelector")),
                            term.get("topologyKey", ""),
                            name == "podAntiAffinity",
                            entry.get("weight", 0),
                            ("affinity", name, when, index),
                        )
                    )
        return tuple(terms)

    def selects(self, namespace: str, labels: Mapping[str, str], namespace_labels: Mapping[str, str]) -> bool:
        in_scope = namespace in self.namespaces or self.namespace_selector.matches(namespace_labels)
        return in_scope and self.selector.matches(labels)


class SpreadConstraint(NamedTuple):
    topology_key: str
    max_skew: int
    hard: bool
    selector: Selector
    min_domains: int
    honours_affinity: bool
    honours_taints: bool
    path: Path
    """The path is empty for one of the scheduler's default constraints."""

    @classmethod
    def of(cls, constraint: Json, labels: Mapping[str, str], path: Path = ()) -> Self:
        return cls(
            constraint["topologyKey"],
            constraint["maxSkew"],
            constraint["whenUnsatisfiable"] == "DoNotSchedule",
            _pod_selector(constraint, labels),
            constraint.get("minDomains", 1),
            constraint.get("nodeAffinityPolicy") != "Ignore",
            constraint.get("nodeTaintsPolicy") == "Honor",
            path,
        )


class HostPort(NamedTuple):
    port: int
    protocol: str
    address: str
    path: Path

    def clashes(self, other: "HostPort") -> bool:
        same_address = self.address == other.address or ANY_ADDRESS in (self.address, other.address)
        return self.port == other.port and self.protocol == other.protocol and same_address
