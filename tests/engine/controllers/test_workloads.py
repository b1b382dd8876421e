"""What the recordings cannot pin down: chance, the clock, events and the queries for explanations."""

from collections import Counter

import pytest

from kschool.engine import apiserver, controllers
from kschool.engine.cluster import Cause, Picks
from kschool.engine.limits import LimitExceeded
from kschool.engine.limits import budget as work_budget
from kschool.engine.steps import Command, Edit
from kschool.explain.notices import notices
from tests.builders import deployment, manifest, node, pod, priority_class, taint, text
from tests.engine.controllers.world import World, budget, key, quota, workload


def test_replicas_share_one_template():
    world = World(node("a"), deployment("web", 5))

    assert len({pod.template for pod in world.pods()}) == 1


def test_an_edit_that_changes_nothing_gives_the_same_names():
    world = World(node("a"))
    edit = Edit(text(deployment("web", 3)), "web.yaml")
    world.simulation.run(edit)
    names = set(world.cluster.pods)

    outcome = world.simulation.run(edit)

    assert set(world.cluster.pods) == names
    assert [each.cause for each in outcome.deletions] == [Cause.OWNER_GONE] * 3


def test_scaling_down_takes_pending_pods_and_then_crowded_ones():
    world = World(node("a", cpu="2"), node("b", cpu="1"), deployment("web", 4, cpu="1"))

    gone = [world.kubectl(f"scale deploy web --replicas={size}").deletions[0].pod.node for size in (3, 2)]

    assert gone == [None, "a"]


def test_scaling_down_takes_the_younger_pod():
    world = World(node("a"), node("b"), deployment("web"))
    [elder] = world.pods()
    world.wait(100)
    world.kubectl("scale deploy web --replicas=2")
    world.simulation.chooser = Picks({f"default/{elder.template.owner.name}": elder.name})

    world.kubectl("scale deploy web --replicas=1")

    assert world.pods() == [elder]


@pytest.mark.parametrize("index", range(3))
def test_a_true_tie_goes_through_the_chooser(index):
    world = World(node("a"), node("b"), node("c"), deployment("web", 3))
    victim = world.pods()[index]
    world.simulation.chooser = Picks({f"default/{victim.template.owner.name}": victim.name})

    outcome = world.kubectl("scale deploy web --replicas=2")

    assert [each.pod for each in outcome.deletions] == [victim]


def test_a_rolling_update_moves_within_its_bounds():
    world = World(node("a"), deployment("web", 2))

    world.kubectl("set image deploy web main=nginx:2")

    steps = [message.partition(" from ")[2] for message in world.messages("ScalingReplicaSet")]
    assert steps == ["0 to 2", "0 to 1", "2 to 1", "1 to 2", "1 to 0"]


