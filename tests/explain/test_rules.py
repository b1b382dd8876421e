"""A new kind of fact in the engine fails here until it has its words."""

import sys

import pytest

from kschool.engine.cluster import Cause, PodDeletion
from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.scheduler.trace import Criterion, PreemptionFailure, Rejection, ScoreDetail, Verdict
from kschool.explain import verdicts
from kschool.explain.context import PodContext
from kschool.explain.departures import summarise_departure
from kschool.explain.fixes.remedy import remedies
from kschool.explain.preemption import why_chosen, why_failed
from kschool.explain.rules import WORDINGS
from kschool.explain.rules.base import Wording, describe_lead, describe_rejection, describe_score, score_arithmetic
from kschool.explain.spelling import resembles
from tests.builders import node, pod
from tests.explain.reading import named, play


def facts_of(plugin, base):
    """The kinds of fact that the plugin's module defines."""
    defined = [each for each in vars(sys.modules[plugin.__module__]).values() if isinstance(each, type)]
    return [each for each in defined if issubclass(each, base) and each.__module__ == plugin.__module__]


def lacks(plugin):
    rejections = [each for each in facts_of(plugin, Rejection) if each.plugin == plugin.__name__]
    wanted = [(describe_rejection, each) for each in rejections]
    for detail in facts_of(plugin, ScoreDetail):
        wanted += [(function, detail) for function in (describe_score, describe_lead, score_arithmetic)]
    needs_wording = rejections and plugin.__name__ != "NodeName"  # No scheduler sees a pod that names its node.
    if needs_wording:
        wanted += [(remedies, each) for each in rejections]
    missing = [f"{function.__name__}({fact.__name__})" for function, fact in wanted if fact not in function.registry]
    wording = WORDINGS.get(plugin.__name__, Wording())
    if needs_wording:
        missing += [f"Wording.{part}" for part in ("label", "event_glosses") if not getattr(wording, part)]
    return missing


@pytest.mark.parametrize("name", PLUGINS)
def test_a_plugin_lacks_no_words_or_remedies(name):
    assert lacks(PLUGINS[name]) == []


def test_what_a_plugin_lacks_is_named(monkeypatch):
    monkeypatch.delitem(WORDINGS, "NodePorts")

    assert lacks(PLUGINS["NodePorts"]) == ["Wording.label", "Wording.event_glosses"]


def test_every_outcome_has_words_of_its_own():
    simulation = play([node("a")], pod("web"))
    web = named(simulation, "web")

    assert set(verdicts._SUMMARISERS) == set(Verdict)
    assert len(set(map(why_chosen, Criterion))) == len(Criterion)
    assert len(set(map(why_failed, PreemptionFailure))) == len(PreemptionFailure)
    assert len(
        {
            summarise_departure(PodContext(simulation.cluster, web), PodDeletion(web, 0, cause)).verdict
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
