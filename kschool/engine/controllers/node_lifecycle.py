"""This controller keeps a node's built-in taints in step with its conditions, and its pods in step with its health."""

from msgspec.structs import replace

from kschool.engine.apiserver.admission import NOT_READY, UNREACHABLE
from kschool.engine.apiserver.objects import with_part
from kschool.engine.cluster import Cause, Cluster, Key, Node, Pod, timestamp
from kschool.engine.cluster.node import conditions_of
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue
from kschool.engine.controllers.kubelet import has_failed
from kschool.engine.controllers.memory import TIMERS
from kschool.engine.manifests import Json

UNSCHEDULABLE = "node.kubernetes.io/unschedulable"
NETWORK_UNAVAILABLE = "node.kubernetes.io/network-unavailable"
OUT_OF_SERVICE = "node.kubernetes.io/out-of-service"
PRESSURES = {
    "node.kubernetes.io/disk-pressure": "DiskPressure",
    "node.kubernetes.io/memory-pressure": "MemoryPressure",
    "node.kubernetes.io/pid-pressure": "PIDPressure",
}
MONITOR_SECONDS = 5

_SOURCE = "node-controller"
_CONDITION_OF_TAINT = {
    NOT_READY: ("Ready", "False"),
    UNREACHABLE: ("Ready", "Unknown"),
    NETWORK_UNAVAILABLE: ("NetworkUnavailable", "True"),
    **{key: (condition, "True") for key, condition in PRESSURES.items()},
}
_MONITOR, _READINESS_CHANGED = "monitor", "readiness changed"
"""A queued node's parts say whether its health is due to be checked, and whether it has just failed or recovered."""


def readiness_changed(old: Json, new: Json) -> bool:
    return conditions_of(old).get("Ready") != conditions_of(new).get("Ready")


def _on_added(cluster: Cluster, queue: WorkQueue, key: Key, old: None, new: Json) -> None:
    cluster.emit(new, _SOURCE, "RegisteredNode", f"Node {key.name} event: Registered Node {key.name} in Controller")
    queue.add_parts(key)


def _on_updated(cluster: Cluster, queue: WorkQueue, key: Key, old: Json, new: Json) -> None:
    queue.add_parts(key)
    if readiness_changed(old, new):
        queue.add_parts(key, _MONITOR, _READINESS_CHANGED)


def _on_deleted(cluster: Cluster, queue: WorkQueue, key: Key, old: Json, new: None) -> None:
    cluster.emit(old, _SOURCE, "RemovingNode", f"Node {key.name} event: Removing Node {key.name} from Controller")


def _on_timer(cluster: Cluster, queue: WorkQueue, key: Key, old: None, new: None) -> None:
    queue.add_parts(key, _MONITOR)


def _sync(this_round: Round, queue: WorkQueue) -> None:
    cluster = this_round.cluster
    for key, parts in queue.items():
        node, due = cluster.nodes.get(key.name), parts or ()
        if node is None:
            continue
        if _READINESS_CHANGED in due:
            _sync_pods(cluster, node)
        _sync_taints(cluster, node, monitoring=_MONITOR in due)
        if is_out_of_service(node):
            for pod in cluster.pods_on(node.name):
                if pod.deleted is not None:
                    cluster.delete_pod(pod.key, Cause.DELETED, force=True)


def is_out_of_service(node: Node) -> bool:
    """With this taint an administrator vouches that a failed node is off, so its pods need not be waited for."""
    return has_failed(node) and any(taint.key == OUT_OF_SERVICE for taint in node.taints)


def _on_pod_terminating(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod) -> None:
    node = cluster.nodes.get(new.node or "") if new.deleted is not None else None
    if node and is_out_of_service(node):
        queue.add_parts(node.key)


def _sync_taints(cluster: Cluster, node: Node, *, monitoring: bool) -> None:
    """NoSchedule taints follow at once. A NoExecute one that does not belong stays until the next check of health."""
    if not (node.taints or node.unschedulable or len(node.conditions) > 1 or has_failed(node)):
        return
    imported = node.manifest["metadata"]["uid"] in cluster.imported
    applies = {
        key: node.conditions.get(condition) == status
        for key, (condition, status) in _CONDITION_OF_TAINT.items()
        if condition in node.conditions or not imported
    }
    belongs = {(key, "NoSchedule"): wanted for key, wanted in (applies | {UNSCHEDULABLE: node.unschedulable}).items()}
    evicting = {(key, "NoExecute"): applies[key] for key in (NOT_READY, UNREACHABLE) if key in applies}
    present = {(taint.key, taint.effect) for taint in node.taints}
    if monitoring:
        belongs |= evicting
    elif any(wanted != (taint in present) for taint, wanted in evicting.items()) and not TIMERS.get(cluster, node.key):
        TIMERS.set(cluster, node.key, cluster.now + MONITOR_SECONDS)
    before = node.manifest.get("spec", {}).get("taints", [])
    taints = [each for each in before if belongs.get((each.get("key", ""), each.get("effect", "")), True)]
    taints += [
        {"effect": effect, "key": key, "timeAdded": timestamp(cluster.now)}
        for (key, effect), wanted in belongs.items()
        if wanted and (key, effect) not in present
    ]
    if taints != before:
        cluster.put(with_part(node.manifest, "spec", taints=taints or None))


def _sync_pods(cluster: Cluster, node: Node) -> None:
    """A failed node's pods are not ready. A kubelet that answers again ends those deleted while it was away."""
    failed = has_failed(node)
    reason = "NodeNotReady" if failed else "NodeReady"
    cluster.emit(node.manifest, _SOURCE if failed else "kubelet", reason, f"Node {node.name} status is now: {reason}")
    for pod in cluster.pods_on(node.name):
        if pod.deleted is not None and node.conditions.get("Ready") != "Unknown":
            cluster.delete_pod(pod.key, Cause.DELETED)
        elif pod.phase == "Running" and pod.ready == failed:
            cluster.put_pod(replace(pod, ready=not failed))
            if failed:
                cluster.emit(pod, _SOURCE, reason, "Node is not ready", warning=True)


CONTROLLER = Controller(
    "node lifecycle",
    [
        Watch(["Node"], [Action.ADD], _on_added),
        Watch(["Node"], (Action.UPDATE, Action.UPDATE_STATUS), _on_updated),
        Watch(["Node"], [Action.DELETE], _on_deleted),
        Watch(["Node"], [Action.RESYNC], _on_timer),
        Watch(["Pod"], [Action.TERMINATE], _on_pod_terminating),
    ],
    _sync,
)
