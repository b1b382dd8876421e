"""A new scheduler plugin fails here, with a list of what it still lacks in the layers above the engine."""

import sys
from pathlib import Path

import pytest

from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.scheduler.plugins.node_name import NodeName
from kschool.engine.scheduler.trace import Rejection, ScoreDetail
from kschool.explain.fixes.remedy import remedies
from kschool.explain.rules import WORDINGS
from kschool.explain.rules.base import Wording, describe_lead, describe_rejection, describe_score, score_arithmetic
from tests.engine.scheduler.toy_plugin import Lockers

ROOT = Path(__file__).parents[1]


def facts_of(plugin, base):
    classes = [each for each in vars(sys.modules[plugin.__module__]).values() if isinstance(each, type)]
    return [each for each in classes if issubclass(each, base) and each.__module__ == plugin.__module__]


def unanswered(facts, *questions):
    for fact in facts:
        for question in questions:
            if fact not in question.registry:
                yield f"explain: {question.__name__} for {fact.__name__}"


def lacks(plugin):
    rejections, details = facts_of(plugin, Rejection), facts_of(plugin, ScoreDetail)
    # A pod that names its node skips the scheduler, so only the kubelet ever runs NodeName.
    filters = "filter" in plugin.points and plugin is not NodeName
    scores = "score" in plugin.points
    yield from unanswered(rejections, describe_rejection)
    yield from unanswered(details, describe_score, describe_lead, score_arithmetic)
    if filters:
        yield from unanswered(rejections, remedies)
        if not any(rejection.plugin == plugin.name for rejection in rejections):
            yield "engine: a Rejection that bears its name"
        wording = WORDINGS.get(plugin.name, Wording())
        yield from (f"explain: Wording.{part}" for part in ("label", "event_glosses") if not getattr(wording, part))
    if scores and not details:
        yield "engine: a ScoreDetail"
    if scores and f".plugin-{plugin.name} " not in (ROOT / "static/css/why.css").read_text():
        yield "static/css/why.css: a colour for its points"
    if filters or scores:
        for manual in ("docs/fidelity.md", "docs/lesson-format.md"):
            if plugin.name not in (ROOT / manual).read_text():
                yield f"{manual}: its name"


@pytest.mark.parametrize("name", PLUGINS)
def test_a_plugin_lacks_nothing(name):
    assert list(lacks(PLUGINS[name])) == []


def test_a_new_plugin_is_told_what_it_lacks():
    assert list(lacks(Lockers)) == [
        "explain: describe_rejection for NoLocker",
        "explain: describe_score for FreeLockers",
        "explain: describe_lead for FreeLockers",
        "explain: score_arithmetic for FreeLockers",
        "explain: remedies for NoLocker",
        "explain: Wording.label",
        "explain: Wording.event_glosses",
        "static/css/why.css: a colour for its points",
        "docs/fidelity.md: its name",
        "docs/lesson-format.md: its name",
    ]
