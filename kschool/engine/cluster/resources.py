"""A pod's total comes from its containers, init containers, sidecars, pod-level requests and overhead."""

from collections.abc import Mapping

from kschool.engine.manifests import Json
from kschool.engine.manifests.pod_resources import add, aggregate_containers, in_thousandths

Resources = Mapping[str, int]
"""An amount is in millicores for cpu, and in whole units, such as bytes, for everything else."""

ASSUMED_REQUESTS = {"cpu": "100m", "memory": "200Mi"}
"""The NodeResourcesFit score counts these for a container that requests nothing."""


def pod_resources(
    spec: Json, side: str = "requests", *, assumed: Mapping[str, str] | None = None, pod_level: bool = True
) -> Resources:
    """Return what the containers need, or the pod-level amount where there is one, plus the overhead."""
    total = aggregate_containers(spec, side, assumed)
    if pod_level and "resources" in spec:
        total |= in_thousandths(spec["resources"].get(side, {}))
    if "overhead" in spec:
        overhead = in_thousandths(spec["overhead"])
        total = add(total, {name: n for name, n in overhead.items() if side == "requests" or total.get(name)})
    return {name: n if name == "cpu" else -(-n // 1000) for name, n in total.items()}
