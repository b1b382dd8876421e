"""The terminal's aliases, variables and namespace in a timeline."""

import pytest

from kschool.engine.limits import budget
from kschool.workbench import actions, storage
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.forms import Params
from kschool.workbench.replay import replay
from kschool.workbench.timeline import File, Start, Timeline
from tests.builders import node, text

CONFIG = WorkbenchConfig("key", Timeline(Start(text(node("node1")))))
IN_SYSTEM = "k config set-context --current --namespace=kube-system"


def after(*inputs):
    """The timeline is stored and loaded again after each input, as it is between requests."""
    timeline = CONFIG.start
    for each in inputs:
        params = each if isinstance(each, Params) else Params(action="command", line=each)
        with budget():
            timeline = storage.load(storage.dump(actions.perform(CONFIG, timeline, params).timeline))
    return timeline


def pods(timeline):
    with budget():
        return [f"{pod.namespace}/{pod.name}" for pod in replay(timeline).simulation.cluster.pods.values()]


def test_a_step_keeps_its_meaning_when_the_shell_changes():
    timeline = after("alias r='k run --image=nginx'", "p=a", IN_SYSTEM, "r $p", "unalias r; p=b", "k config view")

    assert (len(timeline.steps), pods(timeline)) == (1, ["kube-system/a"])


def test_habits_outlast_undo_and_all_but_the_namespace_outlast_reset():
    undone = after("k run a --image=nginx", "p=b", IN_SYSTEM, Params(action="undo"), "k run $p --image=nginx")
    reset = after("p=b", IN_SYSTEM, Params(action="reset"), "k run $p --image=nginx")

    assert (pods(undone), pods(reset)) == (["kube-system/b"], ["default/b"])


def test_a_line_that_sets_and_uses_a_variable_replays():
    assert pods(after("p=a; k run $p --image=nginx")) == ["default/a"]


def test_the_boards_buttons_ignore_the_habits():
    button = Params(action="board_command", line="kubectl run a --image=nginx")
    timeline = after("alias kubectl=echo", IN_SYSTEM, button)

    assert (pods(timeline), timeline.shell.namespace) == (["default/a"], "kube-system")


@pytest.mark.parametrize(
    ("line", "added"),
    [("kubectl delete pod a", " -n default"), ("kubectl delete pod a -n shop", ""), ("kubectl label node a b=c", "")],
)
def test_a_buttons_command_would_do_the_same_if_it_were_typed(line, added):
    button = Params(action="board_command", line=line)

    assert after(IN_SYSTEM, button).scrollback[-1].line == line + added
    assert after(button).scrollback[-1].line == line


def test_vi_makes_a_tab_that_applies_nothing():
    assert after("vi p.yaml").files == (File("p.yaml", "", live=False),)
