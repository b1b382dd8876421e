"""The volume plugins share these remedies. None of them deletes a claim that has a volume."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Cluster, Key, Node
from kschool.engine.cluster.rules import HOSTNAME
from kschool.engine.cluster.volumes import (
    CLAIM,
    STORAGE_CLASS,
    VOLUME,
    ClaimUse,
    admits,
    allowed_terms,
    class_name,
    is_default,
    provisions,
    requested_storage,
    waits_for_consumer,
)
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Selector
from kschool.engine.problems import Path
from kschool.engine.steps import Apply
from kschool.explain.commands import free_name
from kschool.explain.fixes.editable import text_of
from kschool.explain.fixes.node_affinity import satisfying_value
from kschool.explain.fixes.remedy import Cost, PendingPod, Remedy, describe_change
from kschool.explain.model import Pointers
from kschool.explain.sentence import Sentence, say
from kschool.yaml_edit import Remove, Set


def applying(kind: str, cost: int, text: Sentence, caveat: str, *manifests: Json) -> Remedy:
    return Remedy(kind, cost, describe_change(text, caveat, Pointers()), step=Apply(text_of(*manifests)))


def provisioning_class(cluster: Cluster, node: Node) -> Json | None:
    """Return the class that is surest to make a volume within the node's reach."""
    classes = [each for each in cluster.all(STORAGE_CLASS) if provisions(each)]
    usable = [each for each in classes if admits(allowed_terms(each), node.labels)]
    return max(usable, key=lambda each: (waits_for_consumer(each), is_default(each)), default=None)


def claim_manifest(key: Key, spec: Json) -> Json:
    namespace = {} if key.namespace == "default" else {"namespace": key.namespace}
    return {"apiVersion": "v1", "kind": CLAIM, "metadata": {"name": key.name, **namespace}, "spec": spec}


def claim_spec(like: Json | None, storage_class: str) -> Json:
    """Return the spec of a new claim, with the size and modes of another if there is one."""
    spec = {
        "accessModes": like["spec"].get("accessModes", []) if like else ["ReadWriteOnce"],
        "resources": {"requests": {"storage": requested_storage(like) if like else "1Gi"}},
        "storageClassName": storage_class,
    }
    return spec | {"volumeMode": "Block"} if like and like["spec"].get("volumeMode") == "Block" else spec


def volume_manifest(cluster: Cluster, claim: Json, node: Node | None) -> Json:
    """Return a volume that matches the claim: a node's own disk or, with no node, a network share."""
    wanted, own_name = claim["spec"], claim["metadata"]["name"]
    name = wanted.get("volumeName") or free_name(cluster, Key(VOLUME, "", f"{own_name}-volume"))
    values = {rule.key: satisfying_value(rule) for rule in Selector.of(wanted.get("selector")).requirements}
    labels = {key: value for key, value in values.items() if value is not None}
    like = claim_spec(claim, class_name(claim))
    spec = {"capacity": like.pop("resources")["requests"], **like}
    if node:
        here = {"key": HOSTNAME, "operator": "In", "values": [node.labels.get(HOSTNAME, node.name)]}
        spec["local"] = {"path": f"/mnt/disks/{own_name}"}
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [{"matchExpressions": [here]}]}}
    else:
        spec["nfs"] = {"server": "nfs.example.com", "path": f"/exports/{own_name}"}
    metadata = {"name": name, "labels": labels} if labels else {"name": name}
    return {"apiVersion": "v1", "kind": VOLUME, "metadata": metadata, "spec": spec}


def new_claims(cluster: Cluster, key: Key, like: Json | None, node: Node) -> Iterator[tuple[int, list[Json]]]:
    """Yield the manifests that give a pod a new claim with a volume, each way with its added cost."""
    if storage_class := provisioning_class(cluster, node):
        yield 0, [claim_manifest(key, claim_spec(like, storage_class["metadata"]["name"]))]
    claim = claim_manifest(key, claim_spec(like, ""))
    volume = volume_manifest(cluster, claim, None)
    claim["spec"]["volumeName"] = volume["metadata"]["name"]
    yield 2, [volume, claim]


def volume_path(pending: PendingPod, use: ClaimUse) -> Path | None:
    """Return where the volume is written in the pod's spec. One that comes from a claim template is not."""
    names = [volume.get("name") for volume in pending.written(("volumes",)) or ()]
    return ("volumes", names.index(use.volume_name)) if use.volume_name in names else None


def separate_claim(pending: PendingPod, use: ClaimUse, node: Node) -> Iterator[Remedy]:
    """Leave the claim and its data alone, and give the pod an empty volume. Replicas each get their own."""
    cluster, pod, path = pending.context.cluster, pending.context.pod, volume_path(pending, use)
    if path is None or use.ephemeral:
        return
    old, cost = cluster.get(use.key(pod.key)), Cost.COSTLY + 3
    caveat = _("The pod starts without the old volume's data.")
    if pod.template.owner and (storage_class := provisioning_class(cluster, node)):
        text = say(_("Give each pod an ephemeral volume of its own instead of {old}."), old=use.claim_name)
        source = {"volumeClaimTemplate": {"spec": claim_spec(old, storage_class["metadata"]["name"])}}
        changes = Set((*path, "ephemeral"), source), Remove((*path, "persistentVolumeClaim"))
        yield from pending.edit("separate-claim", cost, text, *changes, caveat=caveat)
        return
    key = use.key(pod.key)._replace(name=free_name(cluster, use.key(pod.key)))
    text = say(_("Create the claim {new}, and use it instead of {old}."), new=key.name, old=use.claim_name)
    change = Set((*path, "persistentVolumeClaim", "claimName"), key.name)
    added, manifests = next(new_claims(cluster, key, old, node))
    for remedy in pending.edit("separate-claim", cost + added, text, change, caveat=caveat):
        yield remedy._replace(step=Apply(text_of(*manifests)))
