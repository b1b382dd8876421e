"""Pods that bypass the scheduler. No recording has a kubelet, so these follow upstream's pkg/kubelet/lifecycle."""

import pytest

from kschool.engine import controllers
from kschool.engine.controllers import Loop
from tests.builders import container, deployment, node, pod, taint
from tests.engine.controllers.world import World, key, toleration, workload

PORT = [container(ports=[{"containerPort": 80, "hostPort": 80}])]
SHORTAGE = "Node didn't have enough resource"


def gpus(count):
    return [container(resources={"limits": {"example.com/gpu": count}})]


REJECTED = {
    "too little cpu": ({"cpu": "1500m"}, "OutOfcpu", f"{SHORTAGE}: cpu, requested: 1500, used: 1000, capacity: 2000"),
    "too little memory": (
        {"memory": "9Gi"},
        "OutOfmemory",
        f"{SHORTAGE}: memory, requested: 9663676416, used: 0, capacity: 8589934592",
    ),
    "too few devices": (
        {"containers": gpus(2)},
        "OutOfexample.com/gpu",
        f"{SHORTAGE}: example.com/gpu, requested: 2, used: 0, capacity: 1",
    ),
    "a selector that does not match": (
        {"nodeSelector": {"disk": "ssd"}},
        "NodeAffinity",
        "Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector",
    ),
    "a host port in use": (
        {"containers": PORT},
        "NodePorts",
        "Predicate NodePorts failed: node(s) didn't have free ports for the requested pod ports",
    ),
    "another operating system": (
        {"os": {"name": "windows"}},
        "PodOSNotSupported",
        "Failed to admit pod as the OS field doesn't match node OS",
    ),
}


@pytest.mark.parametrize(("spec", "reason", "message"), REJECTED.values(), ids=list(REJECTED))
def test_a_pod_that_does_not_fit_fails(spec, reason, message):
    world = World(
        node("a", cpu="2", allocatable={"example.com/gpu": "1"}), pod("web", containers=PORT), pod("busy", cpu="1")
    )

    world.apply(pod("p", nodeName="a", **spec))

    status = world.get("Pod", "p")["status"]
    assert (status["phase"], status["reason"], status["message"]) == ("Failed", reason, f"Pod was rejected: {message}")
    assert world.messages(reason) == [message]


def test_a_kubelet_ignores_cordons_no_schedule_taints_and_resources_it_never_heard_of():
    world = World(node("a", unschedulable=True, taints=[taint("keep-out")]))

    world.apply(pod("p", nodeName="a", containers=gpus(1)))

    assert world.pod("p").phase == "Running"


def test_a_no_execute_taint_rejects_the_pod_and_then_evicts_it():
    world = World(node("a", taints=[taint("keep-out", effect="NoExecute")]))

    outcome = world.apply(pod("p", nodeName="a"))

    assert [departure.pod.reason for departure in outcome.deletions] == ["TaintToleration"]


def test_a_pod_waits_a_minute_for_its_node():
    world = World()
    world.apply(pod("lucky", nodeName="late"), pod("lost", nodeName="never"))
    world.wait(59)
    world.apply(node("late"))
    assert world.phases() == {"Running": 1, "Pending": 1}

    outcome = world.wait(1)

    assert [(each.pod.name, each.cause) for each in outcome.deletions] == [("lost", "node-gone")]
    assert controllers.next_deadline(world.cluster) is None


def test_a_deployment_that_is_always_rejected_stops_and_says_so():
    world = World(node("a", cpu="1"))

    world.apply(deployment("web", 3, cpu="500m", nodeName="a"))

    assert world.phases() == {"Running": 2, "Failed": 3}
    assert controllers.loops(world.cluster) == {key("Deployment", "web"): Loop(3, "a", "OutOfcpu")}


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_a_loop_ends_when_room_is_made(kind):
    world = World(node("a", cpu="1"), pod("hog", cpu="1"), workload(kind, "web", cpu="1", nodeName="a"))
    assert list(controllers.loops(world.cluster)) == [key(kind, "web")]

    world.kubectl("delete pod hog")

    assert world.phases()["Running"] == 1
    assert controllers.loops(world.cluster) == {}


@pytest.mark.parametrize("kind", ["Deployment", "DaemonSet", "StatefulSet"])
def test_tolerating_a_taint_for_no_time_is_a_loop_until_the_taint_goes(kind):
    world = World(
        node("a", taints=[taint("t", effect="NoExecute")]), workload(kind, "web", tolerations=[toleration("t", 0)])
    )
    assert controllers.loops(world.cluster) == {key(kind, "web"): Loop(3, "a", "TaintManagerEviction")}

    world.kubectl("taint node a t-")

    assert world.phases() == {"Running": 1}
