"""What the containers of a pod add up to."""

from fractions import Fraction

from .quantity import parse
from .schema import Json


def is_pod_level(resource: str) -> bool:
    return resource in ("cpu", "memory") or resource.startswith("hugepages-")


def container_totals(spec: Json, side: str) -> dict[str, Fraction]:
    """The most that a pod's containers ask at any one time. Sidecars run beside everything that starts after them."""
    running: dict[str, Fraction] = {}
    peak: dict[str, Fraction] = {}
    for group in ("initContainers", "containers"):
        for container in spec.get(group, ()):
            for name, quantity in container["resources"].get(side, {}).items():
                total = running.get(name, 0) + parse(quantity)
                peak[name] = max(peak.get(name, total), total)
                if group == "containers" or container.get("restartPolicy") == "Always":
                    running[name] = total
    return peak
