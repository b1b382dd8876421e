"""Plans: for a node that refused the pod, one remedy for each thing held against it."""

from collections.abc import Iterable, Sequence
from itertools import islice, product

from django.utils.translation import gettext as _

from kschool.engine.cluster.rules import PREFERRED
from kschool.engine.limits import spend
from kschool.engine.scheduler import Decision, Rejection, Trace
from kschool.engine.scheduler.plugins.inter_pod_affinity import NoMatchingPod
from kschool.engine.scheduler.plugins.node_resources_fit import Insufficient
from kschool.explain.filtering import Rejections, alike
from kschool.explain.fixes import company, labels, room, taints
from kschool.explain.fixes.new_node import new_nodes
from kschool.explain.fixes.remedy import Harm, Patient, Remedy, remedies
from kschool.explain.sentence import listed, say
from kschool.explain.spelling import resembles
from kschool.explain.verdicts import has_unreadable_preference
from kschool.yaml_edit import Remove, Set

__all__ = ["Plan", "company", "labels", "plans", "prerequisites", "room", "taints"]

Plan = tuple[Remedy, ...]

_MOST_NODES, _MOST_OBSTACLES, _MOST_PLANS_FOR_A_NODE = 10, 6, 12


def prerequisites(patient: Patient, schedulers: Iterable[str], decision: Decision | None) -> Plan:
    """What must change before any node is tried at all."""
    pod, found = patient.case.pod, list[Remedy]()
    if pod.template.node_name:
        found += patient.edit(
            "node-name", Harm.SLIP, say(_("Remove `nodeName`, and let the scheduler choose.")), Remove(("nodeName",))
        )
    if (wanted := pod.template.scheduler_name) not in schedulers:
        name = next((name for name in schedulers if resembles(wanted, name)), next(iter(schedulers)))
        text = say(_("Ask for the scheduler {name}, which this cluster runs."), name=name)
        found += patient.edit("scheduler", Harm.SLIP, text, Set(("schedulerName",), name))
    if gates := pod.template.gates:
        text = say(_("Remove the scheduling gate {gates}."), gates=listed(gates))
        price = _("First make sure that what the gate waits for is done.")
        found += patient.edit("gates", Harm.SLIP, text, Remove(("schedulingGates",)), price=price)
    if decision and has_unreadable_preference(decision):
        text = say(_("Remove the preferred node affinity that the scheduler cannot read."))
        found += patient.edit("unreadable", Harm.SLIGHT, text, Remove(("affinity", "nodeAffinity", PREFERRED)))
    return tuple(found)


def plans(patient: Patient, trace: Trace) -> list[Plan]:
    """The least harmful first."""
    rejections = patient.case.that_matter(trace.rejections)
    spend(5 * len(rejections))
    found: list[Plan] = [] if trace.nodes else [tuple(new_nodes(patient, None, ()))]
    for name in _promising(rejections):
        node, obstacles = trace.nodes[name], rejections[name]
        spend(100 * len(obstacles) + len(trace.nodes))
        if len(obstacles) <= _MOST_OBSTACLES:
            found += _best([list(remedies(each, patient, node)) for each in obstacles])
        # A new node cures everything but the lack of company.
        lonely = (list(remedies(each, patient, node)) for each in obstacles if isinstance(each, NoMatchingPod))
        found += _best([list(new_nodes(patient, node, obstacles)), *islice(lonely, _MOST_OBSTACLES)])
    return sorted(filter(None, found), key=harm)


def harm(plan: Plan) -> int:
    return sum(remedy.harm for remedy in plan)


def _promising(rejections: Rejections) -> list[str]:
    """The closest node of each kind, then the second closest of each, and so on."""
    distance = {node: _distance(found) for node, found in rejections.items()}
    ranked = (
        (rank, distance[node], node)
        for nodes in alike(rejections)
        for rank, node in enumerate(sorted(nodes, key=distance.__getitem__)[:3])
    )
    return [node for _rank, _distance, node in sorted(ranked)[:_MOST_NODES]]


def _best(ways: list[list[Remedy]]) -> list[Plan]:
    """The least harmful choices of one remedy for each obstacle."""
    fewer = (sorted(each, key=lambda remedy: remedy.harm)[: 4 if len(ways) <= 3 else 2] for each in ways)
    return sorted(map(_merged, product(*fewer)), key=harm)[:_MOST_PLANS_FOR_A_NODE]


def _distance(rejections: Sequence[Rejection]) -> tuple[int, float]:
    """How far a node is from taking the pod: its obstacles, then the share of the requests that it lacks."""
    return len(rejections), sum(1 - each.free / each.requested for each in rejections if isinstance(each, Insufficient))


def _merged(chosen: Plan) -> Plan:
    """Two obstacles can have one remedy, as a cordon and its taint do."""
    return tuple({remedy.reason.text: remedy for remedy in chosen}.values())
