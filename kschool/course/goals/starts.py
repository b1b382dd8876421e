"""`starts`: these pods all run, and started `ahead_of` any of those."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields


class Starts:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.others = Group.read(fields["starts"]), Group.read(fields["ahead_of"])

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        for pod in pods:
            if pod.phase != "Running" or not pod.started:
                return describe_status(pod)
            for other in self.others.running(run):
                if other.started and other.started < pod.started:
                    return Prose.said(_("`{other}` started before `{pod}`."), other=other.name, pod=pod.name)
        return self.pods.absent(pods) or self.others.absent(self.others.pods(run))
