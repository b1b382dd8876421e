"""`packed`: these pods all run, on so many different `nodes`."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Count, Group, Run, describe_status, listed
from kschool.course.prose import Prose
from kschool.course.reading import Fields


class Packed:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.nodes = Group.read(fields["packed"]), Count.read(fields["nodes"])

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        if idle := [pod for pod in pods if pod.phase != "Running"]:
            return describe_status(idle[0])
        used = sorted({pod.node or "" for pod in pods})
        if pods and not self.nodes.admits(len(used)):
            message = _("The pods of {pods} run on {nodes}, but should use {wanted} of the nodes.")
            return Prose.said(message, pods=self.pods, nodes=listed(used), wanted=self.nodes)
        return self.pods.absent(pods)
