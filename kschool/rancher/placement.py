"""A placement collects the scheduling rules of one pod."""

from dataclasses import dataclass, field

from kschool.engine.cluster.rules import HOSTNAME, PREFERRED, REQUIRED
from kschool.engine.manifests import Json
from kschool.engine.manifests.validation.formats import is_label
from kschool.rancher.codes import Approximated, Dropped
from kschool.rancher.compose import Setting

_SOFT_WEIGHT = 100


@dataclass
class Placement:
    labels: dict[str, str]
    """The pod's own labels."""
    is_global: bool
    spread: list[Json] = field(default_factory=list)
    tolerations: list[Json] = field(default_factory=list)
    _required: list[Json] = field(default_factory=list)
    _affinity: dict[str, dict[str, list[Json]]] = field(default_factory=dict)

    def allows(self, rule: Setting) -> bool:
        """A global service obeys only hard rules about hosts, so any rule that is asked about here is dropped."""
        if self.is_global:
            rule.report(Dropped.FOR_GLOBAL)
        return not self.is_global

    def add_host_rule(self, rule: Setting, key: str, value: str | None, *, avoid: bool, soft: bool = False) -> None:
        """With no value, the rule is about having the label at all. Cattle and Swarm ignore a value's case."""
        if not _is_usable(rule, key, value or "") or (soft and not self.allows(rule)):
            return
        expression: Json = {"key": key, "operator": "DoesNotExist" if avoid else "Exists"}
        if value is not None:
            spellings = list(dict.fromkeys((value, value.lower())))
            expression |= {"operator": "NotIn" if avoid else "In", "values": spellings}
            if f"{key}={value}" != f"{key}={value}".lower():
                rule.report(Approximated.CASE, label=f"{key}={value}")
        if soft:
            self._add(
                "nodeAffinity", PREFERRED, {"weight": _SOFT_WEIGHT, "preference": {"matchExpressions": [expression]}}
            )
        elif expression not in self._required:
            wanted = [other["values"] for other in self._required if (other["key"], other["operator"]) == (key, "In")]
            if value is not None and not avoid and any(value.lower() not in values for values in wanted):
                rule.report(Approximated.NEVER_MATCHES, key=key)
            self._required.append(expression)

    def add_pod_rule(self, rule: Setting, key: str, value: str, *, avoid: bool, soft: bool = False) -> None:
        if not _is_usable(rule, key, value) or not self.allows(rule):
            return
        kind = "podAntiAffinity" if avoid else "podAffinity"
        term = {"labelSelector": {"matchLabels": {key: value}}, "topologyKey": HOSTNAME}
        if soft:
            self._add(kind, PREFERRED, {"weight": _SOFT_WEIGHT, "podAffinityTerm": term})
            return
        is_own = self.labels.get(key) == value
        if avoid != is_own:
            rule.report(Approximated.BOTH_WAYS if avoid else Approximated.OWN_COMPANY)
        self._add(kind, REQUIRED, term)
        if not avoid and len(self._affinity[kind][REQUIRED]) == 2:
            rule.report(Approximated.ONE_POD_FOR_ALL)

    def spec(self) -> Json:
        affinity: Json = dict(self._affinity)
        if self._required:
            required = {REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": self._required}]}}
            affinity["nodeAffinity"] = required | affinity.get("nodeAffinity", {})
        parts = {"affinity": affinity, "topologySpreadConstraints": self.spread, "tolerations": self.tolerations}
        return {name: part for name, part in parts.items() if part}

    def _add(self, kind: str, when: str, term: Json) -> None:
        self._affinity.setdefault(kind, {}).setdefault(when, []).append(term)


def _is_usable(rule: Setting, key: str, value: str) -> bool:
    usable = is_label(key, value)
    if not usable:
        rule.report(Dropped.NOT_A_LABEL, label=f"{key}={value}")
    return usable
