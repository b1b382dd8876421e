"""`together`: each of these pods runs in a domain `with` one of those, or all of them in one domain."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run, about, describe_status, domain, topology_key
from kschool.course.prose import Prose
from kschool.course.reading import Fields


class Together:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.key = Group.read(fields["together"]), topology_key(fields)
        self.friends = fields.optional("with", Group.read, None)

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        friends = self.friends.running(run) if self.friends else pods[:1]
        domains = {domain(run, friend, self.key) for friend in friends} - {None}
        for pod in pods:
            if pod.phase != "Running":
                return describe_status(pod)
            if domain(run, pod, self.key) not in domains:
                message = _("`{pod}` is on `{node}`, away from {others}.")
                others = self.friends or f"`{pods[0].name}`"
                return about(pod, Prose.said(message, pod=pod.name, node=pod.node, others=others))
        return self.pods.absent(pods)
