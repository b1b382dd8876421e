"""Each node's part in a pod's decision, and the answer to "why not here?"."""

from collections.abc import Iterator
from operator import attrgetter

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node, Pod
from kschool.engine.cluster.rules import HOSTNAME
from kschool.engine.scheduler import Decision, Verdict
from kschool.engine.scheduler.trace import PreemptionFailure
from kschool.engine.simulation import Simulation
from kschool.explain.context import PodContext
from kschool.explain.filtering import reasons_against, ruled_out_one
from kschool.explain.margins import leads
from kschool.explain.model import NodeAnswer, NodeState, Pointers, Reason
from kschool.explain.pods import headline
from kschool.explain.preemption import describe_candidate, why_chosen, why_failed
from kschool.explain.rules.base import MOST_DETAILS, describe_rejection
from kschool.explain.scoring import describe_lead_over
from kschool.explain.sentence import Sentence, say
from kschool.explain.verdicts import tied_nodes

_FACTS = attrgetter("labels", "taints", "unschedulable", "ready", "allocatable")


def topology_key(pod: Pod) -> str | None:
    """Return the key of the pod's first rule that looks beyond a single node."""
    keys = [rule.topology_key for rules in (pod.template.spread_constraints, pod.template.pod_terms) for rule in rules]
    return next((key for key in keys if key != HOSTNAME), None)


def node_states(simulation: Simulation, pod: Pod) -> dict[str, NodeState]:
    """There are no states if no scheduler has tried the pod on any node."""
    decision = _attempt(simulation, pod)
    if not decision:
        return {}
    trace = decision.trace
    candidates = decision.preemption.candidates if decision.preemption else ()
    return (
        dict.fromkeys([*simulation.cluster.nodes, *trace.nodes], NodeState.UNEXAMINED)
        | dict.fromkeys(trace.rejections, NodeState.REFUSED)
        | dict.fromkeys(trace.feasible, NodeState.FEASIBLE)
        | dict.fromkeys((candidate.node for candidate in candidates), NodeState.CANDIDATE)
        | dict.fromkeys(tied_nodes(decision), NodeState.TIED)
        | ({decision.node: NodeState.CHOSEN} if decision.node else {})
    )


def nodes_have_changed(simulation: Simulation, decision: Decision) -> bool:
    """Tell whether the scheduler would now see other nodes than it saw for this decision."""
    then, now = decision.trace.nodes, simulation.cluster.nodes
    return then.keys() != now.keys() or any(_differ(then[name], node) for name, node in now.items())


def _differ(then: Node, now: Node) -> bool:
    return then is not now and _FACTS(then) != _FACTS(now)


def why_not(simulation: Simulation, pod: Pod, node: str) -> NodeAnswer:
    here = Pointers(nodes=(node,))
    decision = _attempt(simulation, pod)
    if not decision:
        if node == pod.node:
            return NodeAnswer(node, NodeState.CHOSEN, headline(simulation, pod))
        text = say(_("The scheduler never tried {node} for this pod."), node=node)
        return NodeAnswer(node, NodeState.UNEXAMINED, Reason(text, here), (headline(simulation, pod),))
    context, trace = PodContext(simulation.cluster, decision.pod), decision.trace
    state, reasons = node_states(simulation, pod).get(node, NodeState.UNEXAMINED), []
    if state == NodeState.CHOSEN:
        return NodeAnswer(node, state, headline(simulation, pod))
    if node in trace.rejections:
        found = trace.rejections[node]
        causes = ruled_out_one([describe_rejection(each, context, node) for each in found[:MOST_DETAILS]])
        text = say(_("{node} was ruled out by {causes}."), node=node, causes=causes)
        reasons = [*reasons_against(context, found, node), *_preemption_reasons(decision, pod, node)]
    elif node in trace.points and decision.node:
        text, reasons = _outscored(context, decision, decision.node, node)
    elif node in trace.nodes:
        template = _("{node} was never examined: the search had found enough nodes ({count}) before it got there.")
        text = say(template, node=node, count=len(trace.feasible))
        trade = _(
            "`percentageOfNodesToScore` trades the best node for speed. The next search starts where this one stopped."
        )
        reasons = [Reason(say(trade))]
    else:
        text = say(_("{node} did not exist when the pod was scheduled, and a placed pod never moves."), node=node)
    if decision.node and node in trace.nodes and _has_changed(simulation, decision, node):
        reasons.append(
            Reason(say(_("The node has changed since then, but a placed pod is never scheduled again.")), here)
        )
    return NodeAnswer(node, state, Reason(text, here), tuple(reasons))


def _attempt(simulation: Simulation, pod: Pod) -> Decision | None:
    decision = simulation.decision_for(pod)
    return decision if decision and decision.verdict not in (Verdict.GATED, Verdict.ERROR) else None


def _has_changed(simulation: Simulation, decision: Decision, name: str) -> bool:
    then, now = decision.trace.nodes[name], simulation.cluster.nodes.get(name)
    return now is not None and _differ(then, now)


def _preemption_reasons(decision: Decision, pod: Pod, node: str) -> Iterator[Reason]:
    found = decision.preemption
    if not found:
        return
    why = found.failures.get(node)
    # Nobody expects a pod without a priority to preempt, unless there were pods to evict.
    if why and (pod.template.priority or why == PreemptionFailure.STILL_REFUSED):
        yield Reason(why_failed(why), Pointers(nodes=(node,)), "DefaultPreemption")
    for candidate in found.candidates:
        if candidate.node == node and found.criterion and decision.node:
            yield describe_candidate(candidate)
            yield Reason(say(why_chosen(found.criterion), node=decision.node), plugin="DefaultPreemption")


def _outscored(context: PodContext, decision: Decision, winner: str, node: str) -> tuple[Sentence, list[Reason]]:
    trace = decision.trace
    ours, best = trace.totals[node], trace.totals[winner]
    template = (
        _("{node} tied with {winner} at {ours} points, and lost only by chance.")
        if ours == best
        else _("{node} passed every filter, but scored {ours} against {best} for {winner}.")
    )
    reasons = []
    for ahead, behind in ((winner, node), (node, winner)):
        for plugin, lead in leads(trace, ahead, behind).items():
            why = describe_lead_over(context, trace, plugin, ahead, behind)
            text = say(_("{node} gained {lead} from {cause}."), node=ahead, lead=lead, cause=why.cause)
            reasons.append(Reason(text, why.pointers, plugin, held=ahead == node))
    return say(template, node=node, winner=winner, ours=ours, best=best), reasons
