"""A pod is evicted from a node whose NoExecute taints it does not tolerate, or no longer tolerates."""

from msgspec.structs import replace

from kschool.engine.cluster import Cause, Cluster, Node, Pod
from kschool.engine.cluster.rules import Taint
from kschool.engine.controllers.memory import TIMERS
from kschool.engine.limits import spend

REASON = "TaintManagerEviction"
_SOURCE = "taint-eviction-controller"
_LONGEST_TOLERATION = 2**63 // 10**9
"""Upstream counts nanoseconds in 64 bits; longer than that is for ever."""


def review(cluster: Cluster, pod: Pod, node: Node) -> bool:
    """Evict the pod, or start or cancel its countdown. Return True if it was evicted."""
    seconds, taint = shortest_stay(pod, node)
    if taint is None:
        if pod.evict_at is not None:
            cluster.emit(pod, _SOURCE, REASON, f"Cancelling deletion of Pod {pod.namespace}/{pod.name}")
            cluster.put_pod(replace(pod, evict_at=None))
            TIMERS.set(cluster, pod.key, None)
        return False
    # A countdown that is running is never changed, even by a taint that is tolerated for less.
    due = cluster.now if seconds is None else pod.evict_at or cluster.now + seconds
    if due > cluster.now:
        if due != pod.evict_at:
            cluster.put_pod(replace(pod, evict_at=due))
        TIMERS.set(cluster, pod.key, due)
        return False
    cluster.emit(pod, _SOURCE, REASON, f"Marking for deletion Pod {pod.namespace}/{pod.name}")
    cluster.delete_pod(pod.key, Cause.TAINT, taint=taint)
    TIMERS.set(cluster, pod.key, None)
    return True


def shortest_stay(pod: Pod, node: Node) -> tuple[int | None, Taint | None]:
    """Return the seconds that the pod may stay, and the taint that limits them. None is for an untolerated taint.

    Only the first toleration that matches a taint counts.
    """
    shortest: tuple[int, Taint | None] = (_LONGEST_TOLERATION, None)
    tolerations = pod.template.tolerations
    for taint in node.taints:
        if taint.effect == "NoExecute":
            spend(1 + len(tolerations) // 4)
            match = next((each for each in tolerations if each.tolerates(taint)), None)
            if match is None:
                return None, taint
            if match.seconds is not None and match.seconds < shortest[0]:
                shortest = match.seconds, taint
    return shortest
