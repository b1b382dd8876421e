"""Pod Security admission refuses a pod, or warns of one, by the labels of its namespace."""

import re
import sys
from typing import NamedTuple, Self

from kschool.engine.apiserver.pod_security.checks import LEVELS, violations
from kschool.engine.apiserver.refusals import Code, forbidden, refuse_errors
from kschool.engine.cluster import Cluster, Key, Template
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.codes import Rule
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.paths import value_at
from kschool.engine.manifests.validation import errors

_PREFIX = "pod-security.kubernetes.io/"
_MODES = ("enforce", "audit", "warn")
_VERSION = re.compile(r"v1\.(0|[1-9][0-9]{0,8})")


class Policy(NamedTuple):
    level: str
    version: str

    @classmethod
    def of(cls, namespace: Json | None, mode: str) -> Self:
        labels = value_at(namespace, ("metadata", "labels")) or {}
        level = labels.get(_PREFIX + mode, "privileged")
        return cls(level if level in LEVELS else "restricted", labels.get(f"{_PREFIX}{mode}-version", "latest"))

    def __str__(self) -> str:
        return f'"{self.level}:{self.version}"'

    def faults(self, pod: Template, *, detailed: bool = True) -> str:
        version = _VERSION.fullmatch(self.version)
        found = violations(pod, self.level, int(version[1]) if version else sys.maxsize)
        return ", ".join(f"{reason} ({detail})" if detailed else reason for reason, detail in found)


def _namespace_of(cluster: Cluster, manifest: Json) -> Json | None:
    return cluster.get(Key("Namespace", "", manifest["metadata"]["namespace"]))


def enforce(cluster: Cluster, pod: Json) -> None:
    policy = Policy.of(_namespace_of(cluster, pod), "enforce")
    if LEVELS[policy.level] and (faults := policy.faults(Template(pod["metadata"], pod["spec"]))):
        why, namespace = f"violates PodSecurity {policy}: {faults}", pod["metadata"]["namespace"]
        raise forbidden(pod, why, Code.POD_SECURITY, ("spec",), namespace=namespace, level=policy.level)


def check_labels(namespace: Json) -> None:
    found = errors.Errors()
    for key, value in namespace["metadata"].get("labels", {}).items():
        path, mode = ("metadata", "labels", errors.MapKey(key)), key.removeprefix(_PREFIX)
        if mode == key:
            continue
        if mode in _MODES:
            found.choice(path, value, list(LEVELS), f"must be one of {', '.join(LEVELS)}")
        elif mode.removesuffix("-version") in _MODES and value != "latest" and not _VERSION.fullmatch(value):
            found.invalid(path, value, 'must be "latest" or "v1.x"', Rule.UNSUPPORTED, choices="latest, v1.34, v1.33…")
    refuse_errors(namespace, found)


def template_warnings(cluster: Cluster, manifest: Json) -> list[str]:
    """A namespace with no level to warn at warns at the level that it enforces."""
    namespace = _namespace_of(cluster, manifest)
    has_own = value_at(namespace, ("metadata", "labels", f"{_PREFIX}warn"))
    policy = Policy.of(namespace, "warn" if has_own else "enforce")
    template = value_at(manifest, KINDS[manifest["kind"]].pod_template or ())
    faults = LEVELS[policy.level] and template and policy.faults(Template(template["metadata"], template["spec"]))
    return [f"would violate PodSecurity {policy}: {faults}"] if faults else []


def namespace_warnings(cluster: Cluster, new: Json, old: Json) -> list[str]:
    """A new level evicts nothing. It only names the pods that it would have refused."""
    policy, name = Policy.of(new, "enforce"), new["metadata"]["name"]
    before, order = Policy.of(old, "enforce"), list(LEVELS)
    if policy.version == before.version and order.index(policy.level) <= order.index(before.level):
        return []
    spend(len(cluster.pods) // 4)
    pods = [pod for pod in cluster.pods.values() if pod.namespace == name]
    faults = {each: policy.faults(each, detailed=False) for each in {pod.template for pod in pods}}
    alike: dict[str, list[str]] = {}
    for pod in pods:
        if faults[pod.template]:
            alike.setdefault(faults[pod.template], []).append(pod.name)
    if not alike:
        return []
    opening = f'existing pods in namespace "{name}" violate the new PodSecurity enforce level {policy}'
    return [opening, *sorted(f"{min(names)}{_others(len(names) - 1)}: {fault}" for fault, names in alike.items())]


def _others(count: int) -> str:
    return f" (and {count} other pod{'s' * (count > 1)})" if count else ""
