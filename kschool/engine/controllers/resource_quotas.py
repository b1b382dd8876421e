"""Admission charges a quota; this controller counts its usage again when some may have been given back."""

from kschool.engine.apiserver import quotas
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue


def _enqueue_namespace(cluster: Cluster, queue: WorkQueue, key: Key, old: object, new: object) -> None:
    if key.namespace and cluster.keys("ResourceQuota"):
        queue.add(Key("Namespace", "", key.namespace))


def _on_pod_updated(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod) -> None:
    if not new.active:
        _enqueue_namespace(cluster, queue, key, old, new)


def _sync(this_round: Round, queue: WorkQueue) -> None:
    cluster = this_round.cluster
    for namespace in sorted(queue):
        for quota in cluster.all("ResourceQuota", namespace.name):
            recounted = quotas.recounted(cluster, quota)
            if recounted != quota:
                cluster.put(recounted)


CONTROLLER = Controller(
    "resource quotas",
    [
        Watch(["Pod"], (Action.TERMINATE, Action.DELETE), _enqueue_namespace),
        Watch(["Pod"], [Action.UPDATE], _on_pod_updated),
        Watch(None, (Action.ADD, Action.DELETE), _enqueue_namespace),
        Watch(["Service", "PersistentVolumeClaim"], (Action.UPDATE, Action.UPDATE_STATUS), _enqueue_namespace),
    ],
    _sync,
)
