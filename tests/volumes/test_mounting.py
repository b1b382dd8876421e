"""A verdict names the pods that a real cluster would leave without their disk. See also conformance/test_attaching."""

from random import Random

import pytest
from django.utils import translation

from kschool.engine.importing import trim_export
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Wait
from kschool.explain.pods import explain_pod, headline
from kschool.explain.what_if import Question, Topic, ask
from kschool.explain.workloads import Census, verdicts
from tests.builders import deployment, manifest, node
from tests.engine.controllers.world import readiness
from tests.engine.importing.exports import as_json
from tests.volumes.storage import claim, local_volume, mounting, played, stateful_set, storage_class, user

POOL = [node(name, {"pool": "small"}) for name in ("one", "two", "three")]
BOOKS = [*POOL, storage_class(), claim("books")]
NO_ATTACHING = manifest("CSIDriver", "disk.school.example", "storage.k8s.io/v1", spec={"attachRequired": False})
UPDATE = "set image deploy/web main=nginx:1.28"


def web(replicas, cpu="3", **strategy):
    made = deployment("web", replicas, cpu=cpu, volumes=mounting("books"), nodeSelector={"pool": "small"})
    made["spec"]["strategy"] = strategy
    return made


def on(host, name):
    return user(name, "books", nodeSelector={"kubernetes.io/hostname": host})


