"""Record generated questions on real Kubernetes, each with its key, and say where the two disagree."""

import argparse
import gzip
import json
import os
import sys
from collections.abc import Iterator
from itertools import count, islice

import django
import yaml

from tests.conformance.check import RECORDINGS
from tests.conformance.control_plane import Json
from tests.conformance.lessons import Recorder
from tests.conformance.record import QUIET_SECONDS, RUNS_WITH_CHANCE

RECORDED = RECORDINGS / "question_keys.jsonl.gz"
TYPES = ("predict", "decider", "predict", "write", "predict", "cure", "predict", "predict")


def scenarios() -> Iterator[Json]:
    """The skills take turns. A question is passed over if its scenario is cut short, as by a long wait."""
    # These modules need Django's settings, which `main` has only just chosen.
    from kschool.course import export
    from kschool.course.generator import SKILLS, generate

    for turn in count():
        for place, skill in enumerate(SKILLS):
            level, type = 1 + (turn + place) % 3, TYPES[turn % len(TYPES)]
            for seed in count(100 * turn):
                exercise = generate(seed, skill, level, type).exercise
                first = next(export.scenarios(exercise))
                if first.scenario and not first.cut:
                    name = exercise.id.replace("/", "-")
                    yield {**first.scenario, "name": name, "key": _key(yaml.safe_load(exercise.text))}
                    break


def _key(exercise: Json) -> Json:
    """The key is read from the exercise's text, so the engine has no part in it."""
    [file] = exercise["files"]
    key = {"pod": file.removesuffix(".yaml")}
    if exercise["type"] == "predict":
        return key | {"step": -1, "on": [] if exercise["expect"] == "Pending" else [exercise["expect"]]}
    if exercise["type"] == "decider":
        return key | {"step": -1, "not_on": exercise["node"]}
    goal = exercise["goals"][0]
    return key | {"step": 0, "could_use" if "could_use" in goal else "on": goal["on"]}


def disagreement(recording: Json) -> str:
    """Where the scheduler scored nodes, those are the nodes that the pod could use."""
    key = recording["key"]
    facts = recording["expected"][key["step"]]
    [workload] = [name for name in facts["workloads"] if name.endswith(f"/{key['pod']}")]
    used = facts.get("scores 0") if "could_use" in key else None
    used = sorted(used or facts.get(f"placement {workload}", ["(it varies)"]))
    if "not_on" in key:
        return f"the pod ran on {key['not_on']}" if key["not_on"] in used else ""
    wanted = sorted(key.get("could_use") or key["on"])
    return "" if used == wanted else f"the key says {wanted}, and Kubernetes {used}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--quiet-seconds", type=float, default=QUIET_SECONDS, help="silence that counts as settled")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    lines, wrong = [], 0
    with Recorder(options.quiet_seconds, RUNS_WITH_CHANCE) as recorder:
        for scenario in list(islice(scenarios(), options.count)):
            recording = recorder.record(scenario)
            found = disagreement(recording)
            wrong += bool(found)
            print(f"{scenario['name']}: {found or 'agrees'}", file=sys.stderr)
            lines.append(json.dumps(recording, ensure_ascii=False) + "\n")
            RECORDED.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main())
