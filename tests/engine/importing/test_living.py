"""An export is loaded as a state, and its controllers go on from there."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kschool.engine.cluster import Key
from kschool.engine.importing import BadExport, Code, trim_export
from kschool.engine.limits import LimitExceeded, budget
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Wait
from kschool.explain.fixes import fixes_for
from tests.builders import deployment, node, pod, text
from tests.conformance.check import RECORDINGS, recordings_in
from tests.engine.importing.exports import as_json, as_yaml, named
from tests.engine.importing.test_trim_export import ODD, paths

FILES = [Path(RECORDINGS, f"{name}.jsonl.gz") for name in ("batch", "workloads")]
EXPORTS = {each["name"]: each["cluster"] for each in recordings_in(FILES) if each.get("as_export")}


def export(name):
    return json.loads(EXPORTS[f"export-{name}"])["items"]


def seats(simulation):
    return {pod.name: (pod.node, pod.phase) for pod in simulation.cluster.pods.values()}


def of_kind(objects, kind):
    return [each for each in objects if each["kind"] == kind]


@pytest.mark.parametrize("write", [as_json, as_yaml])
@pytest.mark.parametrize("name", EXPORTS)
def test_loading_moves_no_pod(name, write):
    objects = json.loads(EXPORTS[name])["items"]

    simulation = Simulation(write(objects))

    assert simulation.start.problems == []
    pods = of_kind(objects, "Pod")
    assert seats(simulation) == {p["metadata"]["name"]: (p["spec"].get("nodeName"), p["status"]["phase"]) for p in pods}


@pytest.mark.parametrize("name", EXPORTS)
def test_trimming_twice_changes_nothing(name):
    once = trim_export(EXPORTS[name])

    assert trim_export(once) == once


def test_json_with_a_trailing_comma_is_still_an_export():
    clean = as_json(export("batch-queue"))

    assert seats(Simulation(clean.replace('"List"', '"List",'))) == seats(Simulation(clean))


def test_a_namespace_that_cannot_exist_is_refused():
    objects = export("taint-and-priority")
    named(objects, "notebook")["metadata"]["namespace"] = "DEFAULT"

    with pytest.raises(BadExport):
        trim_export(as_json(objects))


def test_templates_and_storage_keep_no_secret():
    objects = export("zonal-database") + export("batch-queue")
    for each in objects:
        each["metadata"]["annotations"] = {"note": "canary"}
        if template := each.get("spec", {}).get("template"):
            template["metadata"]["annotations"] = {"note": "canary"}
            template["spec"]["volumes"] = [{"name": "logs", "hostPath": {"path": "/canary"}}]
            template["spec"]["containers"][0] |= {"command": ["sleep", "5", "canary"], "env": [{"name": "canary"}]}
    for volume in of_kind(objects, "PersistentVolume"):
        volume["spec"]["csi"] |= {"volumeHandle": "canary", "volumeAttributes": {"key": "canary"}}
        volume["spec"]["mountOptions"] = ["password=canary"]
    named(objects, "standard")["parameters"] = {"key": "canary"}

    assert "canary" not in trim_export(as_json(objects))


def test_a_fix_patches_the_workload_that_has_the_typo():
    simulation = Simulation(EXPORTS["export-sets-and-jobs"])
    waiting = next(pod for pod in simulation.cluster.pods.values() if pod.workload.name == "typo")

    (step,) = fixes_for(simulation, waiting)[0].steps

    assert step.line.startswith("kubectl patch deployment typo --type=json")
    assert '"path":"/spec/template/spec/nodeSelector/disk"' in step.line


def test_a_deployment_without_its_replica_sets_makes_no_second_set_of_pods():
    whole = export("web-shop")

    simulation = Simulation(as_json([each for each in whole if each["kind"] != "ReplicaSet"]))

    assert seats(simulation) == seats(Simulation(as_json(whole)))
    assert {each.code for each in simulation.start.problems} == {Code.FROZEN_WORKLOAD}


def test_a_stateful_set_halfway_through_a_rollout_keeps_the_old_version_below_its_partition():
    objects = export("sets-and-jobs")
    database = named(objects, "db")
    database["spec"]["template"]["spec"]["containers"][0]["image"] = "newer"
    database["spec"]["updateStrategy"]["rollingUpdate"]["partition"] = 1
    database["status"]["updateRevision"] = "db-newer"
    simulation = Simulation(as_json(objects))

    simulation.run(Command("delete pod db-0"))

    pods = simulation.cluster.pods_of(Key("StatefulSet", "default", "db"))
    assert {each.name: each.template.containers[0]["image"] for each in pods} == {"db-0": "busybox", "db-1": "newer"}


@pytest.mark.parametrize(
    ("asked", "held", "reason", "counted"),
    [("1", "3", "", 3000), ("3", "1", "Deferred", 3000), ("9", "1", "Infeasible", 1000)],
    ids=["shrinking", "growing", "never to fit"],
)
def test_a_resize_counts_what_is_still_held(asked, held, reason, counted):
    resizing = pod("p", cpu=asked, nodeName="a")
    container = {"name": "main", "resources": {"requests": {"cpu": held}}, "allocatedResources": {"cpu": held}}
    conditions = [{"type": "PodResizePending", "status": "True", "reason": reason}] if reason else []
    resizing["status"] = {"phase": "Running", "containerStatuses": [container], "conditions": conditions}
    simulation = Simulation(trim_export(text(node("a"), resizing)), imported=True)

    assert simulation.run(Command("label pod p seen=yes")).ok

    assert simulation.cluster.pods[Key("Pod", "default", "p")].template.requests["cpu"] == counted


def test_a_pod_that_was_stopping_goes_when_its_grace_ends():
    objects = export("taint-and-priority")
    named(objects, "notebook")["metadata"]["deletionTimestamp"] = "2027-01-01T00:00:00Z"
    simulation = Simulation(as_json(objects))
    assert "notebook" in seats(simulation)

    simulation.run(Wait(30))

    assert "notebook" not in seats(simulation)


def test_what_is_added_by_hand_is_created_and_checked():
    added = text(deployment("extra"), pod("lost", namespace="nowhere"))

    simulation = Simulation(f"{as_yaml(export('batch-queue'))}---\n{added}")

    assert any(name.startswith("extra-") for name in seats(simulation))
    assert 'namespaces "nowhere" not found' in simulation.start.output


def large_export(nodes):
    """Each node comes with a Deployment of ten pods, and its budget."""
    objects = export("web-shop")
    machine = json.dumps(named(objects, "oak"))
    front = [each for each in objects if each["metadata"]["name"].startswith("front") and each["kind"] != "Service"]
    front = [each for each in front if each["kind"] != "Pod"] + of_kind(front, "Pod")[:1] * 10
    for owner in (*of_kind(front, "Deployment"), *of_kind(front, "ReplicaSet")):
        owner["spec"]["replicas"] = 10
    items = []
    for number in range(nodes):
        items.append(json.loads(machine.replace("oak", f"n{number}").replace('"uid": "', f'"uid": "{number}')))
        copies = json.loads(json.dumps(front).replace("front", f"app{number}").replace('"uid": "', f'"uid": "{number}'))
        for index, each in enumerate(of_kind(copies, "Pod")):
            each["metadata"] |= {name: f"{each['metadata'][name]}{index}" for name in ("name", "uid")}
            each["spec"]["nodeName"] = f"n{number}"
        items += copies
    return json.dumps({"kind": "List", "items": items})


def test_the_work_of_loading_grows_in_step_with_the_export():
    def work(nodes):
        with budget(10**9) as meter:
            assert len(Simulation(large_export(nodes)).cluster.pods) == 10 * nodes
        return 10**9 - meter.left

    assert work(80) < 4.2 * work(20)


TRIMMED = [trim_export(EXPORTS[f"export-{name}"]).splitlines() for name in ("sets-and-jobs", "zonal-database")]
PLACES = [(lines, path) for lines in TRIMMED for path in paths(list(map(json.loads, lines))) if path]


@given(st.sampled_from(range(len(PLACES))), st.sampled_from(ODD))
def test_no_damage_breaks_a_controller(place, value):
    lines, path = PLACES[place]
    holder = objects = list(map(json.loads, lines))
    for part in path[:-1]:
        holder = holder[part]
    holder[path[-1]] = value

    with suppress(BadExport, LimitExceeded), budget():
        simulation = Simulation(trim_export(as_json(objects)), imported=True)
        simulation.run(Command("delete pods --all; sleep 60; get all"))
        assert simulation.cluster.nodes
