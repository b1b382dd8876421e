"""Runs a scenario and writes the answer. It can hold very many pods, so it is plain dicts, encoded step by step."""

from collections.abc import Iterable

import orjson

from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.problems import Problem
from kschool.engine.simulation import Outcome, Simulation
from kschool.engine.steps import Step
from kschool.explain.advice import advise
from kschool.explain.report import decisions_json

BYTES_PER_UNIT = 8
"""The answer's size counts as work, which bounds the memory that it takes."""


def answer(simulation: Simulation, steps: Iterable[Step], *, explain: bool) -> bytes:
    results = [_encoded(_result(simulation, simulation.run(step), explain)) for step in steps]
    return orjson.dumps({"start": _outcome(simulation.start), "steps": results})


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
    return _outcome(outcome) | {"pods": pods, "decisions": decisions_json(simulation, decisions)}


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
