"""One pod's journey through the twelve extension points, with the state of each node at each."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _
from msgspec.structs import replace

from kschool.engine.cluster import Pod
from kschool.engine.scheduler import Decision, Verdict
from kschool.engine.simulation import Simulation
from kschool.explain.context import PodContext
from kschool.explain.filtering import filtering
from kschool.explain.model import CycleStep, NodeState, Pointers, Reason
from kschool.explain.nodes import node_states
from kschool.explain.preemption import preempting
from kschool.explain.rules.base import MOST_DETAILS, describe_score
from kschool.explain.rules.node_resources_fit import quantity
from kschool.explain.rules.storage import describe_claims, describe_pre_bind
from kschool.explain.sentence import joined, listed, paragraph, say
from kschool.explain.verdicts import summarise_decision

_BINDING = ("PreBind", "Bind", "PostBind")


class _StepResult(NamedTuple):
    happened: Reason
    ran: bool = True
    states: Mapping[str, NodeState] | None = None
    """None leaves the nodes as they were."""
    scores: Mapping[str, int] | None = None


def _purposes() -> dict[str, str]:
    return {
        "QueueSort": _("Orders the waiting pods: the highest priority first, then the one that has waited longest."),
        "PreFilter": _("Works out once what the filters will need for every node."),
        "Filter": _("Asks of each node: can this pod run here at all?"),
        "PostFilter": _("Runs only when no node passed, and tries to make room by preemption."),
        "PreScore": _("Prepares the scores. A plugin with nothing to say about this pod drops out."),
        "Score": _("Each plugin gives each remaining node a raw score, on a scale of its own."),
        "NormalizeScore": _("Brings each plugin's scores to between 0 and 100. They are then weighted and added up."),
        "Reserve": _("Counts the pod on its node at once, so that the next pod does not take the same room."),
        "Permit": _("The last chance to approve, refuse or hold the pod, for instance until its whole group is ready."),
        "PreBind": _("Does what must be done before the pod arrives, such as providing a volume."),
        "Bind": _("Writes the node's name into the pod. Only now does the kubelet hear of it."),
        "PostBind": _("Tells plugins that it is done, so that they can tidy up."),
    }


def extension_points() -> list[str]:
    return list(_purposes())


def cycle_steps(simulation: Simulation, pod: Pod) -> tuple[CycleStep, ...]:
    """A pod that no scheduler has seen has no steps."""
    decision = simulation.decision_for(pod)
    if not decision:
        return ()
    results = _results(PodContext(simulation.cluster, decision.pod), decision, node_states(simulation, pod))
    never = _StepResult(Reason(say(_("Not reached: the pod has no node."))), ran=False)
    states: Mapping[str, NodeState] = dict.fromkeys(simulation.cluster.nodes, NodeState.WAITING)
    scores: Mapping[str, int] = {}
    result = []
    for point, purpose in _purposes().items():
        step_result = results.get(point, never)
        states, scores = step_result.states or states, step_result.scores or scores
        plugins = decision.plugins["score" if point == "NormalizeScore" else point[0].lower() + point[1:]]
        result.append(
            CycleStep(
                point, point in _BINDING, step_result.ran, say(purpose), step_result.happened, plugins, states, scores
            )
        )
    return tuple(result)


def _results(context: PodContext, decision: Decision, final: Mapping[str, NodeState]) -> dict[str, _StepResult]:
    if decision.verdict == Verdict.GATED:
        return {"QueueSort": _StepResult(summarise_decision(context, decision).verdict, ran=False)}
    place, length = decision.queue
    template = _("With priority {priority}, the pod was number {place} in a queue of {length}.")
    queued = say(template, priority=context.pod.template.priority, place=place, length=length)
    results = {
        "QueueSort": _StepResult(Reason(queued, Pointers(context.lines(("priorityClassName",))))),
        "PreFilter": _StepResult(_needs(context)),
    }
    if decision.verdict == Verdict.ERROR:
        return results | {"Filter": _StepResult(summarise_decision(context, decision).verdict)}
    results |= _filter_results(context, decision, final)
    if decision.node:
        results |= _score_results(context, decision, final) | _binding_results(decision.node, final)
    if decision.prepared:
        results["PreBind"] = _StepResult(Reason(paragraph(*describe_pre_bind(decision))), states=final)
    return results


def _needs(context: PodContext) -> Reason:
    template = context.pod.template
    asks = [f"{resource}: {quantity(resource, amount)}" for resource, amount in template.requests.items() if amount]
    text = (
        say(_("The pod's requests add up to {requests}."), requests=listed(asks))
        if asks
        else say(_("The pod requests no resources."))
    )
    if template.pod_terms or any(each.hard for each in template.spread_constraints):
        text = paragraph(text, say(_("The pods that its rules select were counted in each domain.")))
    text = paragraph(text, describe_claims(context.pod))
    return Reason(text, Pointers(context.request_lines(*template.requests)))


def _filter_results(context: PodContext, decision: Decision, final: Mapping[str, NodeState]) -> dict[str, _StepResult]:
    trace = decision.trace
    filtered = {
        **final,
        **dict.fromkeys(trace.rejections, NodeState.REFUSED),
        **dict.fromkeys(trace.feasible, NodeState.FEASIBLE),
    }
    table = filtering(context, trace)
    groups = (
        Reason(listed(group.nodes), Pointers(nodes=group.nodes), details=group.reasons) for group in table.refused
    )
    results = {"Filter": _StepResult(Reason(table.summary, details=tuple(groups)), states=filtered)}
    if trace.feasible:
        return results | {"PostFilter": _StepResult(Reason(say(_("Skipped: a node passed the filters."))), ran=False)}
    tried = preempting(context, decision)
    if not tried:
        return results | {
            "PostFilter": _StepResult(Reason(say(_("No preemption was tried, so the pod goes back to wait."))))
        }
    options = (
        replace(each.summary, text=say(_("{nodes}: {reason}"), nodes=each.node, reason=each.summary.text))
        for each in tried.options
    )
    candidates = {**final, decision.node: NodeState.CANDIDATE} if decision.node else final
    return results | {
        "PostFilter": _StepResult(replace(tried.summary, details=(*options, *tried.unhelpful)), states=candidates)
    }


def _score_results(context: PodContext, decision: Decision, final: Mapping[str, NodeState]) -> dict[str, _StepResult]:
    trace, winner = decision.trace, decision.node or ""
    if not trace.points:
        text = (
            _("Skipped. Once the victims have gone, the pod starts a new cycle, which tries {node} first.")
            if decision.preemption
            else _("Skipped: {node} was the only node left.")
        )
        skipped = _StepResult(Reason(say(text, node=winner)), ran=False)
        return dict.fromkeys(("PreScore", "Score", "NormalizeScore"), skipped)
    scores = {plugin: trace.score(winner, plugin) for plugin in trace.points[winner]}
    idle = [plugin for plugin in decision.plugins["score"] if plugin not in scores]
    prepared = (
        say(_("Nothing to score for this pod: {plugins}."), plugins=listed(idle))
        if idle
        else say(_("Every plugin has something to score."))
    )
    meanings = tuple(replace(describe_score(score.detail, context), plugin=plugin) for plugin, score in scores.items())
    shown = list(islice(trace.totals, MOST_DETAILS))
    raws = tuple(_row(plugin, {node: trace.score(node, plugin).raw for node in shown}) for plugin in scores)
    points = tuple(_row(plugin, {node: trace.points[node][plugin] for node in shown}) for plugin in scores)
    return {
        "PreScore": _StepResult(Reason(prepared, details=meanings)),
        "Score": _StepResult(
            Reason(say(_("The raw scores, which cannot be compared between plugins yet:")), details=raws)
        ),
        "NormalizeScore": _StepResult(
            replace(summarise_decision(context, decision).verdict, details=points), states=final, scores=trace.totals
        ),
    }


def _row(plugin: str, numbers: Mapping[str, int]) -> Reason:
    cells = (say("{node} {number}", node=node, number=number) for node, number in numbers.items())
    return Reason(say(_("{nodes}: {reason}"), nodes=plugin, reason=joined(cells, " · ")), plugin=plugin)


def _binding_results(node: str, final: Mapping[str, NodeState]) -> dict[str, _StepResult]:
    texts = {
        "Reserve": _("The scheduler now assumes that the pod is on {node}."),
        "Permit": _("No default plugin objects. Binding goes on in the background while the next pod is scheduled."),
        "PreBind": _("There was nothing to prepare."),
        "Bind": _("`spec.nodeName` became {node}, and the event `Scheduled` was recorded."),
        "PostBind": _("The scheduler's part is over. The kubelet on {node} takes it from here."),
    }
    here = Pointers(nodes=(node,))
    return {point: _StepResult(Reason(say(text, node=node), here), states=final) for point, text in texts.items()}
