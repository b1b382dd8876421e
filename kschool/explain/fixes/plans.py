"""Plans: for a node that refused the pod, one remedy for each thing held against it."""

from collections.abc import Iterable, Sequence
from itertools import product

from django.utils.translation import gettext as _

from kschool.engine.limits import spend
from kschool.engine.scheduler import Rejection, Trace
from kschool.engine.scheduler.plugins.node_resources_fit import Insufficient
from kschool.explain.filtering import alike
from kschool.explain.fixes import company, labels, room, taints
from kschool.explain.fixes.new_node import new_nodes
from kschool.explain.fixes.remedy import Harm, Patient, Remedy, remedies
from kschool.explain.sentence import listed, say
from kschool.explain.spelling import resembles
from kschool.explain.yaml_edit import Remove, Set

__all__ = ["Plan", "company", "labels", "plans", "prerequisites", "room", "taints"]

Plan = tuple[Remedy, ...]

_MOST_NODES, _MOST_OBSTACLES, _MOST_PLANS_FOR_A_NODE = 10, 6, 12


def prerequisites(patient: Patient, schedulers: Iterable[str]) -> Plan:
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
    return tuple(found)


def plans(patient: Patient, trace: Trace) -> list[Plan]:
    """The least harmful first."""
    rejections = patient.case.that_matter(trace.rejections)
    spend(5 * len(rejections))
    found: list[Plan] = [] if trace.nodes else [tuple(new_nodes(patient, None, ()))]
    closest = (sorted(nodes, key=lambda node: _distance(rejections[node]))[:2] for nodes in alike(rejections))
    for name in sorted((node for nodes in closest for node in nodes), key=lambda node: _distance(rejections[node]))[
        :_MOST_NODES
    ]:
        node, obstacles = trace.nodes[name], rejections[name]
        spend(100 * len(obstacles) + len(trace.nodes))
        found += ((remedy,) for remedy in new_nodes(patient, node, obstacles))
        if len(obstacles) <= _MOST_OBSTACLES:
            combined = map(_merged, product(*(list(remedies(each, patient, node)) for each in obstacles)))
            found += sorted(combined, key=harm)[:_MOST_PLANS_FOR_A_NODE]
    return sorted(filter(None, found), key=harm)


def harm(plan: Plan) -> int:
    return sum(remedy.harm for remedy in plan)


def _distance(rejections: Sequence[Rejection]) -> tuple[int, float]:
    """How far a node is from taking the pod: its obstacles, then the share of the requests that it lacks."""
    return len(rejections), sum(1 - each.free / each.requested for each in rejections if isinstance(each, Insufficient))


def _merged(chosen: Plan) -> Plan:
    """Two obstacles can have one remedy, as a cordon and its taint do."""
    return tuple({remedy.reason.text: remedy for remedy in chosen}.values())
