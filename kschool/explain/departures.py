"""Why a pod left its node."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Cause, PodDeletion
from kschool.explain.commands import out_of_service
from kschool.explain.context import PodContext
from kschool.explain.model import Analogy, Pointers, Reason, Situation, Summary
from kschool.explain.rules.base import analogy
from kschool.explain.rules.taint_toleration import near_miss_reasons, without_effect
from kschool.explain.sentence import Sentence, say


def summarise_departure(context: PodContext, departure: PodDeletion) -> Summary:
    pod, by = departure.pod, departure.by
    values = {"pod": pod.name, "node": pod.node or "", "by": by.name if by else ""}
    pointers = Pointers(nodes=(pod.node,) if pod.node else (), pods=(by,) if by and by.kind == "Pod" else ())
    if departure.cause == Cause.TAINT:
        verdict, story = _evicted(context, departure)
    else:
        text, tale = _templates(departure.cause)
        verdict, story = Reason(say(text, **values), pointers), analogy(tale, **values)
    return Summary(Situation.DEPARTED, verdict, story, tuple(map(Reason, _departure_notes(context, departure))))


def _templates(cause: Cause) -> tuple[str, str]:
    left = _("{pod} has left the school.")
    return {
        Cause.DELETED: (_("{pod} was deleted."), left),
        Cause.DRAINED: (
            _("{pod} was evicted when {node} was drained."),
            _("{node} is being cleared for repairs, so {pod} had to go."),
        ),
        Cause.PREEMPTED: (
            _("{pod} was evicted from {node} to make room for {by}, which has a higher priority."),
            _("{by} had first claim, so {pod} had to give up a place in {node}."),
        ),
        Cause.CONTROLLER: (
            _("{pod} was removed by its controller {by}: scaled down, replaced, or no longer wanted there."),
            _("The organiser no longer has a place for {pod}."),
        ),
        Cause.OWNER_GONE: (_("{pod} was deleted together with the workload that owned it."), left),
        Cause.NODE_GONE: (
            _("{pod} was removed because its node, {node}, does not exist."),
            _("Room {node} is gone, and so is the place of {pod}."),
        ),
    }[cause]


def _evicted(context: PodContext, departure: PodDeletion) -> tuple[Reason, Analogy]:
    pod, taint = departure.pod, departure.taint
    assert taint
    assert pod.node
    timed = [(i, each.seconds) for i, each in enumerate(pod.template.tolerations) if each.tolerates(taint)]
    values = {"pod": pod.name, "node": pod.node, "taint": str(taint)}
    if timed:
        index, seconds = timed[0]
        template = _("{pod} was evicted from {node} when its {seconds} s of tolerating {taint} ran out.")
        text, lines = say(template, seconds=max(seconds or 0, 0), **values), context.lines(("tolerations", index))
        stories = (
            _("{pod} put up with {taint} in {node} for as long as promised, and then left."),
            _("{pod} stood {taint} in {node} for as long as promised, and then moved out."),
        )
    else:
        template = _("{pod} was evicted from {node} at once, because it does not tolerate {taint}.")
        text, lines = say(template, **values), ()
        stories = (
            _("{pod} cannot put up with {taint}, and left {node} in the middle of the lesson."),
            _("{pod} cannot stand {taint}, and moved out of {node} that very night."),
        )
    verdict = Reason(
        text, Pointers(lines, (pod.node,), taints=(taint,)), details=() if timed else near_miss_reasons(context, taint)
    )
    return verdict, analogy(*stories, **values | {"taint": without_effect(taint)})


def _departure_notes(context: PodContext, departure: PodDeletion) -> Iterator[Sentence]:
    pod = departure.pod
    now = context.cluster.pods.get(pod.key)
    if now and now.uid == pod.uid:
        yield say(
            _("It stays Terminating, because its node has stopped answering and cannot confirm that it has gone.")
        )
        command = out_of_service(pod.node or "").line
        yield say(_("If the machine is really off, {command} lets the pod go."), command=command)
    if departure.cause in (Cause.CONTROLLER, Cause.OWNER_GONE):
        return
    if pod.template.owner:
        template = _("A pod never moves. If {workload} still wants one, it makes a new pod, which is scheduled afresh.")
        yield say(template, workload=pod.workload.name)
    else:
        yield say(_("A pod never moves, and no controller owns this one, so nothing replaces it."))
