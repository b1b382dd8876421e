"""The kubelet ends pods as time passes.

A container that runs `sleep N` ends after N seconds, and its pod has succeeded once all its containers have ended.
A pod that is still there when its `activeDeadlineSeconds` runs out has failed.
"""

from msgspec.structs import replace

from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue
from kschool.engine.controllers.kubelet import has_failed
from kschool.engine.controllers.memory import TIMERS, PerObject
from kschool.engine.controllers.node_lifecycle import readiness_changed
from kschool.engine.controllers.status import resync_at_earliest
from kschool.engine.manifests import Json

DEADLINE_EXCEEDED = "DeadlineExceeded"

_PAST_DEADLINE = "Pod was active on the node longer than the specified deadline"
_CONTAINERS = "containers of a pod"
"""Their timer has a key of this kind, because the pod's own timer is that of its eviction."""
_ACCEPTED: PerObject[int] = PerObject("accepted by the kubelet")
"""A deadline counts from this time, for a pod that could not start at once."""


def failure_time(cluster: Cluster, pod: Pod) -> int | None:
    """Return when the pod's deadline runs out, unless all its containers end sooner."""
    since = _ACCEPTED.get(cluster, pod.key) or _running_since(cluster, pod)
    if pod.template.deadline is None or since is None:
        return None
    due, ends = since + pod.template.deadline, _container_ends(cluster, pod)
    succeeds_first = ends and len(ends) == len(pod.template.spec["containers"]) and max(ends.values()) < due
    return None if succeeds_first else due


def _running_since(cluster: Cluster, pod: Pod) -> int | None:
    """An imported pod that sleeps counts from the import, and its deadline must keep step with that."""
    if pod.started is None:
        return None
    return max(pod.started[0], cluster.epoch) if pod.template.lifetimes else pod.started[0]


def _container_ends(cluster: Cluster, pod: Pod) -> dict[str, int]:
    since = _running_since(cluster, pod)
    return {} if since is None else {name: since + seconds for name, seconds in pod.template.lifetimes.items()}


def _can_end(pod: Pod) -> bool:
    return bool(pod.template.lifetimes or pod.template.deadline)


def _on_pod(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod | None, new: Pod) -> None:
    if new.node and _can_end(new):
        queue.add(key)


def _on_pod_ended(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod | None) -> None:
    if _can_end(old):
        TIMERS.set(cluster, key._replace(kind=_CONTAINERS), None)


def _on_node(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json) -> None:
    """A kubelet that comes, or comes back, has these pods to look at."""
    if old is None or readiness_changed(old, new):
        for pod in filter(_can_end, cluster.pods_on(key.name)):
            queue.add(pod.key)


def _on_timer(cluster: Cluster, queue: WorkQueue, key: Key, old: None, new: None) -> None:
    queue.add(key._replace(kind="Pod"))


def _sync(this_round: Round, queue: WorkQueue) -> None:
    cluster = this_round.cluster
    for key in queue:
        pod = cluster.pods.get(key)
        node = cluster.nodes.get(pod.node or "") if pod and pod.active else None
        if pod and node and not has_failed(node):
            _end_what_is_due(cluster, pod)


def _end_what_is_due(cluster: Cluster, pod: Pod) -> None:
    if pod.phase == "Pending" and _ACCEPTED.get(cluster, pod.key) is None:
        _ACCEPTED.set(cluster, pod.key, cluster.now)
    fails_at, ends = failure_time(cluster, pod), _container_ends(cluster, pod)
    if fails_at is not None and fails_at <= cluster.now:
        cluster.emit(pod, "kubelet", DEADLINE_EXCEEDED, _PAST_DEADLINE)
        cluster.put_pod(replace(pod, phase="Failed", ready=False, reason=DEADLINE_EXCEEDED, failure=_PAST_DEADLINE))
        return
    upcoming = [time for time in ends.values() if time > cluster.now]
    resync_at_earliest(cluster, pod.key._replace(kind=_CONTAINERS), [fails_at, *upcoming])
    if ended := tuple(name for name, time in ends.items() if time <= cluster.now):
        phase = "Succeeded" if len(ended) == len(pod.template.spec["containers"]) else "Running"
        changed = replace(pod, phase=phase, ready=False, ended=ended)
        if changed != pod:
            cluster.put_pod(changed)


CONTROLLER = Controller(
    "containers",
    [
        Watch(["Pod"], (Action.ADD, Action.BIND, Action.UPDATE, Action.UPDATE_STATUS), _on_pod),
        Watch(["Pod"], (Action.TERMINATE, Action.DELETE), _on_pod_ended),
        Watch(["Node"], (Action.ADD, Action.UPDATE, Action.UPDATE_STATUS), _on_node),
        Watch([_CONTAINERS], [Action.RESYNC], _on_timer),
    ],
    _sync,
)
