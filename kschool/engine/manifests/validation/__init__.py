"""The API server's validation of objects that have their defaults, with its messages and field paths."""

from collections.abc import Callable

from kschool.engine.problems import Problem

from ..kinds import KINDS, WORKLOADS
from ..schema import Json
from . import formats, others, pod_updates, pods, quotas, services, workloads
from .errors import Errors
from .metadata import check_finalizers, check_metadata

_CHECKS: dict[str, Callable[[Errors, Json], None]] = {
    "Pod": pods.check_pod,
    "Node": others.check_node,
    "Deployment": workloads.check_deployment,
    "ReplicaSet": workloads.check_replica_set,
    "DaemonSet": workloads.check_daemon_set,
    "StatefulSet": workloads.check_stateful_set,
    "PodDisruptionBudget": workloads.check_budget,
    "Service": services.check_service,
    "ConfigMap": others.check_config_map,
    "PriorityClass": others.check_priority_class,
    "RuntimeClass": others.check_runtime_class,
    "LimitRange": quotas.check_limit_range,
    "ResourceQuota": quotas.check_quota,
}
_UPDATE_CHECKS: dict[str, Callable[[Errors, Json, Json], None]] = {
    **dict.fromkeys(WORKLOADS, workloads.check_workload_update),
    "Pod": pod_updates.check_pod_update,
    "Node": others.check_node_update,
    "Service": services.check_service_update,
    "ConfigMap": others.check_config_map_update,
    "PriorityClass": others.check_priority_class_update,
    "RuntimeClass": others.check_runtime_class_update,
    "ResourceQuota": quotas.check_quota_update,
}
_NAME_FORMATS: dict[str, formats.Format] = {
    "Namespace": formats.dns_label,
    "StatefulSet": formats.dns_label,
    "Service": formats.service_name,
    "PodDisruptionBudget": formats.path_segment,
}


def validate(manifest: Json) -> list[Problem]:
    errors, kind, metadata = Errors(), KINDS[manifest["kind"]], manifest["metadata"]
    check_metadata(errors, metadata, _NAME_FORMATS.get(kind.name, formats.dns_subdomain), namespaced=kind.namespaced)
    if "finalizers" in metadata and kind.name not in ("PodDisruptionBudget", "RuntimeClass"):
        check_finalizers(errors, metadata["finalizers"], ("metadata", "finalizers"))
    if kind.name in _CHECKS:
        _CHECKS[kind.name](errors, manifest)
    return list(errors)


def validate_update(old: Json, new: Json) -> list[Problem]:
    """Only the rules about what may change; `validate` has the rest."""
    errors = Errors()
    if new["kind"] in _UPDATE_CHECKS:
        _UPDATE_CHECKS[new["kind"]](errors, old, new)
    return list(errors)
