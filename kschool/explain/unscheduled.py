"""Pods that no scheduler looked at: those that name a node, or a scheduler that is not there."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from kschool.engine.scheduler import Rejection, refusals
from kschool.engine.scheduler.plugins.taint_toleration import UntoleratedTaint
from kschool.explain.context import PodContext
from kschool.explain.filtering import reasons_against
from kschool.explain.model import Pointers, Reason, Situation, Summary
from kschool.explain.rules.base import analogy, describe_rejection
from kschool.explain.sentence import listed, say

_KUBELET_FILTERS = ("NodeAffinity", "NodePorts", "NodeResourcesFit", "TaintToleration")


def summarise_unscheduled(context: PodContext, schedulers: Iterable[str]) -> Summary:
    pod = context.pod
    if pod.node is None:
        return _no_scheduler(context, list(schedulers))
    values = {"pod": pod.name, "node": pod.node}
    pointers = Pointers(context.lines(("nodeName",)), (pod.node,))
    if pod.node not in context.cluster.nodes and not pod.started:
        text = say(
            _("{pod} names the node {node}, which does not exist, and the scheduler will not find it another."),
            **values,
        )
        story = analogy(_("{pod}'s form names room {node}, and there is no such room."), **values)
        return Summary(Situation.NO_SUCH_NODE, Reason(text, pointers), story)
    story = analogy(_("{pod} walked straight into {node}, without asking the seat planner."), **values)
    if pod.uid in context.cluster.imported:
        text = say(_("{pod} was already on {node} in the imported cluster, so there is no decision to show."), **values)
        if pod.phase == "Pending":
            text = say(_("{pod} is scheduled, not started: it is on {node}, and waits for the kubelet."), **values)
        return Summary(
            Situation.NODE_NAME, Reason(text, pointers), analogy(_("{pod} was in {node} before term began."), **values)
        )
    text = say(_("{pod} is on {node} because its `nodeName` says so: the scheduler never saw it."), **values)
    note = say(
        _(
            "`nodeName` skips every filter and score, even `NoSchedule` taints and cordons. "
            "Only the kubelet checks the pod."
        )
    )
    return Summary(Situation.NODE_NAME, Reason(text, pointers), story, (Reason(note),))


def summarise_kubelet_rejection(context: PodContext) -> Summary:
    pod, name = context.pod, context.pod.node or ""
    found = []
    if node := context.cluster.nodes.get(name):
        others = [other for other in context.cluster.pods_on(name) if other.occupied_node]
        plugin = pod.reason if pod.reason in _KUBELET_FILTERS else "NodeResourcesFit"
        found = [each for each in refusals(pod.template, node, others, [plugin]) if _binds_kubelet(each)]
    cause = describe_rejection(found[0], context, name).cause if found else pod.reason
    text = say(_("The kubelet on {node} refused {pod}, because of {cause}."), node=name, pod=pod.name, cause=cause)
    note = say(_("The pod is Failed with the reason {reason}. It will not be moved or tried again."), reason=pod.reason)
    return Summary(
        Situation.KUBELET_REFUSED,
        Reason(text, Pointers(context.lines(("nodeName",)), (name,))),
        analogy(
            _("{pod} got as far as {node}, but the room's caretaker sent them away at the door."),
            pod=pod.name,
            node=name,
        ),
        (*reasons_against(context, found, name), Reason(note)),
    )


def _binds_kubelet(rejection: Rejection) -> bool:
    return not isinstance(rejection, UntoleratedTaint) or rejection.taint.effect == "NoExecute"


def _no_scheduler(context: PodContext, schedulers: list[str]) -> Summary:
    pod, wanted = context.pod.name, context.pod.template.scheduler_name
    text = say(
        _("{pod} is Pending because it asks for the scheduler {name}, and none has that name."), pod=pod, name=wanted
    )
    note = say(
        _("Nothing looks at such a pod, so it has no events at all. This cluster runs {names}."),
        names=listed(schedulers),
    )
    return Summary(
        Situation.NO_SCHEDULER,
        Reason(text, Pointers(context.lines(("schedulerName",)))),
        analogy(_("{pod} is waiting for a seat planner who does not work here."), pod=pod),
        (Reason(note),),
    )
