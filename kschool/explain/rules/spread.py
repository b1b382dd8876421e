"""Topology spread: the pod's own constraints, and the spreading that replicas get by default."""

from collections.abc import Hashable, Iterable

from django.utils.translation import gettext as _

from kschool.engine.cluster import Key
from kschool.engine.cluster.rules import SpreadConstraint
from kschool.engine.scheduler.plugins.pod_topology_spread import (
    DomainCount,
    MissingTopologyLabel,
    SpreadDetail,
    TooSkewed,
)
from kschool.explain.case import Case
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    Advantage,
    Contest,
    Obstacle,
    Scored,
    advantage,
    analogy,
    formula,
    likeness,
    meaning,
    obstacle,
    selected,
    workings,
)
from kschool.explain.sentence import say


def _pointers(case: Case, constraints: Iterable[SpreadConstraint], *nodes: str) -> Pointers:
    constraints = list(constraints)
    lines = case.lines(*(each.path for each in constraints))
    return Pointers(lines, nodes, tuple(each.topology_key for each in constraints))


def _counted(case: Case, constraint: SpreadConstraint, domain: str) -> tuple[Key, ...]:
    """The matching pods that are in the domain now."""
    return tuple(
        pod.key
        for pod in case.neighbours(constraint.topology_key, domain)
        if pod.namespace == case.pod.namespace and constraint.selector.matches(pod.labels)
    )


@obstacle.register
def _unlabelled(rejection: MissingTopologyLabel, case: Case, node: str) -> Obstacle:
    key = rejection.constraint.topology_key
    text = say(_("The pod must be spread over {key}, and the node has no such label."), key=key)
    return Obstacle(
        say(_("the lack of a {key} label to spread over"), key=key),
        Reason(text, _pointers(case, [rejection.constraint])),
        analogy(_("The door of {node} has no {key} sign, so nobody can tell where it counts."), node=node, key=key),
    )


@likeness.register
def _alike(rejection: TooSkewed) -> Hashable:
    return TooSkewed, rejection.constraint


@obstacle.register
def _skewed(rejection: TooSkewed, case: Case, node: str) -> Obstacle:
    constraint = rejection.constraint
    key, limit = constraint.topology_key, constraint.max_skew
    text = say(
        _("The skew would be {skew}, and `maxSkew` allows {limit}: {domain} would count {count} of the {pods}."),
        skew=rejection.skew,
        limit=limit,
        domain=f"{key}={rejection.domain}",
        count=rejection.count,
        pods=selected(constraint.selector),
    )
    if rejection.emptiest is None:
        template = _("`minDomains` asks for {wanted} domains and finds {found}, so the emptiest counts as 0.")
        baseline = say(template, wanted=constraint.min_domains, found=rejection.domains)
    else:
        template = _("The emptiest domain, {domain}, counts {count}. It counts even if the pod cannot run there.")
        baseline = say(template, domain=f"{key}={rejection.emptiest}", count=rejection.minimum)
    pointers = Pointers(case.lines(constraint.path), labels=(key,), pods=_counted(case, constraint, rejection.domain))
    return Obstacle(
        say(_("`maxSkew` {limit} over {key}"), limit=limit, key=key),
        Reason(text, pointers, details=(Reason(baseline),)),
        analogy(
            _("Classes must stay even, and {pod} would make {domain} too much bigger than the smallest."),
            _("Rooms must fill evenly, and {pod} would make {domain} too much fuller than the emptiest."),
            pod=case.pod.name,
            domain=rejection.domain,
        ),
    )


@meaning.register
def _meaning(detail: SpreadDetail, case: Case) -> Reason:
    if constraints := [each for each in case.pod.template.spread_constraints if not each.hard]:
        return Reason(say(_("Favours the domains that hold the fewest matching pods.")), _pointers(case, constraints))
    text = _("Default spreading: with no rule written, the pods of one workload or Service still prefer to be apart.")
    return Reason(say(text))


@advantage.register
def _advantage(detail: SpreadDetail, case: Case, contest: Contest) -> Advantage:
    rival = contest.rival_detail
    assert isinstance(rival, SpreadDetail)
    ours = {each.constraint: each.count for each in detail.domain_counts}
    worse = [each for each in rival.domain_counts if each.count > ours.get(each.constraint, each.count)]
    if not worse:
        return _by_labels(detail, rival, case, contest)
    story = analogy(
        _("Classes are kept even, so {pod} joins {node}, where fewer of the group sit."),
        _("Rooms are kept even, so {pod} moves into {node}, where fewer of the group sleep."),
        pod=case.pod.name,
        node=contest.winner,
    )
    constraint, domain, count = worse[0].constraint, worse[0].domain, worse[0].count
    template = (
        _("the pod's spreading over {key} (matching pods: {ours} here, {theirs} at {rival})")
        if constraint.path
        else _("default spreading over {key} (fellow pods: {ours} here, {theirs} at {rival})")
    )
    key = constraint.topology_key
    return Advantage(
        say(template, key=key, ours=ours[constraint], theirs=count, rival=contest.rival),
        Pointers(
            case.lines(constraint.path),
            (contest.winner, contest.rival),
            (key,),
            pods=_counted(case, constraint, domain),
        ),
        story,
    )


def _by_labels(ours: SpreadDetail, rival: SpreadDetail, case: Case, contest: Contest) -> Advantage:
    """A missing label scores 0 under the pod's own constraints, but only shortens the sum under the default ones."""
    if key := rival.missing_label:
        cause = _("{rival} having no {key} label to spread over")
    else:
        counted = {each.constraint for each in ours.domain_counts}
        key = min(rival.domain_counts, key=lambda each: each.constraint in counted).constraint.topology_key
        cause = _("having no {key} label, so that default spreading counts less against it")
    story = _("The doors of {node} and {rival} are not signed alike, and that tipped the count for {pod}.")
    values = {"key": key, "node": contest.winner, "rival": contest.rival, "pod": case.pod.name}
    pointers = Pointers(nodes=(contest.winner, contest.rival), labels=(key,))
    return Advantage(say(cause, **values), pointers, analogy(story, **values))


@workings.register
def _workings(detail: SpreadDetail, case: Case, scored: Scored) -> list[Reason]:
    if key := detail.missing_label:
        return [Reason(say(_("The node has no {key} label, so it gets 0."), key=key), Pointers(labels=(key,)))]
    raw, normalised, high = scored.score.raw, scored.score.normalised, detail.highest
    scale = f"⌊100 × ({high} + {detail.lowest} − {raw}) ÷ {high}⌋ = {normalised}" if high else str(normalised)
    return [
        *(_domain_count(each, case, scored.node) for each in detail.domain_counts),
        formula(_("Added up and rounded: {sum}"), str(raw)),
        formula(_("Lower is better, so the scale is turned round: {sum}"), scale),
    ]


def _domain_count(domain_count: DomainCount, case: Case, node: str) -> Reason:
    constraint = domain_count.constraint
    total = domain_count.count * domain_count.weight + constraint.max_skew - 1
    return formula(
        _("{domain} counts {count} of the {pods}. Count × ln(domains + 2) + `maxSkew` − 1: {sum}"),
        f"{domain_count.count} × {domain_count.weight:.3f} + {constraint.max_skew} − 1 = {total:.3f}",
        _pointers(case, [constraint], node),
        domain=f"{constraint.topology_key}={domain_count.domain}",
        count=domain_count.count,
        pods=selected(constraint.selector),
    )
