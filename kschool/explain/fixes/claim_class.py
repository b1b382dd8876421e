"""A claim's class cannot change, so a claim that asks for the wrong one is made again, from wherever it was written."""

from collections.abc import Iterator
from contextlib import suppress

from kschool.engine.cluster import Key
from kschool.engine.cluster.volumes import CLAIM, ClaimUse, phase_of
from kschool.engine.manifests import Json
from kschool.engine.problems import Path
from kschool.engine.steps import Apply, Command, Edit
from kschool.explain.commands import kubectl
from kschool.explain.fixes.editable import EditableManifest, Rewrite, text_of
from kschool.explain.fixes.remedy import PendingPod, Remedy
from kschool.explain.fixes.storage import claim_manifest, volume_path
from kschool.explain.model import Reason
from kschool.explain.rules.storage import claim_pointers, written_at
from kschool.explain.sentence import Sentence
from kschool.yaml_edit import CannotEdit, Set, changed, revise

_CLASS = ("spec", "storageClassName")


def change_class(
    pending: PendingPod, use: ClaimUse, claim: Json, name: str, cost: int, text: Sentence
) -> Iterator[Remedy]:
    """The claim has no volume yet, so nothing is lost."""
    editable = pending.editable
    if use.ephemeral:
        if path := volume_path(pending, use):
            change = Set((*path, "ephemeral", "volumeClaimTemplate", *_CLASS), name)
            yield from pending.edit("claim-class", cost, text, change)
        return
    template = written_at(editable.manifest, editable.workload, use) if editable else None
    with suppress(CannotEdit):
        if editable and template and "volumeClaimTemplates" in template:
            rewrite = _rewrite_template(pending, editable, template, use, name)
        else:
            rewrite = _rewrite_claim(pending, claim, name)
        yield Remedy("claim-class", cost, Reason(text, claim_pointers(pending.context, use)), rewrite=rewrite)


def _rewrite_claim(pending: PendingPod, claim: Json, name: str) -> Rewrite:
    key, change = Key.of(claim), Set(_CLASS, name)
    source = pending.context.cluster.sources.get(key)
    if source and source.created and source.file in pending.live_files:
        old = pending.live_files[source.file]
        new = revise(old, source.document.span(())[0], [change])
        return Rewrite(((Edit(new, source.file),),), old, new)
    manifest = source.document.manifest if source else claim_manifest(key, claim["spec"])
    manifest = {**manifest, "metadata": manifest["metadata"] | claim_manifest(key, {})["metadata"]}
    new = text_of(changed(manifest, change))
    return Rewrite(((_delete(key.namespace, key.name), Apply(new)),), text_of(manifest), new)


def _rewrite_template(pending: PendingPod, editable: EditableManifest, path: Path, use: ClaimUse, name: str) -> Rewrite:
    """The StatefulSet makes a Pending pod's claims again once they have been deleted."""
    cluster, workload, change = pending.context.cluster, editable.workload, Set((*path, *_CLASS), name)
    claims = (Key(CLAIM, pod.namespace, f"{use.volume_name}-{pod.name}") for pod in cluster.pods_of(workload))
    unbound = [key.name for key in claims if (claim := cluster.get(key)) and phase_of(claim) == "Pending"]
    delete_claims = _delete(workload.namespace, *unbound)
    if editable.live:
        file, old, line = editable.live
        new = revise(old, line, [change])
        return Rewrite(((Edit(new, file),), (Edit(new, file), delete_claims)), old, new)
    new = text_of(changed(editable.manifest, change))
    keep_pods = kubectl("delete", "statefulset", workload.name, "--cascade=orphan", namespace=workload.namespace)
    return Rewrite(((keep_pods, delete_claims, Apply(new)),), text_of(editable.manifest), new)


def _delete(namespace: str, *claims: str) -> Command:
    return kubectl("delete", "pvc", *claims, namespace=namespace)
