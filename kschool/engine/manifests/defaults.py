"""The API server's defaulting: an object as it would be stored, before admission.

The structures that many kinds share have their defaults here. Each kind declares the rest.
"""

import re
from typing import Any

from kschool.engine.limits import spend

from .kinds import KINDS
from .kinds.kind import Defaulter
from .pod_resources import is_sidecar
from .quantity import canonical
from .schema import TYPES, Field, Json

_CONTAINER = {"terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File"}
_LATEST = re.compile(r"([\w.:-]+/)?[a-z0-9._/-]+(:latest(@.+)?)?")
"""This matches a well-formed image name with the tag `latest`, or with neither tag nor digest."""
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
    """Return a copy of a decodable manifest, with defaults, canonical quantities, and no nulls or empty values."""
    return defaulted(manifest, manifest["kind"])


def defaulted(value: Json, owner: str) -> Json:
    """Return a copy of any structure of the schema, with its defaults."""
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
        elif field.element == "string":
            result[name] = {key: item or "" for key, item in child.items()}
        else:
            result[name] = {key: _element(item, field.element) for key, item in child.items()}
    for field in _ALWAYS.get(owner, ()):
        if field.name not in result:
            result[field.name] = _element(None, field.element)
    if owner in _CONSTANTS:
        for name, constant in _CONSTANTS[owner].items():
            if name not in result:
                result[name] = dict(constant) if isinstance(constant, dict) else constant
    if owner in _DEFAULTERS:
        _DEFAULTERS[owner](result)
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
            if group == "containers" or not is_sidecar(container):
                container.pop("restartPolicy", None)
    account = spec.get("serviceAccountName") or spec.get("serviceAccount")
    if account:
        spec["serviceAccountName"] = spec["serviceAccount"] = account


def _volume(volume: Json) -> None:
    if len(volume) == 1:
        volume["emptyDir"] = {}


_DEFAULTERS: dict[str, Defaulter] = {
    "PodSpec": _pod_spec,
    "Container": _container,
    "EphemeralContainer": _container,
    "Volume": _volume,
    **{structure: defaulter for kind in KINDS.values() for structure, defaulter in kind.defaults.items()},
}
