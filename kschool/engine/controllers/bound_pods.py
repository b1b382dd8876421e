"""Once a pod has a node, it starts or is rejected there, and may later be evicted or collected."""

from msgspec.structs import replace

from kschool.engine.cluster import Cause, Cluster, Key, Node, Pod
from kschool.engine.cluster.rules import Taint
from kschool.engine.controllers import kubelet, looping, taint_eviction
from kschool.engine.controllers.framework import WRITES, Action, Controller, Round, Watch, WorkQueue, enqueue_object
from kschool.engine.controllers.memory import TIMERS, PerObject
from kschool.engine.controllers.node_lifecycle import readiness_changed
from kschool.engine.limits import spend
from kschool.engine.manifests import Json

GRACE_SECONDS = 30
MISSING_NODE_SECONDS = 60
"""Upstream looks every 20 seconds, and gives a missing node 40 more to turn up."""

_COLLECT_AT: PerObject[int] = PerObject("collect at")
"""This is when a pod whose node is gone will be collected."""


def _on_pod(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod | None, new: Pod) -> None:
    if new.node:
        queue.add(key)


def _on_claim(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json | None) -> None:
    for pod in cluster.pods_using(key):
        if pod.node and pod.phase == "Pending":
            queue.add(pod.key)


def _on_node(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json | None) -> None:
    if old and new and not readiness_changed(old, new) and _evicting_taints(old) == _evicting_taints(new):
        return
    for pod in cluster.pods_on(key.name):
        queue.add(pod.key)


def _evicting_taints(node: Json) -> set[Taint]:
    return {Taint.of(taint) for taint in node.get("spec", {}).get("taints", ()) if taint.get("effect") == "NoExecute"}


def _sync(this_round: Round, queue: WorkQueue) -> None:
    cluster = this_round.cluster
    owners_started: set[Key] = set()
    owners_failed: dict[Key, tuple[str, str]] = {}
    for key in queue:
        pod = cluster.pods.get(key)
        if not (pod and pod.node):
            continue
        node = cluster.nodes.get(pod.node)
        if node is None:
            _lose_node(cluster, pod)
            continue
        if pod.deleted is not None and not kubelet.has_failed(node):  # It was stopping when it was exported.
            _collect_after(cluster, pod, GRACE_SECONDS)
            continue
        starting = kubelet.is_responsible(cluster, pod, node)
        reason = _reject_or_evict(cluster, pod, node, starting)
        if reason and pod.phase == "Pending":
            owners_failed[pod.template.owner or key] = node.name, reason
        elif starting and kubelet.has_its_volumes(cluster, pod):
            cluster.start_pod(cluster.pods[key])
            owners_started.add(pod.template.owner or key)
    for owner in owners_started - owners_failed.keys():
        looping.end_loop(cluster, owner)
    for owner, (node_name, why) in owners_failed.items():
        looping.count_round(cluster, owner, node_name, why)


def _reject_or_evict(cluster: Cluster, pod: Pod, node: Node, starting: bool) -> str | None:
    """Return the reason if the kubelet rejects the pod, or a taint evicts it."""
    reason = kubelet.reject(cluster, pod, node) if starting and pod.template.node_name else None
    if _COLLECT_AT.get(cluster, pod.key):
        _COLLECT_AT.set(cluster, pod.key, None)
        TIMERS.set(cluster, pod.key, None)
    may_be_evicted = (node.taints or pod.evict_at) and pod.deleted is None
    if may_be_evicted and taint_eviction.review(cluster, cluster.pods[pod.key], node):
        return reason or taint_eviction.REASON
    return reason


def _lose_node(cluster: Cluster, pod: Pod) -> None:
    spend(3)
    if pod.evict_at is not None:
        cluster.put_pod(replace(pod, evict_at=None))
    if pod.uid not in cluster.imported:  # An export may hold only some of the nodes.
        _collect_after(cluster, pod, MISSING_NODE_SECONDS)


def _collect_after(cluster: Cluster, pod: Pod, seconds: int) -> None:
    due = _COLLECT_AT.get(cluster, pod.key) or cluster.now + seconds
    if due <= cluster.now:
        cluster.delete_pod(pod.key, Cause.NODE_GONE, force=True)
    else:
        _COLLECT_AT.set(cluster, pod.key, due)
        TIMERS.set(cluster, pod.key, due)


CONTROLLER = Controller(
    "bound pods",
    [
        Watch(["Pod"], (Action.ADD, Action.UPDATE), _on_pod),
        Watch(["Pod"], (Action.BIND, Action.RESYNC), enqueue_object),
        Watch(["PersistentVolumeClaim"], WRITES, _on_claim),
        Watch(["Node"], WRITES, _on_node),
    ],
    _sync,
)
