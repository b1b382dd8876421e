"""Deleting objects, and evicting pods within their disruption budgets."""

from kschool.engine.apiserver.objects import set_controller_of_pods, with_controller, with_part
from kschool.engine.apiserver.refusals import Code, StatusError, forbidden, not_found
from kschool.engine.cluster import Cause, Cluster, Key, Pod, timestamp
from kschool.engine.cluster.identity import controller_of
from kschool.engine.cluster.volumes import CLAIM
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.validation.classes import SYSTEM_PRIORITIES

_OWNED_KINDS = sorted({owned for kind in KINDS.values() for owned in (*kind.owns, CLAIM)} - {"Pod"})
_PROTECTED = {
    **{
        Key("Namespace", "", name): "this namespace may not be deleted"
        for name in ("default", "kube-public", "kube-system")
    },
    **{
        Key("PriorityClass", "", name): "this is a system priority class and cannot be deleted"
        for name in SYSTEM_PRIORITIES
    },
}


def delete(cluster: Cluster, key: Key, *, orphan: bool = False, force: bool = False, dry_run: bool = False) -> None:
    """What it owned is collected afterwards, unless `orphan`. `force` does not wait for a pod's node to answer."""
    if key not in cluster.keys(key.kind):
        raise not_found(key)
    if key in _PROTECTED:
        subject = {"kind": key.kind, "metadata": {"name": key.name}}
        raise forbidden(subject, _PROTECTED[key], Code.OBJECT_PROTECTED, name=key.name)
    if dry_run:
        return
    if orphan:
        _disown(cluster, key)
    if key.kind == "Pod":
        cluster.delete_pod(key, Cause.DELETED, force=force)
    else:
        remove(cluster, key)


def remove(cluster: Cluster, key: Key) -> None:
    """Remove anything but a pod. A protected claim or volume is only marked, and goes when its finalizers have."""
    manifest = cluster.get(key)
    if not (manifest and KINDS[key.kind].protection and manifest["metadata"].get("finalizers")):
        cluster.remove(key)
    elif "deletionTimestamp" not in manifest["metadata"]:
        cluster.put(with_part(manifest, "metadata", deletionTimestamp=timestamp(cluster.now)))


def evict(cluster: Cluster, key: Key, *, dry_run: bool = False) -> None:
    pod = cluster.pods.get(key)
    if pod is None:
        raise not_found(key)
    budget = _budget_to_spend(cluster, pod)
    if dry_run:
        return
    if budget:
        cluster.put(with_part(budget, "status", disruptionsAllowed=budget["status"]["disruptionsAllowed"] - 1))
    cluster.delete_pod(key, Cause.DRAINED)


def _budget_to_spend(cluster: Cluster, pod: Pod) -> Json | None:
    if pod.phase != "Running" or pod.deleted is not None:
        return None
    budgets = cluster.selecting("PodDisruptionBudget", pod.namespace, pod.labels)
    if not budgets:
        return None
    names = ", ".join(budget["metadata"]["name"] for budget in budgets)
    if len(budgets) > 1:
        detail = "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."
        raise StatusError.answer("InternalError", detail, Code.BUDGETS_OVERLAP, pod=pod.name, names=names)
    spec, status = budgets[0]["spec"], budgets[0]["status"]
    healthy, desired = status.get("currentHealthy", 0), status.get("desiredHealthy", 0)
    if not pod.ready and (spec.get("unhealthyPodEvictionPolicy") == "AlwaysAllow" or healthy >= desired > 0):
        return None
    if status.get("disruptionsAllowed", 0) <= 0:
        detail = "Cannot evict pod as it would violate the pod's disruption budget."
        raise StatusError.answer(
            "TooManyRequests", detail, Code.BUDGET_SPENT, pod=pod.name, name=names, healthy=healthy, desired=desired
        )
    return budgets[0]


def _disown(cluster: Cluster, owner: Key) -> None:
    set_controller_of_pods(cluster, cluster.pods_of(owner), None)
    for kind in _OWNED_KINDS:
        for manifest in cluster.all(kind, owner.namespace):
            if controller_of(manifest["metadata"]) == owner:
                cluster.put(with_controller(manifest, None))
