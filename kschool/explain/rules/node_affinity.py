"""`nodeSelector` and node affinity: which expression held, and which did not."""

from collections.abc import Hashable, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.manifests.selectors import Requirement, integer
from kschool.engine.problems import Path
from kschool.engine.scheduler.plugins.node_affinity import (
    Comparison,
    NodeAffinity,
    NodeMismatch,
    Preferences,
    TermResult,
)
from kschool.explain.context import PodContext
from kschool.explain.model import Lines, Pointers, Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
    MOST_DETAILS,
    LeadText,
    NodePair,
    RejectionText,
    ScoredNode,
    Series,
    Wording,
    analogy,
    cause_key,
    describe_lead,
    describe_rejection,
    describe_score,
    format_requirement,
    format_requirements,
    formula,
    rule_key,
    score_arithmetic,
)
from kschool.explain.sentence import Sentence, listed, say

WORDING = {
    NodeAffinity: Wording(
        label=gettext_noop("Wrong labels"),
        event_glosses={
            COUNTED_NODES + "didn't match Pod's node affinity/selector": gettext_noop(
                "Their labels do not satisfy the pod's `nodeSelector` or its required node affinity."
            ),
            COUNTED_NODES + "didn't match scheduler-enforced node affinity": gettext_noop(
                "Their labels do not satisfy the `addedAffinity` in the scheduler's configuration."
            ),
            COUNTED_NODES + r"didn't satisfy plugin\(s\) \[NodeAffinity\]": gettext_noop(
                "The pod names its nodes through `matchFields`, so the others were set aside before filtering."
            ),
            r"(?:\d+ )?pod affinity terms conflict": gettext_noop(
                "The pod's `matchFields` ask one node to have two different names."
            ),
        },
        preference_rank=1,
    )
}


def _compared(comparison: Comparison, lines: tuple[Lines, ...], *, field: bool = False) -> Reason:
    requirement, value = comparison
    if field:
        template = _("{rule}: the node is called {value}.")
    elif value is None:
        template = _("{rule}: the node has no {key} label.")
    elif requirement.is_numeric and integer(value) is None:
        template = _("{rule}: the node has {label}, which is not a whole number.")
    else:
        template = _("{rule}: the node has {label}.")
    key = requirement.key
    text = say(template, rule=format_requirement(requirement), key=key, value=value or "", label=f"{key}={value}")
    return Reason(text, Pointers(lines, labels=() if field else (key,)), held=comparison.held)


def _expressions(result: TermResult, context: PodContext, *, own: bool) -> tuple[Reason, ...]:
    path: Path = (*result.term.path, "preference") if result.term.weight else result.term.path
    groups = (("matchExpressions", result.expressions), ("matchFields", result.fields))
    return tuple(
        _compared(comparison, context.lines((*path, name, index)) if own else (), field=name == "matchFields")
        for name, comparisons in groups
        for index, comparison in enumerate(comparisons)
    ) or (Reason(say(_("An empty term matches no node.")), held=False),)


def _term(text: Sentence, result: TermResult, context: PodContext, *, own: bool) -> Reason:
    pointers = Pointers(context.lines(result.term.path) if own else (), labels=_keys([result]))
    return Reason(text, pointers, held=result.held, details=_expressions(result, context, own=own))


def _keys(results: Iterable[TermResult]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.key for result in results for each in result.term.expressions))


def _failed(result: TermResult) -> list[Comparison]:
    return [each for each in result.expressions + result.fields if not each.held]


def failing_terms(mismatch: NodeMismatch) -> tuple[TermResult, ...]:
    """No term counts as failing if one holds, since one is enough."""
    return () if any(term.held for term in mismatch.terms) else mismatch.terms


def _required_reasons(mismatch: NodeMismatch, context: PodContext) -> tuple[Reason, ...]:
    """Describe every test of the node selector and the required terms."""
    own = not mismatch.from_profile
    tests = tuple(_compared(each, context.lines(("nodeSelector", each.requirement.key))) for each in mismatch.selector)
    if len(mismatch.terms) == 1:
        return tests + _expressions(mismatch.terms[0], context, own=own)
    template = _("Term {number} of {count}; one whole term is enough:")
    return tests + tuple(
        _term(say(template, number=number, count=len(mismatch.terms)), result, context, own=own)
        for number, result in enumerate(mismatch.terms[:MOST_DETAILS], 1)
    )


def _unmet_requirements(mismatch: NodeMismatch) -> tuple[tuple[Requirement, ...], ...]:
    """List the alternative demands that the node misses, if they are few enough for one sentence."""
    selector = [each.requirement for each in mismatch.selector if not each.held]
    if selector:
        return ((selector[0],),)
    terms = tuple(tuple(each.requirement for each in _failed(term)) for term in failing_terms(mismatch))
    return terms if all(terms) and sum(map(len, terms)) <= 2 else ()


@cause_key.register
def _cause_key(rejection: NodeMismatch) -> Hashable:
    return NodeMismatch, _unmet_requirements(rejection), rejection.from_profile


