"""The one sentence for each thing that the scheduler can decide."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from kschool.engine.scheduler.trace import Decision, Verdict
from kschool.explain.account import Account
from kschool.explain.case import Case
from kschool.explain.filtering import chief_causes, pointers_of, ruled_out
from kschool.explain.lead import leads, runner_up
from kschool.explain.model import Analogy, Pointers, Reason, Situation
from kschool.explain.rules.base import analogy, names
from kschool.explain.scoring import advantage_of
from kschool.explain.sentence import Sentence, listed, paragraph, say


def decided(case: Case, decision: Decision) -> Account:
    return _ACCOUNTS[decision.verdict](case, decision, decision.node or "")


def tied_nodes(decision: Decision) -> tuple[str, ...]:
    """The other nodes with the winner's total."""
    if decision.verdict != Verdict.TIE:
        return ()
    totals = decision.trace.totals
    return tuple(
        node for node, total in totals.items() if total == totals[decision.node or ""] and node != decision.node
    )


def _then(first: Analogy, second: Analogy) -> Analogy:
    return Analogy(*map(paragraph, first, second))


def _score(case: Case, decision: Decision, node: str) -> Account:
    trace = decision.trace
    rival = runner_up(trace, node)
    plugin, margin = next(iter(leads(trace, node, rival))), trace.totals[node] - trace.totals[rival]
    why = advantage_of(case, trace, plugin, node, rival)
    template = ngettext(
        "{node} won by {margin} point, because of {cause}.",
        "{node} won by {margin} points, because of {cause}.",
        margin,
    )
    verdict = Reason(say(template, node=node, margin=margin, cause=why.cause), why.pointers, plugin)
    return Account(Situation.SCORE, verdict, why.analogy)


def _tie(case: Case, decision: Decision, node: str) -> Account:
    nodes = (node, *tied_nodes(decision))
    template = _("{nodes} tied with {total} points each, and chance picked {node}.")
    text = say(template, nodes=listed(nodes), total=decision.trace.totals[node], node=node)
    note = say(_("Kubernetes breaks a tie at random, so a real cluster may pick another. Here the pick is repeatable."))
    story = analogy(
        _("The best rooms were equally good, so {pod} drew lots and got {node}."), pod=case.pod.name, node=node
    )
    return Account(Situation.TIE, Reason(text, Pointers(nodes=nodes)), story, (Reason(note),))


def _filter(case: Case, decision: Decision, node: str) -> Account:
    trace, pod = decision.trace, case.pod.name
    story = analogy(_("{node} was the only room that {pod} could take."), pod=pod, node=node)
    if case.daemon_node:
        template = _("The DaemonSet {workload} made this pod for {node}, and tied it there with node affinity.")
        verdict = Reason(say(template, workload=case.pod.workload.name, node=node), Pointers(nodes=(node,)))
        return Account(
            Situation.FILTER,
            verdict,
            analogy(_("Every room has a monitor, and {pod} is the one for {node}."), pod=pod, node=node),
        )
    if len(trace.nodes) > len(trace.rejections) + 1:
        text = say(_("This scheduler scores nothing, so it took the first node that passed, {node}."), node=node)
        story = analogy(_("{pod} took the first open door, {node}."), pod=pod, node=node)
        return Account(Situation.FILTER, Reason(text, Pointers(nodes=(node,))), story)
    if not (causes := chief_causes(case, trace.rejections)):
        text = say(_("{node} is the only node, and it passed every filter."), node=node)
        return Account(Situation.FILTER, Reason(text, Pointers(nodes=(node,))), story)
    template = _("Only {node} passed the filters: the rest were ruled out by {causes}.")
    verdict = Reason(say(template, node=node, causes=ruled_out(causes, len(trace.rejections))), pointers_of(causes))
    note = Reason(say(_("With one node left there is nothing to compare, so no scores were worked out.")))
    return Account(Situation.FILTER, verdict, _then(story, causes[0].obstacle.analogy), (note,))


