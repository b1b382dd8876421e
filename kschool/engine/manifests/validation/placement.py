"""The rules that say where a pod may go: affinity, tolerations and topology spread."""

from collections import Counter

from kschool.engine.problems import Path

from ..codes import Rule
from ..schema import Json
from .errors import Errors
from .formats import dns_label, dns_subdomain, label_value, qualified_name
from .metadata import SET_OPERATORS, check_requirement, check_selector

EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")
WHEN_UNSATISFIABLE = ("DoNotSchedule", "ScheduleAnyway")
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


def check_affinity(errors: Errors, affinity: Json, path: Path) -> None:
    if "nodeAffinity" in affinity:
        check_node_affinity(errors, affinity["nodeAffinity"], (*path, "nodeAffinity"))
    for name in ("podAffinity", "podAntiAffinity"):
        rules = affinity.get(name, {})
        for index, term in enumerate(rules.get(REQUIRED, ())):
            _pod_term(errors, term, (*path, name, REQUIRED, index))
        for index, weighted in enumerate(rules.get(PREFERRED, ())):
            _weight(errors, weighted, (*path, name, PREFERRED, index))
            _pod_term(errors, weighted["podAffinityTerm"], (*path, name, PREFERRED, index, "podAffinityTerm"))


def check_node_affinity(errors: Errors, affinity: Json, path: Path) -> None:
    if REQUIRED in affinity:
        check_node_selector(errors, affinity[REQUIRED], (*path, REQUIRED))
    for index, weighted in enumerate(affinity.get(PREFERRED, ())):
        _weight(errors, weighted, (*path, PREFERRED, index))
        _node_term(errors, weighted["preference"], (*path, PREFERRED, index, "preference"), check_values=False)


def check_node_selector(errors: Errors, selector: Json, path: Path) -> None:
    terms = selector.get("nodeSelectorTerms", ())
    if not terms:
        errors.required((*path, "nodeSelectorTerms"), "must have at least one node selector term", Rule.NO_TERMS)
    for index, term in enumerate(terms):
        _node_term(errors, term, (*path, "nodeSelectorTerms", index), check_values=True)


def _weight(errors: Errors, weighted: Json, path: Path) -> None:
    errors.between((*path, "weight"), weighted["weight"], 1, 100, "must be in the range 1-100")


def _node_term(errors: Errors, term: Json, path: Path, *, check_values: bool) -> None:
    for index, requirement in enumerate(term.get("matchExpressions", ())):
        if not check_values:
            requirement = requirement | {"values": [""] * len(requirement.get("values", ()))}
        check_requirement(errors, requirement, (*path, "matchExpressions", index), (*SET_OPERATORS, "Gt", "Lt"))
    for index, requirement in enumerate(term.get("matchFields", ())):
        here, operator, values = (*path, "matchFields", index), requirement["operator"], requirement.get("values", ())
        errors.choice((*here, "operator"), operator, ("In", "NotIn"), "not a valid selector operator")
        if operator in ("In", "NotIn") and len(values) != 1:
            detail = "must be only one value when `operator` is 'In' or 'NotIn' for node field selector"
            errors.required((*here, "values"), detail, Rule.ONE_VALUE, operator=operator)
        errors.choice((*here, "key"), requirement["key"], ("metadata.name",), "not a valid field selector key")
        for position, value in enumerate(values if requirement["key"] == "metadata.name" else ()):
            errors.text((*here, "values", position), value, dns_subdomain)


def _pod_term(errors: Errors, term: Json, path: Path) -> None:
    for name in ("labelSelector", "namespaceSelector"):
        if name in term:
            check_selector(errors, term[name], (*path, name))
    for index, namespace in enumerate(term.get("namespaces", ())):
        errors.text((*path, "namespace"), namespace, dns_label, (*path, "namespaces", index))
    _label_keys(errors, term, path)
    key = term["topologyKey"]
    if key:
        errors.text((*path, "topologyKey"), key, qualified_name)
    else:
        errors.required((*path, "topologyKey"), "can not be empty", Rule.NO_TOPOLOGY_KEY)
        for complaint in qualified_name(key):
            errors.invalid((*path, "topologyKey"), key, complaint, Rule.NO_TOPOLOGY_KEY)


