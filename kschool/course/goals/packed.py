"""`packed`: these pods all run, on so many different `nodes`."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Count, Group, Run, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields


class Packed:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.nodes = Group.read(fields["packed"]), Count.read(fields["nodes"])

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        if idle := [pod for pod in pods if pod.phase != "Running"]:
            return describe_status(idle[0])
        used = len({pod.node for pod in pods})
        if not self.nodes.admits(used):
            message = _("The number of nodes in use is {found}; it should be {wanted}.")
            return Prose.said(message, found=used, wanted=self.nodes)
        return self.pods.absent(pods)
