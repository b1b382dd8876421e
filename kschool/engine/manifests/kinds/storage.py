"""Volumes, their claims and classes, and what CSI drivers say of themselves and of each node."""

from ..schema import Json
from ..validation import storage
from .kind import Kind, constants


def _driver_spec(spec: Json) -> None:
    for flag in ("podInfoOnMount", "requiresRepublish", "seLinuxMount", "storageCapacity"):
        spec.setdefault(flag, False)
    spec.setdefault("attachRequired", True)
    spec.setdefault("fsGroupPolicy", "ReadWriteOnceWithFSType")
    spec.setdefault("volumeLifecycleModes", ["Persistent"])


PERSISTENT_VOLUME_CLAIM = Kind(
    "PersistentVolumeClaim",
    "v1",
    "persistentvolumeclaims",
    ("pvc",),
    validate=storage.check_persistent_volume_claim,
    validate_update=storage.check_claim_update,
    initial_status={"phase": "Pending"},
    protection="kubernetes.io/pvc-protection",
    counted_by_plural=True,
)
PERSISTENT_VOLUME = Kind(
    "PersistentVolume",
    "v1",
    "persistentvolumes",
    ("pv",),
    namespaced=False,
    defaults={"PersistentVolumeSpec": constants(persistentVolumeReclaimPolicy="Retain", volumeMode="Filesystem")},
    validate=storage.check_persistent_volume,
    validate_update=storage.check_volume_update,
    initial_status={"phase": "Pending"},
    protection="kubernetes.io/pv-protection",
)
STORAGE_CLASS = Kind(
    "StorageClass",
    "storage.k8s.io/v1",
    "storageclasses",
    ("sc",),
    namespaced=False,
    defaults={"StorageClass": constants(reclaimPolicy="Delete", volumeBindingMode="Immediate")},
    validate=storage.check_storage_class,
    validate_update=storage.check_storage_class_update,
)
CSI_DRIVER = Kind(
    "CSIDriver",
    "storage.k8s.io/v1",
    "csidrivers",
    namespaced=False,
    defaults={"CSIDriverSpec": _driver_spec},
    validate=storage.check_csi_driver,
    validate_update=storage.check_csi_driver_update,
)
CSI_NODE = Kind(
    "CSINode",
    "storage.k8s.io/v1",
    "csinodes",
    namespaced=False,
    validate=storage.check_csi_node,
    validate_update=storage.check_csi_node_update,
)
