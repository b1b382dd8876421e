"""The volume plugins share these words. In the analogies a volume is a locker, and a claim is the slip for one."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.cluster import Key, Pod
from kschool.engine.cluster.rules import NodeTerm
from kschool.engine.cluster.volumes import (
    CLAIM,
    SELECTED_NODE,
    ClaimUse,
    Mismatch,
    annotation,
    capacity,
    claim_of,
    class_name,
    mismatches,
    phase_of,
    requested_storage,
)
from kschool.engine.manifests import Json
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.engine.scheduler import Decision
from kschool.explain.context import PodContext, spec_path
from kschool.explain.model import Lines, Pointers, Reason, Situation, Summary
from kschool.explain.rules.base import RejectionText, Series, analogy, format_requirements
from kschool.explain.sentence import Sentence, listed, paragraph, say

_MISMATCHES = {
    Mismatch.TAKEN: gettext_noop("{volume} belongs to the claim {owner}."),
    Mismatch.RELEASED: gettext_noop("{volume} is Released: it still holds the data of the deleted claim {owner}."),
    Mismatch.DELETED: gettext_noop("{volume} is being deleted."),
    Mismatch.SIZE: gettext_noop("{volume} holds {capacity}, and the claim asks for {request}."),
    Mismatch.CLASS: gettext_noop("{volume} is of the class {its_class}, and the claim asks for {wanted_class}."),
    Mismatch.ATTRIBUTES_CLASS: gettext_noop("{volume} has another `volumeAttributesClassName`."),
    Mismatch.VOLUME_MODE: gettext_noop("{volume} has another `volumeMode`."),
    Mismatch.ACCESS_MODES: gettext_noop("{volume} does not offer {modes}."),
    Mismatch.SELECTOR: gettext_noop("{volume} lacks the labels that the claim's `selector` asks for."),
}


def written_at(manifest: Json, workload: Key, use: ClaimUse) -> Path | None:
    """Find a pod's volume in its workload's manifest, where a StatefulSet may have it as a claim template."""
    for path, name in (
        (("spec", "volumeClaimTemplates"), ("metadata", "name")),
        ((*spec_path(workload), "volumes"), ("name",)),
    ):
        for index, each in enumerate(value_at(manifest, path) or ()):
            if value_at(each, name) == use.volume_name:
                return (*path, index)
    return None


def claim_pointers(context: PodContext, use: ClaimUse, *, labels: tuple[str, ...] = ()) -> Pointers:
    """Point at the pod's volume, and at its claim if that was written by hand."""
    workload, lines = context.pod.workload, []
    for key in (workload, use.key(context.pod.key)):
        if source := context.source_of(key):
            path = ("spec",) if key.kind == CLAIM else written_at(source.document.manifest, workload, use)
            lines += [Lines(source.file, *source.document.span(path))] if path else []
    return Pointers(tuple(lines), labels=labels)


def describe_terms(terms: tuple[NodeTerm, ...]) -> Sentence:
    return listed([format_requirements(term.expressions) for term in terms], either=True)


def describe_mismatch(volume: Json, claim: Json) -> Sentence:
    """Give the first reason why the volume cannot serve the claim, or nothing if it can."""
    mismatch, owner = next(mismatches(volume, claim), None), claim_of(volume)
    if mismatch is None:
        return Sentence()
    return say(
        _(_MISMATCHES[mismatch]),
        volume=volume["metadata"]["name"],
        owner=owner.name if owner else "",
        capacity=capacity(volume),
        request=requested_storage(claim),
        its_class=class_name(volume),
        wanted_class=class_name(claim),
        modes=listed(claim["spec"].get("accessModes", ())),
    )


def describe_missing_claim(context: PodContext, use: ClaimUse, claim: Key) -> RejectionText:
    text = say(_("The namespace {namespace} has no claim called {claim}."), namespace=claim.namespace, claim=claim.name)
    elsewhere = [key.namespace for key in context.cluster.keys(CLAIM) if key.name == claim.name and key != claim]
    if use.ephemeral:
        text = say(_("The claim {claim} could not be made for this pod. Its events say why."), claim=claim.name)
    elif elsewhere:
        template = _("There is one in {namespaces}, but a pod can only use the claims of its own namespace.")
        text = paragraph(text, say(template, namespaces=listed(elsewhere)))
    return RejectionText(
        say(_("the missing claim {claim}"), claim=claim.name),
        Reason(text, claim_pointers(context, use)),
        analogy(
            _("{pod} needs the locker on ticket {claim}, and the front desk has no such ticket."),
            pod=context.pod.name,
            claim=claim.name,
        ),
        series=Series(_("the missing claims {items}"), claim.name),
    )


def describe_claims(pod: Pod) -> Sentence:
    """Say what PreFilter did about the pod's claims."""
    if not pod.template.claims:
        return Sentence()
    template = _("Its claims were looked up: {claims}. If one is missing or cannot be used, no node is tried.")
    return say(template, claims=listed([use.key(pod.key).name for use in pod.template.claims]))


def describe_pre_bind(decision: Decision) -> Iterator[Sentence]:
    for written in decision.prepared:
        name = written["metadata"]["name"]
        if written["kind"] == CLAIM:
            template = _("The claim {claim} was waiting for this choice, so its volume was made where {node} is.")
            yield say(template, claim=name, node=annotation(written, SELECTED_NODE) or "")
        elif claim := claim_of(written):
            template = _("The claim {claim} was bound to {volume}, the smallest match that {node} can reach.")
            yield say(template, claim=claim.name, volume=name, node=decision.node or "")


def describe_failed_binding(context: PodContext, decision: Decision) -> Summary:
    """Reserve or PreBind failed, after a node had been chosen."""
    pod, plugin = context.pod.name, decision.failed_plugin or ""
    text = say(_("{pod} is Pending: a node was chosen, but {plugin} could not prepare it."), pod=pod, plugin=plugin)
    story = analogy(_("{pod} was given a room, but it could not be made ready."), pod=pod)
    note = say(_("What was set aside has been given back, and the scheduler will try again."))
    return Summary(Situation.ERROR, Reason(text, plugin=plugin), story, (Reason(note),))


def unbound_claim_notes(context: PodContext) -> Iterator[Reason]:
    """A pod that came by `nodeName` can be on a node, and still wait for a claim."""
    pod = context.pod
    for use in pod.template.claims if pod.node and pod.phase == "Pending" else ():
        key = use.key(pod.key)
        if phase_of(context.cluster.get(key) or {}) != "Bound":
            template = _(
                "The pod cannot start until the claim {claim} is Bound. "
                "A class with `WaitForFirstConsumer` waits for the scheduler, which `nodeName` skips."
            )
            yield Reason(say(template, claim=key.name), claim_pointers(context, use))
