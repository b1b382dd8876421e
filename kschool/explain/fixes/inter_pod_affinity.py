"""Ways round pod affinity and anti-affinity."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import PREFERRED, PodTerm
from kschool.engine.scheduler.plugins.inter_pod_affinity import AntiAffinityConflict, NoMatchingPod
from kschool.explain.context import lines_of
from kschool.explain.fixes.editable import EditableManifest
from kschool.explain.fixes.remedy import (
    Cost,
    NewNodeNeeds,
    PendingPod,
    Remedy,
    correct_topology_key,
    describe_change,
    new_node_needs,
    remedies,
)
from kschool.explain.model import Pointers
from kschool.explain.rules.base import describe_selector
from kschool.explain.rules.inter_pod_affinity import in_other_namespaces
from kschool.explain.sentence import say
from kschool.yaml_edit import Append, Change, Remove, Set


def _softened(editable: EditableManifest | None, terms: Iterable[PodTerm]) -> tuple[Change, ...]:
    changes: list[Change] = []
    for term in terms:
        written = editable.written(term.path) if editable else None
        if written:
            changes.append(Append((*term.path[:2], PREFERRED), {"weight": 100, "podAffinityTerm": written}))
            changes.append(Remove(term.path))
    return tuple(changes)


@remedies.register
def _no_matching_pod(rejection: NoMatchingPod, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    term = rejection.term
    yield from correct_topology_key(term, pending, node)
    elsewhere = [] if rejection.matching_pods else in_other_namespaces(pending.context, term)
    if elsewhere:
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
def _conflict(rejection: AntiAffinityConflict, pending: PendingPod, node: Node) -> Iterator[Remedy]:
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
                describe_change(text, caveat, Pointers(lines, pods=(holder.key,))),
                changes,
                editable,
            )


@new_node_needs.register
def _needs_for_affinity(rejection: NoMatchingPod, pending: PendingPod) -> NewNodeNeeds:
    return NewNodeNeeds(cures=False)


@new_node_needs.register
def _needs_for_anti_affinity(rejection: AntiAffinityConflict, pending: PendingPod) -> NewNodeNeeds:
    key = rejection.topology_key
    return NewNodeNeeds(domains={key: pending.new_domain(key)}, one_pod_each=True)
