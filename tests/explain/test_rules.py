"""A new kind of outcome in the engine fails here until it has its words."""

import pytest

from kschool.engine.cluster import Cause, PodDeletion
from kschool.engine.scheduler.plugins.node_unschedulable import CORDON
from kschool.engine.scheduler.trace import Criterion, PreemptionFailure, Verdict
from kschool.explain import verdicts
from kschool.explain.context import PodContext
from kschool.explain.departures import summarise_departure
from kschool.explain.preemption import why_chosen, why_failed
from kschool.explain.spelling import resembles
from tests.builders import node, pod
from tests.explain.reading import named, play


def test_every_outcome_has_words_of_its_own():
    simulation = play([node("a")], pod("web"))
    web = named(simulation, "web")

    assert set(verdicts._SUMMARISERS) == set(Verdict)
    assert len(set(map(why_chosen, Criterion))) == len(Criterion)
    assert len(set(map(why_failed, PreemptionFailure))) == len(PreemptionFailure)
    assert len(
        {
            summarise_departure(PodContext(simulation.cluster, web), PodDeletion(web, 0, cause, taint=CORDON)).verdict
            for cause in Cause
        }
    ) == len(Cause)


@pytest.mark.parametrize(
    ("written", "meant", "slip"),
    [
        ("SSD", "ssd", True),
        ("wnag", "wang", True),
        ("zone", "topology.kubernetes.io/zone", True),
        ("ssd", "hdd", False),
        ("zone-a", "zone-b", False),
        ("node1", "node2", False),
        ("us-east-1a", "us-east-1b", False),
        ("us-east-1", "us-west-1", False),
    ],
)
def test_a_slip_is_told_from_another_name(written, meant, slip):
    assert resembles(written, meant) == slip
