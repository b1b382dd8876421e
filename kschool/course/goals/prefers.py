"""`prefers`: the pod's own wishes put these nodes in this `order`, and above every other node that it could use."""

from itertools import pairwise

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Run, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.cluster import Pod

_WISHES = ("NodeAffinity", "InterPodAffinity")


class Prefers:
    def __init__(self, fields: Fields) -> None:
        self.pods = Group.read(fields["prefers"])
        self.order = [Group.read(rank) for rank in fields["order"].items()]

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        if absent := self.pods.absent(pods):
            return absent
        points = wish_points(run, pods)
        if not points:
            return describe_status(pods[0])
        ranks: list[list[str]] = []
        rest = [name for name in points if name in run.cluster.nodes]
        for group in self.order:
            ranks.append([name for name in rest if group.has_node(run.cluster.nodes[name])])
            if not ranks[-1]:
                return Prose.said(_("{pods} should be able to use {nodes}, but cannot."), pods=self.pods, nodes=group)
            rest = [name for name in rest if name not in ranks[-1]]
        for higher, lower in pairwise(filter(None, [*ranks, rest])):
            better, worse = min(higher, key=points.__getitem__), max(lower, key=points.__getitem__)
            if points[better] <= points[worse]:
                message = _("{pods} does not prefer `{better}` to `{worse}`.")
                return Prose.said(message, pods=self.pods, better=better, worse=worse)
        return None


def wish_points(run: Run, pods: list[Pod]) -> dict[str, int]:
    """Return what the soft rules of the first of these pods gave each node that it could use."""
    decision = run.simulation.decision_for(min(pods, key=lambda pod: pod.serial))
    if not decision:
        return {}
    trace = decision.trace
    return {node: sum(trace.points.get(node, {}).get(plugin, 0) for plugin in _WISHES) for node in trace.feasible}
