"""A pod's ephemeral volumes get their claims, and a deleted claim or volume stays for as long as it is in use."""

from kschool.engine import apiserver
from kschool.engine.apiserver.claims import is_in_use, protected
from kschool.engine.apiserver.objects import with_controller, with_part
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.volumes import CLAIM, VOLUME, ClaimUse, is_owned_by, is_terminating
from kschool.engine.controllers.framework import WRITES, Action, Controller, Round, Watch, WorkQueue, enqueue_object
from kschool.engine.controllers.memory import PerObject
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS

_FAILURES: PerObject[str] = PerObject("ephemeral volume failure")
_FAILED_PODS = Key("Pod", "", "")
"""In the queue, this stands for every pod whose claim could not be made."""


def _on_pod_added(cluster: Cluster, queue: WorkQueue, key: Key, old: None, new: Pod) -> None:
    if new.template.claims:
        queue.add(key)


def _on_pod_deleted(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: None) -> None:
    for use in old.template.claims:
        queue.add(use.key(key))


def _on_claim_deleted(cluster: Cluster, queue: WorkQueue, key: Key, old: Json, new: None) -> None:
    for pod in cluster.pods_using(key):
        queue.add(pod.key)


def _on_policy(cluster: Cluster, queue: WorkQueue, key: Key, old: object, new: object) -> None:
    """Admission may now let through a claim that it refused."""
    queue.add(_FAILED_PODS)


def _sync(this_round: Round, queue: WorkQueue) -> None:
    cluster = this_round.cluster
    for key in (*queue, *(_FAILURES.all(cluster) if _FAILED_PODS in queue else ())):
        spend(5)
        if pod := cluster.pods.get(key):
            _create_ephemeral_claims(cluster, pod)
        elif manifest := cluster.get(key):
            _protect(cluster, manifest)


def _create_ephemeral_claims(cluster: Cluster, pod: Pod) -> None:
    for use in pod.template.claims:
        failure = _create_claim(cluster, pod, use) if use.ephemeral and pod.deleted is None else None
        if failure:
            message = f"ephemeral volume {use.volume_name}: {failure}"
            if message != _FAILURES.get(cluster, pod.key):
                _FAILURES.set(cluster, pod.key, message)
                cluster.emit(pod, "ephemeral_volume", "FailedBinding", message, warning=True)
            return
    _FAILURES.set(cluster, pod.key, None)


def _create_claim(cluster: Cluster, pod: Pod, use: ClaimUse) -> str | None:
    """Return why the pod cannot have its claim. One that is there already is never adopted."""
    key = use.key(pod.key)
    if existing := cluster.get(key):
        return None if is_owned_by(existing, pod.uid) else use.not_owner_message(pod.key)
    template = pod.template.spec["volumes"][use.path[-1]]["ephemeral"].get("volumeClaimTemplate", {})
    given = template.get("metadata", {})
    metadata = {field: given[field] for field in ("labels", "annotations") if field in given}
    metadata |= {"name": key.name, "namespace": key.namespace}
    claim = {"apiVersion": "v1", "kind": CLAIM, "metadata": metadata, "spec": template.get("spec", {})}
    try:
        apiserver.create(cluster, with_controller(claim, pod.manifest))
    except apiserver.StatusError as refusal:
        return f"create PVC {key.name}: {refusal.detail}"
    return None


def _protect(cluster: Cluster, manifest: Json) -> None:
    finalizers = manifest["metadata"].get("finalizers", [])
    if not is_terminating(manifest):
        if (with_finalizer := protected(manifest)) is not manifest:
            cluster.put(with_finalizer)
        return
    kept = finalizers
    if not is_in_use(cluster, Key.of(manifest)):
        kept = [name for name in finalizers if name != KINDS[manifest["kind"]].protection]
    if not kept:
        cluster.remove(Key.of(manifest))
    elif kept != finalizers:
        cluster.put(with_part(manifest, "metadata", finalizers=kept))


CONTROLLER = Controller(
    "volume consumers",
    [
        Watch(["Pod"], [Action.ADD], _on_pod_added),
        Watch(["Pod"], [Action.DELETE], _on_pod_deleted),
        Watch([CLAIM], [Action.DELETE], _on_claim_deleted),
        Watch([CLAIM, VOLUME], (Action.UPDATE, Action.UPDATE_STATUS), enqueue_object),
        Watch(["LimitRange", "ResourceQuota"], WRITES, _on_policy),
    ],
    _sync,
)
