"""The API server's defaulting: an object as it would be stored, before admission."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from kschool.engine.limits import spend

from .quantity import canonical, format_quantity, parse
from .schema import TYPES, Field, Json

_CONTAINER = {"terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File"}
_LATEST = re.compile(r"([\w.:-]+/)?[a-z0-9._/-]+(:latest(@.+)?)?")
"""A well-formed image name with the tag `latest`, or with neither tag nor digest."""
_FILE_MODE = {"defaultMode": 0o644}
_CONSTANTS: dict[str, Json] = {
    "PodSpec": {
        "dnsPolicy": "ClusterFirst",
        "restartPolicy": "Always",
        "schedulerName": "default-scheduler",
        "securityContext": {},
        "terminationGracePeriodSeconds": 30,
    },
    "Container": _CONTAINER,
    "EphemeralContainer": _CONTAINER,
    "ContainerPort": {"protocol": "TCP"},
    "Probe": {"timeoutSeconds": 1, "periodSeconds": 10, "successThreshold": 1, "failureThreshold": 3},
    "HTTPGetAction": {"path": "/", "scheme": "HTTP", "port": 0},
    "TCPSocketAction": {"port": 0},
    "ObjectFieldSelector": {"apiVersion": "v1"},
    "ResourceFieldSelector": {"divisor": "0"},
    "HostPathVolumeSource": {"type": ""},
    "ConfigMapVolumeSource": _FILE_MODE,
    "SecretVolumeSource": _FILE_MODE,
    "DownwardAPIVolumeSource": _FILE_MODE,
    "ProjectedVolumeSource": _FILE_MODE,
    "ServiceAccountTokenProjection": {"expirationSeconds": 3600},
    "PersistentVolumeClaimSpec": {"volumeMode": "Filesystem"},
    "DeploymentSpec": {"replicas": 1, "revisionHistoryLimit": 10, "progressDeadlineSeconds": 600},
    "ReplicaSetSpec": {"replicas": 1},
    "DaemonSetSpec": {"revisionHistoryLimit": 10},
    "StatefulSetSpec": {
        "replicas": 1,
        "revisionHistoryLimit": 10,
        "podManagementPolicy": "OrderedReady",
        "persistentVolumeClaimRetentionPolicy": {"whenDeleted": "Retain", "whenScaled": "Retain"},
    },
    "StatefulSetPersistentVolumeClaimRetentionPolicy": {"whenDeleted": "Retain", "whenScaled": "Retain"},
    "ServiceSpec": {"type": "ClusterIP", "sessionAffinity": "None"},
    "ServicePort": {"protocol": "TCP"},
    "PriorityClass": {"preemptionPolicy": "PreemptLowerPriority"},
}

# Go keeps a zero value only behind a pointer. Most optional strings are not pointers; most numbers and flags are.
_KEPT_WHEN_EMPTY = {
    "runtimeClassName", "preemptionPolicy", "nodeAffinityPolicy", "nodeTaintsPolicy", "storageClassName",
    "unhealthyPodEvictionPolicy", "minAvailable", "maxUnavailable", "maxSurge", "mountPropagation",
    "internalTrafficPolicy",
}  # fmt: skip
_DROPPED_WHEN_ZERO = {
    "hostPort", "nodePort", "minReadySeconds", "initialDelaySeconds", "timeoutSeconds", "periodSeconds",
    "successThreshold", "failureThreshold", "hostNetwork", "hostPID", "hostIPC", "unschedulable", "paused",
    "readOnly", "globalDefault", "stdin", "stdinOnce", "tty", "publishNotReadyAddresses", "generation",
}  # fmt: skip
_ALWAYS = {
    owner: [field for field in fields.values() if field.always and field.name != "status"]
    for owner, fields in TYPES.items()
    if not owner.endswith(("Status", "Info"))
}


def with_defaults(manifest: Json) -> Json:
    """A copy with defaults filled in, quantities canonical, and nulls and empty values gone. It must decode."""
    return defaulted(manifest, manifest["kind"])


def defaulted(value: Json, owner: str) -> Json:
    """The same for any structure of the schema."""
    fields, result = TYPES[owner], {}
    for name, child in value.items():
        field = fields[name]
        if not child:
            if not _is_dropped(child, field):
                result[name] = _element(child, field.element)
        elif field.type == "string":
            result[name] = child
        elif field.type in TYPES:
            result[name] = defaulted(child, field.type)
        elif field.shape == "single":
            result[name] = _element(child, field.element)
        elif field.shape == "list":
            result[name] = [_element(item, field.element) for item in child]
        else:
            result[name] = {key: _element(item, field.element) for key, item in child.items()}
    for field in _ALWAYS.get(owner, ()):
        if field.name not in result:
            result[field.name] = _element(None, field.element)
    if owner in _CONSTANTS:
        for name, constant in _CONSTANTS[owner].items():
            if name not in result:
                result[name] = dict(constant) if isinstance(constant, dict) else constant
    if owner in _RULES:
        _RULES[owner](result)
    return result


def _is_dropped(empty: Any, field: Field) -> bool:
    if empty is None or field.shape != "single":
        return True
    return field.name not in _KEPT_WHEN_EMPTY if empty == "" else field.name in _DROPPED_WHEN_ZERO


def _element(value: Any, element: str) -> Any:
    """A null that is kept, as in a list or a map, becomes its type's zero."""
    if element in TYPES:
        return defaulted(value or {}, element)
    if element == "Quantity":
        return canonical(value or 0)
    if value is None:
        return {"int32": 0, "int64": 0, "boolean": False, "Time": None}.get(element, "")
    return value


