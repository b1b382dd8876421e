"""`scheduled`: these pods were placed `by` this scheduler, or with `skipped: true` by none."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value
from kschool.engine.cluster.template import DEFAULT_SCHEDULER


class Scheduled:
    def __init__(self, fields: Fields) -> None:
        self.pods = Group.read(fields["scheduled"])
        skipped = fields.optional("skipped", Value.flag, False)
        self.scheduler = None if skipped else fields.optional("by", Value.text, DEFAULT_SCHEDULER)

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        for pod in pods:
            if not pod.node:
                return describe_status(pod)
            scheduler = None if pod.template.node_name else pod.template.scheduler_name
            if scheduler != self.scheduler:
                return Prose.said(_("`{pod}` was placed by `{placer}`."), pod=pod.name, placer=scheduler or "nodeName")
        return self.pods.absent(pods)
