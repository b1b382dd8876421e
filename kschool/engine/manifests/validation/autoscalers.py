"""HorizontalPodAutoscalers."""

from kschool.engine.problems import Path

from ..codes import Rule
from ..schema import Json
from .errors import Errors

_SOURCES = {
    "Object": "object",
    "Pods": "pods",
    "Resource": "resource",
    "ContainerResource": "containerResource",
    "External": "external",
}
_AMOUNTS = ("averageUtilization", "averageValue", "value")


def check_autoscaler(errors: Errors, autoscaler: Json) -> None:
    spec = autoscaler["spec"]
    least, most = spec["minReplicas"], spec["maxReplicas"]
    errors.at_least(("spec", "minReplicas"), least, 1)
    errors.at_least(("spec", "maxReplicas"), most, 1, "must be greater than 0")
    errors.at_least(("spec", "maxReplicas"), most, least, "must be greater than or equal to `minReplicas`")
    errors.present(spec["scaleTargetRef"], ("spec", "scaleTargetRef"), "kind", "name")
    target = spec["scaleTargetRef"]
    if target["kind"] != "ReplicationController" and "/" not in target.get("apiVersion", ""):
        path, detail = ("spec", "scaleTargetRef", "apiVersion"), "apiVersion must specify API group"
        errors.invalid(path, target.get("apiVersion", ""), detail, Rule.UNSUPPORTED, choices="apps/v1")
    for index, metric in enumerate(spec["metrics"]):
        _metric(errors, metric, ("spec", "metrics", index))
    if least == 0 and not any(metric["type"] in ("Object", "External") for metric in spec["metrics"]):
        detail = "must specify at least one Object or External metric to support scaling to zero replicas"
        errors.forbidden(("spec", "metrics"), detail, Rule.TOO_SMALL, at=("spec", "minReplicas"), low=1)


def _metric(errors: Errors, metric: Json, path: Path) -> None:
    errors.required_choice((*path, "type"), metric["type"], sorted(_SOURCES))
    own = _SOURCES.get(metric["type"])
    if own is None:
        return
    for other in _SOURCES.values():
        if other != own and other in metric:
            errors.forbidden((*path, other), "must populate the given metric source only", Rule.CONFLICT, other=own)
    if own not in metric:
        errors.required((*path, own), "must populate information for the given metric source")
        return
    target, here = metric[own]["target"], (*path, own, "target")
    errors.required_choice((*here, "type"), target["type"], ("Utilization", "Value", "AverageValue"))
    if "averageUtilization" in target:
        errors.at_least((*here, "averageUtilization"), target["averageUtilization"], 1, "must be greater than 0")
    if not any(name in target for name in _AMOUNTS):
        wanted = "averageUtilization" if own in ("resource", "containerResource") else "averageValue"
        errors.required((*here, wanted), "must set either a target raw value or a target utilization")
