"""What the containers of a pod add up to."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from .quantity import parse
from .schema import Json


def is_pod_level(resource: str) -> bool:
    return resource in ("cpu", "memory") or resource.startswith("hugepages-")


def is_sidecar(init_container: Json) -> bool:
    return init_container.get("restartPolicy") == "Always"


def aggregate_containers(spec: Json, side: str, assumed: Mapping[str, str] | None = None) -> dict[str, int]:
    """Return the most that the containers need at any one time, in thousandths: Kubernetes rounds only the total.

    Init containers run one by one, each beside the sidecars before it. `assumed` stands in for a missing amount.
    """

    def amounts(container: Json) -> dict[str, int]:
        return in_thousandths({**(assumed or {}), **container.get("resources", {}).get(side, {})})

    running: dict[str, int] = {}
    peak: dict[str, int] = {}
    for container in spec.get("initContainers", ()):
        with_sidecars = add(running, amounts(container))
        peak = _larger(peak, with_sidecars)
        if is_sidecar(container):
            running = with_sidecars
    for container in spec.get("containers", ()):
        running = add(running, amounts(container))
    return _larger(running, peak) if peak else running


def container_totals(spec: Json, side: str) -> dict[str, Fraction]:
    """Return the same totals in the units of a parsed quantity."""
    return {name: Fraction(total, 1000) for name, total in aggregate_containers(spec, side).items()}


def in_thousandths(quantities: Mapping[str, str]) -> dict[str, int]:
    return {name: thousandths(quantity) for name, quantity in quantities.items()}


@lru_cache(maxsize=1024)
def thousandths(quantity: str) -> int:
    return math.ceil(parse(quantity) * 1000)


def add(first: dict[str, int], second: dict[str, int]) -> dict[str, int]:
    if not (first and second):
        return first | second
    return first | {name: first.get(name, 0) + amount for name, amount in second.items()}


def _larger(first: dict[str, int], second: dict[str, int]) -> dict[str, int]:
    return first | {name: max(first.get(name, 0), amount) for name, amount in second.items()}