@pytest.mark.parametrize("kind", ["Deployment", "DaemonSet", "StatefulSet"])
def test_min_ready_seconds_paces_a_rollout(kind):
    strategy = {"strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}} if kind == "Deployment" else {}
    world = World(*map(node, "abc"), workload(kind, "web", 3, {"minReadySeconds": 10, **strategy}))
    world.wait(30)
    world.kubectl(f"set image {kind} web main=new")
    updated = []

    for seconds in (9, 1, 10):
        world.wait(seconds)
        updated.append(Counter(pod.template.containers[0]["image"] for pod in world.pods())["new"])

    assert updated == [1, 2, 3]


def test_a_rollout_is_overdue_after_ten_minutes():
    world = World(deployment("web"))

    def reasons():
        return {each["type"]: each["reason"] for each in world.get("Deployment", "web")["status"]["conditions"]}

    world.wait(599)
    assert reasons()["Progressing"] == "ReplicaSetUpdated"
    world.wait(1)
    assert reasons()["Progressing"] == "ProgressDeadlineExceeded"


@pytest.mark.parametrize("kind", ["Deployment", "DaemonSet", "StatefulSet"])
def test_a_workload_whose_pods_are_refused_says_why_and_recovers(kind):
    world = World(node("a"), workload(kind, "web", priorityClassName="high"))
    [(subject, refused)] = controllers.creation_failures(world.cluster).items()
    [event] = world.messages("FailedCreate")
    assert (subject, refused.problems[0].code) == (key(kind, "web"), apiserver.Code.PRIORITY_CLASS_NOT_FOUND)
    assert event.endswith("is forbidden: no PriorityClass with name high was found")

    world.apply(priority_class("high", 7))

    assert [pod.template.priority for pod in world.pods()] == [7]
    assert controllers.creation_failures(world.cluster) == {}


def test_quota_that_is_given_back_lets_a_replica_in():
    world = World(node("a"), quota({"pods": "2"}), pod("p"), deployment("web", 2))
    assert world.get("Deployment", "web")["status"]["replicas"] == 1

    world.kubectl("delete pod p")

    assert world.get("Deployment", "web")["status"]["replicas"] == 2


def test_a_quota_on_replica_sets_holds_up_a_deployment_until_there_is_room():
    world = World(node("a"), quota({"count/replicasets.apps": "1"}), deployment("web"), deployment("api"))

    (message,) = world.messages("ReplicaSetCreateError")
    (condition,) = world.get("Deployment", "api")["status"]["conditions"]
    assert message.startswith('Failed to create new replica set "api-')
    assert "is forbidden: exceeded quota: quota, requested: count/replicasets.apps=1" in message
    assert (condition["type"], condition["status"], condition["message"]) == ("Progressing", "False", message)
    assert [each.workload.name for each in world.pods()] == ["web"]

    world.kubectl("delete deployment web")

    assert [each.workload.name for each in world.pods()] == ["api"]
    assert controllers.creation_failures(world.cluster) == {}


def test_a_quota_on_replica_sets_stops_a_rollout_and_leaves_the_old_pods():
    world = World(node("a"), quota({"count/replicasets.apps": "1"}), deployment("web", 2))
    before = set(world.cluster.pods)

    world.kubectl("rollout restart deployment web")

    assert set(world.cluster.pods) == before
    status = world.simulation.run(Command("kubectl rollout status deployment web --timeout=5s"))
    assert status.output.startswith("Waiting for deployment spec update to be observed...")
    assert list(controllers.creation_failures(world.cluster)) == [key("Deployment", "web")]


def test_a_stateful_set_waits_for_its_name_to_be_free():
    world = World(node("a"), pod("db-0"), workload("StatefulSet", "db"))
    assert world.pod("db-0").template.owner is None

    world.kubectl("delete pod db-0")

    assert world.pod("db-0").template.owner == key("StatefulSet", "db")


def test_a_daemon_set_says_why_it_skips_a_node():
    nodes = node("ok", {"gpu": "yes"}, unschedulable=True), node("both", taints=[taint("t")])
    world = World(*nodes, workload("DaemonSet", "agent", nodeSelector={"gpu": "yes"}))

    reasons = {
        name: [each.plugin for each in controllers.skipped_by(world.cluster, key("DaemonSet", "agent"), found)]
        for name, found in world.cluster.nodes.items()
    }

    assert reasons == {"ok": [], "both": ["NodeAffinity", "TaintToleration"]}


def test_a_namespace_takes_everything_in_it_along():
    world = World(node("a"), manifest("Namespace", "shop"), pod("p", namespace="shop"), pod("kept"))
    world.kubectl("create deployment web --image=nginx -n shop")

    world.kubectl("delete namespace shop")

    assert [pod.name for pod in world.pods()] == ["kept"]
    assert world.cluster.all("Deployment") == world.cluster.all("ReplicaSet") == []


def test_a_budget_allows_nothing_for_daemons():
    world = World(node("a"), workload("DaemonSet", "agent"), budget("agent", maxUnavailable=1))

    status = world.get("PodDisruptionBudget", "agent")["status"]

    assert (status["disruptionsAllowed"], status["conditions"][0]["reason"]) == (0, "SyncFailed")


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_endless_replicas_are_refused(kind):
    world, policy = World(), {"podManagementPolicy": "Parallel"} if kind == "StatefulSet" else {}

    with pytest.raises(LimitExceeded), work_budget(50_000):
        world.apply(workload(kind, "web", 2**31 - 1, policy))


def test_a_spoilt_revision_does_not_spoil_the_pods_made_from_it():
    world = World(
        node("a"), workload("StatefulSet", "db", spec={"updateStrategy": {"rollingUpdate": {"partition": 1}}})
    )
    [revision] = world.cluster.all("ControllerRevision")
    world.cluster.put({**revision, "data": {"spec": "junk"}})
    world.kubectl("set image sts db main=new")

    world.kubectl("delete pod db-0")

    assert world.pod("db-0").template.containers[0]["image"] == "nginx:1.27"


@pytest.mark.parametrize("kind", ["DaemonSet", "StatefulSet"])
def test_without_its_revision_a_controller_does_nothing_and_says_nothing(kind):
    world = World(node("a"), quota({"count/controllerrevisions.apps": "0"}), workload(kind, "web"))
    assert not world.pods()
    world.apply(quota({"count/controllerrevisions.apps": "1"}))
    assert world.phases() == {"Running": 1}

    world.kubectl(f"set image {kind}/web main=nginx:1.28")
    world.kubectl("delete pod --all")

    assert not world.pods()
    assert not world.messages("FailedCreate")
    assert "ControllerRevision" in str(notices(world.simulation)[0].reason.text)
    world.kubectl("delete quota quota")
    assert [pod.template.spec["containers"][0]["image"] for pod in world.pods()] == ["nginx:1.28"]
