import json

import pytest

from kschool.engine.cluster.rules import ZONE
from kschool.engine.limits import budget
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command
from kschool.explain.what_if import BadQuestion, Question, Topic, ask
from kschool.explain.workloads import Census, verdicts
from tests.builders import deployment, manifest, node, pod, priority_class, text
from tests.engine.importing.test_living import EXPORTS

NODES = text(node("a1", {ZONE: "a"}, cpu="2"), node("b1", {ZONE: "b"}, cpu="2"))


def cluster(*manifests, nodes=NODES):
    simulation = Simulation(nodes)
    assert simulation.run(Apply(text(*manifests))).ok
    return simulation


def answer(simulation, topic, target):
    return ask(simulation, Question(Topic(topic), target))


def counts(workloads):
    return {each.name: (each.running, each.wanted) for each in workloads}


def pdb(name, **spec):
    return manifest(
        "PodDisruptionBudget", name, "policy/v1", spec={"selector": {"matchLabels": {"app": "web"}}, **spec}
    )


@pytest.mark.parametrize(("topic", "target"), [("fail_zone", "a"), ("drain", "all"), ("fit", "web"), ("fit", "solo")])
def test_a_question_changes_nothing_and_its_steps_lead_to_its_verdicts(topic, target):
    simulation = cluster(deployment("web", 2, cpu="500m"), pod("solo", cpu="1"))
    pods = dict(simulation.cluster.pods)

    found = answer(simulation, topic, target)

    assert simulation.cluster.pods == pods
    before = Census(simulation.fork().cluster)
    for step, ok, _output in found.steps:
        assert simulation.run(step).ok == ok
    assert verdicts(simulation, before) == found.workloads


def test_a_workload_that_was_short_already_is_no_worse_off():
    found = answer(cluster(deployment("huge", cpu="9"), deployment("web", 2)), "fail_node", "a1")

    assert found.ok
    assert counts(found.workloads) == {"Deployment/huge": (0, 1), "Deployment/web": (2, 2)}


def test_a_pod_that_tolerates_everything_is_lost_with_its_node():
    web = deployment("web", tolerations=[{"operator": "Exists"}], nodeSelector={ZONE: "a"})

    found = answer(cluster(web), "fail_zone", "a")

    assert not found.ok
    assert "tolerates" in str(found.workloads[0].why)


def test_a_zone_cannot_fail_twice():
    once = answer(cluster(deployment("web", 2)), "fail_zone", "a")

    assert answer(once.simulation, "fail_zone", "a").steps == []


def test_a_drain_leaves_a_cordoned_node_cordoned():
    simulation = cluster(deployment("web", 2))
    simulation.run(Command("kubectl cordon a1"))

    found = answer(simulation, "drain", "all")

    assert found.ok
    assert [each.unschedulable for each in found.simulation.cluster.nodes.values()] == [True, False]


def test_a_budget_that_lets_one_pod_go_at_a_time_only_slows_a_drain():
    assert answer(cluster(deployment("web", 20), pdb("web", maxUnavailable=1)), "drain", "all").ok


def test_overlapping_budgets_are_named():
    simulation = cluster(deployment("web", 2), pdb("one", maxUnavailable=1), pdb("two", maxUnavailable=1))

    assert "The budgets one and two overlap" in str(answer(simulation, "drain", "all").verdict)


def test_a_drain_that_cannot_end_within_the_work_limit_is_refused_early():
    simulation = cluster(deployment("web", 200), nodes=text(*(node(f"n{number}") for number in range(200))))

    with budget(100_000) as work, pytest.raises(BadQuestion, match="200 nodes"):
        answer(simulation, "drain", "all")

    assert work.left > 50_000


TARGET = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
CEILINGS = {
    "a quota": (manifest("ResourceQuota", "few", spec={"hard": {"pods": "3"}}), "exceeded quota: few"),
    "an autoscaler": (
        manifest("HorizontalPodAutoscaler", "web", "autoscaling/v2", spec={"scaleTargetRef": TARGET, "maxReplicas": 3}),
        "autoscaler web allows no more than 3",
    ),
}


@pytest.mark.parametrize(("ceiling", "words"), CEILINGS.values(), ids=list(CEILINGS))
def test_something_other_than_nodes_can_run_out_first(ceiling, words):
    found = answer(cluster(deployment("web", cpu="100m"), ceiling), "fit", "deploy/web")

    assert found.number == 2
    assert words in str(found.verdict)


def test_no_more_fit_while_one_is_pending():
    found = answer(cluster(deployment("web", 5, cpu="1")), "fit", "web")

    assert (found.ok, found.number, found.steps) == (False, 0, [])
    assert "a lack of CPU" in str(found.verdict)


def test_room_that_is_made_by_preemption_is_owned_up_to():
    web = deployment("web", cpu="1", priorityClassName="high")

    found = answer(cluster(priority_class("high", 10), web, deployment("batch", 3, cpu="1")), "fit", "web")

    assert found.number == 3
    assert "preempted from Deployment/batch" in str(found.notes[0])
    assert counts(found.workloads)["Deployment/batch"] == (0, 3)


def test_the_pod_of_a_job_is_copied():
    spec = pod("any", cpu="1", restartPolicy="Never")["spec"]
    job = manifest("Job", "once", "batch/v1", spec={"template": {"spec": spec}})

    found = answer(cluster(job), "fit", "job/once")

    assert found.number == 3
    assert counts(found.workloads)["Job/once"] == (1, 1)


@pytest.mark.parametrize(
    ("topic", "target", "words"),
    [
        ("fail_zone", "c", "only a and b"),
        ("fail_node", "c1; kubectl delete nodes --all", "There is no node"),
        ("drain", "a1", "Say which nodes"),
        ("drain", "pool=none", "No node matches"),
        ("fit", "nothing", "There is no workload"),
        ("fit", "web", "default/Deployment/web or default/Pod/web"),
    ],
)
def test_a_target_that_is_not_there_is_named(topic, target, words):
    with pytest.raises(BadQuestion, match=words):
        answer(cluster(deployment("web"), pod("web")), topic, target)


@pytest.mark.parametrize("name", EXPORTS)
def test_every_question_can_be_put_to_an_import(name):
    simulation = Simulation(EXPORTS[name])
    objects = json.loads(EXPORTS[name])["items"]
    owned = [each for each in objects if each["kind"] == "Pod" and each["spec"].get("nodeName")]
    one = next(each for each in owned if "DaemonSet" not in str(each["metadata"].get("ownerReferences")))
    known = {each.key for each in verdicts(simulation)}
    questions = {
        "fail_node": one["spec"]["nodeName"],
        "drain": "all",
        "fit": "{namespace}/pod/{name}".format(**one["metadata"]),
    }

    for topic, target in questions.items():
        workloads = answer(simulation, topic, target).workloads

        assert {each.key for each in workloads} >= known
        assert all(bool(each.why) == each.is_short for each in workloads)
