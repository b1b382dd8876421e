from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.course.ties import Branch, Branches, follow, placement_key
from kschool.engine.cluster import Picks
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply
from tests.course.examples import commands, deployment, exercise, files, pod, text, written


def lucky(nodes, manifest, goal):
    return exercise("yaml", nodes=nodes, **written(manifest), goals=[goal], solution={}).question()


def test_luck_earns_nothing_and_show_me_replays_the_failure():
    question = lucky({"a": {}, "b": {}}, pod(), {"runs": "web", "on": "a"})

    assert question.grade(files(pod()), explore=False).passed
    (goal,) = question.grade(files(pod())).goals
    assert (goal.met, goal.by_luck) == (False, True)
    simulation = Simulation(question.view.cluster, goal.show_me.scheduler, chooser=Picks(goal.show_me.picks))
    for step in goal.show_me.steps:
        simulation.run(step)
    assert [each.node for each in simulation.cluster.pods.values()] == ["b"]


def test_replicas_merge_so_that_many_ties_need_no_sample():
    nodes = {"n": {"count": 4}}

    result = lucky(nodes, deployment(replicas=12), {"spread": "web", "max_skew": 0}).grade(
        files(deployment(replicas=12))
    )

    assert (result.passed, result.sampled) == (True, False)


def test_past_the_bound_a_sample_is_taken_and_said():
    question = lucky({"n": {"count": 30}}, deployment(replicas=5), {"runs": "web", "not_on": "n-30"})

    result = question.grade(files(deployment(replicas=5)))

    assert (result.passed, result.sampled) == (False, True)
    assert "sample" in str(result.feedback[-1])


def test_a_command_that_names_a_replica_keeps_the_replicas_apart():
    fields = {"nodes": {"a": {}, "b": {}}, **written(deployment(replicas=2)), "may": ["labels"], "solution": []}
    question = exercise("kubectl", **fields, goals=[{"runs": "mine=yes", "on": "a"}]).question()
    apply = commands("kubectl apply -f app.yaml", **question.files)
    simulation = question.start("").fork()
    simulation.run(apply.steps[0])
    (on_a,) = simulation.cluster.pods_on("a")

    answer = commands("kubectl apply -f app.yaml", f"kubectl label pod {on_a.name} mine=yes", **question.files)

    assert question.grade(answer).goals[0].by_luck


AFTERMATHS = {
    "a scale-down takes the younger": [
        {"wait": 100},
        "kubectl scale deployment web --replicas=3",
        "kubectl scale deployment web --replicas=2",
    ],
    "preemption takes the one that started last": [
        "kubectl create priorityclass high --value=9",
        {"pods": {"vip": {"cpu": 1, "spec": {"priorityClassName": "high"}}}},
    ],
}


@pytest.mark.parametrize("after", AFTERMATHS.values(), ids=list(AFTERMATHS))
def test_replicas_do_not_merge_where_their_ages_will_matter(after):
    names = "abc" if "wait" in after[0] else "ab"
    nodes = {name: {"cpu": 1} for name in names}
    manifest = deployment(replicas=2)

    for node in names:
        question = lucky(nodes, manifest, {"runs": "web", "on": node, "count": 1, "after": after})
        assert question.grade(files(manifest)).goals[0].by_luck, node


def test_a_scale_down_by_several_replicas_is_followed_every_way():
    start = lucky({"n": {"count": 4}}, pod(), {"runs": "web"}).start("")
    steps = [Apply(text(deployment(replicas=replicas))) for replicas in (4, 2)]

    branches = follow(Branches([Branch(start, {})]), steps, explore=True).branches

    kept = {tuple(sorted(each.node for each in path.simulation.cluster.pods.values())) for path in branches}
    assert kept == set(combinations(start.cluster.nodes, 2))


class Scripted:
    def __init__(self, script):
        self.script = list(script)

    def choose(self, choice):
        return self.script.pop() % len(choice.options)


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([2, 4]), min_size=2, max_size=3), st.integers(1, 2), st.integers(1, 2))
def test_merging_loses_no_outcome(sizes, first, second):
    nodes = {f"n{index}": {"cpu": size} for index, size in enumerate(sizes)}
    start = lucky(nodes, pod(), {"runs": "web"}).start("")
    step = Apply(text(deployment("one", first), deployment("two", second)))
    every = set()
    for script in product(range(len(sizes)), repeat=first + second):
        simulation = start.fork(Scripted(script))
        simulation.run(step)
        every.add(placement_key(simulation.cluster))

    branches = follow(Branches([Branch(start, {})]), [step], explore=True).branches

    assert {placement_key(path.simulation.cluster) for path in branches} == every
