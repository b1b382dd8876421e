"""`pending`: every one of these pods, or with `count` just so many, has no node, `because` of a filter."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Count, Group, Run, count_mismatch, describe_status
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
            return count_mismatch(len(pods) - len(others), self.count)
        if not others:
            return self.pods.absent(pods)
        if others[0].node:
            return describe_status(others[0])
        return Prose.said(_("`{pod}` is Pending, but for another reason."), pod=others[0].name)

    def _waits(self, run: Run, pod: Pod) -> bool:
        """A pod that no scheduler has looked at does not count."""
        if pod.node or pod.reason != ("SchedulingGated" if self.because == GATES else "Unschedulable"):
            return False
        decision = run.simulation.decision_for(pod)
        return self.because in ("", GATES) or (decision is not None and self.because in refusers(decision))