def _label_keys(errors: Errors, term: Json, path: Path) -> None:
    """A pod's `matchLabelKeys` have been added to its selector by now, so a key may be there once."""
    for name in ("matchLabelKeys", "mismatchLabelKeys"):
        if name in term and "labelSelector" not in term:
            detail = "must not be specified when labelSelector is not set"
            errors.forbidden((*path, name), detail, Rule.ONLY_WITH, needs="labelSelector")
        elif name in term:
            for index, key in enumerate(term[name]):
                errors.text((*path, name, index), key, qualified_name)
    if "matchLabelKeys" not in term:
        return
    selector, mismatched = term.get("labelSelector", {}), set(term.get("mismatchLabelKeys", ()))
    uses = Counter([*selector.get("matchLabels", ()), *(each["key"] for each in selector.get("matchExpressions", ()))])
    for index, key in enumerate(term["matchLabelKeys"]):
        at = (*path, "matchLabelKeys", index)
        if uses[key] > 1:
            detail = "exists in both matchLabelKeys and labelSelector"
            errors.invalid((*path, index), key, detail, Rule.KEY_IN_SELECTOR, at=at, other="labelSelector")
        if key in mismatched:
            detail = "exists in both matchLabelKeys and mismatchLabelKeys"
            errors.invalid(at, key, detail, Rule.KEY_IN_SELECTOR, other="mismatchLabelKeys")


def check_tolerations(errors: Errors, tolerations: list[Json], path: Path) -> None:
    for index, toleration in enumerate(tolerations):
        here = (*path, index)
        operator, value, effect = (toleration.get(name, "") for name in ("operator", "value", "effect"))
        if "key" in toleration:
            errors.text((*here, "key"), toleration["key"], qualified_name)
        elif operator != "Exists":
            detail = 'operator must be Exists when `key` is empty, which means "match all values and all keys"'
            errors.invalid((*here, "operator"), operator, detail, Rule.EMPTY_TOLERATION_KEY)
        if "tolerationSeconds" in toleration and effect != "NoExecute":
            detail, at = "effect must be 'NoExecute' when `tolerationSeconds` is set", (*here, "tolerationSeconds")
            errors.invalid((*here, "effect"), effect, detail, Rule.ONLY_WITH, at=at, needs="effect: NoExecute")
        if operator in ("", "Equal"):
            errors.text((*here, "operator"), value, label_value, (*here, "value"))
        elif operator != "Exists":
            errors.choice((*here, "operator"), operator, ("Equal", "Exists"))
        elif value:
            detail = "value must be empty when `operator` is 'Exists'"
            errors.invalid((*here, "operator"), value, detail, Rule.EXISTS_WITH_VALUE, at=(*here, "value"))
        errors.optional_choice(toleration, here, "effect", EFFECTS)


def check_spread(errors: Errors, constraints: list[Json], path: Path) -> None:
    last = {(each["topologyKey"], each["whenUnsatisfiable"]): index for index, each in enumerate(constraints)}
    for index, constraint in enumerate(constraints):
        here, key, action = (*path, index), constraint["topologyKey"], constraint["whenUnsatisfiable"]
        errors.at_least((*here, "maxSkew"), constraint["maxSkew"], 1, "must be greater than zero")
        if not key:
            errors.required((*here, "topologyKey"), "can not be empty", Rule.NO_TOPOLOGY_KEY)
        errors.choice((*here, "whenUnsatisfiable"), action, WHEN_UNSATISFIABLE)
        if last[key, action] > index:
            at = (*path, last[key, action], "topologyKey")
            errors.duplicate((*here, "{topologyKey, whenUnsatisfiable}"), f"{{{key}, {action}}}", at=at)
        domains = constraint.get("minDomains")
        if domains is not None:
            errors.at_least((*here, "minDomains"), domains, 1, "must be greater than zero")
            if action != "DoNotSchedule":
                detail = f"can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {action}"
                needs = "whenUnsatisfiable: DoNotSchedule"
                errors.invalid((*here, "minDomains"), domains, detail, Rule.ONLY_WITH, needs=needs)
        for name in ("nodeAffinityPolicy", "nodeTaintsPolicy"):
            errors.optional_choice(constraint, here, name, ("Honor", "Ignore"))
        _label_keys(errors, constraint, here)
        check_selector(errors, constraint.get("labelSelector", {}), (*here, "labelSelector"))
