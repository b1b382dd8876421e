"""Decisions as the JSON API gives them."""

from collections.abc import Sequence

from kschool.engine.manifests import Json
from kschool.engine.scheduler import Decision, Verdict
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command
from kschool.explain.fixes import FixFinder
from kschool.explain.margins import leads, runner_up
from kschool.explain.model import Fix


def decisions_json(simulation: Simulation, decisions: Sequence[Decision]) -> list[Json]:
    """The decisions must be of the step that has just run, because a fix starts from the cluster as it is now."""
    finder = FixFinder(simulation)
    return [_decision(decision, finder) for decision in decisions]


def _decision(decision: Decision, finder: FixFinder) -> Json:
    pod, tried = decision.pod, decision.verdict not in (Verdict.GATED, Verdict.ERROR)
    rejections = decision.trace.rejections if tried else {}
    return {
        "pod": pod.key.address,
        "node": decision.node,
        "scores": decision.trace.points if tried else {},
        "rejections": {
            node: [{"plugin": plugin} for plugin in dict.fromkeys([each.plugin for each in found])]
            for node, found in rejections.items()
        },
        "decided_by": {"kind": decision.verdict.value if tried else "unschedulable", "plugins": _plugins(decision)},
        "fixes": [] if decision.node else [_fix(fix) for fix in finder.fixes_for(pod)],
    }


def _plugins(decision: Decision) -> list[str]:
    match decision.verdict:
        case Verdict.SCORE:
            trace, winner = decision.trace, decision.node or ""
            return list(leads(trace, winner, runner_up(trace, winner)))
        case Verdict.FILTER | Verdict.UNSCHEDULABLE:
            return list(dict.fromkeys(each.plugin for found in decision.trace.rejections.values() for each in found))
        case Verdict.PREEMPTION:
            return ["DefaultPreemption"]
        case Verdict.GATED:
            return ["SchedulingGates"]
    return []


def _fix(fix: Fix) -> Json:
    steps = [
        {"kubectl": step.line.removeprefix("kubectl ")} if isinstance(step, Command) else {"apply": step.text}
        for step in fix.steps
    ]
    return {"summary": [str(change.text) for change in fix.changes], "node": fix.node, "steps": steps}
