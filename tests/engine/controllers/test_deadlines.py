"""The kubelet fails a pod whose own `activeDeadlineSeconds` has run out."""

import pytest

from kschool.engine.cluster import timestamp
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Wait
from kschool.explain.pods import explain_pod
from tests.builders import container, deployment, node, pod
from tests.engine.controllers.test_jobs import counts, job
from tests.engine.controllers.world import World, quota
from tests.engine.importing.exports import as_json


def deadline(seconds):
    return f"""-p '{{"spec":{{"activeDeadlineSeconds":{seconds}}}}}'"""


def sleeper(seconds, **spec):
    return pod("brief", containers=[container(command=["sleep", str(seconds)])], restartPolicy="Never", **spec)


def test_the_pod_fails_and_gives_back_its_room_and_its_quota():
    world = World(
        node("a"), quota({"pods": "2"}), pod("brief", cpu="3", activeDeadlineSeconds=60), pod("next", cpu="3")
    )
    world.wait(59)
    assert "runs out in 1 s" in str(explain_pod(world.simulation, world.pod("brief")).notes[0].text)

    world.wait(1)

    assert [each.phase for each in world.pods()] == ["Failed", "Running"]
    assert world.get("ResourceQuota", "quota")["status"]["used"] == {"pods": "1"}
    assert "DeadlineExceeded" in world.kubectl("get pod brief").output
    assert world.messages("DeadlineExceeded") == ["Pod was active on the node longer than the specified deadline"]
    assert "activeDeadlineSeconds of 60 ran out" in str(explain_pod(world.simulation, world.pod("brief")).verdict.text)


def test_time_without_a_node_does_not_count_but_time_without_a_volume_does():
    missing = [{"name": "data", "persistentVolumeClaim": {"claimName": "missing"}}]
    world = World(
        pod("late", activeDeadlineSeconds=60), pod("stuck", nodeName="a", volumes=missing, activeDeadlineSeconds=60)
    )
    world.wait(50)
    world.apply(node("a"))
    world.wait(59)
    assert world.phases() == {"Running": 1, "Pending": 1}

    world.wait(1)

    assert world.phases() == {"Failed": 2}


@pytest.mark.parametrize(("seconds", "phase"), [(59, "Succeeded"), (60, "Failed"), (61, "Failed")])
def test_a_pod_must_finish_before_its_deadline(seconds, phase):
    world = World(node("a"), sleeper(seconds, activeDeadlineSeconds=60))
    world.wait(100)

    assert world.phases() == {phase: 1}


def test_an_edit_counts_from_the_start_and_a_controller_replaces_the_pod():
    world = World(node("a"), deployment("web"))
    (first,) = world.pods()
    world.wait(50)
    world.kubectl(f"patch pod {first.name} {deadline(100)}")
    assert world.phases() == {"Running": 1}

    world.kubectl(f"patch pod {first.name} {deadline(50)}")

    assert world.phases() == {"Failed": 1, "Running": 1}


def test_a_job_backs_off_and_gives_up():
    world = World(node("a"), job(100, {"activeDeadlineSeconds": 5}, backoffLimit=1))
    world.wait(14)
    assert counts(world) == (0, 0, 1)
    world.wait(1)
    assert counts(world) == (1, 0, 1)

    world.wait(5)

    assert counts(world) == (0, 0, 2)
    assert world.messages("BackoffLimitExceeded")


def test_a_silent_node_reports_nothing_until_it_is_back():
    world = World(node("a"), pod("brief", activeDeadlineSeconds=60))
    world.set_ready("a", "Unknown")
    world.wait(100)
    assert world.phases() == {"Running": 1}

    world.set_ready("a", "True")

    assert world.phases() == {"Failed": 1}


@pytest.mark.parametrize(
    ("written", "phase"),
    [(pod("brief", activeDeadlineSeconds=60), "Failed"), (sleeper(55, activeDeadlineSeconds=60), "Running")],
    ids=["from its start", "from the import, as its sleep does"],
)
def test_an_imported_pod_counts(written, phase):
    cluster = World(node("a"), written).cluster
    (exported_node,) = cluster.all("Node")
    later = {
        **exported_node,
        "metadata": exported_node["metadata"] | {"creationTimestamp": timestamp(cluster.now + 50)},
    }
    simulation = Simulation(as_json([later, *cluster.all("Pod")]))

    simulation.run(Wait(10))

    assert [each.phase for each in simulation.cluster.pods.values()] == [phase]
