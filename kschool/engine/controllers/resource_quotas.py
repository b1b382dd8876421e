"""Admission charges a quota; this controller counts its usage again when some may have been given back."""

from kschool.engine.apiserver import quotas
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS


def _enqueue_namespace(cluster: Cluster, queue: WorkQueue, key: Key, old: object, new: object) -> None:
    if key.namespace and cluster.keys("ResourceQuota"):
        queue.add(Key("Namespace", "", key.namespace))


def _on_object_added(cluster: Cluster, queue: WorkQueue, key: Key, old: None, new: Json) -> None:
    """What a controller stores, such as a ReplicaSet, passes no admission. Only a `count/` limit can concern it."""
    if not (key.namespace and cluster.keys("ResourceQuota")):
        return
    count = f"count/{KINDS[key.kind].group_resource}"
    limits = (quota.get("spec", {}).get("hard", ()) for quota in cluster.all("ResourceQuota", key.namespace))
    if key.kind == "ResourceQuota" or any(count in hard for hard in limits):
        _enqueue_namespace(cluster, queue, key, old, new)


def _on_pod_updated(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod) -> None:
    """A pod that gains a deadline leaves the scope NotTerminating."""
    if not new.active or old.template.deadline != new.template.deadline:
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
        Watch(None, [Action.ADD], _on_object_added),
        Watch(None, [Action.DELETE], _enqueue_namespace),
        Watch(["Service", "PersistentVolumeClaim"], (Action.UPDATE, Action.UPDATE_STATUS), _enqueue_namespace),
    ],
    _sync,
)
