"""Replay recordings of real Kubernetes against a running kschool and report every difference."""

import argparse
import gzip
import json
import sys
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from tests.conformance.facts import Json, facts_of

RECORDINGS = Path(__file__).with_name("recordings")


def recording_files() -> list[Path]:
    return sorted(RECORDINGS.rglob("*.jsonl.gz"))


def recordings_in(paths: list[Path]) -> Iterator[Json]:
    for path in paths:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def simulate(url: str, scenario: Json) -> Json:
    body = {key: scenario[key] for key in ("cluster", "scheduler", "steps", "explain") if key in scenario}
    headers = {"Content-Type": "application/json"}
    request = urllib.request.Request(f"{url}/api/v1/simulate", json.dumps(body).encode(), headers)
    with urllib.request.urlopen(request, timeout=120) as reply:
        return json.load(reply)


def differences(recording: Json, answer: Json) -> Iterator[str]:
    steps = zip(recording["steps"], recording["expected"], recording["varying"], answer["steps"], strict=True)
    for number, (step, expected, varying, result) in enumerate(steps, 1):
        got = facts_of(step, result)
        if "fields" not in varying:
            # A refusal may be worded better than the API server's, but names the same fields and no others.
            got, expected = {"fields": [], **got}, {"fields": [], **expected}
        for name, value in expected.items():
            if got.get(name) != value:
                yield f"step {number}, {name}\n    kubernetes: {value}\n    kschool:    {got.get(name)}"


def show(recording: Json) -> None:
    print(recording.get("about", ""), recording.get("scheduler", ""), recording["cluster"], sep="\n")
    for step, output, expected in zip(recording["steps"], recording["transcript"], recording["expected"], strict=True):
        print(*(f">>> {verb} {argument}" for verb, argument in step.items()), output, json.dumps(expected), sep="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", nargs="*", type=Path, default=recording_files())
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--only", default="", help="names that contain this text")
    parser.add_argument("--show", action="store_true", help="print the recordings instead of replaying them")
    options = parser.parse_args()
    passed = failed = 0
    for recording in recordings_in(options.recordings):
        if options.only not in recording["name"]:
            continue
        if options.show:
            show(recording)
            continue
        try:
            found = list(differences(recording, simulate(options.url, recording)))
        except urllib.error.HTTPError as error:
            found = [f"HTTP {error.code}: {error.read(300)!r}"]
        if found:
            print(f"{recording['name']}: {len(found)} difference(s), the first at {found[0]}")
        passed, failed = passed + (not found), failed + bool(found)
    if options.show:
        return 0
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0 or passed == 0)


if __name__ == "__main__":
    sys.exit(main())
