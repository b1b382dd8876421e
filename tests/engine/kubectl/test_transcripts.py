"""The recordings compare neither layout nor descriptions, so here they are read against kubectl's own text."""

import re
from pathlib import Path

import pytest

from kschool.engine.apiserver import builtin, service_accounts
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command, Wait
from tests.conformance.check import recordings_in
from tests.conformance.facts import MASKS, comparable_lines

_FOLDER = Path(__file__).parents[2] / "conformance" / "recordings"
_READ_HERE = re.compile(r"describe (?!hpa)|events|get events(?!.*-o )|drain |.*--dry-run=client.* -o yaml")
RECORDINGS = [
    recording
    for recording in recordings_in(
        [_FOLDER / f"{name}.jsonl.gz" for name in ("stories", "reports", "kubectl", "batch")]
    )
    if any(_READ_HERE.match(step.get("kubectl", "")) for step in recording["steps"])
]
_MOMENT = re.compile(r"\w{3}, \d\d \w{3} \d{4} [\d:]+|\d{4}-[\d-]+T[\d:]+Z|[0-9a-f]{8}-[0-9a-f-]{27}|10\.96\.[\d.]+")
_OF_THE_MACHINERY = re.compile(r"^Lease:|Resource Version:|RegisteredNode|RemovingNode")
_EVENT_HEADINGS = re.compile(r"Events:|\s+Type +Reason +Age|\s+-+ +-+ +-+ +-+ +-+$")


def comparable(text):
    """Times, generated names, and what only a real control plane says of itself, are left out."""
    lines = set()
    for line in re.split(r"\n|Warning: |; ", text):  # A drain's warnings come in any order.
        if not _OF_THE_MACHINERY.search(line) and not _EVENT_HEADINGS.match(line):
            line = " " + re.sub(r" \(x\d+ over \w+\)", "", _MOMENT.sub("*", line))
            for pattern, mask in MASKS[:4]:
                line = pattern.sub(mask, line)
            lines.add(re.sub(r"(?<=\S) +", " ", line.rstrip()))
    return lines


@pytest.mark.parametrize("recording", RECORDINGS, ids=[recording["name"] for recording in RECORDINGS])
def test_descriptions_events_and_drains_read_like_kubectl(recording, monkeypatch):
    # Some recordings come from a control plane without ServiceAccounts or ephemeral storage.
    printed = "".join(recording["transcript"])
    if "\nService Account: " not in printed:
        monkeypatch.setattr(service_accounts, "with_account", lambda cluster, pod: pod)
    if "ephemeral-storage: " not in printed:
        monkeypatch.delitem(builtin._ALLOCATABLE, "ephemeral-storage")
    simulation = Simulation(recording["cluster"], recording.get("scheduler", ""))
    for step, transcript in zip(recording["steps"], recording["transcript"], strict=True):
        ((form, value),) = step.items()
        outcome = simulation.run({"kubectl": Command, "apply": Apply, "wait": Wait}[form](value))
        if form == "kubectl" and _READ_HERE.match(value):
            assert comparable(outcome.output) == comparable(transcript), value


@pytest.mark.parametrize("name", ["everyday-patch-wrong-types", "everyday-drain-rehearsal"])
def test_refused_strategic_patches_and_dry_drains_are_worded_like_kubectl(name):
    (recording,) = (each for each in recordings_in([_FOLDER / "everyday.jsonl.gz"]) if each["name"] == name)
    simulation = Simulation(recording["cluster"], "")
    for step, transcript in zip(recording["steps"], recording["transcript"], strict=True):
        outcome = simulation.run(Command(step["kubectl"]))
        if "--type merge" not in step["kubectl"]:
            assert comparable_lines(outcome.output) == comparable_lines(transcript), step
