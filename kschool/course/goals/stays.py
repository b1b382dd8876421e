"""`stays`: these pods are running, and none of them has had to leave. A replacement is not the same pod."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Place, Run, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.cluster import Cause


class Stays:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.place = Group.read(fields["stays"]), Place.read(fields)

    def miss(self, run: Run) -> Prose | None:
        for gone in self.pods.deletions(run):
            # Students may remake their own pods, as every edit in a live tab does.
            remade = gone.cause in (Cause.DELETED, Cause.OWNER_GONE) and gone.pod.key not in run.start.pods
            if gone.pod.node and not remade:
                return Prose.said(_("`{pod}` had to leave `{node}`."), pod=gone.pod.name, node=gone.pod.node)
        pods = self.pods.pods(run)
        misplaced = self.place.misplaced(pods, run)
        return describe_status(misplaced[0]) if misplaced else self.pods.absent(pods)
