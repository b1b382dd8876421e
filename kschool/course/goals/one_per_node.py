"""`one_per_node`: exactly one of these pods runs on each such node, and there is no other."""

from collections import Counter

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Place, Run, about, describe_status
from kschool.course.prose import Prose
from kschool.course.reading import Fields
from kschool.engine.controllers.daemon_sets import node_of


class OnePerNode:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.place = Group.read(fields["one_per_node"]), Place.read(fields)

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        counts = Counter(pod.node for pod in self.pods.running(run))
        for node in self.place.nodes(run):
            if counts[node] != 1:
                message = (
                    _("`{node}` runs {count} pods of {pods}.")
                    if counts[node]
                    else _("{pods} has no pod running on `{node}`.")
                )
                words = Prose.said(message, node=node, count=counts[node], pods=self.pods)
                extra = [pod for pod in pods if node_of(pod) in (node, "")]
                return about(max(extra, key=lambda pod: pod.serial), words) if extra else words
        misplaced = self.place.misplaced(pods, run)
        if not misplaced:
            return self.pods.absent(pods)
        pod = misplaced[0]
        if pod.phase != "Running":
            return describe_status(pod)
        return about(
            pod, Prose.said(_("`{pod}` is running on `{node}`, where it should not be."), pod=pod.name, node=pod.node)
        )
