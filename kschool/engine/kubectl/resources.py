"""The names by which kubectl knows each kind of object."""

from kschool.engine.kubectl.codes import Code, nearest, note, some
from kschool.engine.kubectl.failure import Failure
from kschool.engine.manifests.decoding import quoted
from kschool.engine.manifests.kinds import KINDS, Kind

ALL_CATEGORY = ("Pod", "Service", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet")

_NEVER_PRESENT = (
    Kind("CronJob", "batch/v1", "cronjobs", ("cj",), True),
    Kind("CustomResourceDefinition", "apiextensions.k8s.io/v1", "customresourcedefinitions", ("crd", "crds"), False),
    Kind("Endpoints", "v1", "endpoints", ("ep",), True),
    Kind("HorizontalPodAutoscaler", "autoscaling/v2", "horizontalpodautoscalers", ("hpa",), True),
    Kind("Ingress", "networking.k8s.io/v1", "ingresses", ("ing",), True),
    Kind("Job", "batch/v1", "jobs", (), True),
    Kind("NetworkPolicy", "networking.k8s.io/v1", "networkpolicies", ("netpol",), True),
    Kind("PersistentVolume", "v1", "persistentvolumes", ("pv",), False),
    Kind("PersistentVolumeClaim", "v1", "persistentvolumeclaims", ("pvc",), True),
    Kind("ReplicationController", "v1", "replicationcontrollers", ("rc",), True),
    Kind("Role", "rbac.authorization.k8s.io/v1", "roles", (), True),
    Kind("RoleBinding", "rbac.authorization.k8s.io/v1", "rolebindings", (), True),
    Kind("Secret", "v1", "secrets", (), True),
    Kind("ServiceAccount", "v1", "serviceaccounts", ("sa",), True),
    Kind("StorageClass", "storage.k8s.io/v1", "storageclasses", ("sc",), False),
)
"""Real kinds that can be asked for, though a simulated cluster has none."""

KNOWN = {kind.name: kind for kind in _NEVER_PRESENT} | KINDS
_BY_NAME = {name: kind for kind in KNOWN.values() for name in (kind.name.lower(), kind.plural)}
_BY_SHORT_NAME = {name: kind for kind in KNOWN.values() for name in kind.short_names}


def find_kind(typed: str) -> Kind | None:
    """Reads `po`, `Pod`, `deployments.apps` and `deployments.v1.apps`."""
    name, _, group = typed.partition(".")
    kind = _BY_SHORT_NAME.get(name) or _BY_NAME.get(name.lower())
    return kind if kind and kind.group.startswith(group.removeprefix(f"{_version(kind)}.")) else None


def kind_named(typed: str) -> Kind:
    if kind := find_kind(typed):
        return kind
    plurals = [kind.plural for kind in KINDS.values()]
    advice = nearest(typed, plurals) or [note(Code.REAL_TYPES, typed=typed, types=some(plurals))]
    raise Failure(f"error: the server doesn't have a resource type {quoted(typed.partition('.')[0])}", *advice)


def _version(kind: Kind) -> str:
    return kind.api_version.rpartition("/")[2]


def singular(kind_name: str) -> str:
    """Such as `deployment.apps`."""
    return f"{kind_name.lower()}.{KNOWN[kind_name].group}".rstrip(".")


def plural(kind_name: str) -> str:
    """Such as `deployments.apps`."""
    return f"{KNOWN[kind_name].plural}.{KNOWN[kind_name].group}".rstrip(".")


def group_version_resource(kind: Kind) -> str:
    return f"{kind.group}/{_version(kind)}, Resource={kind.plural}"
