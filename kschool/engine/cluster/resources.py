"""What a pod asks for, from its containers, init containers, sidecars, pod-level requests and overhead."""

import math
from collections.abc import Mapping
from functools import lru_cache

from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import parse

Resources = Mapping[str, int]
"""Millicores for cpu; whole units, such as bytes, for everything else."""

ASSUMED_REQUESTS = {"cpu": "100m", "memory": "200Mi"}
"""What the NodeResourcesFit score counts for a container that requests nothing."""


def is_sidecar(init_container: Json) -> bool:
    return init_container.get("restartPolicy") == "Always"


def pod_resources(
    spec: Json, side: str = "requests", *, assumed: Mapping[str, str] | None = None, pod_level: bool = True
) -> Resources:
    """The most that the pod needs at any one time: init containers run one by one, beside earlier sidecars."""

    def amounts(holder: Json) -> dict[str, int]:
        return _exact({**(assumed or {}), **holder.get("resources", {}).get(side, {})})

    running: dict[str, int] = {}
    peak: dict[str, int] = {}
    for container in spec.get("initContainers", ()):
        with_sidecars = _sum(running, amounts(container))
        peak = _larger(peak, with_sidecars)
        if is_sidecar(container):
            running = with_sidecars
    for container in spec.get("containers", ()):
        running = _sum(running, amounts(container))
    total = _larger(running, peak) if peak else running
    if pod_level and "resources" in spec:
        total |= _exact(spec["resources"].get(side, {}))
    if "overhead" in spec:
        overhead = _exact(spec["overhead"])
        total = _sum(total, {name: n for name, n in overhead.items() if side == "requests" or total.get(name)})
    return {name: n if name == "cpu" else -(-n // 1000) for name, n in total.items()}


def _exact(quantities: Mapping[str, str]) -> dict[str, int]:
    """Thousandths, because Kubernetes adds first and rounds afterwards."""
    return {name: thousandths(quantity) for name, quantity in quantities.items()}


@lru_cache(maxsize=1024)
def thousandths(quantity: str) -> int:
    return math.ceil(parse(quantity) * 1000)


def _sum(first: dict[str, int], second: dict[str, int]) -> dict[str, int]:
    if not (first and second):
        return first | second
    return first | {name: first.get(name, 0) + amount for name, amount in second.items()}


def _larger(first: dict[str, int], second: dict[str, int]) -> dict[str, int]:
    return first | {name: max(first.get(name, 0), amount) for name, amount in second.items()}
