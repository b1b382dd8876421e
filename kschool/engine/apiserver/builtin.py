"""What is there before anyone writes: the built-in objects, and what a kubelet says about its node."""

from kschool.engine.apiserver.objects import with_part, with_system_fields
from kschool.engine.cluster import Cluster, timestamp
from kschool.engine.cluster.rules import ARCH, HOSTNAME, OS
from kschool.engine.manifests import Json
from kschool.engine.manifests.validation.classes import SYSTEM_PRIORITIES

VERSION = "v1.34.3"
NAMESPACES = ("default", "kube-node-lease", "kube-public", "kube-system")

_ALLOCATABLE = {"cpu": "4", "ephemeral-storage": "100Gi", "memory": "8Gi", "pods": "110"}
_PLATFORM = {
    "beta.kubernetes.io/arch": "amd64",
    "beta.kubernetes.io/os": "linux",
    ARCH: "amd64",
    OS: "linux",
}


def bootstrap(cluster: Cluster) -> None:
    objects = list(map(namespace, NAMESPACES))
    objects += (
        {
            "apiVersion": "scheduling.k8s.io/v1",
            "kind": "PriorityClass",
            "metadata": {"name": name},
            "preemptionPolicy": "PreemptLowerPriority",
            "value": value,
        }
        for name, value in SYSTEM_PRIORITIES.items()
    )
    for manifest in (*objects, _kubernetes_service()):
        cluster.put(with_system_fields(cluster, manifest))


def namespace(name: str) -> Json:
    return active({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})


def active(manifest: Json) -> Json:
    """A namespace always carries its name as a label, for selectors to use."""
    metadata = manifest["metadata"]
    labels = {**metadata.get("labels", {}), "kubernetes.io/metadata.name": metadata["name"]}
    labelled = with_part(manifest, "metadata", labels=labels)
    return {**labelled, "spec": {"finalizers": ["kubernetes"]}, "status": {"phase": "Active"}}


def registered(node: Json) -> Json:
    """Return the node as its kubelet would register it."""
    metadata, status = node["metadata"], node.get("status") or {}
    labels = {**_PLATFORM, HOSTNAME: metadata.get("name", ""), **(metadata.get("labels") or {})}
    allocatable = {**_ALLOCATABLE, **(status.get("allocatable") or status.get("capacity") or {})}
    status = {
        **status,
        "allocatable": allocatable,
        "capacity": status.get("capacity") or allocatable,
        "conditions": [{"type": "Ready", "status": "True"}],
        "nodeInfo": {"kubeletVersion": VERSION},
    }
    return {**node, "metadata": {**metadata, "labels": labels}, "status": status}


def with_transitions(old: Json, node: Json, now: int) -> Json:
    """Whoever changes a condition of a node also notes when."""
    before = {each.get("type"): each.get("status") for each in old.get("status", {}).get("conditions", ())}
    conditions = [
        each if before.get(each.get("type")) == each.get("status") else {**each, "lastTransitionTime": timestamp(now)}
        for each in node.get("status", {}).get("conditions", ())
    ]
    return with_part(node, "status", conditions=conditions or None)


def _kubernetes_service() -> Json:
    labels = {"component": "apiserver", "provider": "kubernetes"}
    return {
        "apiVersion": "v1",
        "kind": "Service",
        "metadata": {"name": "kubernetes", "namespace": "default", "labels": labels},
        "spec": {
            "clusterIP": "10.96.0.1",
            "clusterIPs": ["10.96.0.1"],
            "internalTrafficPolicy": "Cluster",
            "ipFamilies": ["IPv4"],
            "ipFamilyPolicy": "SingleStack",
            "ports": [{"name": "https", "port": 443, "protocol": "TCP", "targetPort": 6443}],
            "sessionAffinity": "None",
            "type": "ClusterIP",
        },
        "status": {"loadBalancer": {}},
    }
