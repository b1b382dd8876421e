"""Where a claim's volume is, or why it has none."""

from collections.abc import Hashable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.cluster.rules import HOSTNAME, ZONE
from kschool.engine.cluster.volumes import (
    SELECTED_NODE,
    allowed_terms,
    annotation,
    class_name,
    mismatches,
    node_terms,
    provisions,
    stated_class,
)
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.scheduler.plugins.volume_binding import (
    ClaimUnbound,
    ClaimUnusable,
    Fault,
    NoVolumeHere,
    Storage,
    VolumeBinding,
    VolumeElsewhere,
)
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
    RejectionText,
    Series,
    Wording,
    analogy,
    cause_key,
    describe_rejection,
)
from kschool.explain.rules.storage import claim_pointers, describe_mismatch, describe_missing_claim, describe_terms
from kschool.explain.sentence import Sentence, listed, paragraph, say

_MOST_VOLUMES = 4
_CLAIM = r'persistentvolumeclaim "[^"]+"'
_UNUSABLE = gettext_noop("One of the pod's claims cannot be used, so no node was tried.")
_FAULTS = {
    Fault.LOST: gettext_noop("The claim {claim} is Lost: the volume that it was bound to has gone."),
    Fault.DELETED: gettext_noop(
        "The claim {claim} is being deleted. It stays for the pods that have it, and takes no more."
    ),
    Fault.NOT_OWNED: gettext_noop(
        "A claim called {claim} was there already, and an ephemeral volume never adopts one."
    ),
}
WORDING = {
    VolumeBinding: Wording(
        label=gettext_noop("No usable volume"),
        event_glosses={
            COUNTED_NODES + "didn't match PersistentVolume's node affinity": gettext_noop(
                "The pod's claim is bound to a volume that these nodes cannot reach."
            ),
            COUNTED_NODES + "didn't find available persistent volumes to bind": gettext_noop(
                "No free volume that these nodes can reach matches the claim, and none can be made there."
            ),
            "pod has unbound immediate PersistentVolumeClaims": gettext_noop(
                "A claim must get its volume before the pod is scheduled, and has none. No node was tried."
            ),
            _CLAIM + ' (?:is being deleted|bound to non-existent persistentvolume "[^"]+")': _UNUSABLE,
            "waiting for ephemeral volume controller to create the " + _CLAIM: _UNUSABLE,
            r"PVC \S+ was not created for pod \S+ \(pod is not owner\)": _UNUSABLE,
        },
    )
}


@describe_rejection.register
def _unusable(rejection: ClaimUnusable, context: PodContext, node: str) -> RejectionText:
    if rejection.fault is Fault.MISSING:
        return describe_missing_claim(context, rejection.use, rejection.claim)
    claim = rejection.claim.name
    return RejectionText(
        say(_("the unusable claim {claim}"), claim=claim),
        Reason(say(_(_FAULTS[rejection.fault]), claim=claim), claim_pointers(context, rejection.use)),
        analogy(_("The seat planner cannot use {pod}'s locker ticket {claim}."), pod=context.pod.name, claim=claim),
        series=Series(_("the unusable claims {items}"), claim),
    )


@describe_rejection.register
def _unbound(rejection: ClaimUnbound, context: PodContext, node: str) -> RejectionText:
    claim, storage = rejection.claim.name, rejection.storage
    text = paragraph(say(_("The claim {claim} has no volume."), claim=claim), _why_none_is_made(storage))
    named = storage.claim["spec"].get("volumeName")
    volumes = [each for each in storage.volumes if named in (None, each["metadata"]["name"])]
    story = _("{pod} has handed in the ticket {claim}, and gets no room until a locker is found.")
    return RejectionText(
        say(_("the unbound claim {claim}"), claim=claim),
        _with_near_misses(text, claim_pointers(context, rejection.use), storage.claim, volumes),
        analogy(story, pod=context.pod.name, claim=claim),
        series=Series(_("the unbound claims {items}"), claim),
    )


@cause_key.register
def _cause_key(rejection: VolumeElsewhere) -> Hashable:
    return rejection.claim, rejection.volume


