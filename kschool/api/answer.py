"""Runs a scenario and writes the answer. It can hold very many pods, so it is plain dicts, encoded step by step."""

from collections.abc import Iterable

import orjson

from kschool.api.what_if import what_if_json, workloads_json
from kschool.engine.cluster import Cluster, Key
from kschool.engine.cluster.volumes import CLAIM, PROVISIONED_BY, VOLUME, annotation, phase_of
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.problems import Problem
from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Step
from kschool.explain.advice import advise
from kschool.explain.caveats import Caveats
from kschool.explain.report import decisions_json
from kschool.explain.what_if import Question, ask
from kschool.explain.workloads import verdicts

BYTES_PER_UNIT = 8
"""The answer's size counts as work, which bounds the memory that it takes."""


def answer(
    simulation: Simulation,
    steps: Iterable[Step],
    *,
    explain: bool,
    workloads: bool = False,
    question: Question | None = None,
) -> bytes:
    """This raises BadQuestion if the question cannot be put to the cluster that the steps leave."""
    results = [_encoded(_result(simulation, simulation.run(step), explain)) for step in steps]
    whole: Json = {"start": _outcome(simulation.start), "steps": results}
    if workloads:
        whole["workloads"] = workloads_json(simulation, verdicts(simulation))
    if question:
        whole["what_if"] = what_if_json(ask(simulation, question))
    return orjson.dumps(whole)


def _encoded(result: Json) -> orjson.Fragment:
    text = orjson.dumps(result)
    spend(len(text) // BYTES_PER_UNIT)
    return orjson.Fragment(text)


def _result(simulation: Simulation, outcome: Outcome, explain: bool) -> Json:
    decisions = outcome.decisions if explain else []
    spend(len(decisions) * len(simulation.cluster.nodes))
    pods = [
        {
            "namespace": pod.key.namespace,
            "name": pod.key.name,
            "workload": f"{pod.workload.kind}/{pod.workload.name}",
            "node": pod.node,
            "phase": pod.phase,
            "message": pod.message,
        }
        for pod in simulation.cluster.pods.values()
    ]
    caveats = Caveats(simulation)
    for fields, pod in zip(pods, simulation.cluster.pods.values(), strict=True):
        if caveat := caveats.of_pod(pod):
            fields["caveat"] = str(caveat)
    claims = [_claim(simulation.cluster, claim) for claim in simulation.cluster.all(CLAIM)]
    return _outcome(outcome) | {"pods": pods, "claims": claims, "decisions": decisions_json(simulation, decisions)}


def _claim(cluster: Cluster, claim: Json) -> Json:
    """A provisioned volume's name is left out, because it differs from one real cluster to the next."""
    key, phase, name = Key.of(claim), phase_of(claim), claim["spec"].get("volumeName", "")
    volume = cluster.get(Key(VOLUME, "", name))
    is_named = volume is not None and phase == "Bound" and annotation(volume, PROVISIONED_BY) is None
    return {"namespace": key.namespace, "name": key.name, "phase": phase, "volume": name if is_named else None}


def _outcome(outcome: Outcome) -> Json:
    return {"ok": outcome.ok, "output": outcome.output, "problems": list(map(_problem, outcome.problems))}


def _problem(problem: Problem) -> Json:
    return {
        "severity": problem.severity,
        "file": problem.file,
        "line": problem.line or None,
        "path": problem.field_path,
        "message": problem.message,
        "advice": advise(problem),
    }