@rule_key.register
def _rule_key(rejection: NodeMismatch) -> Hashable:
    by_affinity = all(each.held for each in rejection.selector) and not rejection.from_profile
    return NodeMismatch if by_affinity else cause_key(rejection)


@describe_rejection.register
def _mismatch(rejection: NodeMismatch, context: PodContext, node: str) -> RejectionText:
    selector, terms = [each for each in rejection.selector if not each.held], failing_terms(rejection)
    own = context.daemon_node
    if own and own != node and not rejection.from_profile:
        return RejectionText(
            say(_("the DaemonSet's tie to {node}"), node=own),
            Reason(say(_("Its DaemonSet made this pod for {node} alone."), node=own)),
            analogy(_("{pod} is the class helper of {node}, and of no other room."), pod=context.pod.name, node=own),
        )
    wish = listed([format_requirements(term) for term in _unmet_requirements(rejection)], either=True)
    story = _("{pod} must have {wish}, and the sign on the door of {node} says otherwise.")
    if rejection.from_profile:
        cause, text = (
            _("the scheduler's `addedAffinity`"),
            _("The node does not match the scheduler's own `addedAffinity`."),
        )
        story = _("The seat planner sends nobody to a room with a sign like that of {node}.")
    elif selector:
        cause, text = _("the pod's `nodeSelector` {wish}"), _("The pod's `nodeSelector` requires {wish}.")
    elif wish:
        cause, text = _("the pod's node affinity {wish}"), _("The pod's node affinity requires {wish}.")
    else:
        cause, text = (
            _("the pod's required node affinity"),
            _("The node matches no term of the pod's required node affinity."),
        )
        story = _("{pod} has a list of musts, and the sign on the door of {node} does not meet it.")
    paths = [("nodeSelector", each.requirement.key) for each in selector]
    lines = () if rejection.from_profile else context.lines(*paths, *(term.term.path for term in terms))
    pointers = Pointers(lines, labels=(*(each.requirement.key for each in selector), *_keys(terms)))
    return RejectionText(
        say(cause, wish=wish),
        Reason(say(text, wish=wish), pointers, details=_required_reasons(rejection, context)),
        analogy(story, pod=context.pod.name, wish=wish, node=node),
        say(_("the pod's required node affinity")),
        series=Series(_("the pod's `nodeSelector`"), wish) if selector and not rejection.from_profile else None,
    )


@describe_score.register
def _describe_score(detail: Preferences, context: PodContext) -> Reason:
    lines = context.lines(*(result.term.path for result in detail.terms))
    text = say(_("Favours nodes whose labels match the preferred terms, by their weights."))
    return Reason(text, Pointers(lines, labels=_keys(detail.terms + detail.from_profile)))


def _held_only_here(terms: Iterable[TermResult], rival_terms: Iterable[TermResult]) -> list[TermResult]:
    return [ours for ours, theirs in zip(terms, rival_terms, strict=True) if ours.held and not theirs.held]


@describe_lead.register
def _describe_lead(detail: Preferences, context: PodContext, nodes: NodePair) -> LeadText:
    rival = nodes.rival_detail
    assert isinstance(rival, Preferences)
    own = _held_only_here(detail.terms, rival.terms)
    added = _held_only_here(detail.from_profile, rival.from_profile)
    wish = listed([format_requirements(result.term.expressions + result.term.fields) for result in own or added])
    return LeadText(
        say(_("the pod's preference for {wish}") if own else _("the scheduler's own preference for {wish}"), wish=wish),
        Pointers(context.lines(*(result.term.path for result in own)), (nodes.winner,), _keys(own or added)),
        analogy(
            _("{pod} would like {wish}, and the sign on the door of {node} promises just that."),
            pod=context.pod.name,
            wish=wish,
            node=nodes.winner,
        ),
    )


@score_arithmetic.register
def _arithmetic(detail: Preferences, context: PodContext, scored: ScoredNode) -> list[Reason]:
    lines: list[Reason] = []
    for own, results in ((True, detail.terms), (False, detail.from_profile)):
        template = (
            _("A preferred term of weight {weight}:") if own else _("The scheduler's own term of weight {weight}:")
        )
        lines += (_term(say(template, weight=each.term.weight), each, context, own=own) for each in results)
    raw, best = scored.score.raw, scored.raw_of("NodeAffinity", best=True)
    if not best:
        return [*lines, Reason(say(_("No node that passed matches a preferred term, so all get 0.")))]
    weights = [str(each.term.weight) for each in detail.terms + detail.from_profile if each.held]
    return [
        *lines,
        formula(_("The weights that held: {sum}"), f"{' + '.join(weights)} = {raw}" if weights[1:] else str(raw)),
        formula(
            _("The best node gets 100, however small its weights: {sum}"),
            f"⌊100 × {raw} ÷ {best}⌋ = {scored.score.normalised}",
        ),
    ]
