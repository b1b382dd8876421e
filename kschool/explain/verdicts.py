"""The one sentence for each thing that the scheduler can decide."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from kschool.engine.scheduler.trace import Decision, Verdict
from kschool.explain.context import PodContext
from kschool.explain.filtering import common_causes, pointers_of, ruled_out
from kschool.explain.margins import best_without, leads, runner_up
from kschool.explain.model import Analogy, Pointers, Reason, Situation, Summary
from kschool.explain.rules.base import analogy, pod_names
from kschool.explain.rules.storage import describe_failed_binding
from kschool.explain.scoring import describe_lead_over
from kschool.explain.sentence import LONGEST_LIST, Sentence, listed, paragraph, say


def summarise_decision(context: PodContext, decision: Decision) -> Summary:
    return _SUMMARISERS[decision.verdict](context, decision, decision.node or "")


def tied_nodes(decision: Decision) -> tuple[str, ...]:
    """List the other nodes with the winner's total."""
    if decision.verdict != Verdict.TIE:
        return ()
    totals = decision.trace.totals
    return tuple(
        node for node, total in totals.items() if total == totals[decision.node or ""] and node != decision.node
    )


def _then(first: Analogy, second: Analogy) -> Analogy:
    return Analogy(*map(paragraph, first, second))


def _score(context: PodContext, decision: Decision, node: str) -> Summary:
    trace = decision.trace
    rival = runner_up(trace, node)
    plugin, margin = next(iter(leads(trace, node, rival))), trace.totals[node] - trace.totals[rival]
    why = describe_lead_over(context, trace, plugin, node, rival)
    template = ngettext(
        "{node} won by {margin} point, because of {cause}.",
        "{node} won by {margin} points, because of {cause}.",
        margin,
    )
    if best_without(trace, plugin) == (node,):
        template = ngettext(
            "{node} won by {margin} point, mainly because of {cause}.",
            "{node} won by {margin} points, mainly because of {cause}.",
            margin,
        )
    verdict = Reason(say(template, node=node, margin=margin, cause=why.cause), why.pointers, plugin)
    return Summary(Situation.SCORE, verdict, why.analogy)


def _tie(context: PodContext, decision: Decision, node: str) -> Summary:
    nodes = (node, *tied_nodes(decision))
    template = _("{nodes} tied with {total} points each, and {node} was picked at random.")
    if len(nodes) > LONGEST_LIST:
        template = _("{count} nodes tied with {total} points each, and {node} was picked at random.")
    text = say(template, nodes=listed(nodes), count=len(nodes), total=decision.trace.totals[node], node=node)
    note = say(_("Kubernetes breaks a tie at random, so a real cluster may pick another. Here the pick is repeatable."))
    story = analogy(
        _("The best rooms were equally good, so {pod} drew lots and got {node}."), pod=context.pod.name, node=node
    )
    return Summary(Situation.TIE, Reason(text, Pointers(nodes=nodes)), story, (Reason(note),))


def _filter(context: PodContext, decision: Decision, node: str) -> Summary:
    trace, pod = decision.trace, context.pod.name
    story = analogy(_("{node} was the only room that {pod} could take."), pod=pod, node=node)
    if context.daemon_node:
        template = _("The DaemonSet {workload} created this pod for {node}, and pinned it there with node affinity.")
        verdict = Reason(say(template, workload=context.pod.workload.name, node=node), Pointers(nodes=(node,)))
        return Summary(
            Situation.FILTER,
            verdict,
            analogy(_("{pod} is the class helper that was made for {node}."), pod=pod, node=node),
        )
    if len(trace.nodes) > len(trace.rejections) + 1:
        text = say(_("This scheduler scores nothing, so it took the first node that passed, {node}."), node=node)
        story = analogy(_("{pod} took the first open door, {node}."), pod=pod, node=node)
        return Summary(Situation.FILTER, Reason(text, Pointers(nodes=(node,))), story)
    causes = common_causes(context, trace.rejections)
    if not causes:
        text = say(_("{node} is the only node, and it passed every filter."), node=node)
        return Summary(Situation.FILTER, Reason(text, Pointers(nodes=(node,))), story)
    template = _("Only {node} passed the filters: the rest were ruled out by {causes}.")
    verdict = Reason(say(template, node=node, causes=ruled_out(causes, len(trace.rejections))), pointers_of(causes))
    note = Reason(say(_("With one node left there is nothing to compare, so no scores were worked out.")))
    return Summary(Situation.FILTER, verdict, _then(story, causes[0].example.analogy), (note,))


