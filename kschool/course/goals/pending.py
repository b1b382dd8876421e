"""`pending`: every one of these pods, or with `count` just so many, has no node, `because` of a filter."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Count, Group, Run, about, describe_status, whereabouts
from kschool.course.plugins import FILTERS, GATES, refusers
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.cluster import Pod


class Pending:
    def __init__(self, fields: Fields) -> None:
        self.pods = Group.read(fields["pending"])
        self.count = fields.optional("count", Count.read, None)
        self.because = fields.optional("because", lambda value: value.one_of((*FILTERS, GATES)), "")

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        others = [pod for pod in pods if not self._waits(run, pod)]
        if self.count:
            return None if self.count.admits(len(pods) - len(others)) else self._miscounted(pods, others)
        if not others:
            return self.pods.absent(pods)
        return describe_status(others[0]) if others[0].node else self._for_another_reason(others[0])

    def _miscounted(self, pods: list[Pod], others: list[Pod]) -> Prose | None:
        if not pods:
            return self.pods.absent(pods)
        if unplaced := [pod for pod in others if not pod.node]:
            return self._for_another_reason(unplaced[0])
        message = _("Of the pods of {pods}, {wanted} should be Pending. Instead: {found}.")
        return Prose.made(lambda: message.format(pods=self.pods, wanted=self.count, found=whereabouts(pods)))

    def _for_another_reason(self, pod: Pod) -> Prose:
        if self.because:
            message = _("`{pod}` is Pending, but not because of `{plugin}`.")
        else:
            message = _("`{pod}` is Pending, but only because no scheduler has tried it.")
        return about(pod, Prose.said(message, pod=pod.name, plugin=self.because))

    def _waits(self, run: Run, pod: Pod) -> bool:
        """A pod that no scheduler has looked at does not count."""
        if pod.node or pod.reason != ("SchedulingGated" if self.because == GATES else "Unschedulable"):
            return False
        decision = run.simulation.decision_for(pod)
        return self.because in ("", GATES) or (decision is not None and self.because in refusers(decision))
