"""`evicted`: some of these pods were put out by a NoExecute taint or a drain. Deleting one does not count."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import SOME, Count, Group, Run, count_mismatch
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.cluster import Cause

_CAUSES = {"taint": Cause.TAINT, "drain": Cause.DRAINED}


class Evicted:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.count = Group.read(fields["evicted"]), fields.optional("count", Count.read, SOME)
        self.causes = [_CAUSES[name.one_of(_CAUSES)] for name in fields.each("by")] or list(_CAUSES.values())

    def miss(self, run: Run) -> Prose | None:
        found = sum(gone.cause in self.causes for gone in self.pods.deletions(run))
        if not found and self.count.least:
            return Prose.said(_("No pod of {pods} was evicted in that way."), pods=self.pods)
        return count_mismatch(found, self.count)
