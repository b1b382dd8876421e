"""The what-if panel takes the place of the "why" panel while the selection asks for it, and follows every edit."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from kschool.engine.cluster.rules import ZONE
from kschool.engine.limits import Limit, LimitExceeded, budget, current_budget, spend
from kschool.engine.manifests import Json
from kschool.engine.simulation import Simulation
from kschool.engine.steps import as_typed
from kschool.explain.sentence import say
from kschool.explain.what_if import Answer, BadQuestion, Question, Topic, ask
from kschool.explain.what_if.capacity import growable
from kschool.explain.what_if.draining import ALL
from kschool.explain.what_if.failure import zones_of
from kschool.explain.workloads import Census, name_of
from kschool.workbench.board.selection import LONGEST_SELECTION, Look
from kschool.workbench.fragments import render_fragment

MOST_ROWS, MOST_STEPS_SHOWN = 60, 12
_LONGEST_LINE = 300


class Option(NamedTuple):
    text: str
    selection: str


def is_asked_for(selection: str) -> bool:
    return "ask" in _fields(selection)


def question_in(selection: str) -> Question | None:
    """A selection that names no topic asks for the menu."""
    fields = _fields(selection)
    topic = next((each for each in Topic if each == fields.get("ask")), None)
    return Question(topic, fields.get("about", "")) if topic else None


def answer_to(simulation: Simulation, question: Question) -> Answer:
    """A question that is too much work is a BadQuestion, and leaves the request enough to draw the board."""
    try:
        with budget(current_budget().left * 9 // 10):
            return ask(simulation, question)
    except LimitExceeded:
        spend(0)  # A request that has to move to the background process must still do so.
        raise BadQuestion(
            say(_("That question is too large for this cluster: it passes a limit of kschool."))
        ) from None


def render_panel(simulation: Simulation, selection: str, look: Look, room: int | None) -> SafeString:
    """`room` is how many more steps the timeline takes, or None if the board shows the past."""
    question = question_in(selection)
    if question is None:
        return render_fragment("what_if/menu.jinja", {"look": look, **_menu(simulation)})
    context: Json = {"look": look, "title": _title(question)}
    try:
        answer = answer_to(simulation, question)
    except BadQuestion as refusal:
        return render_fragment("what_if/answer.jinja", context | {"verdict": refusal.sentence})
    workloads = sorted(answer.workloads, key=lambda each: (not each.is_short, not each.caveat))
    context |= {
        "verdict": answer.verdict,
        "answer": answer,
        "rows": workloads[:MOST_ROWS],
        "more_rows": len(workloads[MOST_ROWS:]),
        "more_short": sum(each.is_short for each in workloads[MOST_ROWS:]),
        "lines": [Truncator(as_typed(each.step)).chars(_LONGEST_LINE) for each in answer.steps[:MOST_STEPS_SHOWN]],
        "more_lines": len(answer.steps[MOST_STEPS_SHOWN:]),
        "can_keep": room is not None and 0 < len(answer.steps) <= room,
        "step_limit": Limit.STEPS.value if room is not None and len(answer.steps) > room else None,
    }
    return render_fragment("what_if/answer.jinja", context)


def _fields(selection: str) -> dict[str, str]:
    return dict(parse_qsl(selection[:LONGEST_SELECTION]))


def _option(text: str, topic: Topic, target: str) -> Option:
    return Option(text, urlencode({"ask": topic.value, "about": target}))


def _menu(simulation: Simulation) -> Json:
    zones, nodes = list(zones_of(simulation.cluster)), sorted(simulation.cluster.nodes)
    workloads = sorted(growable(Census(simulation.cluster)), key=lambda key: (key.namespace != "default", key))
    in_zone = _("The nodes in %(zone)s")
    return {
        "zones": [_option(zone, Topic.FAIL_ZONE, zone) for zone in zones],
        "nodes": [_option(node, Topic.FAIL_NODE, node) for node in nodes],
        "drains": [
            _option(_("All nodes"), Topic.DRAIN, ALL),
            *(_option(in_zone % {"zone": zone}, Topic.DRAIN, f"{ZONE}={zone}") for zone in zones),
        ],
        "workloads": [_option(name_of(key), Topic.FIT, f"{key.namespace}/{key.kind}/{key.name}") for key in workloads],
    }


def _title(question: Question) -> str:
    if question.topic is Topic.DRAIN:
        return _("Can every node be drained in turn?")
    return _("How many more fit?") if question.topic is Topic.FIT else _("What if a zone or node fails?")