def _unschedulable(context: PodContext, decision: Decision, node: str) -> Summary:
    trace, pod = decision.trace, context.pod.name
    story = analogy(_("{pod} waits in the corridor."), pod=pod)
    note = Reason(say(_("Pending is not a failure: the scheduler tries again when the cluster changes.")))
    rejections = context.relevant_rejections(trace.rejections)
    causes = common_causes(context, rejections)
    if not causes:
        verdict = Reason(say(_("{pod} is Pending: the cluster has no node that it could use."), pod=pod))
        return Summary(Situation.UNSCHEDULABLE, verdict, story, (note,))
    template = (
        _("{pod} is Pending: every node was ruled out by {causes}.")
        if len(rejections) > 1
        else _("{pod} is Pending: its one possible node, {node}, was ruled out by {causes}.")
    )
    text = say(template, pod=pod, node=causes[0].nodes[0], causes=ruled_out(causes, len(rejections)))
    verdict = Reason(text, pointers_of(causes))
    return Summary(Situation.UNSCHEDULABLE, verdict, _then(story, causes[0].example.analogy), (note,))


def _preemption(context: PodContext, decision: Decision, node: str) -> Summary:
    assert decision.preemption
    assert decision.preemption.chosen
    victims = [victim.pod for victim in decision.preemption.chosen.victims]
    values: dict[str, str | Sentence] = {"pod": context.pod.name, "node": node, "victims": pod_names(victims)}
    template = _("No node had room, so {pod} (priority {priority}) preempted {victims} on {node}.")
    pointers = Pointers(context.lines(("priorityClassName",)), (node,), pods=tuple(pod.key for pod in victims))
    return Summary(
        Situation.PREEMPTION,
        Reason(say(template, priority=context.pod.template.priority, **values), pointers, "DefaultPreemption"),
        analogy(
            _("{pod} has first claim on a seat, so {victims} had to leave {node}."),
            _("{pod} has first claim on a bed, so {victims} had to move out of {node}."),
            **values,
        ),
    )


def _gated(context: PodContext, decision: Decision, node: str) -> Summary:
    gates, pod = listed(context.pod.template.gates), context.pod.name
    template = ngettext(
        "{pod} is held back by the scheduling gate {gates}, so no node has been tried.",
        "{pod} is held back by the scheduling gates {gates}, so no node has been tried.",
        len(context.pod.template.gates),
    )
    text = say(template, pod=pod, gates=gates)
    return Summary(
        Situation.GATED,
        Reason(text, Pointers(context.lines(("schedulingGates",))), "SchedulingGates"),
        analogy(_("{pod} is still at the school gate, waiting for a signature."), pod=pod),
        (Reason(say(_("The pod joins the queue once its last gate is removed. Gates cannot be added afterwards."))),),
    )


def has_unreadable_preference(decision: Decision) -> bool:
    """That is the only way in which NodeAffinity can fail."""
    return decision.failed_plugin == "NodeAffinity"


def _unreadable(context: PodContext) -> Summary:
    template = _("{pod} is Pending because the scheduler cannot read a value in its preferred node affinity.")
    lines = context.lines(*(term.path for term in context.pod.template.node_rules.preferred))
    note = _("Each value must be a valid label value and, for `Gt` and `Lt`, a whole number that is not negative.")
    return Summary(
        Situation.ERROR,
        Reason(say(template, pod=context.pod.name), Pointers(lines), "NodeAffinity"),
        analogy(
            _("{pod} waits in the corridor, because the seat planner cannot read the wish list."), pod=context.pod.name
        ),
        (Reason(say(note)),),
    )


def _error(context: PodContext, decision: Decision, node: str) -> Summary:
    if has_unreadable_preference(decision):
        return _unreadable(context)
    if (decision.message or "").startswith(("running Reserve plugin", "running PreBind plugin")):
        return describe_failed_binding(context, decision)
    template = _("{pod} is Pending because a plugin failed: the configuration turns off a step that the plugin needs.")
    return Summary(
        Situation.ERROR,
        Reason(say(template, pod=context.pod.name)),
        analogy(
            _("{pod} waits in the corridor, because the seat planner has lost a page of the rules."),
            pod=context.pod.name,
        ),
        (
            Reason(
                say(_("Turn the plugin's `preFilter` or `preScore` back on, or turn off its `filter` or `score` too."))
            ),
        ),
    )


_SUMMARISERS: dict[Verdict, Callable[[PodContext, Decision, str], Summary]] = {
    Verdict.SCORE: _score,
    Verdict.TIE: _tie,
    Verdict.FILTER: _filter,
    Verdict.UNSCHEDULABLE: _unschedulable,
    Verdict.PREEMPTION: _preemption,
    Verdict.GATED: _gated,
    Verdict.ERROR: _error,
}
