"""Every recording of real Kubernetes, replayed through the API."""

import pytest

from tests.conformance.check import differences, recording_files, recordings_in
from tests.conformance.facts import facts_of

RECORDINGS = list(recordings_in(recording_files()))


@pytest.mark.parametrize("recording", RECORDINGS, ids=[recording["name"] for recording in RECORDINGS])
def test_kschool_does_what_kubernetes_did(client, recording):
    scenario = {key: recording[key] for key in ("cluster", "scheduler", "steps") if key in recording}

    response = client.post("/api/v1/simulate", scenario, content_type="application/json")

    assert response.status_code == 200, response.content
    if found := list(differences(recording, response.json())):
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize(
    ("theirs", "ours", "differs"),
    [
        (["spec.a"], ["spec.a"], False),
        (["spec.a"], ["spec.a", "spec.b"], True),
        (["spec.a", "spec.b"], ["spec.a"], True),
        (["spec.a"], ["spec.a.b"], True),
        ([], ["spec.a"], True),
    ],
    ids=["the same", "one more", "one fewer", "a longer path", "one where Kubernetes names none"],
)
def test_a_refusal_must_name_the_same_fields(theirs, ours, differs):
    step = {"apply": ""}

    def refusal(fields):
        output = "".join(f"* {field}: Required value\n" for field in fields)
        return {"ok": False, "output": output, "pods": [], "decisions": []}

    recording = {"steps": [step], "expected": [facts_of(step, refusal(theirs))], "varying": [[]]}

    assert bool(list(differences(recording, {"steps": [refusal(ours)]}))) == differs