def static(**source):
    spec = {"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "1Gi"}, **source}
    return [manifest("PersistentVolume", "disk", spec=spec), claim("books")]


def waiting(simulation):
    pods = simulation.cluster.pods.values()
    return [each.name for each in pods if "In a real cluster" in str(headline(simulation, each).text)]


STORAGE = {
    "a CSI disk": ([storage_class(), claim("books")], 1),
    "a disk for many nodes": ([storage_class(), claim("books", "ReadWriteMany")], 3),
    "a driver that attaches nothing": ([NO_ATTACHING, storage_class(), claim("books")], 3),
    "a provisioner of folders": ([storage_class(provisioner="example.com/nfs"), claim("books")], 3),
    "an in-tree provisioner": ([storage_class(provisioner="kubernetes.io/aws-ebs"), claim("books")], 1),
    "an in-tree disk": (static(gcePersistentDisk={"pdName": "books"}), 1),
    "an NFS share": (static(nfs={"server": "files", "path": "/"}), 3),
}


@pytest.mark.parametrize(("storage", "running"), STORAGE.values(), ids=list(STORAGE))
def test_only_the_replicas_on_the_disks_node_count(storage, running):
    simulation = played([*POOL, *storage], web(3))

    (verdict,) = verdicts(simulation)

    assert (verdict.running, len(waiting(simulation))) == (running, 3 - running)
    assert ("volumeClaimTemplates" in str(verdict.why)) == (running < 3)


def test_the_disk_stays_on_its_node_while_any_pod_there_uses_it():
    simulation = played(BOOKS, on("one", "first"), on("two", "far"), on("one", "late"), "delete pod first")

    assert waiting(simulation) == ["far"]


ROLLOUTS = {
    "onto another node": (web(1), [UPDATE], True),
    "twice": (web(1), [UPDATE, "set env deploy/web A=1", "cordon one", "set env deploy/web A=2"], True),
    "undone": (web(1), [UPDATE, "cordon three", "rollout undo deploy/web"], False),
    "by Recreate": (web(1, type="Recreate"), ["cordon one", UPDATE], False),
    "with the old pod free to go": (web(1, rollingUpdate={"maxUnavailable": 1}), ["cordon one", UPDATE], False),
    "and then scaled to nothing and back": (
        web(1),
        [UPDATE, "scale deploy web --replicas=0", "cordon one", "scale deploy web --replicas=1"],
        False,
    ),
}


@pytest.mark.parametrize(("workload", "steps", "sticks"), ROLLOUTS.values(), ids=list(ROLLOUTS))
def test_a_rolling_update_sticks_if_the_old_pod_must_wait_for_the_new(workload, steps, sticks):
    (verdict,) = verdicts(played(BOOKS, workload, *steps))

    assert ("rollout would stick" in str(verdict.why), verdict.is_short) == (sticks, sticks)


def test_a_terminating_pod_keeps_its_disk_until_its_node_is_out_of_service():
    simulation = played(BOOKS, web(1), readiness("one", "Unknown"), Wait(301))
    (verdict,) = verdicts(simulation)
    command = next(part.text for part in verdict.why.parts if part.text.startswith("kubectl"))

    assert verdict.running == 0
    assert simulation.run(Command(command)).ok
    assert verdicts(simulation)[0].running == 1


def test_a_disk_follows_its_only_pod():
    for question in (Question(Topic.DRAIN, "pool=small"), Question(Topic.FAIL_NODE, "one")):
        assert ask(played(BOOKS, web(1)), question).ok
    assert not waiting(played([storage_class()], stateful_set("db", 3), "rollout restart sts db"))


def test_more_pods_fit_only_up_to_the_first_that_lands_elsewhere():
    answer = ask(played(BOOKS, web(1, cpu="1")), Question(Topic.FIT, "web"))

    assert (answer.number, "Multi-Attach error" in str(answer.verdict)) == (0, True)


def test_a_pod_that_names_its_node_can_be_out_of_its_volumes_reach():
    pods = [user(name, "books", nodeName=host) for name, host in (("near", "west1"), ("far", "east1"))]

    assert waiting(played([local_volume("disk", "west1"), claim("books")], *pods)) == ["far"]


@pytest.mark.parametrize(("language", "words"), [("en", "on one node"), ("zh-hans", "同一个节点")])
def test_the_panel_gives_the_way_out_and_points_at_the_holder(language, words):
    simulation = played(BOOKS, on("one", "first"), on("two", "far"))
    first, far = simulation.cluster.pods.values()

    with translation.override(language):
        note = explain_pod(simulation, far).notes[0]

    assert words in str(note.text)
    assert (note.pointers.nodes, note.pointers.pods) == (("one",), (first.key,))


def imported(simulation, change=lambda manifest: manifest):
    kinds = ("Node", "CSIDriver", "PersistentVolume", "PersistentVolumeClaim", "Pod")
    objects = [change(each) for kind in kinds for each in simulation.cluster.all(kind)]
    return Simulation(trim_export(as_json(objects)), imported=True)


def test_an_export_is_believed():
    def stuck(manifest):
        return manifest | {"status": {"phase": "Pending"}} if manifest["metadata"]["name"] == "far" else manifest

    shared = played(BOOKS, on("one", "first"), on("two", "far"))

    assert waiting(imported(shared)) == []
    assert waiting(imported(shared, stuck)) == ["far"]
    assert waiting(imported(played([NO_ATTACHING, *BOOKS], on("one", "first"), on("two", "far")), stuck)) == []


MOVES = [
    *(f"scale deploy web --replicas={count}" for count in (0, 1, 3)),
    *(f"{verb} {name}" for verb in ("cordon", "uncordon") for name in ("one", "two")),
    *(readiness("one", status) for status in ("Unknown", "True")),
    "rollout restart deploy web",
    "set env deploy/web A=1",
    "delete pod -l app=web --force",
    "delete pod -l app=web --wait=false",
]


@pytest.mark.parametrize("seed", range(20))
def test_whatever_happens_the_pods_that_count_as_running_share_one_node(seed):
    simulation, chance = played(BOOKS, web(2, cpu="1")), Random(seed)
    for move in chance.choices(MOVES, k=12):
        simulation.run(Command(f"kubectl {move}"))
        simulation.run(Wait(chance.choice([1, 400])))
        census = Census(simulation.cluster)

        assert len({pod.node for pod in simulation.cluster.pods.values() if census.is_running(pod)}) <= 1
