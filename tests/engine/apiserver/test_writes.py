"""Writes and their refusals, beyond what the recordings hold."""

import pytest

from kschool.engine import apiserver
from kschool.engine.apiserver import Code
from kschool.explain.advice import advise
from kschool.explain.advice import cluster as cluster_advice
from kschool.explain.advice import storage as storage_advice
from tests.builders import container, deployment, manifest, node, pod, priority_class
from tests.engine.controllers.world import World, budget, key, quota


def service(name, node_port=None, **spec):
    return manifest("Service", name, spec={"type": "NodePort", "ports": [{"port": 80, "nodePort": node_port}], **spec})


def limit_range(**item):
    return manifest("LimitRange", "bounds", spec={"limits": [{"type": "Container", **item}]})


RUNTIME = manifest("RuntimeClass", "vm", "node.k8s.io/v1", handler="vm", scheduling={"nodeSelector": {"vm": "a"}})
REFUSED = {
    Code.NAME_NEEDED: [pod("")],
    Code.NAMESPACE_NOT_FOUND: [pod("p", namespace="nowhere")],
    Code.PRIORITY_CLASS_NOT_FOUND: [pod("p", priorityClassName="high")],
    Code.SET_BY_PRIORITY_CLASS: [pod("p", priority=3)],
    Code.SECOND_DEFAULT_PRIORITY: [priority_class(name, 1, globalDefault=True) for name in "ab"],
    Code.RUNTIME_CLASS_NOT_FOUND: [pod("p", runtimeClassName="vm")],
    Code.RUNTIME_CLASS_SELECTOR: [RUNTIME, pod("p", runtimeClassName="vm", nodeSelector={"vm": "b"})],
    Code.RUNTIME_CLASS_OVERHEAD: [pod("p", overhead={"cpu": "1"})],
    Code.OUTSIDE_LIMIT_RANGE: [limit_range(min={"cpu": "1"}), pod("p", cpu="1m")],
    Code.LIMIT_RANGE_DEFAULTED: [limit_range(default={"cpu": "1"}), pod("p", cpu="2")],
    Code.QUOTA_EXCEEDED: [quota({"cpu": "1"}), pod("p", cpu="2")],
    Code.QUOTA_NEEDS_RESOURCES: [quota({"cpu": "1"}), pod("p")],
    Code.NODE_PORT_TAKEN: [service("a", 30001), service("b", 30001)],
    Code.CLUSTER_IP_TAKEN: [service("a", clusterIP="10.96.0.1")],
    Code.CLUSTER_IP_RANGE: [service("a", clusterIP="10.0.0.1")],
    Code.OBJECT_REPLACED: [pod("p"), {**pod("p"), "metadata": {"name": "p", "uid": "other"}}],
}


@pytest.mark.parametrize(("code", "manifests"), REFUSED.items(), ids=list(REFUSED))
def test_a_refusal_has_a_line_and_advice_and_stores_nothing(code, manifests):
    world = World(*manifests[:-1])

    outcome = world.attempt(manifests[-1])

    [problem] = [problem for problem in outcome.problems if problem.code is code]
    assert (outcome.ok, outcome.changed) == (False, False)
    assert problem.line > 0
    assert "{" not in advise(problem)


def test_every_code_has_advice():
    assert {*cluster_advice.SENTENCES, *storage_advice.SENTENCES} >= set(Code)


def test_a_dry_run_changes_nothing_not_even_quota_or_the_next_name():
    cluster = World(quota({"pods": "5"})).cluster
    generated, revision = {**pod(""), "metadata": {"generateName": "p-"}}, cluster.revision

    rehearsed = apiserver.create(cluster, generated, dry_run=True)

    assert cluster.revision == revision
    assert apiserver.create(cluster, generated) == rehearsed


def test_a_node_is_registered_and_applying_cannot_resize_it():
    world = World(manifest("Node", "a", status={"capacity": {"cpu": "2"}}))

    outcome = world.apply(node("a", cpu="8"))

    assert world.get("Node", "a")["status"]["allocatable"] == {
        "cpu": "2",
        "memory": "8Gi",
        "pods": "110",
        "ephemeral-storage": "100Gi",
    }
    assert [problem.code for problem in outcome.problems] == [Code.NODE_STATUS_IGNORED]


def test_a_typo_in_a_second_apply_blames_the_patch():
    world = World(deployment("web"))

    outcome = world.attempt(deployment("web", containers=[container(imag="x")]))

    assert outcome.output.startswith("The request is invalid: patch: ")
    assert 'unknown field "spec.template.spec.containers[0].imag"' in outcome.output


def test_a_service_keeps_its_address_and_port():
    world = World(service("a"), service("b"))
    before = world.get("Service", "a")["spec"]

    apiserver.update(world.cluster, service("a"))

    assert world.get("Service", "a")["spec"] == before
    assert world.get("Service", "b")["spec"]["clusterIP"] != before["clusterIP"]


def test_an_eviction_spends_the_budget_before_any_controller_has_run():
    world = World(node("a"), deployment("web", 3), budget("web", maxUnavailable=1))
    first, second, _ = world.cluster.pods
    apiserver.evict(world.cluster, first)

    with pytest.raises(apiserver.StatusError, match="violate the pod's disruption budget"):
        apiserver.evict(world.cluster, second)

    assert [each.cause for each in world.cluster.deletions] == ["drained"]


def test_a_pending_pod_is_evicted_whatever_its_budget():
    world = World(pod("p", {"app": "web"}), budget("web", minAvailable=1))

    apiserver.evict(world.cluster, key("Pod", "p"))

    assert world.pods() == []
