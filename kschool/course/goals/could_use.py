"""`could_use`: the nodes that pass the filters for these pods are exactly those `on`, less those `not_on`."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Place, Run, describe_status, listed
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.cluster import Pod


class CouldUse:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.place = Group.read(fields["could_use"]), Place.read(fields)

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        if absent := self.pods.absent(pods):
            return absent
        usable, refused = usable_nodes(run, pods)
        if not (usable or refused):
            return describe_status(pods[0])
        wanted = self.place.nodes(run).keys()
        if extra := sorted(usable - wanted):
            message = _("{pods} can use {nodes}, but should not be able to.")
            return Prose.said(message, pods=self.pods, nodes=listed(extra))
        if lacking := sorted(refused & wanted):
            return Prose.said(
                _("{pods} should be able to use {nodes}, but cannot."), pods=self.pods, nodes=listed(lacking)
            )
        return None


def usable_nodes(run: Run, pods: list[Pod]) -> tuple[set[str], set[str]]:
    """Return the nodes that were open to any of the pods when it was scheduled, and those open to none.

    A node that the scheduler did not examine is in neither set.
    """
    usable, refused = {pod.node for pod in pods if pod.node}, set[str]()
    for pod in pods:
        if pod.template.node_name:
            refused.update(run.cluster.nodes)
        elif decision := run.simulation.decision_for(pod):
            usable.update(decision.trace.feasible)
            refused.update(decision.trace.rejections)
    return usable, refused - usable
