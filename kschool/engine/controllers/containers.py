"""A container that runs `sleep N` ends after N seconds. Its pod has succeeded once all its containers have ended."""

from msgspec.structs import replace

from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue
from kschool.engine.controllers.kubelet import has_failed
from kschool.engine.controllers.memory import TIMERS, PerObject

_CONTAINERS = "containers of a pod"
"""Their timer has a key of this kind, because the pod's own timer is that of its eviction."""
_SINCE: PerObject[int] = PerObject("running since")
"""For an imported pod, this is the moment of the import."""


def _on_pod(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod | None, new: Pod) -> None:
    if new.phase == "Running" and new.template.lifetimes:
        queue.add(key)


def _on_pod_ended(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod | None) -> None:
    if old.template.lifetimes:
        TIMERS.set(cluster, key._replace(kind=_CONTAINERS), None)


def _on_timer(cluster: Cluster, queue: WorkQueue, key: Key, old: None, new: None) -> None:
    queue.add(key._replace(kind="Pod"))


def _sync(this_round: Round, queue: WorkQueue) -> None:
    cluster = this_round.cluster
    for key in queue:
        pod = cluster.pods.get(key)
        if pod and pod.active and pod.phase == "Running":
            _end_containers(cluster, pod)


def _end_containers(cluster: Cluster, pod: Pod) -> None:
    since = _SINCE.get(cluster, pod.key) or cluster.now
    _SINCE.set(cluster, pod.key, since)
    ends = {name: since + seconds for name, seconds in pod.template.lifetimes.items()}
    upcoming = min((time for time in ends.values() if time > cluster.now), default=None)
    TIMERS.set(cluster, pod.key._replace(kind=_CONTAINERS), upcoming)
    ended = tuple(name for name, time in ends.items() if time <= cluster.now)
    node = cluster.nodes.get(pod.node or "")
    if not (ended and node) or has_failed(node):
        return
    phase = "Succeeded" if len(ended) == len(pod.template.spec["containers"]) else "Running"
    changed = replace(pod, phase=phase, ready=False, ended=ended)
    if changed != pod:
        cluster.put_pod(changed)


CONTROLLER = Controller(
    "containers",
    [
        Watch(["Pod"], (Action.ADD, Action.BIND, Action.UPDATE, Action.UPDATE_STATUS), _on_pod),
        Watch(["Pod"], (Action.TERMINATE, Action.DELETE), _on_pod_ended),
        Watch([_CONTAINERS], [Action.RESYNC], _on_timer),
    ],
    _sync,
)