def _container(container: Json) -> None:
    if "imagePullPolicy" not in container:
        container["imagePullPolicy"] = "Always" if _LATEST.fullmatch(container.get("image", "")) else "IfNotPresent"


def _pod_spec(spec: Json) -> None:
    spend(20 + 20 * len(spec.get("containers", ())))
    for group in ("containers", "initContainers"):
        for container in spec.get(group, ()):  # But for sidecars, a container's own policy is behind a feature gate.
            if group == "containers" or container.get("restartPolicy") != "Always":
                container.pop("restartPolicy", None)
    if account := spec.get("serviceAccountName") or spec.get("serviceAccount"):
        spec["serviceAccountName"] = spec["serviceAccount"] = account


def _pod(pod: Json) -> None:
    """These apply to pods, and not to templates."""
    spec = pod["spec"]
    spec.setdefault("enableServiceLinks", True)
    if spec["terminationGracePeriodSeconds"] < 0:
        spec["terminationGracePeriodSeconds"] = 1
    for container in (*spec.get("containers", ()), *spec.get("initContainers", ())):
        resources = container["resources"]
        if "limits" in resources:
            resources["requests"] = resources["limits"] | resources.get("requests", {})
        if "hostNetwork" in spec:
            for port in container.get("ports", ()):
                port.setdefault("hostPort", port["containerPort"])
    if limits := spec.get("resources", {}).get("limits"):
        totals = {
            name: total for name, total in container_totals(spec, "requests").items() if name in ("cpu", "memory")
        }
        requests = {name: limit for name, limit in limits.items() if is_pod_level(name)}
        requests |= {name: format_quantity(total, binary=name == "memory") for name, total in totals.items()}
        if requests := requests | spec["resources"].get("requests", {}):
            spec["resources"]["requests"] = requests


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


def _volume(volume: Json) -> None:
    if len(volume) == 1:
        volume["emptyDir"] = {}


def _rolling(**limits: str | int) -> Callable[[Json], None]:
    def rule(strategy: Json) -> None:
        if strategy.setdefault("type", "RollingUpdate") == "RollingUpdate":
            strategy["rollingUpdate"] = limits | strategy.get("rollingUpdate", {})

    return rule


def _stateful_strategy(strategy: Json) -> None:
    if "type" not in strategy:
        strategy.update(type="RollingUpdate", rollingUpdate=strategy.get("rollingUpdate", {}))
    if "rollingUpdate" in strategy:
        strategy["rollingUpdate"].pop("maxUnavailable", None)  # Behind a feature gate that is off.
        if strategy["type"] == "RollingUpdate":
            strategy["rollingUpdate"].setdefault("partition", 0)


def _service_spec(spec: Json) -> None:
    for port in spec.get("ports", ()):
        port["targetPort"] = port.get("targetPort") or port["port"]
    if spec["sessionAffinity"] == "None":
        spec.pop("sessionAffinityConfig", None)
    elif spec["sessionAffinity"] == "ClientIP":
        spec.setdefault("sessionAffinityConfig", {}).setdefault("clientIP", {}).setdefault("timeoutSeconds", 10800)
    if is_external(spec):
        spec.setdefault("externalTrafficPolicy", "Cluster")
    if spec["type"] != "ExternalName":
        spec.setdefault("internalTrafficPolicy", "Cluster")
    if spec["type"] == "LoadBalancer":
        spec.setdefault("allocateLoadBalancerNodePorts", True)


def is_external(service: Json) -> bool:
    return service["type"] in ("NodePort", "LoadBalancer") or (
        service["type"] == "ClusterIP" and "externalIPs" in service
    )


def _limit_range_item(item: Json) -> None:
    if item["type"] == "Container":
        default = item.get("max", {}) | item.get("default", {})
        request = item.get("min", {}) | default | item.get("defaultRequest", {})
        item.update({name: value for name, value in (("default", default), ("defaultRequest", request)) if value})


def _namespace(namespace: Json) -> None:
    metadata = namespace["metadata"]
    if "name" in metadata:
        metadata.setdefault("labels", {})["kubernetes.io/metadata.name"] = metadata["name"]


def _node_status(status: Json) -> None:
    if "capacity" in status:
        status.setdefault("allocatable", dict(status["capacity"]))


_RULES: dict[str, Callable[[Json], None]] = {
    "Pod": _pod,
    "PodSpec": _pod_spec,
    "Container": _container,
    "EphemeralContainer": _container,
    "Volume": _volume,
    "DeploymentStrategy": _rolling(maxSurge="25%", maxUnavailable="25%"),
    "DaemonSetUpdateStrategy": _rolling(maxSurge=0, maxUnavailable=1),
    "StatefulSetUpdateStrategy": _stateful_strategy,
    "ServiceSpec": _service_spec,
    "LimitRangeItem": _limit_range_item,
    "Namespace": _namespace,
    "NodeStatus": _node_status,
}
