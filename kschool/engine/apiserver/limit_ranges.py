"""LimitRange admission: default requests and limits, then bounds for each container and for the pod."""

from collections.abc import Iterator
from fractions import Fraction

from kschool.engine.apiserver.objects import annotated, with_part
from kschool.engine.apiserver.refusals import Code, forbidden
from kschool.engine.cluster.resources import Resources, pod_resources
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import aggregated
from kschool.engine.manifests.quantity import amount, format_amount, parse
from kschool.engine.problems import Path

_GROUPS = {"containers": "container", "initContainers": "init container"}


def with_default_resources(ranges: list[Json], pod: Json) -> tuple[Json, str]:
    """Return the pod, and Kubernetes' note of what was filled in."""
    defaults: dict[str, Json] = {"requests": {}, "limits": {}}
    for limit_range in reversed(ranges):
        for item in _items(limit_range, "Container"):
            defaults["requests"] |= item.get("defaultRequest", {})
            defaults["limits"] |= item.get("default", {})
    if not any(defaults.values()):
        return pod, ""
    notes = []
    for group, word in _GROUPS.items():
        containers = []
        for container in pod["spec"].get(group, ()):
            resources = dict(container.get("resources", {}))
            for side, values in defaults.items():
                missing = sorted(values.keys() - resources.get(side, {}).keys())
                if missing:
                    resources[side] = dict(sorted((values | resources.get(side, {})).items()))
                    notes.append(f"{', '.join(missing)} {side[:-1]} for {word} {container.get('name', '')}")
            containers.append({**container, "resources": resources})
        pod = with_part(pod, "spec", **{group: containers or None})
    note = "; ".join(notes)
    if note:
        pod = annotated(pod, {"kubernetes.io/limit-ranger": f"LimitRanger plugin set: {note}"})
    return pod, note


def enforce(ranges: list[Json], pod: Json) -> None:
    spec = pod["spec"]
    for limit_range in ranges:
        violations: list[tuple[Path, str]] = []
        for item in _items(limit_range, "Container"):
            for group in _GROUPS:
                for index, container in enumerate(spec.get(group, ())):
                    path = ("spec", group, index, "resources")
                    violations += ((path, violation) for violation in _violations(item, {"containers": [container]}))
        for item in _items(limit_range, "Pod"):
            violations += (
                (("spec", "containers"), violation) for violation in _violations(item, {**spec, "overhead": {}})
            )
        if violations:
            why = aggregated([violation for _, violation in violations])
            raise forbidden(pod, why, Code.OUTSIDE_LIMIT_RANGE, violations[0][0], name=limit_range["metadata"]["name"])


def _items(limit_range: Json, kind: str) -> list[Json]:
    return [item for item in limit_range.get("spec", {}).get("limits", ()) if item.get("type") == kind]


def _violations(item: Json, spec: Json) -> Iterator[str]:
    spend(30)
    requests, limits = pod_resources(spec), pod_resources(spec, "limits")
    for bound, needed, sign in (("min", "request", 1), ("max", "limit", -1)):
        sides = {"request": requests, "limit": limits}
        for name, size in item.get(bound, {}).items():
            rule = f"{bound}imum {name} usage per {item['type']} is {size}"
            if name not in sides[needed]:
                yield f"{rule}.  No {needed} is specified"
                continue
            for side in dict.fromkeys((needed, *sides)):
                if name in sides[side] and sign * (sides[side][name] - amount(name, size)) < 0:
                    yield f"{rule}, but {side} is {format_amount(name, sides[side][name])}"
                    break
    for name, ratio in item.get("maxLimitRequestRatio", {}).items():
        violation = _ratio_violation(name, parse(ratio), requests, limits)
        if violation:
            yield f"{name} max limit to request ratio per {item['type']} is {ratio}, but {violation}"


def _ratio_violation(name: str, most: Fraction, requests: Resources, limits: Resources) -> str:
    for side, amounts in (("request", requests), ("limit", limits)):
        if not amounts.get(name):
            return f"no {side} is specified or {side} is 0"
    ratio = Fraction(limits[name], requests[name])
    return f"provided ratio is {float(ratio):f}" if ratio > most else ""
