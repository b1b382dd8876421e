"""Whatever is done to a cluster, it settles, and what the controllers count step by step is true."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from kschool.engine import controllers
from kschool.engine.limits import budget as work_budget
from kschool.engine.manifests.selectors import Selector
from kschool.engine.steps import Apply, Command, Wait
from tests.builders import node, pod, text
from tests.engine.controllers.world import World, budget, key, quota, readiness, toleration, workload

NODES = st.sampled_from("abc")
KINDS = st.sampled_from(["Deployment", "DaemonSet", "StatefulSet", "ReplicaSet"])
POD_SPECS = st.sampled_from(
    [
        {},
        {"cpu": "1"},
        {"cpu": "1500m", "nodeName": "a"},
        {"nodeSelector": {"disk": "ssd"}},
        {"tolerations": [toleration("t", 0)]},
        {"tolerations": [toleration("t", 100)]},
        {"priorityClassName": "missing"},
        {"priorityClassName": "system-node-critical", "cpu": "2"},
    ]
)
MANIFESTS = st.one_of(
    st.builds(
        lambda kind, size, delay, spec: workload(kind, kind.lower(), size, {"minReadySeconds": delay}, **spec),
        KINDS,
        st.integers(0, 4),
        st.sampled_from([0, 0, 20]),
        POD_SPECS,
    ),
    st.builds(lambda name: node(name, cpu="2"), NODES),
    st.builds(lambda count: quota({"pods": str(count)}), st.integers(0, 12)),
    st.builds(lambda kind: pod("stray", {"app": kind.lower()}), KINDS),
)
NODE_COMMANDS = [
    "delete node {}",
    "cordon {}",
    "taint node {} t:NoExecute",
    "taint node {} t-",
    "label node {} disk=ssd",
]
WORKLOAD_COMMANDS = [
    "delete {0} {0}",
    "delete {0} {0} --cascade=orphan",
    "delete pods -l app={0}",
    "label pods -l app={0} app-",
    "rollout undo {0} {0}",
    "rollout restart {0} {0}",
    "scale {0} {0} --replicas=3",
]
STEPS = st.one_of(
    st.builds(lambda manifest: Apply(text(manifest)), MANIFESTS),
    st.builds(lambda line, name: Command(line.format(name)), st.sampled_from(NODE_COMMANDS), NODES),
    st.builds(lambda line, kind: Command(line.format(kind.lower())), st.sampled_from(WORKLOAD_COMMANDS), KINDS),
    st.builds(
        lambda name, status: Command(readiness(name, status)), NODES, st.sampled_from(["True", "False", "Unknown"])
    ),
    st.builds(Wait, st.sampled_from([20, 400])),
)


def check(world):
    cluster = world.cluster
    held_up = {*controllers.loops(cluster), *controllers.creation_failures(cluster)}
    for replica_set in cluster.all("ReplicaSet"):
        name, status = replica_set["metadata"]["name"], replica_set["status"]
        pods = [pod for pod in cluster.pods_of(key("ReplicaSet", name)) if not pod.finished and pod.deleted is None]
        assert (status["replicas"], status.get("readyReplicas", 0)) == (len(pods), sum(pod.ready for pod in pods))
        assert len(pods) == replica_set["spec"]["replicas"] or held_up
    if found := world.get("StatefulSet", "statefulset"):
        assert found["status"]["replicas"] == len(cluster.pods_of(key("StatefulSet", "statefulset")))
    if world.get("DaemonSet", "daemonset") and not held_up:
        agent = key("DaemonSet", "daemonset")
        wanted = [each for each in cluster.nodes.values() if not controllers.skipped_by(cluster, agent, each)]
        assert len(cluster.pods_of(agent)) >= len(wanted)
    if found := world.get("ResourceQuota", "quota"):
        assert int(found["status"]["used"]["pods"]) == sum(not p.finished and p.deleted is None for p in world.pods())
    guarded = [pod for pod in world.pods() if pod.labels.get("app") == "deployment"]
    healthy = sum(pod.ready and pod.deleted is None for pod in guarded)
    assert world.get("PodDisruptionBudget", "deployment")["status"]["currentHealthy"] == healthy
    for each in world.pods():
        assert each.deleted is not None or not each.template.owner or cluster.get(each.template.owner)
        assert each.evict_at is None or each.evict_at > cluster.now


def check_indexes(cluster):
    pods = list(cluster.pods.values())
    for template in {each.template for each in pods}:
        selector = Selector.of_labels(template.labels)
        assert cluster.selected_pods("default", selector) == [each for each in pods if selector.matches(each.labels)]
        placed = Counter(each.node for each in cluster.pods_of(template.owner) if each.node and each.active)
        assert Counter(cluster.replicas_per_node(template.owner)) == placed


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(STEPS, min_size=6, max_size=20))
def test_any_sequence_of_steps_settles_with_true_counts(steps):
    workloads = [workload(kind, kind.lower(), 2) for kind in ("Deployment", "DaemonSet", "StatefulSet")]
    world = World(node("a", cpu="2"), node("b", cpu="2"), budget("deployment", maxUnavailable=1), *workloads)

    for step in steps:
        with work_budget(500_000):
            world.simulation.run(step)
        check(world)
        check_indexes(world.simulation.cluster)
