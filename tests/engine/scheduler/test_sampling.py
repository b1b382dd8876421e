"""percentageOfNodesToScore cannot be recorded, so these follow kube-scheduler's documentation and source."""

from collections import Counter

import pytest

from kschool.engine.cluster.rules import ZONE
from kschool.engine.scheduler.profile import Profile
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply
from tests.builders import deployment, node, scheduler_config, text

CASES = {
    "the default at 1,000 nodes is 42%": (0, 1000, 420),
    "the default at 5,000 nodes is 10%": (0, 5000, 500),
    "the default never falls below 5%": (0, 6000, 300),
    "a percentage is taken as given": (30, 1000, 300),
    "the floor is 100 nodes": (50, 150, 100),
    "100% examines everything": (100, 1000, 1000),
}


@pytest.mark.parametrize(("percentage", "nodes", "want"), CASES.values(), ids=list(CASES))
def test_nodes_to_find(percentage, nodes, want):
    assert Profile.of({}, percentage).nodes_to_find(nodes) == want


def traces(nodes, replicas, config="", **spec):
    outcome = Simulation(text(*nodes), config).run(Apply(text(deployment("web", replicas, **spec))))
    return [decision.trace for decision in outcome.decisions]


def test_each_search_starts_where_the_last_one_stopped():
    names = [f"n{index}" for index in range(250)]

    first, second, third = traces(map(node, names), 3, scheduler_config(percentageOfNodesToScore=10))

    assert first.feasible == names[:100]
    assert second.feasible == names[100:200]
    assert third.feasible == names[:50] + names[200:]


def test_refused_nodes_are_examined_but_do_not_count():
    nodes = [node(f"n{index}", {"even": str(index % 2 == 0)}) for index in range(300)]

    (trace,) = traces(nodes, 1, scheduler_config(percentageOfNodesToScore=10), nodeSelector={"even": "True"})

    assert (len(trace.feasible), len(trace.rejections)) == (100, 100)


def test_a_sample_takes_the_zones_in_turn():
    nodes = [node(f"{zone}{index}", {ZONE: zone}) for zone in "ab" for index in range(120)]

    (trace,) = traces(nodes, 1, scheduler_config(percentageOfNodesToScore=10))

    assert Counter(name[0] for name in trace.feasible) == {"a": 50, "b": 50}


def test_a_profile_overrides_the_global_percentage():
    config = scheduler_config(percentageOfNodesToScore=10, profiles=[{"percentageOfNodesToScore": 100}])

    (trace,) = traces([node(f"n{index}") for index in range(150)], 1, config)

    assert len(trace.feasible) == 150


def test_with_nothing_to_score_the_first_feasible_node_is_taken():
    config = scheduler_config(profiles=[{"plugins": {"score": {"disabled": [{"name": "*"}]}}}])

    assert [trace.feasible for trace in traces(map(node, "abc"), 4, config)] == [["a"], ["b"], ["c"], ["a"]]
