"""Ways round a topology spread constraint."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import SpreadConstraint
from kschool.engine.scheduler.plugins.pod_topology_spread import MissingTopologyLabel, TooSkewed
from kschool.explain.fixes.remedy import (
    Cost,
    NewNodeNeeds,
    PendingPod,
    Remedy,
    correct_topology_key,
    label_remedy,
    new_node_needs,
    remedies,
)
from kschool.explain.sentence import say
from kschool.yaml_edit import Remove, Set


def _anyway(constraint: SpreadConstraint, pending: PendingPod) -> Iterator[Remedy]:
    path = constraint.path
    if path:
        text = say(
            _("Spread over {key} with `ScheduleAnyway` instead of `DoNotSchedule`."), key=constraint.topology_key
        )
        changes = Set((*path, "whenUnsatisfiable"), "ScheduleAnyway"), Remove((*path, "minDomains"))
        yield from pending.edit(
            "spread-anyway", Cost.MODERATE + 1, text, *changes, caveat=_("An even spread is then only a preference.")
        )


@remedies.register
def _unlabelled(rejection: MissingTopologyLabel, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    constraint = rejection.constraint
    yield from _anyway(constraint, pending)
    if constraint.path:
        yield from correct_topology_key(constraint, pending, node)
    for domain in sorted(pending.node_labels.get(constraint.topology_key, ()))[:2]:
        yield label_remedy(Cost.MODERATE, node, f"{constraint.topology_key}={domain}")


@remedies.register
def _skewed(rejection: TooSkewed, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    constraint, caveat = rejection.constraint, _("The pods may then be spread less evenly.")
    path = constraint.path
    if not path:
        return
    yield from _anyway(constraint, pending)
    if rejection.emptiest is None and rejection.domains:
        text = say(_("Lower `minDomains` to {count}, the number of domains there are."), count=rejection.domains)
        yield from pending.edit("min-domains", Cost.SLIGHT, text, Set((*path, "minDomains"), rejection.domains))
    nodes = pending.context.cluster.nodes.values()
    emptiest = [each for each in nodes if each.labels.get(constraint.topology_key) == rejection.emptiest]
    if rejection.emptiest and not constraint.honours_taints and all(each.taints for each in emptiest):
        text = say(_("Set `nodeTaintsPolicy: Honor`, so that nodes whose taints keep the pod out do not count."))
        yield from pending.edit("honour-taints", Cost.SLIGHT, text, Set((*path, "nodeTaintsPolicy"), "Honor"))
    text = say(_("Raise `maxSkew` over {key} to {skew}."), key=constraint.topology_key, skew=rejection.skew)
    cost = Cost.SLIGHT + rejection.skew - constraint.max_skew
    yield from pending.edit("max-skew", cost, text, Set((*path, "maxSkew"), rejection.skew), caveat=caveat)


@new_node_needs.register
def _needs_for_label(rejection: MissingTopologyLabel, pending: PendingPod) -> NewNodeNeeds:
    key = rejection.constraint.topology_key
    known = pending.node_labels.get(key)
    return NewNodeNeeds(domains={key: min(known) if known else pending.new_domain(key)})


@new_node_needs.register
def _needs_for_skew(rejection: TooSkewed, pending: PendingPod) -> NewNodeNeeds:
    key = rejection.constraint.topology_key
    return NewNodeNeeds(domains={key: rejection.emptiest or pending.new_domain(key)})
