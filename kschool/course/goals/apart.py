"""`apart`: no running pod of these shares a domain with one of those it keeps away `from`, or with another of these."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run, about, domain, topology_key
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.cluster import Pod


class Apart:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.key = Group.read(fields["apart"]), topology_key(fields)
        self.rivals = fields.optional("from", Group.read, self.pods)

    def miss(self, run: Run) -> Prose | None:
        pods, rivals = self.pods.running(run), self.rivals.running(run)
        if not (pods and rivals):
            return (self.rivals if pods else self.pods).none_running()
        held: dict[str | None, list[Pod]] = {}
        for rival in rivals:
            held.setdefault(domain(run, rival, self.key), []).append(rival)
        for pod in pods:
            place = domain(run, pod, self.key)
            near = next((each for each in held.get(place, ()) if each is not pod), None)
            if place is not None and near:
                message = _("`{pod}` and `{other}` are both in `{place}`.")
                later = max(pod, near, key=lambda each: each.serial)
                return about(later, Prose.said(message, pod=pod.name, other=near.name, place=place))
        return None
