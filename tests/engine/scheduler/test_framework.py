"""A new plugin works after one module, `toy_plugin`, and one entry in PLUGINS."""

import runpy

import pytest

from kschool.course import plugins as course_plugins
from kschool.engine.cluster import Key
from kschool.engine.scheduler import Verdict, read_scheduler_config
from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command
from tests.builders import deployment, manifest, node, pod, priority_class, scheduler_config, text
from tests.engine.scheduler.toy_plugin import FreeLockers, Lockers, NoLocker

NEEDS_ONE = {"locker": "yes"}


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(PLUGINS, Lockers.name, Lockers)
    monkeypatch.setattr(Lockers, "calls", [])


def lockers(**counts):
    return manifest("ConfigMap", "lockers", data={name: str(count) for name, count in counts.items()})


def school(*objects, config=""):
    return Simulation(text(node("a"), node("b"), node("c"), *objects), config)


def apply(simulation, *objects):
    return simulation.run(Apply(text(*objects))).decisions


def replicas(count):
    workload = deployment("web", count)
    workload["spec"]["template"]["metadata"]["labels"] |= NEEDS_ONE
    return workload


def with_args(**args):
    return scheduler_config(profiles=[{"pluginConfig": [{"name": "Lockers", "args": args}]}])


def test_it_filters_and_scores_by_another_kind_of_object():
    (decision,) = apply(school(lockers(a=0, b=1, c=4)), pod("web", NEEDS_ONE))

    assert decision.node == "c"
    assert decision.trace.rejections == {"a": [NoLocker(0)]}
    assert decision.trace.score("b", "Lockers") == (1, 25, 5, FreeLockers(1))


def test_a_trace_shows_the_objects_as_they_were():
    simulation = school(lockers(a=0, b=1, c=4))
    (decision,) = apply(simulation, pod("web", NEEDS_ONE))

    apply(simulation, lockers(a=9, b=0, c=0))

    assert decision.trace.feasible == ["b", "c"]


def test_pre_filter_refuses_before_any_node_is_tried():
    (decision,) = apply(school(), pod("web", NEEDS_ONE))

    assert decision.message == '0/3 nodes are available: configmap "lockers" not found. not found'
    assert [rejections[0] for rejections in decision.trace.rejections.values()] == [NoLocker(None)] * 3
    assert decision.preemption is None


def test_its_post_filter_runs_when_preemption_finds_nothing():
    (decision,) = apply(school(lockers(a=0)), pod("web", NEEDS_ONE))

    assert decision.message.startswith("0/3 nodes are available: 3 node(s) had no free locker.")
    assert decision.message.endswith("No preemption victims found for incoming pod., ask the caretaker")


def test_only_the_kinds_that_it_names_wake_a_pod():
    simulation = school(lockers(a=0), pod("web", NEEDS_ONE))

    assert apply(simulation, priority_class("high", 10)) == []
    assert [decision.node for decision in apply(simulation, lockers(b=1))] == ["b"]


def test_it_sees_an_object_go():
    simulation = school(lockers(a=0), pod("web", NEEDS_ONE))

    (decision,) = simulation.run(Command("kubectl delete configmap lockers")).decisions

    assert 'configmap "lockers" not found' in decision.message


def test_it_reserves_and_then_writes_before_the_binding():
    simulation = school(lockers(b=1))

    apply(simulation, pod("web", NEEDS_ONE))

    assert Lockers.calls == ["reserve", "preBind"]
    assert simulation.cluster.get(Key("ConfigMap", "default", "locker-web"))["data"] == {"node": "b"}


@pytest.mark.parametrize(
    ("point", "title", "calls"),
    [("reserve", "Reserve", ["reserve", "unreserve"]), ("preBind", "PreBind", ["reserve", "preBind", "unreserve"])],
)
def test_a_failure_unreserves_and_leaves_the_pod_pending(point, title, calls):
    simulation = school(lockers(b=1))

    (decision,) = apply(simulation, pod("web", {"locker": f"jams-at-{point}"}))

    (waiting,) = simulation.cluster.pods.values()
    assert Lockers.calls == calls
    assert (decision.verdict, decision.failed_plugin) == (Verdict.ERROR, "Lockers")
    assert (waiting.node, waiting.message) == (None, f'running {title} plugin "Lockers": the locker is jammed')


def test_replicas_of_one_template_get_answers_of_their_own():
    first, second, third = (decision.pod.name for decision in apply(school(lockers(a=3)), replicas(3)))
    owned = {first: "gone", second: "b", third: "a"}
    assigned = [manifest("ConfigMap", f"locker-{name}", data={"node": where}) for name, where in owned.items()]
    simulation = school(lockers(a=3, b=3, c=9), *assigned)

    apply(simulation, replicas(3))

    assert {each.name: each.node for each in simulation.cluster.pods.values()} == owned | {first: None}


def test_preemption_cures_a_limit_that_it_counts_itself():
    holder, bystander = pod("holder", NEEDS_ONE), pod("bystander", nodeName="b")
    simulation = school(lockers(b=1), priority_class("high", 10), holder, bystander)

    (decision,) = apply(simulation, pod("web", NEEDS_ONE, priorityClassName="high"))

    assert decision.node == "b"
    assert [victim.pod.name for victim in decision.preemption.chosen.victims] == ["holder"]


def test_its_arguments_reach_it():
    (decision,) = apply(school(lockers(b=1, c=2), config=with_args(spare=1)), pod("web", NEEDS_ONE))

    assert decision.trace.feasible == ["c"]


def test_a_profile_turns_it_off_or_weighs_it():
    plugins = {"filter": {"disabled": [{"name": "Lockers"}]}, "score": {"enabled": [{"name": "Lockers", "weight": 7}]}}
    simulation = school(lockers(b=1), config=scheduler_config(profiles=[{"plugins": plugins}]))

    (decision,) = apply(simulation, pod("web", NEEDS_ONE))

    assert {name: points["Lockers"] for name, points in decision.trace.points.items()} == {"a": 0, "b": 700, "c": 0}


BAD_CONFIGURATIONS = {
    "an argument out of range": (with_args(spare=10), "args.spare: Invalid value: 10: not in valid range [0, 9]"),
    "an argument of the wrong type": (with_args(spare="one"), "cannot unmarshal string"),
    "an unknown argument": (with_args(spares=1), "unknown field"),
    "a point that it does not extend": (
        scheduler_config(profiles=[{"plugins": {"permit": {"enabled": [{"name": "Lockers"}]}}}]),
        'plugin "Lockers" does not extend permit plugin',
    ),
}


@pytest.mark.parametrize(("config", "message"), BAD_CONFIGURATIONS.values(), ids=list(BAD_CONFIGURATIONS))
def test_its_configuration_is_validated(config, message):
    (problem,) = read_scheduler_config(config).problems

    assert message in problem.message


def test_an_exercise_can_name_it():
    names = runpy.run_path(course_plugins.__file__)  # The module lists the plugins as it is imported.

    assert "Lockers" in names["FILTERS"]
    assert "Lockers" in names["SCORES"]
