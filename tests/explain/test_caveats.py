"""Where something that is not simulated could change a pod's outcome, its verdict says so."""

import pytest

from kschool.engine.importing import as_documents, trim_export
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Edit
from kschool.explain.pods import explain_pod, headline
from kschool.explain.what_if import Question, Topic, ask
from kschool.explain.workloads import verdicts
from tests.builders import deployment, manifest, node, pod, scheduler_config, text
from tests.engine.importing.exports import as_json
from tests.engine.importing.test_living import export, of_kind
from tests.volumes.storage import ZONE, claim, storage_class, user

NODE = text(node("one", {ZONE: "east"}))
DOUBT = "This is not certain"
DEVICES = [{"name": "gpu", "resourceClaimName": "gpu"}]
DATABASE = manifest("Cluster", "db", "postgresql.example.com/v1")


def said(simulation):
    return [str(headline(simulation, each).text) for each in simulation.cluster.pods.values()]


CASES = {
    "a device claim": ([deployment("web", resourceClaims=DEVICES)], "resourceClaims"),
    "another scheduler": ([pod("web", schedulerName="volcano")], "a scheduler named volcano"),
    "a readiness gate": ([pod("web", readinessGates=[{"conditionType": "example.com/up"}])], "readinessGates"),
    "a volume that is really tied to its node": (
        [storage_class(provisioner="rancher.io/local-path"), claim("books"), user("web", "books")],
        "ties a volume to one node",
    ),
    "a shared volume that may span zones": (
        [storage_class(), claim("books", "ReadWriteMany"), user("web", "books")],
        "other zones",
    ),
    "a custom resource": ([DATABASE, pod("web")], "Cluster objects"),
    "a webhook": (
        [manifest("MutatingWebhookConfiguration", "m", "admissionregistration.k8s.io/v1"), pod("web")],
        "Mutating",
    ),
}


@pytest.mark.parametrize(("manifests", "words"), CASES.values(), ids=list(CASES))
def test_the_board_and_the_api_own_up(client, manifests, words):
    simulation = Simulation(NODE)
    simulation.run(Apply(text(*manifests)))
    (web,) = simulation.cluster.pods.values()
    scenario = {"cluster": NODE, "steps": [{"apply": text(*manifests)}], "workloads": True, "what_if": {"fit": "web"}}

    answer = client.post("/api/v1/simulate", scenario, content_type="application/json").json()

    assert words in str(explain_pod(simulation, web).verdict.text).partition(DOUBT)[2]
    assert words in answer["steps"][0]["pods"][0]["caveat"]
    assert words in answer["workloads"][0]["caveat"]
    assert DOUBT in answer["what_if"]["verdict"]


def test_objects_that_cannot_move_a_pod_raise_no_doubt():
    simulation = Simulation(NODE)
    monitor = manifest("ServiceMonitor", "web", "monitoring.coreos.com/v1")
    simulation.run(Apply(text(manifest("Secret", "key"), monitor, pod("web"))))

    assert DOUBT not in said(simulation)[0]


def test_the_doubt_goes_with_the_text_that_raised_it():
    simulation = Simulation(NODE)
    simulation.run(Edit(text(DATABASE, pod("web")), "web.yaml"))
    assert DOUBT in said(simulation)[0]

    simulation.run(Edit(text(pod("web")), "web.yaml"))

    assert DOUBT not in said(simulation)[0]


def test_the_start_can_raise_it_too():
    config = scheduler_config(extenders=[{"urlPrefix": "http://extender.example"}])

    (verdict,) = said(Simulation(text(node("one"), DATABASE, pod("web")), config))

    assert "extenders" in verdict
    assert "Cluster objects" in verdict


def changed_export(change):
    objects = export("web-shop")
    for each in of_kind(objects, "Pod"):
        change(each["spec"])
    for each in (*of_kind(objects, "Deployment"), *of_kind(objects, "ReplicaSet")):
        change(each["spec"]["template"]["spec"])
    return as_json(objects)


NEWER = {
    "a field": (lambda spec: spec.update(workloadRef={"name": "canary"}), "workloadRef"),
    "an operator": (
        lambda spec: spec.update(tolerations=[{"key": "sla", "operator": "Gt", "value": "9"}]),
        "operator Gt",
    ),
    "a device claim": (lambda spec: spec.update(resourceClaims=DEVICES), "resourceClaims"),
}


@pytest.mark.parametrize(("change", "words"), NEWER.values(), ids=list(NEWER))
def test_trimming_keeps_the_fact_for_every_pod(change, words):
    trimmed = trim_export(changed_export(change))

    for simulation in (Simulation(trimmed, imported=True), Simulation(as_documents(trimmed))):
        assert all(words in verdict for verdict in said(simulation))
    assert "canary" not in trimmed


def test_a_replacement_inherits_the_doubt():
    simulation = Simulation(changed_export(NEWER["a field"][0]))
    old = next(each for each in simulation.cluster.pods.values() if each.workload.kind == "Deployment" and each.node)

    after = ask(simulation, Question(Topic.FAIL_NODE, old.node)).simulation

    new = [
        each
        for each in after.cluster.pods.values()
        if each.workload == old.workload and each.key not in simulation.cluster.pods
    ]
    assert new
    assert all("workloadRef" in str(headline(after, each).text) for each in new)


def test_an_ordinary_export_raises_no_doubt():
    assert not any(each.caveat for each in verdicts(Simulation(as_json(export("web-shop")))))


def test_the_pod_of_an_operator_is_missed_with_a_doubt():
    objects = export("web-shop")
    owned = next(each for each in of_kind(objects, "Pod") if each["spec"].get("nodeName"))
    owner = {"apiVersion": "postgresql.example.com/v1", "kind": "Cluster", "name": "db", "uid": "1", "controller": True}
    owned["metadata"] |= {"ownerReferences": [owner], "labels": {}}
    owned["spec"]["tolerations"] = []

    found = ask(Simulation(as_json(objects)), Question(Topic.FAIL_NODE, owned["spec"]["nodeName"]))

    database = next(each for each in found.workloads if each.key.kind == "Cluster")
    assert (database.running, database.wanted) == (0, 1)
    assert "the operator behind the Cluster db" in str(database.caveat)
