"""Who owns what: adoption and release by selector, and the collection of what has lost its owners."""

from collections.abc import Iterable

from kschool.engine.apiserver.objects import set_controller_of_pods, with_controller
from kschool.engine.cluster import Cause, Cluster, Key, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers.memory import Memo
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.selectors import Selector

POD_OWNERS = ("ReplicaSet", "DaemonSet", "StatefulSet")
_ADOPTERS = {"Pod": POD_OWNERS, "ReplicaSet": ("Deployment",), "ControllerRevision": ("DaemonSet", "StatefulSet")}

_DEPENDENTS: Memo[tuple[Key, ...]] = Memo("dependents")
"""May name too many. The pods of a controller are left out, because the cluster indexes them itself."""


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


def review(cluster: Cluster, keys: Iterable[Key]) -> None:
    """Collect, release or find a controller for each of these. Pods with one template share one verdict."""
    groups: dict[object, list[Key]] = {}
    for key in keys:
        pod = cluster.pods.get(key)
        if not (pod and pod.uid in cluster.imported):
            groups.setdefault(pod.template if pod else key, []).append(key)
    for group in groups.values():
        spend(10)
        if pods := [cluster.pods[key] for key in group if key in cluster.pods]:
            _review_pods(cluster, pods)
        elif (manifest := cluster.get(group[0])) and manifest["metadata"]["uid"] not in cluster.imported:
            _review_object(cluster, manifest)


def strays(cluster: Cluster, owner: Json) -> list[Key]:
    """What has no controller, and this new one selects."""
    key = Key.of(owner)
    if not (kinds := [kind for kind, adopters in _ADOPTERS.items() if key.kind in adopters]):
        return []
    selector, found = Selector.of(owner["spec"].get("selector")), []
    for kind in kinds:
        if kind == "Pod":
            spend(len(bare := cluster.pods_of(None)))
            found += [pod.key for pod in bare if pod.namespace == key.namespace and selector.matches(pod.labels)]
        else:
            found += [
                Key.of(each)
                for each in cluster.all(kind, key.namespace)
                if selector.matches(each["metadata"].get("labels", {}))
            ]
    return found


def _review_pods(cluster: Cluster, pods: list[Pod]) -> None:
    metadata = pods[0].template.metadata
    if lost := _lost_owner(cluster, metadata):
        for pod in pods:
            cluster.delete_pod(pod.key, Cause.OWNER_GONE, lost)
        return
    for reference in metadata.get("ownerReferences", ()):
        if reference["kind"] not in POD_OWNERS or not reference.get("controller"):
            for pod in pods:
                _index(cluster, _owner_key(reference, metadata), pod.key)
    changed, owner = _rightful_owner(cluster, pods[0].key, metadata)
    if changed:
        set_controller_of_pods(cluster, pods, owner)


def _review_object(cluster: Cluster, manifest: Json) -> None:
    key = Key.of(manifest)
    if _lost_owner(cluster, manifest["metadata"]):
        cluster.remove(key)
        return
    changed, owner = _rightful_owner(cluster, key, manifest["metadata"])
    if changed:
        cluster.put(manifest := with_controller(manifest, owner))
    for reference in manifest["metadata"].get("ownerReferences", ()):
        _index(cluster, _owner_key(reference, manifest["metadata"]), key)


def _index(cluster: Cluster, owner: Key, dependent: Key) -> None:
    if dependent not in (known := _DEPENDENTS.get(cluster, owner) or ()):
        spend(len(known) // 2)
        _DEPENDENTS.set(cluster, owner, (*(key for key in known if key in cluster.keys(key.kind)), dependent))


def _owner_key(reference: Json, metadata: Json) -> Key:
    kind = KINDS.get(reference["kind"])
    return Key(reference["kind"], metadata.get("namespace", "") if kind and kind.namespaced else "", reference["name"])


def _lost_owner(cluster: Cluster, metadata: Json) -> Key | None:
    """The namespace, if it is gone, or the first owner, if they all are. An owner of a kind we lack is alive."""
    if (namespace := Key("Namespace", "", metadata.get("namespace", ""))).name and not cluster.get(namespace):
        return namespace
    references = metadata.get("ownerReferences", ())
    for reference in references:
        owner = cluster.get(_owner_key(reference, metadata))
        if reference["kind"] not in KINDS or (owner and owner["metadata"]["uid"] == reference.get("uid")):
            return None
    return _owner_key(references[0], metadata) if references else None


def _rightful_owner(cluster: Cluster, key: Key, metadata: Json) -> tuple[bool, Json | None]:
    """Whether its controller must change, and to which."""
    adopters, current = _ADOPTERS.get(key.kind, ()), controller_of(metadata)
    if current and (
        current.kind not in adopters or not (owner := cluster.get(current)) or _claims(owner, key, metadata)
    ):
        return False, None
    for kind in adopters:
        for owner in cluster.selecting(kind, key.namespace, metadata.get("labels", {})):
            if _claims(owner, key, metadata) and owner["metadata"]["uid"] not in cluster.imported:
                return True, owner
    return current is not None, None


def _claims(owner: Json, key: Key, metadata: Json) -> bool:
    spend(3)
    if owner["kind"] == "StatefulSet" and key.kind == "Pod" and ordinal_of(owner["metadata"]["name"], key.name) is None:
        return False
    return Selector.of(owner["spec"].get("selector")).matches(metadata.get("labels", {}))


def ordinal_of(stateful_set: str, pod: str) -> int | None:
    parent, _, number = pod.rpartition("-")
    return int(number) if parent == stateful_set and number.isdigit() and number == str(int(number)) else None
