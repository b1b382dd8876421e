"""Taint eviction, and nodes that fail, recover or go."""

import pytest

from kschool.engine import controllers
from kschool.engine.cluster import Cause
from tests.builders import deployment, node, pod
from tests.engine.controllers.world import World, toleration, workload


def taints(world, name):
    return sorted(map(str, world.cluster.nodes[name].taints))


def on_a_with_b_spare(*manifests):
    world = World(node("a"), *manifests)
    world.apply(node("b"))
    return world


@pytest.mark.parametrize(("status", "name"), [("Unknown", "unreachable"), ("False", "not-ready")])
def test_a_failed_node_is_tainted_and_its_replicas_move_after_five_minutes(status, name):
    world = on_a_with_b_spare(deployment("web"))
    world.set_ready("a", status)
    assert taints(world, "a") == [f"node.kubernetes.io/{name}:NoExecute", f"node.kubernetes.io/{name}:NoSchedule"]
    assert not world.wait(299).deletions
    assert [(pod.node, pod.ready) for pod in world.pods()] == [("a", False)]

    [departure] = world.wait(1).deletions

    assert (departure.cause, departure.taint.key) == (Cause.TAINT, f"node.kubernetes.io/{name}")
    assert [pod.node for pod in world.pods() if pod.deleted is None] == ["b"]


def test_a_node_that_recovers_in_time_keeps_its_pods():
    world = on_a_with_b_spare(pod("p"))
    world.set_ready("a", "Unknown")
    world.wait(200)

    world.set_ready("a", "True")
    world.wait(1000)

    assert taints(world, "a") == []
    assert (world.pod("p").ready, world.pod("p").evict_at) == (True, None)
    assert world.messages("TaintManagerEviction") == ["Cancelling deletion of Pod default/p"]


@pytest.mark.parametrize("cure", ["recover", "delete pod db-0 --force", "delete node a"])
def test_a_stateful_pod_on_a_silent_node_is_not_replaced_until_it_is_known_to_be_gone(cure):
    world = on_a_with_b_spare(workload("StatefulSet", "db"))
    world.set_ready("a", "Unknown")
    world.wait(3600)
    stuck = world.pod("db-0")
    assert (stuck.node, stuck.deleted) == ("a", world.cluster.epoch + 300)

    world.set_ready("a", "True") if cure == "recover" else world.kubectl(cure)
    world.wait(60)

    assert world.pod("db-0").ready
    assert world.pod("db-0").uid != stuck.uid


def test_recreate_waits_for_a_terminating_pod():
    world = on_a_with_b_spare(workload("Deployment", "web", spec={"strategy": {"type": "Recreate"}}))
    world.set_ready("a", "Unknown")
    world.kubectl("set image deploy web main=nginx:2")
    assert [pod.deleted is not None for pod in world.pods()] == [True]

    world.set_ready("a", "True")

    assert [pod.template.containers[0]["image"] for pod in world.pods()] == ["nginx:2"]


def test_daemons_stay_on_a_failed_node():
    world = World(node("a"), workload("DaemonSet", "agent"))

    world.set_ready("a", "Unknown")

    assert not world.wait(3600).deletions
    assert world.get("DaemonSet", "agent")["status"]["numberMisscheduled"] == 1


def test_a_failed_node_starts_nothing_until_it_recovers():
    world = World(node("a"))
    world.set_ready("a", "False")
    world.apply(pod("p", nodeName="a"))
    assert world.pod("p").phase == "Pending"

    world.set_ready("a", "True")

    assert world.pod("p").phase == "Running"


def test_a_countdown_follows_the_shortest_toleration():
    world = World(node("a"), pod("p", tolerations=[toleration("x", 90), toleration("z", 30)]))

    world.kubectl("taint node a x:NoExecute z:NoExecute")

    assert world.pod("p").evict_at == controllers.next_deadline(world.cluster) == world.cluster.now + 30
    assert [each.taint.key for each in world.wait(30).deletions] == ["z"]


def test_a_failure_taint_on_a_healthy_node_is_taken_off_at_the_next_check():
    world = World(node("a"), pod("p"))
    world.kubectl("taint node a node.kubernetes.io/unreachable:NoExecute")
    assert world.pod("p").evict_at

    assert not world.wait(600).deletions
    assert taints(world, "a") == []


def test_the_pods_of_a_deleted_node_are_collected_and_replaced():
    world = on_a_with_b_spare(deployment("web"))
    world.kubectl("delete node a")
    assert controllers.due_at(world.cluster, world.pods()[0].key) == world.cluster.now + 60

    assert [each.cause for each in world.wait(60).deletions] == [Cause.NODE_GONE]
    assert [pod.node for pod in world.pods()] == ["b"]


def test_a_node_written_as_unhealthy_starts_healthy_and_the_warning_has_the_command():
    written = node("a")
    written["status"]["conditions"] = [
        {"type": "DiskPressure", "status": "False"},
        {"type": "Ready", "status": "False"},
    ]
    world = World(written)
    (warning,) = world.simulation.start.problems
    assert world.cluster.nodes["a"].ready

    world.kubectl(warning.facts["command"].removeprefix("kubectl "))

    assert not world.cluster.nodes["a"].ready
