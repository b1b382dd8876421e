"""A real cluster's objects are kept as they were."""

from kschool.engine.cluster import Key, timestamp
from tests.builders import manifest, node, pod, taint
from tests.engine.controllers.world import World, workload

OWNER = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "gone", "uid": "u-0", "controller": True}
MESSAGE = "0/1 nodes are available: 1 node(s) had volume node affinity conflict."


def real(made, status=None, **metadata):
    made["metadata"] |= {"creationTimestamp": "2024-05-01T10:00:00Z", **metadata}
    return {**made, "status": {**made.get("status", {}), **(status or {})}}


def running(name, **metadata):
    return real(pod(name, nodeName="a"), {"phase": "Running", "startTime": "2024-05-02T08:00:00Z"}, **metadata)


def imported(*manifests):
    return World(real(node("a")), *manifests, imported=True)


def test_identity_and_times_are_kept_and_the_clock_follows():
    world = imported(running("p", uid="u-1"))

    stored = world.get("Pod", "p")
    assert (stored["metadata"]["uid"], stored["metadata"]["creationTimestamp"]) == ("u-1", "2024-05-01T10:00:00Z")
    assert timestamp(world.cluster.now) == stored["status"]["startTime"] == "2024-05-02T08:00:00Z"
    assert "u-1" in world.cluster.imported


def test_admission_is_skipped_and_trimmed_fields_are_not_missed():
    trimmed = pod("p", namespace="shop", containers=[{"name": "main"}], priorityClassName="unknown", priority=5)
    world = imported(real(trimmed))

    world.kubectl("label pod p -n shop seen=yes")

    template = world.cluster.pods[Key("Pod", "shop", "p")].template
    assert (template.priority, template.tolerations, template.labels) == (5, (), {"seen": "yes"})


def test_the_real_message_of_a_pending_pod_is_kept():
    condition = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": MESSAGE}

    world = imported(real(pod("p", schedulerName="other"), {"phase": "Pending", "conditions": [condition]}))

    assert world.pod("p").message == MESSAGE


def test_what_the_export_does_not_explain_is_left_alone():
    without_template = workload("ReplicaSet", "web", 3)
    del without_template["spec"]["template"]
    world = imported(
        running("orphan", ownerReferences=[OWNER]),
        real(pod("pulling", nodeName="a"), {"phase": "Pending"}),
        real(pod("stranded", nodeName="missing"), {"phase": "Running"}),
        real(pod("done", nodeName="a"), {"phase": "Succeeded"}),
        real(without_template),
    )

    world.kubectl("scale rs web --replicas=5")
    world.kubectl("delete node a")
    world.apply(node("a"))
    world.wait(3600)

    phases = {pod.name: pod.phase for pod in world.pods()}
    assert phases == {"orphan": "Running", "pulling": "Pending", "stranded": "Running", "done": "Succeeded"}


def test_a_toleration_counts_down_from_the_import():
    tainted, patient = real(node("a", taints=[taint("old", effect="NoExecute")])), running("p")
    patient["spec"]["tolerations"] = [{"operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 60}]
    world = World(tainted, patient, imported=True)
    world.wait(59)
    assert world.pod("p")

    world.wait(1)

    assert not world.pod("p")


def test_replicas_share_a_template_again():
    world = imported(running("p", ownerReferences=[OWNER]), running("q", ownerReferences=[OWNER]))

    assert world.pod("p").template is world.pod("q").template


def test_a_built_in_object_is_replaced():
    world = imported(real(manifest("Namespace", "default", labels={"team": "core"})))

    assert world.get("Namespace", "default")["metadata"]["labels"]["team"] == "core"
