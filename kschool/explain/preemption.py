"""Preemption: the candidate nodes, the victims, and why these."""

from django.utils.translation import gettext as _

from kschool.engine.cluster import Cluster, Pod
from kschool.engine.manifests.validation.classes import SYSTEM_PRIORITIES
from kschool.engine.scheduler.trace import Candidate, Criterion, Decision, Preemption, PreemptionFailure, Victim
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, PreemptionOption, PreemptionSummary, Reason
from kschool.explain.rules.base import MOST_DETAILS, pod_names
from kschool.explain.sentence import Sentence, listed, paragraph, say

MOST_OPTIONS = 6


def preempting(context: PodContext, decision: Decision) -> PreemptionSummary | None:
    lines = context.lines(("priorityClassName",), ("preemptionPolicy",))
    found = decision.preemption
    if not found:
        if decision.node or context.pod.template.spec.get("preemptionPolicy") != "Never":
            return None
        text = say(_("The pod's `preemptionPolicy` is `Never`, so it waits rather than evict anyone."))
        return PreemptionSummary(Reason(text, Pointers(lines)), (), ())
    priority = context.pod.template.priority
    if found.chosen and found.criterion:
        opening = say(_("With priority {priority}, the pod may evict pods of lower priority."), priority=priority)
        text = paragraph(opening, say(why_chosen(found.criterion), node=found.chosen.node))
    elif priority or _has_own_priorities(context.cluster):
        text = say(_("Preemption cannot make room for this pod, whose priority is {priority}."), priority=priority)
    else:
        return None
    candidates = sorted(found.candidates, key=lambda each: each != found.chosen)[:MOST_OPTIONS]
    options = tuple(PreemptionOption(each.node, each == found.chosen, describe_candidate(each)) for each in candidates)
    return PreemptionSummary(Reason(text, Pointers(lines), "DefaultPreemption"), options, _failures(found))


def _has_own_priorities(cluster: Cluster) -> bool:
    """Until someone makes a PriorityClass, nobody wonders why an ordinary pod did not preempt."""
    return any(key.name not in SYSTEM_PRIORITIES for key in cluster.keys("PriorityClass"))


def why_chosen(criterion: Criterion) -> str:
    return {
        Criterion.ONLY_CANDIDATE: _("{node} was the only node where that makes room."),
        Criterion.FEWEST_VIOLATIONS: _("{node} was chosen because it breaks the fewest disruption budgets."),
        Criterion.LOWEST_TOP_PRIORITY: _(
            "{node} was chosen because the highest priority among its victims is the lowest."
        ),
        Criterion.LOWEST_PRIORITY_SUM: _(
            "{node} was chosen because it loses the fewest pods or, failing that, the lowest priorities."
        ),
        Criterion.FEWEST_VICTIMS: _("{node} was chosen because it needs the fewest victims."),
        Criterion.LATEST_START: _(
            "{node} was chosen because its victim of highest priority started last, so least work is lost."
        ),
        Criterion.CHANCE: _("The best candidates were equal in every way, and {node} was picked at random."),
    }[criterion]


def why_failed(why: PreemptionFailure) -> Sentence:
    return say(
        {
            PreemptionFailure.UNRESOLVABLE: _("Evicting pods would not cure what is wrong."),
            PreemptionFailure.NO_VICTIMS: _("No pod there has a lower priority."),
            PreemptionFailure.STILL_REFUSED: _("It would not fit even with every pod of lower priority gone."),
        }[why]
    )


def describe_candidate(candidate: Candidate) -> Reason:
    victims = [victim.pod for victim in candidate.victims]
    details = (*map(_spared, candidate.spared[:MOST_DETAILS]), *map(_victim, candidate.victims[:MOST_DETAILS]))
    text = say(_("Making room costs {victims}."), victims=pod_names(victims))
    if candidate.spared:
        text = paragraph(text, say(_("As many as possible are spared: the highest priority first, then the oldest.")))
    return Reason(text, Pointers(nodes=(candidate.node,), pods=tuple(pod.key for pod in victims)), details=details)


def _victim(victim: Victim) -> Reason:
    pod, budget = victim
    template = _("{pod} (priority {priority}) must go: the newcomer does not fit beside it.")
    text = say(template, pod=pod.name, priority=pod.template.priority)
    if budget:
        text = paragraph(
            text, say(_("That breaks the budget {budget}, which preemption avoids only if it can."), budget=budget.name)
        )
    return Reason(text, Pointers(pods=(pod.key,)), held=False)


def _spared(pod: Pod) -> Reason:
    template = _("{pod} (priority {priority}) can stay: there is still room with it.")
    return Reason(say(template, pod=pod.name, priority=pod.template.priority), Pointers(pods=(pod.key,)), held=True)


def _failures(found: Preemption) -> tuple[Reason, ...]:
    groups = {why: tuple(node for node, its in found.failures.items() if its == why) for why in PreemptionFailure}
    return tuple(
        Reason(say(_("{nodes}: {reason}"), nodes=listed(nodes), reason=why_failed(why)), Pointers(nodes=nodes))
        for why, nodes in groups.items()
        if nodes
    )
