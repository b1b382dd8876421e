"""Run scenarios on real Kubernetes and keep the facts on which every run agrees."""

import argparse
import gzip
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import yaml

from tests.conformance.check import recordings_in
from tests.conformance.cluster import CLAIM, VOLUME, Cluster, registered, scheduling_message, waits_with_claims
from tests.conformance.control_plane import ApiError, ControlPlane, Json
from tests.conformance.facts import facts_of, masked
from tests.conformance.stand_ins import PROVISIONED_BY

RUNS, RUNS_WITH_CHANCE = 2, 10
QUIET_SECONDS = 0.25
EXPORT = (
    "get nodes,pods,deployments,replicasets,statefulsets,daemonsets,jobs,services,pdb,priorityclasses,namespaces,"
    "pv,pvc,storageclasses,csinodes -A -o json"
)
ATTEMPT = re.compile(r'"Attempting to schedule pod" pod="([^"]+)"')
SCORE = re.compile(r'"Plugin scored node for pod" pod="[^"]+" plugin="(\w+)" node="([^"]+)" score=(\d+)')
NO_FIT = re.compile(r'"Unable to schedule pod; no fit; waiting" pod="([^"]+)"')
CLUSTER_CHANGED = re.compile(r'"Attempting to bind pod|event for (node|scheduled pod)"')


class UnforcedStart(Exception):
    pass


def documents(text: str) -> list[str]:
    parts = re.split(r"^---[ \t]*$", text, flags=re.MULTILINE)
    return [part for part in parts if re.search(r"^\s*[^#\s]", part, flags=re.MULTILINE)]


def decisions_in(log: list[str]) -> list[Json]:
    decisions: list[Json] = []
    for line in log:
        if attempt := ATTEMPT.search(line):
            decisions.append({"pod": attempt[1], "scores": {}})
        elif score := SCORE.search(line):
            decisions[-1]["scores"].setdefault(score[2], {})[score[1]] = int(score[3])
    return decisions


def is_tie(decision: Json) -> bool:
    totals = [sum(plugins.values()) for plugins in decision["scores"].values()]
    return len(totals) > 1 and totals.count(max(totals)) > 1


def freshly_refused(log: list[str]) -> set[str]:
    """Pods refused since the cluster last changed; an older message may be out of date."""
    refused: set[str] = set()
    for line in log:
        if "Update event for scheduled pod" not in line and CLUSTER_CHANGED.search(line):
            refused.clear()
        elif no_fit := NO_FIT.search(line):
            refused.add(no_fit[1])
    return refused


class Run:
    """One pass through a scenario on an empty cluster."""

    def __init__(self, cluster: Cluster, scenario: Json, quiet_seconds: float) -> None:
        self.cluster, self.plane, self.quiet_seconds = cluster, cluster.plane, quiet_seconds
        self.chance = False
        self.tied_pods: set[str] = set()
        self.transcript: list[str] = []
        cluster.empty()
        self.plane.configure_scheduler(scenario.get("scheduler", ""))
        self.plane.scheduler_log.clear()
        for manifest in filter(None, yaml.safe_load_all(scenario.get("built_from", scenario["cluster"]))):
            cluster.create(manifest)
            if scenario.get("as_export") and "template" in manifest.get("spec", {}):
                cluster.settle(quiet_seconds)
        cluster.settle(quiet_seconds)
        self.began_with_tie = any(map(is_tie, decisions_in(list(self.plane.scheduler_log))))
        self.export = self.plane.kubectl(EXPORT).stdout if scenario.get("as_export") else ""
        self.facts = [self._facts_after(step) for step in scenario["steps"]]

    def _facts_after(self, step: Json) -> Json:
        before = self._replaceable_pods()
        self.plane.scheduler_log.clear()
        ok, output = self._perform(step)
        log = list(self.plane.scheduler_log)
        self.transcript.append(output)
        # Which replica a controller removes, and when its successor appears, is a race.
        self.chance |= bool(before - self._replaceable_pods())
        decisions = []
        for decision in decisions_in(log):
            if not self.chance:
                decisions.append(decision)
            if is_tie(decision):
                self.chance = True
                self.tied_pods.add(self.cluster.owners[decision["pod"]])
        pods, claims = list(self._pods(freshly_refused(log))), list(self._claims())
        result = {"ok": ok, "output": output, "pods": pods, "claims": claims, "decisions": decisions}
        left_to_chance = {f"placement {workload}" for workload in self.tied_pods if "/Pod/" in workload}
        return {name: value for name, value in facts_of(step, result).items() if name not in left_to_chance}

    def _perform(self, step: Json) -> tuple[bool, str]:
        self.cluster.wait(step.get("wait", 0), self.quiet_seconds)
        commands = [("apply -f -", self._with_node_defaults(text)) for text in documents(step.get("apply", ""))]
        if "kubectl" in step:
            # kubectl would wait for ever if a StatefulSet made a pod of the same name before it looked.
            commands.append((re.sub(r"^delete pods? ", r"\g<0>--wait=false ", step["kubectl"]), ""))
        replies = []
        for arguments, stdin in commands:
            replies.append(self.plane.kubectl(arguments, stdin))
            self.cluster.settle(self.quiet_seconds)
        if not commands:
            self.cluster.settle(self.quiet_seconds)
        return all(reply.returncode == 0 for reply in replies), "".join(r.stderr + r.stdout for r in replies)

    @staticmethod
    def _with_node_defaults(text: str) -> str:
        is_node = re.search(r"^kind: Node$", text, flags=re.MULTILINE)
        return json.dumps(registered(yaml.safe_load(text))) if is_node else text

    def _replaceable_pods(self) -> set[str]:
        pods = [pod for pod in self.cluster.all("Pod") if pod["status"]["phase"] != "Succeeded"]
        return {pod["metadata"]["uid"] for pod in pods if "ownerReferences" in pod["metadata"]}

    def _pods(self, refused: set[str]) -> Iterator[Json]:
        pods = {"{namespace}/{name}".format(**pod["metadata"]): pod for pod in self.cluster.all("Pod")}
        # Replicas with claims of their own can wait for different reasons, so one cannot speak for the others.
        unsure = {self.cluster.owners[key] for key in pods.keys() - refused if waits_with_claims(pods[key])}
        for key, pod in pods.items():
            owner = self.cluster.owners[key]
            yield {
                "namespace": pod["metadata"]["namespace"],
                "workload": owner.split("/", 1)[1],
                "node": pod["spec"].get("nodeName"),
                "phase": pod["status"]["phase"],
                "message": scheduling_message(pod) if key in refused and owner not in unsure else None,
            }

    def _claims(self) -> Iterator[Json]:
        volumes = [volume["metadata"] for volume in self.cluster.all(VOLUME)]
        by_hand = {meta["name"] for meta in volumes if PROVISIONED_BY not in meta.get("annotations", {})}
        for claim in self.cluster.all(CLAIM):
            phase, volume = claim["status"]["phase"], claim["spec"].get("volumeName")
            yield {
                "namespace": claim["metadata"]["namespace"],
                "name": claim["metadata"]["name"],
                "phase": phase,
                "volume": volume if phase == "Bound" and volume in by_hand else None,
            }


