"""Ways to get a claim a volume, and round a volume that is somewhere else."""

from collections.abc import Iterator
from itertools import count

from django.utils.translation import gettext as _

from kschool.engine.cluster import Key, Node
from kschool.engine.cluster.rules import HOSTNAME, NodeTerm
from kschool.engine.cluster.volumes import (
    DEFAULT_CLASS,
    STORAGE_CLASS,
    VOLUME,
    ClaimUse,
    Mismatch,
    allowed_terms,
    class_name,
    mismatches,
    provisions,
    stated_class,
)
from kschool.engine.manifests import Json
from kschool.engine.scheduler.plugins.volume_binding import (
    ClaimUnbound,
    ClaimUnusable,
    Fault,
    NoVolumeHere,
    Storage,
    VolumeElsewhere,
)
from kschool.explain.commands import kubectl
from kschool.explain.fixes.claim_class import change_class
from kschool.explain.fixes.node_affinity import satisfying_value
from kschool.explain.fixes.remedy import (
    Cost,
    NewNodeNeeds,
    PendingPod,
    Remedy,
    describe_change,
    describe_correction,
    new_node_needs,
    remedies,
)
from kschool.explain.fixes.storage import applying, provisioning_class, separate_claim, volume_manifest, volume_path
from kschool.explain.model import Pointers
from kschool.explain.sentence import say
from kschool.explain.spelling import resembles
from kschool.yaml_edit import Set


@remedies.register
def _no_volume(rejection: ClaimUnbound | NoVolumeHere, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    claim = rejection.storage.claim
    yield from _reuse_released(rejection.storage)
    if "volumeName" not in claim["spec"]:
        yield from _other_class(rejection.use, rejection.storage, pending, node)
    if pending.context.cluster.get(Key(VOLUME, "", claim["spec"].get("volumeName", ""))):
        yield from separate_claim(pending, rejection.use, node)
    else:
        yield from _new_volume(claim, pending, node)


def _reuse_released(storage: Storage) -> Iterator[Remedy]:
    for volume in storage.volumes:
        if list(mismatches(volume, storage.claim)) == [Mismatch.RELEASED]:
            name = volume["metadata"]["name"]
            text = say(_("Clear the `claimRef` of {volume}, so that it can be bound again."), volume=name)
            reason = describe_change(text, _("The pod will see the data that the earlier claim left."), Pointers())
            command = kubectl("patch", "pv", name, "-p", '{"spec":{"claimRef":null}}')
            yield Remedy("released-volume", Cost.SLIGHT, reason, step=command)


def _other_class(use: ClaimUse, storage: Storage, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    cluster, claim, written = pending.context.cluster, storage.claim, class_name(storage.claim)
    for key in cluster.keys(STORAGE_CLASS) if storage.storage_class is None else ():
        if resembles(written, key.name):
            text = describe_correction(written, key.name)
            yield from change_class(pending, use, claim, key.name, Cost.TYPO, text)
    better = provisioning_class(cluster, node)
    if better is None or "selector" in claim["spec"]:  # A real provisioner refuses a claim that has a selector.
        return
    name = better["metadata"]["name"]
    if stated_class(claim) is None:
        text = say(_("Make {name} the default class."), name=name)
        reason = describe_change(text, _("Every claim that names no class will then use it."), Pointers())
        command = kubectl("annotate", "storageclass", name, f"{DEFAULT_CLASS}=true", "--overwrite")
        yield Remedy("default-class", Cost.MODERATE, reason, step=command)
    if name != written:
        text = say(_("Let the claim {claim} ask for the class {name}."), claim=claim["metadata"]["name"], name=name)
        yield from change_class(pending, use, claim, name, Cost.SLIGHT + 1, text)


def _new_volume(claim: Json, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    cluster, name = pending.context.cluster, claim["metadata"]["name"]
    if not {"ReadWriteMany", "ReadOnlyMany"} & set(claim["spec"].get("accessModes", ())):
        text = say(_("Add a local volume for {claim} on {node}."), claim=name, node=node.name)
        caveat = _("The disk must exist at that path, and the pod is then tied to that node.")
        yield applying("new-volume", Cost.MODERATE, text, caveat, volume_manifest(cluster, claim, node))
    text = say(_("Add a volume on a network share for {claim}."), claim=name)
    caveat = _("Put in the address and path of your own file server.")
    yield applying("new-volume", Cost.SERIOUS, text, caveat, volume_manifest(cluster, claim, None))


@remedies.register
def _elsewhere(rejection: VolumeElsewhere, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    return separate_claim(pending, rejection.use, node)


@remedies.register
def _unusable(rejection: ClaimUnusable, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    if rejection.fault is Fault.NOT_OWNED:
        return _rename_volume(rejection.use, pending)
    return separate_claim(pending, rejection.use, node)


def _rename_volume(use: ClaimUse, pending: PendingPod) -> Iterator[Remedy]:
    context, path = pending.context, volume_path(pending, use)
    renamed = (use._replace(volume_name=f"{use.volume_name}-{number}") for number in count(2))
    name = next(each.volume_name for each in renamed if not context.cluster.get(each.key(context.pod.key)))
    mounts = [
        (*container, field, index)
        for container in context.containers
        for field in ("volumeMounts", "volumeDevices")
        for index, mount in enumerate(pending.written((*container, field)) or ())
        if mount.get("name") == use.volume_name
    ]
    if path:
        text = say(
            _("Rename the volume {old} to {new}, so that its claim gets a free name."), old=use.volume_name, new=name
        )
        yield from pending.edit("volume-name", Cost.SLIGHT, text, *(Set((*at, "name"), name) for at in (path, *mounts)))


@new_node_needs.register
def _needs_a_claim(rejection: ClaimUnusable | ClaimUnbound, pending: PendingPod) -> NewNodeNeeds:
    return NewNodeNeeds(cures=False)


@new_node_needs.register
def _needs_provisioning(rejection: NoVolumeHere, pending: PendingPod) -> NewNodeNeeds:
    storage_class = rejection.storage.storage_class
    if storage_class and provisions(storage_class):
        return _needs_labels(allowed_terms(storage_class))
    return NewNodeNeeds(cures=False)


@new_node_needs.register
def _needs_reach(rejection: VolumeElsewhere, pending: PendingPod) -> NewNodeNeeds:
    return _needs_labels(tuple(result.term for result in rejection.terms))


def _needs_labels(terms: tuple[NodeTerm, ...]) -> NewNodeNeeds:
    """A new node can be put in a zone, but cannot take another node's name."""
    for term in terms:
        if term.expressions and all(rule.key != HOSTNAME for rule in term.expressions):
            return NewNodeNeeds({rule.key: satisfying_value(rule) for rule in term.expressions})
    return NewNodeNeeds(cures=False)
