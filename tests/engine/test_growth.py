"""Four times the job costs about four times the work, in counted units."""

import pytest

from kschool.engine.limits import Limit, budget
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command
from tests.builders import deployment, manifest, node, pod, text


def work(simulation, *steps):
    with budget() as allowed:
        assert all(simulation.run(step).ok for step in steps)
    return Limit.WORK.value - allowed.left


def application(name):
    selector = {"matchLabels": {"app": name}}
    apart = [{"labelSelector": selector, "topologyKey": "kubernetes.io/hostname"}]
    return (
        manifest("Service", name, spec={"selector": {"app": name}, "ports": [{"port": 80}]}),
        manifest("PodDisruptionBudget", name, "policy/v1", spec={"selector": selector, "maxUnavailable": 1}),
        deployment(name, 2, affinity={"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": apart}}),
    )


def in_own_namespace(number):
    web = deployment("web", 2)
    web["metadata"]["namespace"] = f"team-{number}"
    return manifest("Namespace", f"team-{number}"), web


QUOTA = manifest("ResourceQuota", "quota", spec={"hard": {"pods": "1000", "services": "1000"}})
JOBS = {
    "applications": (15, lambda number: application(f"app-{number}")),
    "applications under a quota": (15, lambda number: (*([] if number else [QUOTA]), *application(f"app-{number}"))),
    "namespaces": (15, in_own_namespace),
    "pods that do not fit": (100, lambda number: [pod(f"pod-{number}", cpu="5")]),
    "pods that wait among pods that fit": (
        20,
        lambda number: [pod(f"large-{number}", cpu="5"), pod(f"small-{number}")],
    ),
}


@pytest.mark.parametrize("job", JOBS)
def test_work_grows_with_the_number_of_documents(job):
    size, make = JOBS[job]

    small, large = (
        work(Simulation(text(node("a"), node("b"))), Apply(text(*(each for n in range(count) for each in make(n)))))
        for count in (size, 4 * size)
    )

    assert large < 4.5 * small


def test_a_rollout_of_one_pod_at_a_time_grows_with_the_replicas():
    def cost(replicas):
        web = deployment("web", replicas)
        web["spec"]["strategy"] = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}
        cluster = text(node("a"), node("b"), web)
        return work(Simulation(cluster), Command("kubectl set image deployment/web main=nginx:2"))

    assert cost(200) < 4.2 * cost(50)


def test_labelling_a_node_does_not_recount_the_running_pods():
    def cost(replicas):
        cluster = text(node("a"), node("b"), deployment("web", replicas), pod("waiting", cpu="5"))
        return work(Simulation(cluster), Command("kubectl label node a disk=ssd", {}))

    assert cost(200) < 1.2 * cost(2)
