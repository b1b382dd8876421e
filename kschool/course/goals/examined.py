"""`examined`: the scheduler looked at so many `nodes` for each of these pods, or found so many `feasible`."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Count, Group, Run, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields


class Examined:
    def __init__(self, fields: Fields) -> None:
        self.pods = Group.read(fields["examined"])
        self.nodes, self.feasible = (fields.optional(name, Count.read, Count(0)) for name in ("nodes", "feasible"))
        if not (fields.get("nodes") or fields.get("feasible")):
            fields.lacks(("nodes", "feasible"))

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        for pod in pods:
            decision = run.simulation.decision_for(pod)
            if not decision:
                return describe_status(pod)
            feasible = len(decision.trace.feasible)
            examined = feasible + len(decision.trace.rejections)
            if not (self.nodes.admits(examined) and self.feasible.admits(feasible)):
                message = _("For `{pod}`, the scheduler looked at {examined} of the nodes, and {feasible} passed.")
                return Prose.said(message, pod=pod.name, examined=examined, feasible=feasible)
        return self.pods.absent(pods)
