"""Every recording of real Kubernetes, replayed through the API."""

from pathlib import Path

import pytest

from tests.conformance.check import differences, recordings_in

RECORDINGS = list(recordings_in(sorted(Path(__file__).with_name("recordings").glob("*.jsonl.gz"))))


@pytest.mark.parametrize("recording", RECORDINGS, ids=[recording["name"] for recording in RECORDINGS])
def test_kschool_does_what_kubernetes_did(client, recording):
    scenario = {key: recording[key] for key in ("cluster", "scheduler", "steps") if key in recording}

    response = client.post("/api/v1/simulate", scenario, content_type="application/json")

    assert response.status_code == 200, response.content
    if found := list(differences(recording, response.json())):
        pytest.fail("\n".join(found), pytrace=False)
