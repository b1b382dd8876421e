"""Each way in which storage keeps a pod waiting has its words, and a fix that works."""

import pytest
from django.utils import translation

from kschool.engine.cluster import Key
from kschool.engine.steps import Edit
from kschool.explain.cycle import cycle_steps
from kschool.explain.fixes import fixes_for
from kschool.explain.pods import explain_pod
from tests.builders import deployment, pod, text
from tests.volumes.storage import claim, local_volume, mounting, played, stateful_set, storage_class, user

CLASS, MANUAL = storage_class(), storage_class("local", "kubernetes.io/no-provisioner", default=False)
APP = user("app", "data")
SCRATCH = [{"name": "scratch", "ephemeral": {"volumeClaimTemplate": {"spec": claim("")["spec"]}}}]
WAITS = {
    "a missing claim": ([CLASS], [APP], "the missing claim data", "Create the claim data."),
    "a mistyped claim": ([CLASS, claim("date")], [APP], "the missing claim data", "Correct data to date."),
    "a mistyped class": (
        [CLASS, claim("data", storageClassName="standrad")],
        [APP],
        "the unbound claim data",
        "Correct standrad to standard.",
    ),
    "a mistyped class in a claim template": (
        [CLASS],
        [stateful_set("db", storageClassName="standrad")],
        "the unbound claim data-db-0",
        "Correct standrad to standard.",
    ),
    "no class at all": ([], [stateful_set("db")], "the unbound claim", "Add a local volume for data-db-0 on east1."),
    "a volume that is too small": (
        [MANUAL, local_volume("disk", "west1", storageClassName="local")],
        [claim("data", size="9Gi", storageClassName="local"), APP],
        "the lack of a volume for data",
        "Add a local volume for data on east1.",
    ),
    "a released volume": (
        [local_volume("disk", "west1"), claim("old")],
        ["delete pvc old", claim("data"), APP],
        "the unbound claim data",
        "Clear the claimRef of disk, so that it can be bound again.",
    ),
    "a drained zone": (
        [CLASS],
        [stateful_set("db"), "drain east1"],
        "the location of the volume bound to data-db-0",
        "Uncordon east1.",
    ),
    "replicas that share an exclusive claim": (
        [CLASS, claim("data", "ReadWriteOncePod")],
        [deployment("web", 2, volumes=mounting("data"))],
        "hold on the claim data",
        "Give each pod an ephemeral volume of its own instead of data.",
    ),
    "a claim that is being deleted": (
        [CLASS, claim("data")],
        [user("first", "data"), "delete pvc data", APP],
        "the unusable claim data",
        "Create the claim data-2, and use it instead of data.",
    ),
    "an ephemeral volume whose claim's name is taken": (
        [CLASS, claim("app-scratch")],
        [pod("app", volumes=SCRATCH)],
        "the unusable claim app-scratch",
        "Rename the volume scratch to scratch-2, so that its claim gets a free name.",
    ),
}


def waiting_pod(simulation):
    (waiting,) = simulation.cluster.pods_on(None)
    return waiting


@pytest.mark.parametrize(("cluster", "steps", "cause", "remedy"), WAITS.values(), ids=list(WAITS))
def test_a_waiting_pod_is_told_why_and_what_to_do(cluster, steps, cause, remedy):
    simulation = played(cluster, *steps)
    waiting = waiting_pod(simulation)

    explanation, fix = explain_pod(simulation, waiting), fixes_for(simulation, waiting)[0]

    assert cause in str(explanation.verdict.text)
    assert all(part.gloss or len(part.text) <= 3 for part in explanation.event.parts)
    assert [str(reason.text) for reason in fix.changes] == [remedy]
    assert all(simulation.run(step).ok for step in fix.steps)
    assert simulation.cluster.pods_on(None) == []


def test_a_claim_template_in_a_live_file_is_corrected_there():
    manifest = text(stateful_set("db", 2, storageClassName="standrad"))
    simulation = played([CLASS], Edit(manifest, "db.yaml"))

    edit, *rest = fixes_for(simulation, waiting_pod(simulation), {"db.yaml": manifest})[0].steps

    assert edit == Edit(manifest.replace("standrad", "standard"), "db.yaml")
    assert [step.line for step in rest] == ["kubectl delete pvc data-db-0"]


@pytest.mark.parametrize(
    ("language", "words"), [("en", "locker is in the building east"), ("zh-hans", "储物柜在 east 楼")]
)
def test_a_zonal_volume_is_a_locker_in_one_building(language, words):
    simulation = played([CLASS], stateful_set("db"), "cordon east1", "uncordon east1", "delete pod db-0")

    with translation.override(language):
        assert words in str(
            explain_pod(simulation, simulation.cluster.pods[Key("Pod", "default", "db-0")]).analogy.school
        )


def test_pre_bind_provides_the_volume_only_the_first_time():
    def pre_bind(simulation):
        steps = cycle_steps(simulation, simulation.cluster.pods[Key("Pod", "default", "db-0")])
        return next(str(step.happened.text) for step in steps if step.point == "PreBind")

    assert "its volume was made where east1 is" in pre_bind(played([CLASS], stateful_set("db")))
    assert "nothing to prepare" in pre_bind(played([CLASS], stateful_set("db"), "delete pod db-0"))


def test_a_pod_that_names_its_node_is_told_which_claim_it_waits_for():
    simulation = played([CLASS, claim("data")], user("app", "data", nodeName="west1"))

    notes = explain_pod(simulation, simulation.cluster.pods[Key("Pod", "default", "app")]).notes

    assert "cannot start until the claim data is Bound" in str(notes[0].text)
