"""The recordings' facts leave warnings out, so here they are read against the API server's own text."""

from pathlib import Path

import pytest

from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command
from tests.conformance.check import recordings_in

_FILE = Path(__file__).parents[2] / "conformance" / "recordings" / "practice.jsonl.gz"


def warnings_in(output):
    return sorted(line for line in output.splitlines() if line.startswith(("Warning: spec.", "Warning: deleting cl")))


WARNED = [recording for recording in recordings_in([_FILE]) if warnings_in("\n".join(recording["transcript"]))]


def test_some_recordings_have_warnings():
    assert WARNED


@pytest.mark.parametrize("recording", WARNED, ids=[recording["name"] for recording in WARNED])
def test_warnings_are_those_of_kubernetes(recording):
    simulation = Simulation(recording["cluster"])
    for step, transcript in zip(recording["steps"], recording["transcript"], strict=True):
        outcome = simulation.run(Apply(step["apply"]) if "apply" in step else Command(f"kubectl {step['kubectl']}"))

        assert warnings_in(outcome.output) == warnings_in(transcript), step


@pytest.mark.parametrize(
    "spec",
    [
        "affinity: null, nodeSelector: null, topologySpreadConstraints: null, initContainers: null",
        "affinity: {nodeAffinity: null, podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: null}}",
        "initContainers: [{name: first, image: nginx, resources: {limits: null, requests: {memory: null}}}]",
    ],
)
@pytest.mark.parametrize("verb", ["apply", "create"])
def test_empty_fields_bring_no_warning(spec, verb):
    pod = f"{{apiVersion: v1, kind: Pod, metadata: {{name: a}}, spec: {{containers: [{{name: a, image: a}}], {spec}}}}}"

    outcome = Simulation("").run(Command(f"kubectl {verb} -f pod.yaml", {"pod.yaml": pod}))

    assert outcome.output == "pod/a created\n"
