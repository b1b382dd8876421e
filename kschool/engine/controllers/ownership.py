"""Workloads adopt and release objects by selector, and the garbage collector removes what has lost its owners."""

from functools import cache

from kschool.engine.apiserver.importing import is_absent_owner, is_frozen
from kschool.engine.apiserver.objects import set_controller_of_pods, with_controller
from kschool.engine.apiserver.removal import remove
from kschool.engine.cluster import Cause, Cluster, Key, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.cluster.indexes import selector_of
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue, enqueue_object
from kschool.engine.controllers.memory import PerObject, forget
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS

_DEPENDENTS: PerObject[tuple[Key, ...]] = PerObject("dependents")
"""An entry may name too many. The pods of a controller are left out, because the cluster indexes them itself."""


@cache
def _adopters(kind: str) -> tuple[str, ...]:
    """Return the kinds that can adopt this one. Upstream they race; here a kind that owns nothing else wins."""
    owners = [owner for owner in KINDS.values() if owner.selector and kind in owner.owns]
    return tuple(owner.name for owner in sorted(owners, key=lambda owner: len(owner.owns)))


def owned(cluster: Cluster, owner: Json, kind: str) -> list[Json]:
    key = Key.of(owner)
    keys = _DEPENDENTS.get(cluster, key) or ()
    spend(2 * len(keys))
    found = (cluster.get(each) for each in keys if each.kind == kind)
    return [manifest for manifest in found if manifest and controller_of(manifest["metadata"]) == key]


