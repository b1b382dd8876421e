"""This stands in for the provisioner of every class: it makes a volume at once, in one zone."""

from kschool.engine.apiserver.claims import protected
from kschool.engine.apiserver.objects import with_system_fields
from kschool.engine.cluster import Cluster
from kschool.engine.cluster.rules import ZONE
from kschool.engine.cluster.volumes import (
    PROVISIONED_BY,
    SELECTED_NODE,
    VOLUME,
    admits,
    allowed_terms,
    annotation,
    reference_to,
    requested_storage,
)
from kschool.engine.limits import spend
from kschool.engine.manifests import Json

NODE_LOCAL_PROVISIONERS = frozenset((
    "hostpath.csi.k8s.io", "local.csi.openebs.io", "microk8s.io/hostpath", "openebs.io/local", "rancher.io/local-path",
    "topolvm.io", "zfs.csi.openebs.io",
))  # fmt: skip
"""These well-known provisioners tie a volume to one node, which their stand-in does not."""


def provision(cluster: Cluster, claim: Json, storage_class: Json) -> Json | None:
    """Return the new volume, or None while the nodes have zones but the class allows none of them."""
    selected = annotation(claim, SELECTED_NODE)
    nodes = [cluster.nodes[name] for name in ([selected] if selected else cluster.nodes) if name in cluster.nodes]
    spend(40 + len(nodes))
    zoned, allowed = [node.labels for node in nodes if ZONE in node.labels], allowed_terms(storage_class)
    zone = min((labels[ZONE] for labels in zoned if admits(allowed, labels)), default=None)
    if zoned and zone is None:
        return None
    name, provisioner = f"pvc-{claim['metadata']['uid']}", storage_class["provisioner"]
    spec = {
        "accessModes": claim["spec"].get("accessModes", []),
        "capacity": {"storage": requested_storage(claim)},
        "claimRef": reference_to(claim),
        "csi": {"driver": provisioner.replace("/", "."), "volumeHandle": name},
        "persistentVolumeReclaimPolicy": storage_class["reclaimPolicy"],
        "storageClassName": storage_class["metadata"]["name"],
        "volumeMode": claim["spec"]["volumeMode"],
    }
    if zone is not None:
        in_zone = {"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]}
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [in_zone]}}
    metadata = {"name": name, "annotations": {PROVISIONED_BY: provisioner}}
    volume = {"apiVersion": "v1", "kind": VOLUME, "metadata": metadata, "spec": spec, "status": {"phase": "Pending"}}
    cluster.emit(claim, provisioner, "ProvisioningSucceeded", f"Successfully provisioned volume {name}")
    return protected(with_system_fields(cluster, volume))