def placement_in(export: str) -> list[tuple[str, str, str]]:
    pods = [item for item in json.loads(export)["items"] if item["kind"] == "Pod"]
    return sorted((masked(p["metadata"]["name"]), p["spec"].get("nodeName", ""), p["status"]["phase"]) for p in pods)


def record(cluster: Cluster, scenario: Json, quiet_seconds: float, most_runs: int) -> Json:
    runs = [Run(cluster, scenario, quiet_seconds)]
    while len(runs) < (most_runs if any(run.chance or run.began_with_tie for run in runs) else RUNS):
        runs.append(Run(cluster, scenario, quiet_seconds))
        # Only the first run's export is kept, so the others are evidence only if they began alike.
        if runs[0].export and placement_in(runs[-1].export) != placement_in(runs[0].export):
            raise UnforcedStart("the placement before the export differs between runs")
    if runs[0].export:
        built_from = scenario.get("built_from", scenario["cluster"])
        scenario = {**scenario, "cluster": runs[0].export, "built_from": built_from}
    if not any(facts["claims"] for run in runs for facts in run.facts):
        for facts in runs[0].facts:
            del facts["claims"]
    expected, varying = [], []
    for first, *others in zip(*(run.facts for run in runs), strict=True):
        expected.append({name: value for name, value in first.items() if all(o.get(name) == value for o in others)})
        varying.append(sorted(set(first) - set(expected[-1])))
    return {**scenario, "expected": expected, "varying": varying, "transcript": runs[0].transcript, "runs": len(runs)}


def scenarios_in(paths: list[Path]) -> Iterator[Json]:
    for path in paths:
        is_recording = path.suffix == ".gz"
        scenarios = recordings_in([path]) if is_recording else yaml.safe_load_all(path.read_text(encoding="utf-8"))
        for scenario in scenarios:
            yield {"name": path.stem, **scenario}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="+", type=Path, help="YAML files of scenarios, or recordings to redo")
    parser.add_argument("--out", type=Path, required=True, help="a .jsonl.gz file")
    parser.add_argument("--quiet-seconds", type=float, default=QUIET_SECONDS, help="silence that counts as settled")
    parser.add_argument("--most-runs", type=int, default=RUNS_WITH_CHANCE, help="runs where chance has a part")
    options = parser.parse_args()
    with ControlPlane() as plane, gzip.open(options.out, "wt", encoding="utf-8") as out:
        cluster = Cluster(plane)
        for scenario in scenarios_in(options.scenarios):
            try:
                recording = record(cluster, scenario, options.quiet_seconds, options.most_runs)
            except (ApiError, TimeoutError, UnforcedStart) as error:
                print(f"{scenario['name']}: NOT RECORDED: {error}", file=sys.stderr, flush=True)
                continue
            print(json.dumps(recording, ensure_ascii=False), file=out, flush=True)
            print(f"{scenario['name']}: {recording['runs']} runs", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
