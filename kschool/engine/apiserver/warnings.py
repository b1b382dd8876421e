"""The warnings about scheduling and Pod Security that the API server sends with an object that it accepts."""

from collections.abc import Iterator

from kschool.engine.apiserver import pod_security
from kschool.engine.cluster import Cluster
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.quantity import parse
from kschool.engine.manifests.validation.formats import label_value
from kschool.engine.manifests.validation.placement import PREFERRED, REQUIRED

_NO_SELECTOR = "labelSelector: a null labelSelector results in matching no pod"
_DEPRECATED_LABELS = {
    "beta.kubernetes.io/arch": 'deprecated since v1.14; use "kubernetes.io/arch" instead',
    "beta.kubernetes.io/os": 'deprecated since v1.14; use "kubernetes.io/os" instead',
    "beta.kubernetes.io/instance-type": 'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead',
    "failure-domain.beta.kubernetes.io/region": 'deprecated since v1.17; use "topology.kubernetes.io/region" instead',
    "failure-domain.beta.kubernetes.io/zone": 'deprecated since v1.17; use "topology.kubernetes.io/zone" instead',
    "node-role.kubernetes.io/master": 'use "node-role.kubernetes.io/control-plane" instead',
}


def warnings_for(cluster: Cluster, new: Json, old: Json | None = None) -> list[str]:
    """Return the warnings for a stored object. An update gets them only if it changes a workload's spec."""
    kind = KINDS[new["kind"]]
    if old and kind.name == "Namespace":
        return [f"Warning: {warning}" for warning in pod_security.namespace_warnings(cluster, new, old)]
    if kind.pod_template is None or (old and (kind.name == "Pod" or old["spec"] == new["spec"])):
        return []
    path, spec = ".".join(kind.pod_spec_path), kind.pod_spec(new)
    checks = (_node_rules, _spreading, _fractional_bytes, _pod_rules)
    warnings = [f"Warning: {path}.{warning}" for check in checks for warning in check(spec)]
    warnings += (f"Warning: {warning}" for warning in pod_security.template_warnings(cluster, new))
    spend(sum(map(len, warnings)) // 2)
    return warnings


def _node_rules(spec: Json) -> Iterator[str]:
    for key in spec.get("nodeSelector", ()):
        if key in _DEPRECATED_LABELS:
            yield f"nodeSelector[{key}]: {_DEPRECATED_LABELS[key]}"
    affinity = spec.get("affinity", {}).get("nodeAffinity", {})
    for index, term in enumerate(affinity.get(REQUIRED, {}).get("nodeSelectorTerms", ())):
        yield from _node_term(term, f"{REQUIRED}.nodeSelectorTerms[{index}]")
    for index, term in enumerate(affinity.get(PREFERRED, ())):
        yield from _node_term(term.get("preference", {}), f"{PREFERRED}[{index}].preference")


def _node_term(term: Json, path: str) -> Iterator[str]:
    for index, expression in enumerate(term.get("matchExpressions", ())):
        place = f"affinity.nodeAffinity.{path}.matchExpressions[{index}]"
        key = expression.get("key")
        if key in _DEPRECATED_LABELS:
            yield f"{place}.key: {key} is {_DEPRECATED_LABELS[key]}"
        for at, value in enumerate(expression.get("values", ())):
            yield from (f"{place}.values[{at}]: {value} is invalid, {fault}" for fault in label_value(value))


def _spreading(spec: Json) -> Iterator[str]:
    for index, constraint in enumerate(spec.get("topologySpreadConstraints", ())):
        key = constraint.get("topologyKey")
        if key in _DEPRECATED_LABELS:
            yield f"topologySpreadConstraints[{index}].topologyKey: {key} is {_DEPRECATED_LABELS[key]}"
        if "labelSelector" not in constraint:
            yield f"topologySpreadConstraints[{index}].{_NO_SELECTOR}"


def _fractional_bytes(spec: Json) -> Iterator[str]:
    for group in ("initContainers", "containers"):
        for index, container in enumerate(spec.get(group, ())):
            for resource in ("memory", "ephemeral-storage"):
                for side in ("limits", "requests"):
                    quantity = container.get("resources", {}).get(side, {}).get(resource)
                    if quantity and parse(quantity).denominator > 1:
                        fault = f'fractional byte value "{quantity}" is invalid, must be an integer'
                        yield f"{group}[{index}].resources.{side}[{resource}]: {fault}"


def _pod_rules(spec: Json) -> Iterator[str]:
    for kind in ("podAffinity", "podAntiAffinity"):
        affinity = spec.get("affinity", {}).get(kind, {})
        for index, term in enumerate(affinity.get(REQUIRED, ())):
            if "labelSelector" not in term:
                yield f"affinity.{kind}.{REQUIRED}[{index}].{_NO_SELECTOR}"
        for index, term in enumerate(affinity.get(PREFERRED, ())):
            if "labelSelector" not in term.get("podAffinityTerm", {}):
                yield f"affinity.{kind}.{PREFERRED}[{index}].podAffinityTerm.{_NO_SELECTOR}"
