"""Topology spread: the pod's own constraints, and the spreading that replicas get by default."""

from collections.abc import Hashable, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.cluster import Key
from kschool.engine.cluster.rules import SpreadConstraint
from kschool.engine.scheduler.plugins.pod_topology_spread import (
    DomainCount,
    MissingTopologyLabel,
    PodTopologySpread,
    SpreadDetail,
    TooSkewed,
)
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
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
    describe_selector,
    formula,
    score_arithmetic,
)
from kschool.explain.sentence import say

WORDING = {
    PodTopologySpread: Wording(
        label=gettext_noop("Fails spread"),
        event_glosses={
            COUNTED_NODES + r"didn't match pod topology spread constraints \(missing required label\)": gettext_noop(
                "These nodes lack the label that a spread constraint uses as its `topologyKey`."
            ),
            COUNTED_NODES + "didn't match pod topology spread constraints": gettext_noop(
                "One more pod there would make the spread more uneven than `maxSkew` allows."
            ),
        },
        preference_rank=3,
    )
}


def _pointers(context: PodContext, constraints: Iterable[SpreadConstraint], *nodes: str) -> Pointers:
    constraints = list(constraints)
    lines = context.lines(*(each.path for each in constraints))
    return Pointers(lines, nodes, tuple(each.topology_key for each in constraints))


def _counted(context: PodContext, constraint: SpreadConstraint, domain: str) -> tuple[Key, ...]:
    """List the matching pods that are in the domain now."""
    return tuple(
        pod.key
        for pod in context.neighbours(constraint.topology_key, domain)
        if pod.namespace == context.pod.namespace and constraint.selector.matches(pod.labels)
    )


@describe_rejection.register
def _unlabelled(rejection: MissingTopologyLabel, context: PodContext, node: str) -> RejectionText:
    key = rejection.constraint.topology_key
    text = say(_("The pod must be spread over {key}, and the node has no such label."), key=key)
    return RejectionText(
        say(_("the missing topology label {key}"), key=key),
        Reason(text, _pointers(context, [rejection.constraint])),
        analogy(_("The door of {node} has no {key} sign, so nobody can tell where it counts."), node=node, key=key),
        series=Series(_("the missing topology labels {items}"), key),
    )


@cause_key.register
def _cause_key(rejection: TooSkewed) -> Hashable:
    return TooSkewed, rejection.constraint


@describe_rejection.register
def _skewed(rejection: TooSkewed, context: PodContext, node: str) -> RejectionText:
    constraint = rejection.constraint
    key, limit = constraint.topology_key, constraint.max_skew
    text = say(
        _("The skew would be {skew}, and `maxSkew` allows {limit}: {domain} would count {count} of the {pods}."),
        skew=rejection.skew,
        limit=limit,
        domain=f"{key}={rejection.domain}",
        count=rejection.count,
        pods=describe_selector(constraint.selector),
    )
    if rejection.emptiest is None:
        template = _("`minDomains` asks for {wanted} domains and finds {found}, so the emptiest counts as 0.")
        baseline = say(template, wanted=constraint.min_domains, found=rejection.domains)
    else:
        template = _("The emptiest domain, {domain}, counts {count}. It counts even if the pod cannot run there.")
        baseline = say(template, domain=f"{key}={rejection.emptiest}", count=rejection.minimum)
    pointers = Pointers(
        context.lines(constraint.path), labels=(key,), pods=_counted(context, constraint, rejection.domain)
    )
    return RejectionText(
        say(_("the `maxSkew` of {limit} across {key}"), limit=limit, key=key),
        Reason(text, pointers, details=(Reason(baseline),)),
        analogy(
            _("Classes must stay even, and {pod} would make {domain} too much bigger than the smallest."),
            _("Rooms must fill evenly, and {pod} would make {domain} too much fuller than the emptiest."),
            pod=context.pod.name,
            domain=rejection.domain,
        ),
        series=Series(_("the `maxSkew` limits across {items}"), key),
    )


