"""kschool starts every pod whose claims are Bound. Its verdicts name those that real Kubernetes could not start."""

from pathlib import Path

import pytest

from tests.conformance.check import recordings_in

RECORDINGS = list(recordings_in([Path(__file__).with_name("attaching") / "recordings.jsonl.gz"]))


@pytest.mark.parametrize("recording", RECORDINGS, ids=[recording["name"] for recording in RECORDINGS])
def test_the_pods_that_really_waited_for_a_disk_are_named(client, recording):
    scenario = {"cluster": recording["cluster"], "steps": recording["steps"], "explain": False}

    answer = client.post("/api/v1/simulate", scenario, content_type="application/json").json()

    for result, facts in zip(answer["steps"], recording["expected"], strict=True):
        waiting = {name: facts[f"phases {name}"].get("Pending", 0) for name in facts["workloads"]}
        named = dict.fromkeys(waiting, 0)
        for pod in result["pods"]:
            named[f"{pod['namespace']}/{pod['workload']}"] += "Multi-Attach error" in pod.get("caveat", "")
        assert named == waiting