def dependents(cluster: Cluster, owner: Key) -> list[Key]:
    if owner.kind != "Namespace":
        return [*(_DEPENDENTS.get(cluster, owner) or ()), *(pod.key for pod in cluster.pods_of(owner))]
    spend(len(cluster.pods) // 8)
    return [key for kind in KINDS for key in cluster.keys(kind) if key.namespace == owner.name]


def _on_object_written(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json) -> None:
    if key.kind == "Node" and "ownerReferences" not in new["metadata"]:
        return
    if old is None:
        for each in (key, *_orphans(cluster, new)):
            queue.add(each)
    elif old["metadata"] is not new["metadata"]:
        queue.add(key)


def _on_object_deleted(cluster: Cluster, queue: WorkQueue, key: Key, old: Json, new: None) -> None:
    for dependent in dependents(cluster, key):
        queue.add(dependent)
    forget(cluster, key)


def _on_pod_deleted(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: None) -> None:
    for dependent in _DEPENDENTS.get(cluster, key) or ():
        queue.add(dependent)
    forget(cluster, key)


def _sync(this_round: Round, queue: WorkQueue) -> None:
    """Collect, release or find a controller for each object. Pods with one template share one verdict."""
    cluster = this_round.cluster
    groups: dict[object, list[Key]] = {}
    for key in queue:
        pod = cluster.pods.get(key)
        if pod is None:
            groups[key] = [key]
        else:
            groups.setdefault(pod.template, []).append(key)
    for group in groups.values():
        spend(10)
        if pods := [cluster.pods[key] for key in group if key in cluster.pods]:
            _review_pods(cluster, pods)
        elif manifest := cluster.get(group[0]):
            _review_object(cluster, manifest)


def _orphans(cluster: Cluster, owner: Json) -> list[Key]:
    """Return the objects that a new controller selects, and so may adopt."""
    key, declared = Key.of(owner), KINDS[owner["kind"]]
    if not (declared.owns and declared.selector) or owner["metadata"]["uid"] in cluster.imported:
        return []
    selector, found = selector_of(owner), []
    for kind in declared.owns:
        if kind != "Pod":
            found += cluster.selected(kind, key.namespace, selector)
        elif selected := {pod.key for pod in cluster.selected_pods(key.namespace, selector) if not pod.template.owner}:
            bare = cluster.pods_of(None)
            spend(len(bare) // 8)
            found += [pod.key for pod in bare if pod.key in selected]
    return found


def _review_pods(cluster: Cluster, pods: list[Pod]) -> None:
    metadata = pods[0].template.metadata
    if lost := _lost_owner(cluster, metadata):
        for pod in pods:
            cluster.delete_pod(pod.key, Cause.OWNER_GONE, lost)
        return
    for reference in metadata.get("ownerReferences", ()):
        if reference["kind"] not in _adopters("Pod") or not reference.get("controller"):
            for pod in pods:
                _index(cluster, _owner_key(reference, metadata), pod.key)
    changed, owner = _rightful_owner(cluster, pods[0].key, metadata)
    if changed:
        set_controller_of_pods(cluster, pods, owner)


def _review_object(cluster: Cluster, manifest: Json) -> None:
    key = Key.of(manifest)
    if _lost_owner(cluster, manifest["metadata"]):
        remove(cluster, key)
        return
    changed, owner = _rightful_owner(cluster, key, manifest["metadata"])
    if changed:
        manifest = with_controller(manifest, owner)
        cluster.put(manifest)
    for reference in manifest["metadata"].get("ownerReferences", ()):
        _index(cluster, _owner_key(reference, manifest["metadata"]), key)


def _index(cluster: Cluster, owner: Key, dependent: Key) -> None:
    known = _DEPENDENTS.get(cluster, owner) or ()
    if owner.kind in KINDS and dependent not in known:
        spend(len(known) // 2)
        _DEPENDENTS.set(cluster, owner, (*(key for key in known if key in cluster.keys(key.kind)), dependent))


def _owner_key(reference: Json, metadata: Json) -> Key:
    kind = KINDS.get(reference["kind"])
    return Key(reference["kind"], metadata.get("namespace", "") if kind and kind.namespaced else "", reference["name"])


def _lost_owner(cluster: Cluster, metadata: Json) -> Key | None:
    """Return the namespace if it is gone, or the first owner if they all are. An owner of an unknown kind is alive."""
    namespace = Key("Namespace", "", metadata.get("namespace", ""))
    if namespace.name and not cluster.get(namespace):
        return namespace
    references = metadata.get("ownerReferences", ())
    for reference in references:
        if reference["kind"] not in KINDS or is_absent_owner(cluster, reference.get("uid", "")):
            return None
        owner = cluster.get(_owner_key(reference, metadata))
        if owner and owner["metadata"]["uid"] == reference.get("uid"):
            return None
    return _owner_key(references[0], metadata) if references else None


def _rightful_owner(cluster: Cluster, key: Key, metadata: Json) -> tuple[bool, Json | None]:
    """Return whether an object's controller must change, and the new controller."""
    adopters, current = _adopters(key.kind), controller_of(metadata)
    if current:
        owner = cluster.get(current) if current.kind in adopters else None
        if owner is None or is_frozen(cluster, owner) or _claims(owner, key, metadata):
            return False, None
    for kind in adopters:
        for owner in cluster.selecting(kind, key.namespace, metadata.get("labels", {})):
            if _claims(owner, key, metadata) and not is_frozen(cluster, owner):
                return True, owner
    return current is not None, None


def _claims(owner: Json, key: Key, metadata: Json) -> bool:
    spend(3)
    if owner["kind"] == "StatefulSet" and key.kind == "Pod" and ordinal_of(owner["metadata"]["name"], key.name) is None:
        return False
    return selector_of(owner).matches(metadata.get("labels", {}))


def ordinal_of(stateful_set: str, pod: str) -> int | None:
    parent, _, number = pod.rpartition("-")
    return int(number) if parent == stateful_set and number.isdigit() and number == str(int(number)) else None


CONTROLLER = Controller(
    "ownership",
    [
        Watch(["Pod"], (Action.ADD, Action.UPDATE), enqueue_object),
        Watch(["Pod"], [Action.DELETE], _on_pod_deleted),
        Watch(None, (Action.ADD, Action.UPDATE), _on_object_written),
        Watch(None, [Action.DELETE], _on_object_deleted),
    ],
    _sync,
)
