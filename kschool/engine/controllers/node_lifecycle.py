"""Keeps a node's built-in taints in step with its conditions, and its pods in step with its health."""

from kschool.engine.apiserver.admission import NOT_READY, UNREACHABLE
from kschool.engine.apiserver.objects import with_part
from kschool.engine.cluster import Cause, Cluster, Node, timestamp
from kschool.engine.cluster.rules import Taint
from kschool.engine.controllers.kubelet import has_failed
from kschool.engine.controllers.memory import ALARMS
from kschool.engine.manifests import Json

UNSCHEDULABLE = "node.kubernetes.io/unschedulable"
NETWORK_UNAVAILABLE = "node.kubernetes.io/network-unavailable"
PRESSURES = {
    "node.kubernetes.io/disk-pressure": "DiskPressure",
    "node.kubernetes.io/memory-pressure": "MemoryPressure",
    "node.kubernetes.io/pid-pressure": "PIDPressure",
}
MONITOR_SECONDS = 5

_SOURCE = "node-controller"
_SIGNS = {
    NOT_READY: ("Ready", "False"),
    UNREACHABLE: ("Ready", "Unknown"),
    NETWORK_UNAVAILABLE: ("NetworkUnavailable", "True"),
    **{key: (condition, "True") for key, condition in PRESSURES.items()},
}


def announce(cluster: Cluster, node: Json, *, joined: bool) -> None:
    name = node["metadata"]["name"]
    reason, what = (
        ("RegisteredNode", f"Registered Node {name} in") if joined else ("RemovingNode", f"Removing Node {name} from")
    )
    cluster.emit(node, _SOURCE, reason, f"Node {name} event: {what} Controller")


def sync_taints(cluster: Cluster, node: Node, *, monitoring: bool) -> None:
    """NoSchedule taints follow at once. A NoExecute one that does not belong stays until the next check of health."""
    if not (node.taints or node.unschedulable or len(node.conditions) > 1 or has_failed(node)):
        return
    imported = node.manifest["metadata"]["uid"] in cluster.imported
    signs = {
        key: node.conditions.get(condition) == status
        for key, (condition, status) in _SIGNS.items()
        if condition in node.conditions or not imported
    }
    belongs = {(key, "NoSchedule"): sign for key, sign in (signs | {UNSCHEDULABLE: node.unschedulable}).items()}
    evicting = {(key, "NoExecute"): signs[key] for key in (NOT_READY, UNREACHABLE) if key in signs}
    present = {(taint.key, taint.effect) for taint in node.taints}
    if monitoring:
        belongs |= evicting
    elif any(sign != (taint in present) for taint, sign in evicting.items()) and not ALARMS.get(cluster, node.key):
        ALARMS.set(cluster, node.key, cluster.now + MONITOR_SECONDS)
    before = node.manifest.get("spec", {}).get("taints", [])
    taints = [each for each in before if belongs.get(Taint.of(each)[::2], True)] + [
        {"effect": effect, "key": key, "timeAdded": timestamp(cluster.now)}
        for (key, effect), sign in belongs.items()
        if sign and (key, effect) not in present
    ]
    if taints != before:
        cluster.put(with_part(node.manifest, "spec", taints=taints or None))


def on_health_changed(cluster: Cluster, node: Node) -> None:
    """A failed node's pods are not ready. A kubelet that answers again ends those deleted while it was away."""
    failed = has_failed(node)
    reason = "NodeNotReady" if failed else "NodeReady"
    cluster.emit(node.manifest, _SOURCE if failed else "kubelet", reason, f"Node {node.name} status is now: {reason}")
    for pod in cluster.pods_on(node.name):
        if pod.deleted is not None and node.conditions.get("Ready") != "Unknown":
            cluster.delete_pod(pod.key, Cause.DELETED)
        elif pod.phase == "Running" and pod.ready == failed:
            cluster.put_pod(pod._replace(ready=not failed))
            if failed:
                cluster.emit(pod, _SOURCE, reason, "Node is not ready", warning=True)
