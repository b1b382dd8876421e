"""Bring the recordings of the lessons' solutions and figures up to date, running only the scenarios that changed."""

import argparse
import gzip
import json
import os
import sys
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

import django
import yaml

from tests.conformance.check import RECORDINGS, recordings_in
from tests.conformance.cluster import Cluster
from tests.conformance.control_plane import ApiError, ControlPlane, Json
from tests.conformance.record import QUIET_SECONDS, RUNS_WITH_CHANCE, record

LESSONS = Path(__file__).parents[2] / "lessons"
RECORDED = RECORDINGS / "lessons"
SUFFIX = ".jsonl.gz"


def lesson_names() -> list[str]:
    """Return the folder name of each lesson and quiz, and of any that is gone but for its recordings."""
    recorded = {path.name.removesuffix(SUFFIX) for path in RECORDED.glob(f"*{SUFFIX}")}
    return sorted(recorded | {path.parent.name for path in LESSONS.glob("*/*.yaml")})


def scenarios_of(lesson: str) -> list[Json]:
    # These modules need Django's settings, which `main` has only just chosen.
    from kschool.course.catalog import Course, folders_in
    from kschool.course.export import scenarios
    from tests.conformance.figures import one_for_each_caption

    if not (LESSONS / lesson).is_dir():
        return []
    course = Course(folders_in(LESSONS / lesson))
    if course.faults:
        raise course.faults[0]
    exports = [export for exercise in course.exercises.values() for export in scenarios(exercise)]
    for unit in course.lessons.values():
        for story, figure in unit.figures.items():
            exports += one_for_each_caption(figure, f"{unit.id}-{story}")
    return [export.scenario for export in exports if export.scenario]


def recordings_of(lesson: str) -> list[Json]:
    path = RECORDED / f"{lesson}{SUFFIX}"
    return list(recordings_in([path])) if path.exists() else []


def fingerprint(scenario: Json) -> str:
    """The fingerprint is what Kubernetes is given. A scenario's name and its YAML's comments and layout are not."""
    steps = [{"apply": _documents(step["apply"])} if "apply" in step else step for step in scenario["steps"]]
    return repr([_documents(scenario["cluster"]), _documents(scenario.get("scheduler", "")), steps])


def _documents(text: str) -> object:
    try:
        return [document for document in yaml.load_all(text, yaml.CSafeLoader) if document is not None]
    except yaml.YAMLError:
        return text


def outdated(lesson: str) -> list[str]:
    """Return a line for each scenario without a recording, and each recording without a scenario."""
    wanted = {fingerprint(each): each["name"] for each in scenarios_of(lesson)}
    recorded = {fingerprint(each): each["name"] for each in recordings_of(lesson)}
    missing = [f"{name} is not recorded as it now stands" for key, name in wanted.items() if key not in recorded]
    return missing + [f"the recording {name} is out of date" for key, name in recorded.items() if key not in wanted]


class Recorder(ExitStack):
    """The recorder starts a control plane only if there is something to record."""

    def __init__(self, quiet_seconds: float, most_runs: int) -> None:
        super().__init__()
        self.quiet_seconds, self.most_runs = quiet_seconds, most_runs

    @cached_property
    def _cluster(self) -> Cluster:
        return Cluster(self.enter_context(ControlPlane()))

    def record(self, scenario: Json) -> Json:
        return record(self._cluster, scenario, self.quiet_seconds, self.most_runs)


def update(lesson: str, recorder: Recorder) -> bool:
    """Rewrite a lesson's file if it is out of date. Return False if a scenario could not be recorded."""
    before = recordings_of(lesson)
    known = {fingerprint(recording): recording for recording in before}
    after, complete = [], True
    for scenario in scenarios_of(lesson):
        key, name = fingerprint(scenario), scenario["name"]
        if key not in known:
            try:
                known[key] = recorder.record(scenario)
            except (ApiError, TimeoutError) as error:
                print(f"{name}: NOT RECORDED: {error}", file=sys.stderr)
                complete = False
                continue
            print(f"{name}: {known[key]['runs']} runs", file=sys.stderr)
        after.append({**known[key], "name": name})
    if after != before:
        save(lesson, after)
    return complete


def save(lesson: str, recordings: list[Json]) -> None:
    path = RECORDED / f"{lesson}{SUFFIX}"
    lines = "".join(json.dumps(recording, ensure_ascii=False) + "\n" for recording in recordings)
    if lines:
        path.write_bytes(gzip.compress(lines.encode(), mtime=0))
    else:
        path.unlink()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", type=Path, help="folders in lessons/ (default: all)")
    parser.add_argument("--quiet-seconds", type=float, default=QUIET_SECONDS, help="silence that counts as settled")
    parser.add_argument("--most-runs", type=int, default=RUNS_WITH_CHANCE, help="runs where chance has a part")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    known = lesson_names()
    names = [path.name for path in options.lessons] or known
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"not in lessons/: {', '.join(unknown)}")
    with Recorder(options.quiet_seconds, options.most_runs) as recorder:
        complete = [update(name, recorder) for name in names]
    return int(not all(complete))


if __name__ == "__main__":
    sys.exit(main())
