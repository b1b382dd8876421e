"""Ways round a taint or a cordon. A toleration is always for one taint, exactly."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import Taint
from kschool.engine.scheduler import admitting
from kschool.engine.scheduler.plugins.node_unschedulable import CORDON, Cordoned
from kschool.engine.scheduler.plugins.taint_toleration import UntoleratedTaint
from kschool.explain.fixes.drafts import kubectl
from kschool.explain.fixes.remedy import Harm, Patient, Remedy, on_node, remedies
from kschool.explain.rules.taints import CONTROL_PLANE, faults, near_misses
from kschool.explain.sentence import listed, say
from kschool.yaml_edit import Append, Change, Remove, Set


def is_control_plane(node: Node) -> bool:
    return any(taint.key in CONTROL_PLANE for taint in node.taints)


@remedies.register
def _uncordon(rejection: Cordoned, patient: Patient, node: Node) -> Iterator[Remedy]:
    text = say(_("Uncordon {node}."), node=node.name)
    yield on_node(
        "uncordon",
        Harm.SLIGHT,
        text,
        node,
        kubectl("uncordon", node.name),
        _("First make sure that work on the node has finished."),
    )


@remedies.register
def _tainted(rejection: UntoleratedTaint, patient: Patient, node: Node) -> Iterator[Remedy]:
    taint = rejection.taint
    if taint == CORDON and node.unschedulable:
        yield from _uncordon(Cordoned(), patient, node)
    elif taint.key in CONTROL_PLANE:
        if _belongs_on_control_plane(patient):
            price = _("The pod will compete with the control plane, so do this only if it belongs there.")
            yield from _tolerate(taint, patient, Harm.SERIOUS, price)
    elif not taint.key.startswith("node.kubernetes.io/"):  # These report a sick node, which is no place for a pod.
        yield from _tolerate(
            taint,
            patient,
            Harm.SLIGHT,
            _("Someone put the taint there for a reason: check that it does not apply to this pod."),
        )
        text = say(_("Remove the taint {taint} from {node}."), taint=str(taint), node=node.name)
        command = kubectl("taint", "node", node.name, f"{taint.key}:{taint.effect}-")
        yield on_node("untaint", Harm.SERIOUS, text, node, command, _("That opens the node to every other pod too."))


def _belongs_on_control_plane(patient: Patient) -> bool:
    """The pod asks for the control plane, or there is nothing else."""
    template, nodes = patient.case.pod.template, patient.case.cluster.nodes.values()
    allowed = set(admitting(template, nodes, ["NodeAffinity"]))
    return bool(allowed) and all(is_control_plane(node) for node in nodes if node.name in allowed)


def _tolerate(taint: Taint, patient: Patient, harm: int, price: str) -> Iterator[Remedy]:
    taints = {each for node in patient.case.cluster.nodes.values() for each in node.taints}
    for index, toleration in near_misses(patient.case.pod.template.tolerations, taint):
        if patient.written(("tolerations", index)) and toleration.key and not any(map(toleration.tolerates, taints)):
            fields = faults(toleration, taint)
            changes: list[Change] = [Set(("tolerations", index, field), getattr(taint, field)) for field in fields]
            if toleration.seconds is not None and taint.effect != "NoExecute":
                changes.append(Remove(("tolerations", index, "tolerationSeconds")))
            text = say(
                _("Correct the toleration's {fields} to match {taint}."), fields=listed(fields), taint=str(taint)
            )
            yield from patient.edit("tolerate", Harm.SLIP, text, *changes)
            return
    match = {"operator": "Equal", "value": taint.value} if taint.value else {"operator": "Exists"}
    change = Append(("tolerations",), {"key": taint.key, **match, "effect": taint.effect})
    yield from patient.edit(
        "tolerate", harm, say(_("Let the pod tolerate {taint}."), taint=str(taint)), change, price=price
    )
