"""Each what-if takes the steps that were recorded on real Kubernetes, and its verdicts equal what happened there."""

from pathlib import Path

import pytest
import yaml

from tests.conformance.check import RECORDINGS, recordings_in

WHAT_IFS = list(recordings_in([Path(RECORDINGS, "what_ifs.jsonl.gz")]))


def failed_nodes(recording):
    """The stand-in kubelet keeps their pods Running, where a dead node runs nothing."""
    question = recording["what_if"]
    nodes = [each["metadata"] for each in yaml.safe_load_all(recording["cluster"]) if each["kind"] == "Node"]
    in_zone = {
        node["name"] for node in nodes if node["labels"]["topology.kubernetes.io/zone"] == question.get("fail_zone")
    }
    return in_zone | {question.get("fail_node")}


def really_running(recording, facts):
    running = {}
    for workload in facts["workloads"]:
        lost = sum(
            count for node, count in facts.get(f"placement {workload}", {}).items() if node in failed_nodes(recording)
        )
        running[workload] = facts[f"phases {workload}"].get("Running", 0) - lost
    return {workload: count for workload, count in running.items() if count}


@pytest.mark.parametrize("recording", WHAT_IFS, ids=[recording["name"] for recording in WHAT_IFS])
def test_the_verdicts_equal_those_of_real_kubernetes(client, recording):
    setup, *steps = recording["steps"]
    first, last = recording["expected"][0], recording["expected"][-1]
    scenario = {"cluster": recording["cluster"], "steps": [setup], "what_if": recording["what_if"], "explain": False}

    answer = client.post("/api/v1/simulate", scenario, content_type="application/json").json()["what_if"]

    assert answer["steps"] == steps
    verdicts = {f"{each['namespace']}/{each['workload']}": each for each in answer["workloads"]}
    running = really_running(recording, last)
    assert {name: each["running"] for name, each in verdicts.items() if each["running"]} == running
    pending = {name for name in last["workloads"] if "Pending" in last[f"phases {name}"]}
    gone = set(first["workloads"]) - set(last["workloads"])
    assert {name for name, each in verdicts.items() if each["why"]} == pending | gone
    if "drain" in recording["what_if"]:
        drains = [
            facts["ok"]
            for step, facts in zip(steps, recording["expected"][1:], strict=True)
            if "drain " in step["kubectl"]
        ]
        assert (answer["ok"], answer["count"]) == (all(drains), sum(drains))
    elif "fit" in recording["what_if"]:
        assert answer["count"] == sum(running.values()) - sum(really_running(recording, first).values())
    else:
        assert answer["ok"] == (not pending | gone)
