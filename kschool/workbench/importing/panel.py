"""The panel beside an imported cluster lists its Pending pods, each with the real message and ours."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from kschool.engine.cluster import Cluster, Pod
from kschool.engine.manifests.codes import Shape
from kschool.explain.comparison import RELEASE, Comparer, Comparison, Waiting
from kschool.explain.sentence import Sentence, listed, say
from kschool.workbench.board import Selection
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Timeline

MOST_CARDS = 40


class Card(NamedTuple):
    pod: Pod
    alike: int
    comparison: Comparison
    selection: str
    since: Sentence | None
    """This says what the learner's own steps have done to the pod."""


def pending_pods(timeline: Timeline) -> dict[str, str]:
    """The comparison is made at the start, which is the moment that the real messages describe."""
    start, now = replay(timeline, 0).simulation, replay(timeline).simulation.cluster
    comparer = Comparer(start)
    waiting = comparer.waiting()
    unknown = [str(each.facts["field"]) for each in start.start.problems if each.code is Shape.DROPPED_FIELD]
    warning = _("These fields are from another version of Kubernetes than {release}, and are ignored: {fields}.")
    context = {
        "cards": [_card(each, now) for each in waiting[:MOST_CARDS]],
        "count": sum(len(each.pods) for each in waiting),
        "left_out": sum(len(each.pods) for each in waiting[MOST_CARDS:]),
        "warning": unknown and say(warning, release=RELEASE, fields=listed(unknown)),
    }
    return {"imported": render_to_string("importing/pending.html", context)}


def _card(waiting: Waiting, now: Cluster) -> Card:
    first = waiting.pods[0]
    pod, since = now.pods.get(first.key), None
    if pod is None:
        since = say(_("After your steps, it is gone."))
    elif pod.node and pod.node != first.node:
        since = say(_("After your steps, it is on {node}."), node=pod.node)
    return Card(first, len(waiting.pods), waiting.comparison, str(Selection(pod=first.key.address)), since)
