"""`preempted`: some of these pods were preempted, `by` one of those."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import SOME, Count, Group, Run, count_mismatch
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
        if not victims and self.count.least:
            return Prose.said(_("No pod of {pods} was preempted in that way."), pods=self.pods)
        return count_mismatch(len(victims), self.count)
