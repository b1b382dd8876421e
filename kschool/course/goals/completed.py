"""`completed`: this Job has run to a successful end."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Run
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.controllers import ending_of


class Completed:
    def __init__(self, fields: Fields) -> None:
        self.name = fields["completed"].text()

    def miss(self, run: Run) -> Prose | None:
        jobs = [job for job in run.cluster.all("Job") if job["metadata"]["name"] == self.name]
        if not jobs:
            return Prose.said(_("There is no Job called `{name}`."), name=self.name)
        for ending in map(ending_of, jobs):
            if ending is None:
                return Prose.said(_("The Job `{name}` has not finished."), name=self.name)
            if ending["type"] == "Failed":
                reason = ending.get("reason", "Failed")
                return Prose.said(_("The Job `{name}` has failed: `{reason}`."), name=self.name, reason=reason)
        return None
