"""`spread`: these pods all run, and the fullest domain has at most `max_skew` more than the emptiest."""

from django.utils.translation import gettext_lazy as _

from kschool.course.goals.terms import Group, Place, Run, about, describe_status, domain, topology_key
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value


class Spread:
    def __init__(self, fields: Fields) -> None:
        self.pods, self.key, self.place = Group.read(fields["spread"]), topology_key(fields), Place.read(fields)
        self.max_skew = fields.optional("max_skew", Value.number, 1)

    def miss(self, run: Run) -> Prose | None:
        pods = self.pods.pods(run)
        counts = {node.labels[self.key]: 0 for node in self.place.nodes(run).values() if self.key in node.labels}
        for pod in pods:
            place = domain(run, pod, self.key)
            if pod.phase != "Running" or place not in counts:
                return describe_status(pod)
            counts[place] += 1
        skew = max(counts.values()) - min(counts.values()) if pods else 0
        if skew > self.max_skew:
            fullest, emptiest = max(counts, key=counts.__getitem__), min(counts, key=counts.__getitem__)
            message = _(
                "Of the pods of {pods}, `{fullest}` has {most} and `{emptiest}` has {fewest}: a skew of {skew}."
            )
            shares = {"most": counts[fullest], "fewest": counts[emptiest], "skew": skew}
            newest = max((pod for pod in pods if domain(run, pod, self.key) == fullest), key=lambda pod: pod.serial)
            return about(newest, Prose.said(message, pods=self.pods, fullest=fullest, emptiest=emptiest, **shares))
        return self.pods.absent(pods)