def _unschedulable(case: Case, decision: Decision, node: str) -> Account:
    trace, pod = decision.trace, case.pod.name
    story = analogy(_("{pod} waits in the corridor."), pod=pod)
    note = Reason(say(_("Pending is not a failure: the scheduler tries again when the cluster changes.")))
    rejections = case.that_matter(trace.rejections)
    if not (causes := chief_causes(case, rejections)):
        verdict = Reason(say(_("{pod} is Pending: the cluster has no node that it could use."), pod=pod))
        return Account(Situation.UNSCHEDULABLE, verdict, story, (note,))
    template = (
        _("{pod} is Pending: every node was ruled out, by {causes}.")
        if len(rejections) > 1
        else _("{pod} is Pending: its one possible node, {node}, was ruled out by {causes}.")
    )
    text = say(template, pod=pod, node=causes[0].nodes[0], causes=ruled_out(causes, len(rejections)))
    verdict = Reason(text, pointers_of(causes))
    return Account(Situation.UNSCHEDULABLE, verdict, _then(story, causes[0].obstacle.analogy), (note,))


def _preemption(case: Case, decision: Decision, node: str) -> Account:
    assert decision.preemption
    assert decision.preemption.chosen
    victims = [victim.pod for victim in decision.preemption.chosen.victims]
    values: dict[str, str | Sentence] = {"pod": case.pod.name, "node": node, "victims": names(victims)}
    template = _("No node had room, so {pod} used its priority of {priority} to evict {victims} from {node}.")
    pointers = Pointers(case.lines(("priorityClassName",)), (node,), pods=tuple(pod.key for pod in victims))
    return Account(
        Situation.PREEMPTION,
        Reason(say(template, priority=case.pod.template.priority, **values), pointers, "DefaultPreemption"),
        analogy(
            _("{pod} has first claim on a seat, so {victims} had to leave {node}."),
            _("{pod} has first claim on a bed, so {victims} had to move out of {node}."),
            **values,
        ),
    )


def _gated(case: Case, decision: Decision, node: str) -> Account:
    gates, pod = listed(case.pod.template.gates), case.pod.name
    text = say(_("{pod} is held back by the scheduling gate {gates}, so no node has been tried."), pod=pod, gates=gates)
    return Account(
        Situation.GATED,
        Reason(text, Pointers(case.lines(("schedulingGates",))), "SchedulingGates"),
        analogy(_("{pod} is still at the school gate, waiting for a signature."), pod=pod),
        (Reason(say(_("The pod joins the queue once its last gate is removed. Gates cannot be added afterwards."))),),
    )


def has_unreadable_preference(decision: Decision) -> bool:
    return (decision.message or "").startswith('running PreScore plugin "NodeAffinity"')


def _unreadable(case: Case) -> Account:
    template = _("{pod} is Pending because the scheduler cannot read a value in its preferred node affinity.")
    lines = case.lines(*(term.path for term in case.pod.template.node_rules.preferred))
    note = _("Each value must be a valid label value and, for `Gt` and `Lt`, a whole number that is not negative.")
    return Account(
        Situation.ERROR,
        Reason(say(template, pod=case.pod.name), Pointers(lines), "NodeAffinity"),
        analogy(_("{pod} waits in the corridor, because the office cannot read the wish list."), pod=case.pod.name),
        (Reason(say(note)),),
    )


def _error(case: Case, decision: Decision, node: str) -> Account:
    if has_unreadable_preference(decision):
        return _unreadable(case)
    template = _("{pod} is Pending because a plugin failed: the configuration turns off a step that the plugin needs.")
    return Account(
        Situation.ERROR,
        Reason(say(template, pod=case.pod.name)),
        analogy(
            _("{pod} waits in the corridor, because the office has lost a page of its own rules."), pod=case.pod.name
        ),
        (
            Reason(
                say(_("Turn the plugin's `preFilter` or `preScore` back on, or turn off its `filter` or `score` too."))
            ),
        ),
    )


_ACCOUNTS: dict[Verdict, Callable[[Case, Decision, str], Account]] = {
    Verdict.SCORE: _score,
    Verdict.TIE: _tie,
    Verdict.FILTER: _filter,
    Verdict.UNSCHEDULABLE: _unschedulable,
    Verdict.PREEMPTION: _preemption,
    Verdict.GATED: _gated,
    Verdict.ERROR: _error,
}
