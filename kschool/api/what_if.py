"""Workloads' verdicts and the answer to a what-if, as the JSON API gives them."""

from kschool.engine.manifests import Json
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Step, dump_step
from kschool.explain.caveats import Caveats
from kschool.explain.sentence import paragraph
from kschool.explain.what_if import Answer
from kschool.explain.workloads import WorkloadVerdict


def workloads_json(simulation: Simulation, verdicts: list[WorkloadVerdict]) -> list[Json]:
    shared = Caveats(simulation).of_cluster()
    return [
        {
            "namespace": each.key.namespace,
            "workload": f"{each.key.kind}/{each.key.name}",
            "running": each.running,
            "wanted": each.wanted,
            "why": str(each.why) or None,
            "caveat": str(paragraph(each.caveat, shared)) or None,
        }
        for each in verdicts
    ]


def what_if_json(answer: Answer) -> Json:
    return {
        "ok": answer.ok,
        "count": answer.number,
        "verdict": str(answer.verdict),
        "notes": list(map(str, answer.notes)),
        "workloads": workloads_json(answer.simulation, answer.workloads),
        "steps": [_step(each.step) for each in answer.steps],
    }


def _step(step: Step) -> Json:
    return {"kubectl": step.line.removeprefix("kubectl ")} if isinstance(step, Command) else dump_step(step)
