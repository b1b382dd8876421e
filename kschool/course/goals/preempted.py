"""`preempted`: some of these pods were preempted, `by` one of those."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import SOME, Count, Group, Run, describe_status, listed
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.cluster import Cause


class Preempted:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.count = Group.read(fields["preempted"]), fields.optional("count", Count.read, SOME)
        self.by = fields.optional("by", Group.read, None)

    def miss(self, run: Run) -> Prose | None:
        victims = [gone for gone in self.pods.deletions(run) if gone.cause is Cause.PREEMPTED]
        if self.by:
            preemptors = {pod.key for pod in self.by.running(run)}
            victims = [gone for gone in victims if gone.by in preemptors]
        if self.count.admits(len(victims)):
            return None
        if victims:
            message = _("Of the pods of {pods}, {wanted} should be preempted, not {found}: {names}.")
            names = listed(gone.pod.name for gone in victims)
            return Prose.said(message, pods=self.pods, wanted=self.count, found=len(victims), names=names)
        if not self.by:
            return Prose.said(_("No pod of {pods} was preempted."), pods=self.pods)
        if waiting := [pod for pod in self.by.pods(run) if pod.phase != "Running"]:
            return describe_status(waiting[0])
        return Prose.said(_("No pod of {pods} was preempted by {others}."), pods=self.pods, others=self.by)