@describe_rejection.register
def _elsewhere(rejection: VolumeElsewhere, context: PodContext, node: str) -> RejectionText:
    terms, claim = tuple(result.term for result in rejection.terms), rejection.claim.name
    rules = [rule for term in terms for rule in term.expressions]
    template = _("The claim {claim} is bound to the volume {volume}, which only nodes with {labels} can reach.")
    text = say(template, claim=claim, volume=rejection.volume, labels=describe_terms(terms))
    story = _("{pod}'s locker cannot be reached from {node}, and a locker does not move.")
    kinds = {(rule.key, rule.operator) for rule in rules}
    if kinds == {(ZONE, "In")}:
        story = _("{pod}'s locker is in the building {zones}, and {node} is in another.")
    elif kinds == {(HOSTNAME, "In")}:
        story = _("{pod}'s locker is built into the wall of {zones}, and cannot be moved to {node}.")
    places = listed([value for rule in rules for value in rule.values], either=True)
    return RejectionText(
        say(_("the location of the volume bound to {claim}"), claim=claim),
        Reason(text, claim_pointers(context, rejection.use, labels=tuple(rule.key for rule in rules))),
        analogy(story, pod=context.pod.name, node=node, zones=places),
        series=Series(_("the locations of the volumes bound to {items}"), claim),
    )


@describe_rejection.register
def _none_here(rejection: NoVolumeHere, context: PodContext, node: str) -> RejectionText:
    claim, storage = rejection.claim.name, rejection.storage
    text = say(_("No free volume within this node's reach matches the claim {claim}."), claim=claim)
    text = paragraph(text, _why_none_is_made(storage))
    if selected := annotation(storage.claim, SELECTED_NODE):
        text = say(_("The volume of {claim} is being made for {node}, for an earlier pod."), claim=claim, node=selected)
    volumes = [each for each in storage.volumes if class_name(each) == class_name(storage.claim)]
    story = _("{pod} needs a locker, and near {node} none is free and none can be built.")
    return RejectionText(
        say(_("the lack of a volume for {claim}"), claim=claim),
        _with_near_misses(text, claim_pointers(context, rejection.use), storage.claim, volumes),
        analogy(story, pod=context.pod.name, node=node),
        series=Series(_("the lack of volumes for {items}"), claim, either=True),
    )


def _why_none_is_made(storage: Storage) -> Sentence:
    claim, storage_class, volumes = storage.claim, storage.storage_class, storage.volumes
    name = class_name(claim)
    if named := claim["spec"].get("volumeName"):
        if any(each["metadata"]["name"] == named for each in volumes):
            return say(_("It asks for {volume} by name."), volume=named)
        return say(_("It asks for {volume} by name, and there is no such volume."), volume=named)
    if stated_class(claim) is None:
        return say(_("It names no class and the cluster has no default class, so nothing will make one."))
    if not name:
        return say(_("Its `storageClassName` is empty, so it only takes an existing volume that has no class."))
    if storage_class is None:
        return say(_("It asks for the class {name}, which does not exist."), name=name)
    if not provisions(storage_class):
        return say(_("Its class {name} has no provisioner, so its volumes must be made by hand."), name=name)
    if terms := allowed_terms(storage_class):
        template = _("Its class {name} makes volumes only for nodes with {labels}.")
        return say(template, name=name, labels=describe_terms(terms))
    return Sentence()


def _with_near_misses(text: Sentence, pointers: Pointers, claim: Json, volumes: list[Json]) -> Reason:
    """Add what is wrong with the volume that comes closest, and as details with the next few."""
    spend(6 * len(volumes))
    closest = sorted(volumes, key=lambda volume: len(list(mismatches(volume, claim))))[:_MOST_VOLUMES]
    misses = [describe_mismatch(volume, claim) or _out_of_reach(volume) for volume in closest]
    return Reason(
        paragraph(text, *misses[:1]), pointers, details=tuple(Reason(miss, held=False) for miss in misses[1:])
    )


def _out_of_reach(volume: Json) -> Sentence:
    name, terms = volume["metadata"]["name"], node_terms(volume)
    if not terms:
        return say(_("{volume} matches, but another of the pod's claims needs it."), volume=name)
    template = _("{volume} matches, but it serves only one claim, and only on nodes with {labels}.")
    return say(template, volume=name, labels=describe_terms(terms))
