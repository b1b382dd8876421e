"""Ways round the rules that depend on other pods: affinity, anti-affinity and spreading."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import PREFERRED, PodTerm, SpreadConstraint
from kschool.engine.scheduler.plugins.inter_pod_affinity import AntiAffinityConflict, NoMatchingPod
from kschool.engine.scheduler.plugins.pod_topology_spread import MissingTopologyLabel, TooSkewed
from kschool.explain.context import lines_of
from kschool.explain.fixes.editable import EditableManifest, kubectl
from kschool.explain.fixes.remedy import Cost, PendingPod, Remedy, node_remedy, remedies, with_caveat
from kschool.explain.model import Pointers
from kschool.explain.rules.base import describe_selector
from kschool.explain.rules.inter_pod_affinity import in_other_namespaces
from kschool.explain.sentence import say
from kschool.explain.spelling import resembles
from kschool.yaml_edit import Append, Change, Remove, Set


def _softened(editable: EditableManifest | None, terms: Iterable[PodTerm]) -> tuple[Change, ...]:
    return tuple(
        change
        for term in terms
        if editable and (written := editable.written(term.path))
        for change in (
            Append((*term.path[:2], PREFERRED), {"weight": 100, "podAffinityTerm": written}),
            Remove(term.path),
        )
    )


def _correct_key(rule: PodTerm | SpreadConstraint, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    if (written := rule.topology_key) not in pending.node_labels:
        for key in (key for key in node.labels if resembles(written, key)):
            text = say(_("Correct {written} to {meant}."), written=written, meant=key)
            yield from pending.edit("topology-key", Cost.TYPO, text, Set((*rule.path, "topologyKey"), key))


@remedies.register
def _alone(rejection: NoMatchingPod, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    term = rejection.term
    yield from _correct_key(term, pending, node)
    if not rejection.matching_pods and (elsewhere := in_other_namespaces(pending.context, term)):
        namespace = elsewhere[0].namespace
        text = say(_("Let the pod affinity look in the namespace {namespace}."), namespace=namespace)
        change = Set((*term.path, "namespaces"), sorted({*term.namespaces, namespace}))
        yield from pending.edit("namespace", Cost.SLIGHT - 1, text, change)
    text = say(
        _("Make being near {pods} a preference instead of a requirement."), pods=describe_selector(term.selector)
    )
    caveat = _("The pod may then run far from them.")
    yield from pending.edit("affinity", Cost.MODERATE + 1, text, *_softened(pending.editable, [term]), caveat=caveat)


@remedies.register
def _avoided(rejection: AntiAffinityConflict, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    own, caveat = pending.context.pod.workload, _("These pods may then run side by side, and fail together.")
    rules = {((match.pod.workload if match.theirs else own), match.term.path): match for match in rejection.matches}
    if len({workload for workload, _path in rules}) > 1:
        return
    terms, holder = [match.term for match in rules.values()], rejection.matches[0].pod
    if not rejection.theirs or holder.workload == own:
        text = say(
            _("Make keeping away from {pods} a preference instead of a requirement."),
            pods=describe_selector(terms[0].selector),
        )
        yield from pending.edit(
            "anti-affinity", Cost.MODERATE, text, *_softened(pending.editable, terms), caveat=caveat
        )
    elif not holder.template.node_name:
        editable = EditableManifest.of(pending.context.cluster, holder, pending.live_files)
        if changes := _softened(editable, terms):
            text = say(
                _("Make the anti-affinity of {other} a preference instead of a requirement."),
                other=holder.workload.name,
            )
            lines = lines_of(pending.context.cluster, holder.workload, *(term.path for term in terms))
            yield Remedy(
                "their-anti-affinity",
                Cost.SERIOUS + 1,
                with_caveat(text, caveat, Pointers(lines, pods=(holder.key,))),
                changes,
                editable,
            )


def _anyway(constraint: SpreadConstraint, pending: PendingPod) -> Iterator[Remedy]:
    if path := constraint.path:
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
        yield from _correct_key(constraint, pending, node)
    for domain in sorted(pending.node_labels.get(constraint.topology_key, ()))[:2]:
        label = f"{constraint.topology_key}={domain}"
        text = say(_("Label {node} with {labels}."), node=node.name, labels=label)
        yield node_remedy(
            "label",
            Cost.MODERATE,
            text,
            node,
            kubectl("label", "node", node.name, label),
            _("Do this only if it is true of the node."),
        )


@remedies.register
def _skewed(rejection: TooSkewed, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    constraint, caveat = rejection.constraint, _("The pods may then be spread less evenly.")
    if not (path := constraint.path):
        return
    yield from _anyway(constraint, pending)
    if rejection.emptiest is None and rejection.domains:
        text = say(_("Lower `minDomains` to {count}, the number of domains there are."), count=rejection.domains)
        yield from pending.edit("min-domains", Cost.SLIGHT, text, Set((*path, "minDomains"), rejection.domains))
    nodes = pending.context.cluster.nodes.values()
    if (
        not constraint.honours_taints
        and all(each.taints for each in nodes if each.labels.get(constraint.topology_key) == rejection.emptiest)
        and rejection.emptiest
    ):
        text = say(_("Set `nodeTaintsPolicy: Honor`, so that nodes whose taints keep the pod out do not count."))
        yield from pending.edit("honour-taints", Cost.SLIGHT, text, Set((*path, "nodeTaintsPolicy"), "Honor"))
    text = say(_("Raise `maxSkew` over {key} to {skew}."), key=constraint.topology_key, skew=rejection.skew)
    cost = Cost.SLIGHT + rejection.skew - constraint.max_skew
    yield from pending.edit("max-skew", cost, text, Set((*path, "maxSkew"), rejection.skew), caveat=caveat)
