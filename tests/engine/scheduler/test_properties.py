"""What must hold of every decision, on random clusters that no recording has."""

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine.cluster import Key, Picks
from kschool.engine.scheduler import Verdict
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply
from tests.builders import deployment, node, text
from tests.conformance.generate import THEMES, Generator


@st.composite
def scenarios(draw):
    """A generated cluster, and its newcomer as several replicas."""
    scenario = Generator(draw(st.integers(10**6, 10**7))).scenario(draw(st.sampled_from(THEMES)))
    newcomer = yaml.safe_load(scenario["steps"][0]["apply"])
    workload = deployment("many", draw(st.integers(1, 6)), **newcomer["spec"])
    labels = {**newcomer["metadata"]["labels"], "workload": "many"}
    workload["spec"]["selector"]["matchLabels"] = {"workload": "many"}
    workload["spec"]["template"]["metadata"]["labels"] = labels
    return scenario["cluster"], scenario.get("scheduler", ""), Apply(text(workload))


def summary(decision):
    trace = decision.trace
    return decision.pod.key, decision.node, decision.message, trace.feasible, trace.points, list(trace.rejections)


@settings(max_examples=60)
@given(scenarios())
def test_running_totals_agree_with_a_fresh_count(scenario):
    cluster, config, step = scenario

    kept = Simulation(cluster, config).fork(eager_traces=True).run(step).decisions
    recounted = Simulation(cluster, config).fork().run(step).decisions

    assert kept
    assert list(map(summary, kept)) == list(map(summary, recounted))


@settings(max_examples=60)
@given(scenarios())
def test_the_trace_accounts_for_the_decision(scenario):
    cluster, config, step = scenario

    for decision in Simulation(cluster, config).run(step).decisions:
        trace = decision.trace
        assert sorted([*trace.feasible, *trace.rejections]) == sorted(trace.nodes)
        assert all(trace.rejections.values())
        assert bool(trace.feasible) == (decision.verdict in (Verdict.FILTER, Verdict.SCORE, Verdict.TIE))
        if trace.points:
            assert trace.totals[decision.node] == max(trace.totals.values())
        for name, points in trace.points.items():
            assert points == {plugin: trace.score(name, plugin).points for plugin in points}


@settings(max_examples=60)
@given(scenarios())
def test_only_pods_of_lower_priority_are_preempted_and_no_node_is_overcommitted(scenario):
    cluster, config, step = scenario
    simulation = Simulation(cluster, config)

    for decision in simulation.run(step).decisions:
        if decision.verdict == Verdict.PREEMPTION:
            assert (
                max(pod.template.priority for pod, _ in decision.preemption.chosen.victims)
                < decision.pod.template.priority
            )

    for name, each in simulation.cluster.nodes.items():
        requests = [pod.template.requests for pod in simulation.cluster.pods_on(name)]
        for resource in {resource for request in requests for resource in request}:
            assert sum(request.get(resource, 0) for request in requests) <= each.allocatable.get(resource, 0)


def test_a_tie_goes_to_the_chooser():
    start = Simulation(text(node("a"), node("b"), node("c")))
    step = Apply(text(deployment("web")))
    (first,) = start.fork().run(step).decisions

    (other,) = start.fork(Picks({f"default/{first.pod.name}": "c"})).run(step).decisions

    assert (first.verdict, first.node, other.node) == (Verdict.TIE, "a", "c")
    assert Key("Pod", "default", first.pod.name) not in start.cluster.pods
