"""A plan has one remedy for each rejection of one node."""

from collections.abc import Iterable, Sequence
from itertools import product

from django.utils.translation import gettext as _

from kschool.engine.cluster.rules import PREFERRED
from kschool.engine.limits import spend
from kschool.engine.scheduler import Decision, Rejection, Trace
from kschool.explain.filtering import Rejections, group_by_cause
from kschool.explain.fixes.new_node import new_nodes
from kschool.explain.fixes.remedy import Cost, PendingPod, Remedy, new_node_needs, remedies, shortfall
from kschool.explain.sentence import listed, say
from kschool.explain.spelling import resembles
from kschool.explain.verdicts import has_unreadable_preference
from kschool.yaml_edit import Remove, Set

Plan = tuple[Remedy, ...]

_MOST_NODES, _MOST_REJECTIONS, _MOST_PLANS_FOR_A_NODE = 10, 6, 12


def prerequisites(pending: PendingPod, schedulers: Iterable[str], decision: Decision | None) -> Plan:
    """Plan what must change before any node is tried at all."""
    pod, found = pending.context.pod, list[Remedy]()
    if pod.template.node_name:
        found += pending.edit(
            "node-name", Cost.TYPO, say(_("Remove `nodeName`, and let the scheduler choose.")), Remove(("nodeName",))
        )
    wanted = pod.template.scheduler_name
    if wanted not in schedulers:
        name = next((name for name in schedulers if resembles(wanted, name)), next(iter(schedulers)))
        text = say(_("Ask for the scheduler {name}, which this cluster runs."), name=name)
        found += pending.edit("scheduler", Cost.TYPO, text, Set(("schedulerName",), name))
    gates = pod.template.gates
    if gates:
        text = say(_("Remove the scheduling gate {gates}."), gates=listed(gates))
        caveat = _("First make sure that what the gate waits for is done.")
        found += pending.edit("gates", Cost.TYPO, text, Remove(("schedulingGates",)), caveat=caveat)
    if decision and has_unreadable_preference(decision):
        text = say(_("Remove the preferred node affinity that the scheduler cannot read."))
        found += pending.edit("unreadable", Cost.SLIGHT, text, Remove(("affinity", "nodeAffinity", PREFERRED)))
    return tuple(found)


def plans(pending: PendingPod, trace: Trace) -> list[Plan]:
    """The cheapest plan comes first."""
    rejections = pending.context.relevant_rejections(trace.rejections)
    spend(5 * len(rejections))
    found: list[Plan] = [] if trace.nodes else [tuple(new_nodes(pending, None, ()))]
    for name in _closest_nodes(rejections):
        node, against = trace.nodes[name], rejections[name]
        spend(100 * len(against) + len(trace.nodes))
        if len(against) <= _MOST_REJECTIONS:
            found += _best([list(remedies(each, pending, node)) for each in against])
        uncured = [each for each in against if _outlasts_new_node(each, pending)][:_MOST_REJECTIONS]
        found += _best(
            [list(new_nodes(pending, node, against)), *(list(remedies(each, pending, node)) for each in uncured)]
        )
    return sorted(filter(None, found), key=total_cost)


def _outlasts_new_node(rejection: Rejection, pending: PendingPod) -> bool:
    needs = new_node_needs(rejection, pending)
    return needs is not None and not needs.cures


def total_cost(plan: Plan) -> int:
    return sum(remedy.cost for remedy in plan)


def _closest_nodes(rejections: Rejections) -> list[str]:
    """Take the closest node of each kind, then the second closest of each, and so on."""
    distance = {node: _distance(found) for node, found in rejections.items()}
    ranked = (
        (rank, distance[node], node)
        for nodes in group_by_cause(rejections)
        for rank, node in enumerate(sorted(nodes, key=distance.__getitem__)[:3])
    )
    return [node for _rank, _distance, node in sorted(ranked)[:_MOST_NODES]]


def _best(alternatives: list[list[Remedy]]) -> list[Plan]:
    """Return the cheapest choices of one remedy for each rejection."""
    most = 4 if len(alternatives) <= 3 else 2
    fewer = (sorted(each, key=lambda remedy: remedy.cost)[:most] for each in alternatives)
    return sorted(map(_merged, product(*fewer)), key=total_cost)[:_MOST_PLANS_FOR_A_NODE]


def _distance(rejections: Sequence[Rejection]) -> tuple[int, float]:
    """Nodes rank by their number of rejections, and then by the share of the requests that they lack."""
    return len(rejections), sum(map(shortfall, rejections))


def _merged(chosen: Plan) -> Plan:
    """Two rejections can have one remedy, as a cordon and its taint do."""
    return tuple({remedy.reason.text: remedy for remedy in chosen}.values())
