"""Pods that no scheduler looked at: those that name a node, or a scheduler that is not there."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from kschool.engine.scheduler import Rejection, refusals
from kschool.engine.scheduler.plugins.taint_toleration import UntoleratedTaint
from kschool.explain.account import Account
from kschool.explain.case import Case
from kschool.explain.filtering import reasons_against
from kschool.explain.model import Pointers, Reason, Situation
from kschool.explain.rules.base import analogy, obstacle
from kschool.explain.sentence import listed, say

_KUBELET_FILTERS = ("NodeAffinity", "NodePorts", "NodeResourcesFit", "TaintToleration")


def undecided(case: Case, schedulers: Iterable[str]) -> Account:
    pod = case.pod
    if pod.node is None:
        return _no_scheduler(case, list(schedulers))
    values = {"pod": pod.name, "node": pod.node}
    pointers = Pointers(case.lines(("nodeName",)), (pod.node,))
    if pod.node not in case.cluster.nodes and not pod.started:
        text = say(
            _("{pod} names the node {node}, which does not exist, and the scheduler will not find it another."),
            **values,
        )
        story = analogy(_("{pod} has a note for room {node}, and there is no such room."), **values)
        return Account(Situation.NO_SUCH_NODE, Reason(text, pointers), story)
    story = analogy(_("{pod} walked straight into {node} with a note, without asking at the office."), **values)
    if pod.uid in case.cluster.imported:
        text = say(_("{pod} was already on {node} in the imported cluster, so there is no decision to show."), **values)
        if pod.phase == "Pending":
            text = say(_("{pod} is scheduled, not started: it is on {node}, and waits for the kubelet."), **values)
        return Account(
            Situation.NODE_NAME, Reason(text, pointers), analogy(_("{pod} was in {node} before term began."), **values)
        )
    text = say(_("{pod} is on {node} because its `nodeName` says so: the scheduler never saw it."), **values)
    note = say(
        _(
            "`nodeName` skips every filter and score, even `NoSchedule` taints and cordons. "
            "Only the kubelet checks the pod."
        )
    )
    return Account(Situation.NODE_NAME, Reason(text, pointers), story, (Reason(note),))


def kubelet_refused(case: Case) -> Account:
    pod, name = case.pod, case.pod.node or ""
    found = []
    if node := case.cluster.nodes.get(name):
        others = [other for other in case.cluster.pods_on(name) if other.occupied_node]
        plugin = pod.reason if pod.reason in _KUBELET_FILTERS else "NodeResourcesFit"
        found = [each for each in refusals(pod.template, node, others, [plugin]) if _binds_kubelet(each)]
    cause = obstacle(found[0], case, name).cause if found else pod.reason
    text = say(_("The kubelet on {node} refused {pod}, because of {cause}."), node=name, pod=pod.name, cause=cause)
    note = say(_("The pod is Failed with the reason {reason}. It will not be moved or tried again."), reason=pod.reason)
    return Account(
        Situation.KUBELET_REFUSED,
        Reason(text, Pointers(case.lines(("nodeName",)), (name,))),
        analogy(
            _("{pod} got as far as {node}, but the teacher there sent them away at the door."),
            _("{pod} got as far as {node}, but the warden sent them away at the door."),
            pod=pod.name,
            node=name,
        ),
        (*reasons_against(case, found, name), Reason(note)),
    )


def _binds_kubelet(rejection: Rejection) -> bool:
    return not isinstance(rejection, UntoleratedTaint) or rejection.taint.effect == "NoExecute"


def _no_scheduler(case: Case, schedulers: list[str]) -> Account:
    pod, wanted = case.pod.name, case.pod.template.scheduler_name
    text = say(
        _("{pod} is Pending because it asks for the scheduler {name}, and none has that name."), pod=pod, name=wanted
    )
    note = say(
        _("Nothing looks at such a pod, so it has no events at all. This cluster runs {names}."),
        names=listed(schedulers),
    )
    return Account(
        Situation.NO_SCHEDULER,
        Reason(text, Pointers(case.lines(("schedulerName",)))),
        analogy(_("{pod} is queueing at an office where nobody works."), pod=pod),
        (Reason(note),),
    )
