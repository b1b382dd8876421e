"""What happens to a pod once it has a node: it starts or is rejected, and may be evicted or collected."""

from collections.abc import Iterable

from kschool.engine.cluster import Cause, Cluster, Key, Pod
from kschool.engine.controllers import kubelet, looping, taint_eviction
from kschool.engine.controllers.memory import ALARMS, Memo
from kschool.engine.limits import spend

MISSING_NODE_SECONDS = 60
"""Upstream looks every 20 seconds, and gives a missing node 40 more to turn up."""

_STRANDED: Memo[int] = Memo("stranded until")


def tend(cluster: Cluster, keys: Iterable[Key]) -> None:
    settled: set[Key] = set()
    ended: dict[Key, tuple[str, str]] = {}
    for key in keys:
        if not ((pod := cluster.pods.get(key)) and pod.node):
            continue
        if not (node := cluster.nodes.get(pod.node)):
            _collect_in_time(cluster, pod)
            continue
        arriving = kubelet.is_responsible(cluster, pod, node)
        reason = kubelet.reject(cluster, pod, node) if arriving and pod.template.node_name else None
        if _STRANDED.get(cluster, key):
            _STRANDED.set(cluster, key, None)
            ALARMS.set(cluster, key, None)
        if (
            (node.taints or pod.evict_at)
            and pod.deleted is None
            and taint_eviction.review(cluster, cluster.pods[key], node)
        ):
            reason = reason or taint_eviction.REASON
        if reason and pod.phase == "Pending":
            ended[pod.template.owner or key] = node.name, reason
        elif arriving:
            cluster.start_pod(cluster.pods[key])
            settled.add(pod.template.owner or key)
    for owner in settled - ended.keys():
        looping.end_loop(cluster, owner)
    for owner, (node_name, why) in ended.items():
        looping.count_round(cluster, owner, node_name, why)


def _collect_in_time(cluster: Cluster, pod: Pod) -> None:
    spend(3)
    if pod.evict_at is not None:
        cluster.put_pod(pod._replace(evict_at=None))
    if pod.uid in cluster.imported:
        return
    due = _STRANDED.get(cluster, pod.key) or cluster.now + MISSING_NODE_SECONDS
    if due <= cluster.now:
        cluster.delete_pod(pod.key, Cause.NODE_GONE, force=True)
    else:
        _STRANDED.set(cluster, pod.key, due)
        ALARMS.set(cluster, pod.key, due)