@describe_score.register
def _describe_score(detail: SpreadDetail, context: PodContext) -> Reason:
    constraints = [each for each in context.pod.template.spread_constraints if not each.hard]
    if constraints:
        return Reason(
            say(_("Favours the domains that hold the fewest matching pods.")), _pointers(context, constraints)
        )
    text = _("Default spreading: with no rule written, the pods of one workload or Service still prefer to be apart.")
    return Reason(say(text))


@describe_lead.register
def _describe_lead(detail: SpreadDetail, context: PodContext, nodes: NodePair) -> LeadText:
    rival = nodes.rival_detail
    assert isinstance(rival, SpreadDetail)
    ours = {each.constraint: each.count for each in detail.domain_counts}
    worse = [each for each in rival.domain_counts if each.count > ours.get(each.constraint, each.count)]
    if not worse:
        return _by_labels(detail, rival, context, nodes)
    story = analogy(
        _("Classes are kept even, so {pod} joins {node}, where fewer of the group sit."),
        _("Rooms are kept even, so {pod} moves into {node}, where fewer of the group sleep."),
        pod=context.pod.name,
        node=nodes.winner,
    )
    constraint, domain, count = worse[0].constraint, worse[0].domain, worse[0].count
    template = (
        _("the pod's spread constraint on {key} (matching pods: {ours} here, {theirs} at {rival})")
        if constraint.path
        else _("default spreading over {key} (fellow pods: {ours} here, {theirs} at {rival})")
    )
    key = constraint.topology_key
    return LeadText(
        say(template, key=key, ours=ours[constraint], theirs=count, rival=nodes.rival),
        Pointers(
            context.lines(constraint.path),
            (nodes.winner, nodes.rival),
            (key,),
            pods=_counted(context, constraint, domain),
        ),
        story,
    )


def _by_labels(ours: SpreadDetail, rival: SpreadDetail, context: PodContext, nodes: NodePair) -> LeadText:
    """A missing label scores 0 under the pod's own constraints, but only shortens the sum under the default ones."""
    key = rival.missing_label
    if key:
        cause = _("the missing topology label {key} on {rival}")
    else:
        counted = {each.constraint for each in ours.domain_counts}
        key = min(rival.domain_counts, key=lambda each: each.constraint in counted).constraint.topology_key
        cause = _("having no {key} label, so that default spreading counts less against it")
    story = _("The doors of {node} and {rival} are not signed alike, and that tipped the count for {pod}.")
    values = {"key": key, "node": nodes.winner, "rival": nodes.rival, "pod": context.pod.name}
    pointers = Pointers(nodes=(nodes.winner, nodes.rival), labels=(key,))
    return LeadText(say(cause, **values), pointers, analogy(story, **values))


@score_arithmetic.register
def _arithmetic(detail: SpreadDetail, context: PodContext, scored: ScoredNode) -> list[Reason]:
    key = detail.missing_label
    if key:
        return [Reason(say(_("The node has no {key} label, so it gets 0."), key=key), Pointers(labels=(key,)))]
    raw, normalised, high = scored.score.raw, scored.score.normalised, detail.highest
    scale = f"⌊100 × ({high} + {detail.lowest} − {raw}) ÷ {high}⌋ = {normalised}" if high else str(normalised)
    return [
        *(_domain_count(each, context, scored.node) for each in detail.domain_counts),
        formula(_("Added up and rounded: {sum}"), str(raw)),
        formula(_("Lower is better, so the scale is turned round: {sum}"), scale),
    ]


def _domain_count(domain_count: DomainCount, context: PodContext, node: str) -> Reason:
    constraint = domain_count.constraint
    total = domain_count.count * domain_count.weight + constraint.max_skew - 1
    return formula(
        _("{domain} counts {count} of the {pods}. Count × ln(domains + 2) + `maxSkew` − 1: {sum}"),
        f"{domain_count.count} × {domain_count.weight:.3f} + {constraint.max_skew} − 1 = {total:.3f}",
        _pointers(context, [constraint], node),
        domain=f"{constraint.topology_key}={domain_count.domain}",
        count=domain_count.count,
        pods=describe_selector(constraint.selector),
    )
