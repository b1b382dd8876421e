"""The ReplicationController, and the autoscaler that sets a workload's number of replicas."""

from ..schema import Json
from ..validation import autoscalers, workloads
from .kind import Kind


def cpu_metric(percentage: object) -> Json:
    target = {"type": "Utilization", "averageUtilization": percentage}
    return {"type": "Resource", "resource": {"name": "cpu", "target": target}}


def in_served_version(manifest: Json) -> Json:
    """Return an `autoscaling/v1` autoscaler as the API server converts it, and anything else as it is."""
    if (manifest.get("kind"), manifest.get("apiVersion")) != (AUTOSCALER.name, "autoscaling/v1"):
        return manifest
    converted = {**manifest, "apiVersion": AUTOSCALER.api_version, "status": None}
    if isinstance(manifest.get("spec"), dict) and "targetCPUUtilizationPercentage" in manifest["spec"]:
        spec = converted["spec"] = dict(manifest["spec"])
        spec["metrics"] = [cpu_metric(spec.pop("targetCPUUtilizationPercentage"))]
    return converted


def _autoscaler_spec(spec: Json) -> None:
    spec.setdefault("minReplicas", 1)
    spec.setdefault("metrics", [cpu_metric(80)])


def _replication_controller(controller: Json) -> None:
    spec = controller["spec"]
    spec.setdefault("replicas", 1)
    if not spec["minReadySeconds"]:
        del spec["minReadySeconds"]
    if labels := spec.get("template", {}).get("metadata", {}).get("labels"):
        spec.setdefault("selector", dict(labels))
        controller["metadata"].setdefault("labels", dict(labels))


REPLICATION_CONTROLLER = Kind(
    "ReplicationController",
    "v1",
    "replicationcontrollers",
    ("rc",),
    pod_template=("spec", "template"),
    owns=("Pod",),
    selector="map",
    defaults={"ReplicationController": _replication_controller},
    validate=workloads.check_replication_controller,
    initial_status={"replicas": 0},
    has_generation=True,
    counted_by_plural=True,
    in_get_all=True,
    scalable=True,
    exposable=True,
)
AUTOSCALER = Kind(
    "HorizontalPodAutoscaler",
    "autoscaling/v2",
    "horizontalpodautoscalers",
    ("hpa",),
    defaults={"HorizontalPodAutoscalerSpec": _autoscaler_spec},
    validate=autoscalers.check_autoscaler,
    initial_status={"desiredReplicas": 0},
    in_get_all=True,
)
