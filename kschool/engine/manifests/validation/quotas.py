"""LimitRanges and ResourceQuotas."""

from itertools import combinations

from kschool.engine.problems import Path

from ..codes import Rule
from ..quantity import parse
from ..schema import TYPES, Json
from .errors import Errors, MapKey
from .formats import qualified_name
from .metadata import SET_OPERATORS, check_operands
from .resources import (
    COMPUTE,
    COUNTED,
    can_overcommit,
    check_amount,
    check_container_resource_name,
    check_quota_resource_name,
    check_resource_name,
)

_ASCENDING = {"min": "min", "defaultRequest": "default request", "default": "default", "max": "max"}
_SCOPES = TYPES["ScopedResourceSelectorRequirement"]["scopeName"].enum
_OPPOSITES = ({"BestEffort", "NotBestEffort"}, {"Terminating", "NotTerminating"})


def check_limit_range(errors: Errors, limit_range: Json) -> None:
    kinds: set[str] = set()
    for index, item in enumerate(limit_range["spec"].get("limits", ())):
        path, kind = ("spec", "limits", index), item["type"]
        if qualified_name(kind):
            errors.text((*path, "type"), kind, qualified_name)
        elif "/" not in kind:
            detail = "must be a standard limit type or fully qualified"
            errors.choice((*path, "type"), kind, ("Container", "Pod", "PersistentVolumeClaim"), detail)
        errors.unique((*path, "type"), kind, kinds)
        check_name = check_container_resource_name if kind in ("Container", "Pod") else check_resource_name
        for side in ("default", "defaultRequest") if kind == "Pod" else ():
            if side in item:
                detail = "may not be specified when `type` is 'Pod'"
                errors.forbidden((*path, side), detail, Rule.ONLY_WITH, needs="type: Container")
                item = {name: value for name, value in item.items() if name != side}
        for side in (*_ASCENDING, "maxLimitRequestRatio"):
            for name in item.get(side, ()):
                check_name(errors, name, (*path, side, MapKey(name)))
        if kind == "PersistentVolumeClaim" and "storage" not in item.get("min", {}) | item.get("max", {}):
            detail = "either minimum or maximum storage value is required, but neither was provided"
            errors.required((*path, "limits"), detail, Rule.ONE_OF, at=path, choices="min.storage, max.storage")
        for name in dict.fromkeys(name for side in item if side != "type" for name in item[side]):
            _bounds(
                errors, {side: item[side][name] for side in item if side != "type" and name in item[side]}, name, path
            )


def _bounds(errors: Errors, bounds: dict[str, str], name: str, path: Path) -> None:
    for low, high in combinations((side for side in _ASCENDING if side in bounds), 2):
        if parse(bounds[low]) > parse(bounds[high]):
            blamed = high if low == "min" and high != "max" else low
            limit = "default limit" if (low, high) == ("defaultRequest", "default") else _ASCENDING[high]
            detail = f"{_ASCENDING[low]} value {bounds[low]} is greater than {limit} value {bounds[high]}"
            at, other = (*path, low, name), f"{high}: {bounds[high]}"
            errors.invalid(
                (*path, blamed, MapKey(name)),
                bounds[high if low == "default" else low],
                detail,
                Rule.NOT_ABOVE,
                at=at,
                other=other,
            )
    if ratio := bounds.get("maxLimitRequestRatio"):
        here = (*path, "maxLimitRequestRatio", MapKey(name))
        if parse(ratio) < 1:
            errors.invalid(here, ratio, f"ratio {ratio} is less than 1", Rule.TOO_SMALL, low=1)
        least = parse(bounds.get("min", 0))
        most = parse(bounds["max"]) / least if least and "max" in bounds else None
        if most is not None and parse(ratio) > most:
            detail = f"ratio {ratio} is greater than max/min = {float(most):f}"
            errors.invalid(here, ratio, detail, Rule.NOT_ABOVE, other="max / min")
    request, default = bounds.get("defaultRequest"), bounds.get("default")
    if request and default and not can_overcommit(name) and parse(request) != parse(default):
        detail = f"default value {default} must equal to defaultRequest value {request} in {name}"
        errors.invalid((*path, "defaultRequest", MapKey(name)), request, detail, Rule.UNSUPPORTED, choices=default)


def check_quota(errors: Errors, quota: Json) -> None:
    spec = quota["spec"]
    hard = spec.get("hard", {})
    for name, quantity in hard.items():
        check_quota_resource_name(errors, name, ("spec", "hard", MapKey(name)))
        check_amount(errors, name, quantity, ("spec", "hard", MapKey(name)))
    _scopes(errors, spec.get("scopes", []), hard, ("spec", "scopes"), ("spec", "scopes"))
    path = ("spec", "scopeSelector", "matchExpressions")
    requirements = spec.get("scopeSelector", {}).get("matchExpressions", ())
    _scopes(errors, [each["scopeName"] for each in requirements], hard, path, (*path, "scopeName"))
    for requirement in requirements:
        if requirement["scopeName"] in _SCOPES and not requirement["scopeName"].endswith("Class"):
            detail = (
                "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, "
                "ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or "
                "ResourceQuotaScopeCrossNamespacePodAffinity"
            )
            errors.choice((*path, "operator"), requirement["operator"], ("Exists",), detail)
        check_operands(errors, requirement, path, SET_OPERATORS)


def _scopes(errors: Errors, scopes: list[str], hard: Json, path: Path, name_path: Path) -> None:
    standard = sorted(hard.keys() & (COMPUTE | COUNTED | {"requests.storage"}))
    for scope in dict.fromkeys(scopes):
        errors.choice(name_path, scope, _SCOPES, "unsupported scope")
        for name in standard if scope in _SCOPES else ():
            if not _tracks(scope, name):
                detail, at = "unsupported scope applied to resource", ("spec", "hard", name)
                errors.invalid(path, scopes, detail, Rule.CONFLICT, at=at, other=scope)
    for pair in _OPPOSITES:
        if pair <= set(scopes):
            errors.invalid(path, scopes, "conflicting scopes", Rule.ONE_OF, choices=", ".join(sorted(pair)))


def _tracks(scope: str, resource: str) -> bool:
    if scope == "VolumeAttributesClass":
        return resource in ("persistentvolumeclaims", "requests.storage")
    return resource == "pods" or (scope != "BestEffort" and resource.endswith(("cpu", "memory")))


def check_quota_update(errors: Errors, old: Json, new: Json) -> None:
    if set(old["spec"].get("scopes", ())) != set(new["spec"].get("scopes", ())):
        errors.immutable(old["spec"], new["spec"], ("spec",), ["scopes"])
