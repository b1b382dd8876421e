"""The few parts of a pod's spec that may change once it exists."""

import difflib
import json
from typing import Any

from kschool.engine.limits import spend

from ..codes import Rule
from ..quantity import parse
from ..schema import Json
from .errors import Errors
from .placement import REQUIRED

_FORBIDDEN = (
    "pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,"
    "`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),"
    "`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)"
)
_TERMS = ("spec", "affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms")
_LONGEST_DIFF = 400


def check_pod_update(errors: Errors, old_pod: Json, new_pod: Json) -> None:
    old, new = old_pod["spec"], new_pod["spec"]
    if old == new:
        return
    for group in ("containers", "initContainers"):
        if len(old.get(group, ())) != len(new.get(group, ())):
            errors.forbidden(("spec", group), "pod updates may not add or remove containers", Rule.POD_IMMUTABLE)
            return
    _deadline(errors, old.get("activeDeadlineSeconds"), new.get("activeDeadlineSeconds"))
    if not _tolerations(old) <= _tolerations(new):
        detail = "existing toleration can not be modified except its tolerationSeconds"
        errors.forbidden(("spec", "tolerations"), detail, Rule.ONLY_ADDITIONS)
    gates = {gate["name"] for gate in old.get("schedulingGates", ())}
    for index, gate in enumerate(new.get("schedulingGates", ())):
        if gate["name"] not in gates:
            detail = f"only deletion is allowed, but found new scheduling gate '{gate['name']}'"
            errors.forbidden(("spec", "schedulingGates", index, "name"), detail, Rule.ONLY_REMOVALS)
    if gates:
        _narrowing(errors, old, new)
    before, after = _fixed_part(old, gated=bool(gates)), _fixed_part(new, gated=bool(gates))
    if before != after:
        changed = next(name for name in (*after, *before) if before.get(name) != after.get(name))
        errors.forbidden(("spec",), f"{_FORBIDDEN}\n{_diff(before, after)}", Rule.POD_IMMUTABLE, at=("spec", changed))


def _deadline(errors: Errors, old: int | None, new: int | None) -> None:
    if old is not None and (new is None or new > old):
        shorter = "must be less than or equal to previous value"
        detail = "must not update from a positive integer to nil value" if new is None else shorter
        errors.invalid(("spec", "activeDeadlineSeconds"), new, detail, Rule.OUT_OF_RANGE, low=1, high=old)


def _tolerations(spec: Json) -> set[tuple[str | None, ...]]:
    return {tuple(map(each.get, ("key", "operator", "value", "effect"))) for each in spec.get("tolerations", ())}


def _narrowing(errors: Errors, old: Json, new: Json) -> None:
    """While a pod is gated, its choice of nodes may be narrowed."""
    if not old.get("nodeSelector", {}).items() <= new.get("nodeSelector", {}).items():
        detail = "only additions to spec.nodeSelector are allowed (no mutations or deletions)"
        errors.invalid(("spec", "nodeSelector"), new.get("nodeSelector"), detail, Rule.ONLY_ADDITIONS)
    before, after = _required_terms(old), _required_terms(new)
    if before and len(before) != len(after):
        detail = "no additions/deletions to non-empty NodeSelectorTerms list are allowed"
        errors.invalid(_TERMS, after or None, detail, Rule.POD_IMMUTABLE)
        return
    for index, (was, now) in enumerate(zip(before, after, strict=False)):
        kept = all(now.get(name, [])[: len(listed)] == listed for name, listed in was.items())
        if not kept or (now and not was):  # An empty term matches nothing, so adding to it would widen it.
            detail = "only additions are allowed (no mutations or deletions)"
            errors.invalid((*_TERMS, index), now, detail, Rule.ONLY_ADDITIONS)


def _required_terms(spec: Json) -> list[Json]:
    return list(spec.get("affinity", {}).get("nodeAffinity", {}).get(REQUIRED, {}).get("nodeSelectorTerms", ()))


def _fixed_part(spec: Json, *, gated: bool) -> Json:
    fixed = _without(spec, "activeDeadlineSeconds", "tolerations", "schedulingGates")
    for group in ("containers", "initContainers"):
        fixed[group] = [_without(container, "image") for container in spec.get(group, ())]
    if gated:
        fixed = _without(fixed, "nodeSelector") | {"affinity": _without(spec.get("affinity", {}), "nodeAffinity")}
    return {name: _comparable(value, name) for name, value in fixed.items()}


def _without(mapping: Json, *names: str) -> Json:
    return {name: value for name, value in mapping.items() if name not in names}


def _comparable(value: Any, name: str) -> Any:
    """`1Gi` and `1073741824` are the same amount."""
    if name in ("requests", "limits", "overhead"):
        return {resource: _Amount(quantity) for resource, quantity in value.items()}
    if isinstance(value, dict) and name not in ("nodeSelector", "matchLabels", "labels", "annotations"):
        return {
            key: _comparable(child, key) if isinstance(child, dict | list) else child for key, child in value.items()
        }
    return [_comparable(item, "") for item in value] if isinstance(value, list) else value


class _Amount(str):
    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Amount) and parse(str(self)) == parse(str(other))

    __hash__ = str.__hash__


def _diff(before: Json, after: Json) -> str:
    changed = sorted(name for name in {*before, *after} if before.get(name) != after.get(name))
    old, new = (
        json.dumps({name: spec.get(name) for name in changed}, indent=1, sort_keys=True).split("\n")[:_LONGEST_DIFF]
        for spec in (before, after)
    )
    spend(20 * (len(old) + len(new)))
    return "\n".join(list(difflib.unified_diff(old, new, lineterm=""))[2:])
