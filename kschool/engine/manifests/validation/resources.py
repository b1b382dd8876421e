"""Resource names and amounts, for containers and for whole pods."""

from collections.abc import Callable

from kschool.engine.problems import Path

from ..codes import Rule
from ..pod_resources import container_totals, is_pod_level
from ..quantity import format_quantity, parse
from ..schema import Json
from ..slips import closest
from .errors import Errors, MapKey
from .formats import qualified_name

NameCheck = Callable[[Errors, str, Path], None]

_CONTAINER_RESOURCES = ("cpu", "memory", "ephemeral-storage")
COUNTED = {
    "pods", "resourcequotas", "services", "replicationcontrollers", "secrets", "configmaps", "persistentvolumeclaims",
    "services.nodeports", "services.loadbalancers",
}  # fmt: skip
COMPUTE = {side + name for side in ("", "requests.", "limits.") for name in _CONTAINER_RESOURCES}
_QUOTA_RESOURCES = (*sorted(COMPUTE), *sorted(COUNTED), "requests.storage")
_HUGE_PAGES = ("hugepages-", "requests.hugepages-")


def _is_native(name: str) -> bool:
    return "/" not in name or "kubernetes.io/" in name


def is_extended(name: str) -> bool:
    return not (_is_native(name) or name.startswith("requests.") or qualified_name(f"requests.{name}"))


def can_overcommit(name: str) -> bool:
    return _is_native(name) and not name.startswith("hugepages-")


def _bad_name(errors: Errors, name: str, path: Path, detail: str, known: tuple[str, ...]) -> None:
    meant = closest(name, known, cutoff=0.6)
    errors.invalid(path, name, detail, Rule.MISSPELT_VALUE if meant else Rule.BAD_RESOURCE_NAME, suggestion=meant)


def check_resource_name(errors: Errors, name: str, path: Path, known: tuple[str, ...] = _QUOTA_RESOURCES) -> None:
    if qualified_name(name):
        errors.text(path, name, qualified_name)
    elif "/" not in name and name not in (*_QUOTA_RESOURCES, "storage") and not name.startswith(_HUGE_PAGES):
        _bad_name(
            errors, name, path, "must be a standard resource type or fully qualified", _but_cpu_for_gpu(name, known)
        )


def _but_cpu_for_gpu(name: str, known: tuple[str, ...]) -> tuple[str, ...]:
    """`gpu` is one letter from `cpu`, and is never a slip for it."""
    return () if "gpu" in name.lower() else known


def check_container_resource_name(errors: Errors, name: str, path: Path) -> None:
    if name in _CONTAINER_RESOURCES:
        return
    check_resource_name(errors, name, path, _CONTAINER_RESOURCES)
    if "/" not in name and not name.startswith("hugepages-"):
        known = _but_cpu_for_gpu(name, _CONTAINER_RESOURCES)
        _bad_name(errors, name, path, "must be a standard resource for containers", known)
    elif not _is_native(name) and not is_extended(name):
        errors.invalid(path, name, "doesn't follow extended resource name standard", Rule.BAD_RESOURCE_NAME)


def check_quota_resource_name(errors: Errors, name: str, path: Path) -> None:
    check_resource_name(errors, name, path)
    if "/" not in name and name not in _QUOTA_RESOURCES and not name.startswith(_HUGE_PAGES):
        _bad_name(errors, name, path, "must be a standard resource for quota", _but_cpu_for_gpu(name, _QUOTA_RESOURCES))


def _check_pod_resource_name(errors: Errors, name: str, path: Path) -> None:
    before = len(errors)
    check_resource_name(errors, name, path, ("cpu", "memory"))
    if len(errors) == before and not is_pod_level(name):
        errors.choice(path, name, ("cpu", "hugepages-", "memory"))


def check_amount(errors: Errors, name: str, quantity: str, path: Path) -> None:
    if quantity.startswith("-"):
        errors.invalid(path, quantity, "must be greater than or equal to 0", Rule.TOO_SMALL, low=0)
    if parse(quantity).denominator != 1 and (name in COUNTED or is_extended(name)):
        errors.invalid(path, quantity, "must be an integer", Rule.WHOLE_UNITS)


def check_requirements(
    errors: Errors, resources: Json, path: Path, check_name: NameCheck = check_container_resource_name
) -> None:
    limits, requests = resources.get("limits", {}), resources.get("requests", {})
    for side, amounts in (("limits", limits), ("requests", requests)):
        for name, quantity in amounts.items():
            here = (*path, side, MapKey(name))
            check_name(errors, name, here)
            check_amount(errors, name, quantity, here)
            if side == "requests":
                _within_limit(errors, name, quantity, limits.get(name), path)
            if name.startswith("hugepages-") and not _is_whole_pages(name, quantity):
                errors.invalid(
                    here, quantity, f"{quantity} is not positive integer multiple of {name}", Rule.HUGE_PAGES
                )
    names = limits.keys() | requests.keys()
    if names.isdisjoint(("cpu", "memory")) and any(name.startswith("hugepages-") for name in names):
        errors.forbidden(path, "HugePages require cpu or memory", Rule.HUGE_PAGES)


def _within_limit(errors: Errors, name: str, request: str, limit: str | None, path: Path) -> None:
    if request == limit:
        return
    at = (*path, "requests", name)
    if limit is None:
        if not can_overcommit(name):
            detail = "Limit must be set for non overcommitable resources"
            errors.required((*path, "limits"), detail, Rule.REQUEST_MUST_EQUAL_LIMIT, at=at, value=request)
    elif not can_overcommit(name) and parse(request) != parse(limit):
        errors.invalid(
            at[:-1], request, f"must be equal to {name} limit of {limit}", Rule.REQUEST_MUST_EQUAL_LIMIT, at=at
        )
    elif parse(request) > parse(limit):
        detail = f"must be less than or equal to {name} limit of {limit}"
        errors.invalid(at[:-1], request, detail, Rule.REQUEST_ABOVE_LIMIT, at=at, limit=limit)


def _is_whole_pages(name: str, quantity: str) -> bool:
    try:
        page = parse(name.removeprefix("hugepages-"))
    except ValueError:
        return False
    return page > 0 and page.denominator == 1 and parse(quantity) % page == 0


def check_pod_resources(errors: Errors, spec: Json, path: Path) -> None:
    """What a pod asks for as a whole must cover what its containers ask for."""
    resources, here = spec["resources"], (*path, "resources")
    if "claims" in resources:
        errors.forbidden((*here, "claims"), "claims may not be set for Resources at pod-level")
    check_requirements(errors, resources, here, _check_pod_resource_name)
    for name, total in container_totals(spec, "requests").items():
        request = resources.get("requests", {}).get(name)
        if request and parse(request) < total:
            needed = format_quantity(total, binary=name != "cpu")
            detail = f"must be greater than or equal to aggregate container requests of {needed}"
            errors.invalid((*here, "requests", MapKey(name)), request, detail, Rule.POD_BELOW_CONTAINERS, total=needed)
    for index, container in enumerate(spec.get("containers", ())):
        for name, limit in container["resources"].get("limits", {}).items():
            pod_limit = resources.get("limits", {}).get(name)
            if pod_limit and parse(limit) > parse(pod_limit):
                named = (*here, "containers", index, MapKey(name), "limits")
                at = (*path, "containers", index, "resources", "limits", name)
                detail = f"must be less than or equal to pod limits of {pod_limit}"
                errors.invalid(
                    named, limit, detail, Rule.NOT_ABOVE, at=at, other=f"resources.limits.{name}: {pod_limit}"
                )
