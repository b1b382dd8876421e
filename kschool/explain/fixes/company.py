"""Ways round the rules that depend on other pods: affinity, anti-affinity and spreading."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import PREFERRED, PodTerm, SpreadConstraint
from kschool.engine.scheduler.plugins.inter_pod_affinity import AntiAffinityConflict, NoMatchingPod
from kschool.engine.scheduler.plugins.pod_topology_spread import MissingTopologyLabel, TooSkewed
from kschool.explain.case import lines_of
from kschool.explain.fixes.drafts import Draft, kubectl
from kschool.explain.fixes.remedy import Harm, Patient, Remedy, on_node, priced, remedies
from kschool.explain.model import Pointers
from kschool.explain.rules.base import selected
from kschool.explain.rules.pod_affinity import strangers
from kschool.explain.sentence import say
from kschool.explain.spelling import resembles
from kschool.yaml_edit import Append, Change, Remove, Set


def _softened(draft: Draft | None, terms: Iterable[PodTerm]) -> tuple[Change, ...]:
    return tuple(
        change
        for term in terms
        if draft and (written := draft.written(term.path))
        for change in (
            Append((*term.path[:2], PREFERRED), {"weight": 100, "podAffinityTerm": written}),
            Remove(term.path),
        )
    )


def _correct_key(rule: PodTerm | SpreadConstraint, patient: Patient, node: Node) -> Iterator[Remedy]:
    if (written := rule.topology_key) not in patient.labels:
        for key in (key for key in node.labels if resembles(written, key)):
            text = say(_("Correct {written} to {meant}."), written=written, meant=key)
            yield from patient.edit("topology-key", Harm.SLIP, text, Set((*rule.path, "topologyKey"), key))


@remedies.register
def _alone(rejection: NoMatchingPod, patient: Patient, node: Node) -> Iterator[Remedy]:
    term = rejection.term
    yield from _correct_key(term, patient, node)
    if not rejection.matching_pods and (elsewhere := strangers(patient.case, term)):
        namespace = elsewhere[0].namespace
        text = say(_("Let the pod affinity look in the namespace {namespace}."), namespace=namespace)
        change = Set((*term.path, "namespaces"), sorted({*term.namespaces, namespace}))
        yield from patient.edit("namespace", Harm.SLIGHT - 1, text, change)
    text = say(_("Make being near {pods} a preference instead of a requirement."), pods=selected(term.selector))
    price = _("The pod may then run far from them.")
    yield from patient.edit("affinity", Harm.MODERATE + 1, text, *_softened(patient.draft, [term]), price=price)


@remedies.register
def _avoided(rejection: AntiAffinityConflict, patient: Patient, node: Node) -> Iterator[Remedy]:
    own, price = patient.case.pod.workload, _("These pods may then run side by side, and fail together.")
    rules = {((match.pod.workload if match.theirs else own), match.term.path): match for match in rejection.matches}
    if len({workload for workload, _path in rules}) > 1:
        return
    terms, holder = [match.term for match in rules.values()], rejection.matches[0].pod
    if not rejection.theirs or holder.workload == own:
        text = say(
            _("Make keeping away from {pods} a preference instead of a requirement."), pods=selected(terms[0].selector)
        )
        yield from patient.edit("anti-affinity", Harm.MODERATE, text, *_softened(patient.draft, terms), price=price)
    elif not holder.template.node_name:
        draft = Draft.of(patient.case.cluster, holder, patient.live_files)
        if changes := _softened(draft, terms):
            text = say(
                _("Make the anti-affinity of {other} a preference instead of a requirement."),
                other=holder.workload.name,
            )
            lines = lines_of(patient.case.cluster, holder.workload, *(term.path for term in terms))
            yield Remedy(
                "their-anti-affinity",
                Harm.SERIOUS + 1,
                priced(text, price, Pointers(lines, pods=(holder.key,))),
                changes,
                draft,
            )


def _anyway(constraint: SpreadConstraint, patient: Patient) -> Iterator[Remedy]:
    if path := constraint.path:
        text = say(
            _("Spread over {key} with `ScheduleAnyway` instead of `DoNotSchedule`."), key=constraint.topology_key
        )
        changes = Set((*path, "whenUnsatisfiable"), "ScheduleAnyway"), Remove((*path, "minDomains"))
        yield from patient.edit(
            "spread-anyway", Harm.MODERATE + 1, text, *changes, price=_("An even spread is then only a preference.")
        )


@remedies.register
def _unlabelled(rejection: MissingTopologyLabel, patient: Patient, node: Node) -> Iterator[Remedy]:
    constraint = rejection.constraint
    yield from _anyway(constraint, patient)
    if constraint.path:
        yield from _correct_key(constraint, patient, node)
    for domain in sorted(patient.labels.get(constraint.topology_key, ()))[:2]:
        label = f"{constraint.topology_key}={domain}"
        text = say(_("Label {node} with {labels}."), node=node.name, labels=label)
        yield on_node(
            "label",
            Harm.MODERATE,
            text,
            node,
            kubectl("label", "node", node.name, label),
            _("Do this only if it is true of the node."),
        )


@remedies.register
def _skewed(rejection: TooSkewed, patient: Patient, node: Node) -> Iterator[Remedy]:
    constraint, price = rejection.constraint, _("The pods may then be spread less evenly.")
    if not (path := constraint.path):
        return
    yield from _anyway(constraint, patient)
    if rejection.emptiest is None and rejection.domains:
        text = say(_("Lower `minDomains` to {count}, the number of domains there are."), count=rejection.domains)
        yield from patient.edit("min-domains", Harm.SLIGHT, text, Set((*path, "minDomains"), rejection.domains))
    nodes = patient.case.cluster.nodes.values()
    if (
        not constraint.honours_taints
        and all(each.taints for each in nodes if each.labels.get(constraint.topology_key) == rejection.emptiest)
        and rejection.emptiest
    ):
        text = say(_("Set `nodeTaintsPolicy: Honor`, so that nodes whose taints keep the pod out do not count."))
        yield from patient.edit("honour-taints", Harm.SLIGHT, text, Set((*path, "nodeTaintsPolicy"), "Honor"))
    text = say(_("Raise `maxSkew` over {key} to {skew}."), key=constraint.topology_key, skew=rejection.skew)
    harm = Harm.SLIGHT + rejection.skew - constraint.max_skew
    yield from patient.edit("max-skew", harm, text, Set((*path, "maxSkew"), rejection.skew), price=price)
