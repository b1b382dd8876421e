from dataclasses import replace

import pytest

from kschool.engine.limits import budget
from kschool.engine.steps import Command
from kschool.workbench import screen
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.forms import Params
from kschool.workbench.replay import replay
from kschool.workbench.timeline import File, Start, Timeline
from tests.builders import deployment, node, pod, text

NODES = text(node("a", cpu="2"), node("b", cpu="2"))
START = Timeline.of(Start(NODES), [File("web.yaml", text(deployment("web", 3, cpu="1"), pod("solo", cpu="100m")))])
CONFIG = WorkbenchConfig("key", START)
FAILURE = "ask=fail_node&about=a"


def post(action, selection, timeline=START, config=CONFIG):
    return screen.advance(config, timeline, Params(action=action, selection=selection))


def test_asking_changes_nothing():
    shown = post("view", FAILURE)

    assert shown.timeline == START
    assert "left short of pods" in shown.fragments["why"]


@pytest.mark.parametrize("selection", [FAILURE, "ask=drain&about=all", "ask=fit&about=web", "ask=fit&about=solo"])
def test_a_question_goes_on_the_timeline_as_one_undo(selection):
    start = Timeline.of(Start(NODES), [File("web.yaml", text(deployment("web", cpu="1"), pod("solo", cpu="1")))])
    config = replace(CONFIG, start=start)

    kept = post("what_if", selection, start, config).timeline

    assert len(kept.steps) > len(start.steps)
    assert len(kept.scrollback) == len(kept.steps) - len(start.steps)
    assert replay(kept).ok[1:] == tuple(entry.ok for entry in kept.scrollback)
    assert post("undo", "", kept, config).timeline.steps == start.steps


@pytest.mark.parametrize("withheld", [{"outcome": False}, {"actions": False}, {"terminal": "read"}, {"clock": False}])
def test_an_exercise_can_withhold_them(withheld):
    config = replace(CONFIG, permissions=Permissions(**withheld))

    shown = post("what_if", FAILURE, config=config)

    assert shown.timeline == START
    assert "what-if" not in shown.fragments["why"] + shown.fragments["wb-bar"]


def test_an_objection_to_one_step_refuses_them_all():
    def objections(_simulation, step):
        return ["Leave the taints alone."] if isinstance(step, Command) and "taint" in step.line else []

    shown = post("what_if", FAILURE, config=replace(CONFIG, objections=objections))

    assert shown.timeline == START
    assert "Leave the taints alone." in shown.fragments["wb-notice"]


def test_a_target_is_shown_as_text():
    why = post("view", "ask=fail_node&about=<img src=x>").fragments["why"]

    assert 'There is no node <code class="unbroken">&lt;img src=x&gt;</code>' in why


def test_a_question_that_is_too_much_work_leaves_the_board():
    start = Timeline.of(
        Start(text(node("a", allocatable={"pods": "5000"}))), [File("web.yaml", text(deployment("web")))]
    )

    with budget(60_000):
        shown = post("view", "ask=fit&about=web", start)

    assert "too large" in shown.fragments["why"]
    assert "web" in shown.fragments["board"]
