"""What a real cluster would do with a pod that cannot mount a volume, and the way out."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Pod
from kschool.engine.cluster.volumes import node_terms
from kschool.engine.controllers.volumes.mounting import Fault, MountFailure
from kschool.explain.commands import out_of_service
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.storage import claim_pointers, describe_terms
from kschool.explain.sentence import Sentence, say


def describe_mount_failure(pod: Pod, failure: MountFailure) -> Sentence:
    values = {"pod": pod.name, "node": pod.node or "", "claim": failure.use.key(pod.key).name}
    if failure.holder is None:
        text = _(
            "In a real cluster {pod} would stay in `ContainerCreating` with `FailedMount`: "
            "the volume of {claim} needs a node with {terms}, which {node} is not."
        )
        return say(text, terms=describe_terms(node_terms(failure.volume)), **values)
    if failure.fault is Fault.STUCK_ROLLOUT:
        text = _(
            "In a real cluster this rollout would stick, with a `Multi-Attach error`: {pod} on {node} waits for the "
            "disk of {claim}, and the old pod on {other_node} keeps that disk until the new one is ready."
        )
    else:
        text = _(
            "In a real cluster {pod} would stay in `ContainerCreating` with a `Multi-Attach error`: "
            "the disk of {claim} attaches to one node at a time, and {holder} has it on {other_node}."
        )
    return say(text, holder=failure.holder.name, other_node=failure.holder.node or "", **values)


def way_out(pod: Pod, failure: MountFailure) -> Sentence:
    holder = failure.holder
    if holder is None:
        return say(_("Remove `nodeName`, and the scheduler will choose a node that can reach the volume."))
    if holder.deleted is not None:
        command = out_of_service(holder.node or "").line
        text = _("A Terminating pod keeps its disk. If its machine is really off, {command} frees the disk.")
        return say(text, command=command)
    if failure.fault is Fault.STUCK_ROLLOUT:
        return say(_("With the strategy `Recreate`, the old pod goes before the new one is made."))
    if holder.workload == pod.workload and pod.workload.kind != "DaemonSet":
        text = _(
            "Give each replica a claim of its own, with a StatefulSet's `volumeClaimTemplates`, "
            "or use storage that offers `ReadWriteMany`."
        )
        return say(text)
    return say(_("Keep the pods that share the claim on one node, or use storage that offers `ReadWriteMany`."))


def mount_notes(context: PodContext, failure: MountFailure) -> Iterator[Reason]:
    pointers = claim_pointers(context, failure.use)
    if holder := failure.holder:
        pointers = Pointers(pointers.lines, (holder.node or "",), pods=(holder.key,))
    yield Reason(way_out(context.pod, failure), pointers)
    if holder and context.pod.started:
        text = _(
            "The scheduler does not look at where a `ReadWriteOnce` disk is attached. "
            "kschool attaches no disks, so it shows the pod as Running."
        )
        yield Reason(say(text))
