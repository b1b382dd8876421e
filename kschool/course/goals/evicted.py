"""`evicted`: some of these pods were put out by a NoExecute taint or a drain. Deleting one does not count."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import SOME, Count, Group, Run, listed, whereabouts
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.cluster import Cause

_CAUSES = {"taint": Cause.TAINT, "drain": Cause.DRAINED}


class Evicted:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.count = Group.read(fields["evicted"]), fields.optional("count", Count.read, SOME)
        self.causes = [_CAUSES[name.one_of(_CAUSES)] for name in fields.each("by")] or list(_CAUSES.values())

    def miss(self, run: Run) -> Prose | None:
        deletions = self.pods.deletions(run)
        evicted = [gone.pod for gone in deletions if gone.cause in self.causes]
        if self.count.admits(len(evicted)):
            return None
        if evicted:
            message = _("Of the pods of {pods}, {wanted} should be evicted, not {found}: {names}.")
            names = listed(pod.name for pod in evicted)
            return Prose.said(message, pods=self.pods, wanted=self.count, found=len(evicted), names=names)
        if left := next((gone.pod for gone in deletions if gone.pod.node), None):
            message = _("`{pod}` left `{node}`, but was not evicted in the way that the goal asks.")
            return Prose.said(message, pod=left.name, node=left.node)
        pods = self.pods.pods(run)
        if len(pods) == 1 and pods[0].phase == "Running":
            return Prose.said(
                _("`{pod}` was not evicted, and is still on `{node}`."), pod=pods[0].name, node=pods[0].node
            )
        message = _("No pod of {pods} was evicted: {found}.")
        return self.pods.absent(pods) or Prose.made(lambda: message.format(pods=self.pods, found=whereabouts(pods)))
