"""Ways round a taint. A toleration is always for one taint, exactly."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.rules import Taint
from kschool.engine.manifests import Json
from kschool.engine.scheduler import admitting
from kschool.engine.scheduler.plugins.node_unschedulable import CORDON, Cordoned
from kschool.engine.scheduler.plugins.taint_toleration import UntoleratedTaint
from kschool.explain.commands import kubectl
from kschool.explain.fixes.remedy import Cost, PendingPod, Remedy, node_remedy, remedies
from kschool.explain.rules.taint_toleration import CONTROL_PLANE_KEYS, mismatched_fields, near_misses
from kschool.explain.sentence import listed, say
from kschool.yaml_edit import Append, Change, Remove, Set


def toleration_for(taint: Taint) -> Json:
    """The toleration matches this taint exactly."""
    test = {"operator": "Equal", "value": taint.value} if taint.value else {"operator": "Exists"}
    return {"key": taint.key, **test, "effect": taint.effect}


def is_control_plane(node: Node) -> bool:
    return any(taint.key in CONTROL_PLANE_KEYS for taint in node.taints)


@remedies.register
def _tainted(rejection: UntoleratedTaint, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    taint = rejection.taint
    if taint == CORDON and node.unschedulable:
        yield from remedies(Cordoned(), pending, node)
    elif taint.key in CONTROL_PLANE_KEYS:
        if _belongs_on_control_plane(pending):
            caveat = _("The pod will compete with the control plane, so do this only if it belongs there.")
            yield from _tolerate(taint, pending, Cost.SERIOUS, caveat)
    elif not taint.key.startswith("node.kubernetes.io/"):  # These report a sick node, which is no place for a pod.
        yield from _tolerate(
            taint,
            pending,
            Cost.SLIGHT,
            _("Someone put the taint there for a reason: check that it does not apply to this pod."),
        )
        text = say(_("Remove the taint {taint} from {node}."), taint=str(taint), node=node.name)
        command = kubectl("taint", "node", node.name, f"{taint.key}:{taint.effect}-")
        yield node_remedy(
            "untaint", Cost.SERIOUS, text, node, command, _("That opens the node to every other pod too.")
        )


def _belongs_on_control_plane(pending: PendingPod) -> bool:
    """The pod asks for the control plane, or there is nothing else."""
    template, nodes = pending.context.pod.template, pending.context.cluster.nodes.values()
    allowed = set(admitting(template, nodes, ["NodeAffinity"]))
    return bool(allowed) and all(is_control_plane(node) for node in nodes if node.name in allowed)


def _tolerate(taint: Taint, pending: PendingPod, cost: int, caveat: str) -> Iterator[Remedy]:
    taints = {each for node in pending.context.cluster.nodes.values() for each in node.taints}
    for index, toleration in near_misses(pending.context.pod.template.tolerations, taint):
        if pending.written(("tolerations", index)) and toleration.key and not any(map(toleration.tolerates, taints)):
            fields = mismatched_fields(toleration, taint)
            changes: list[Change] = [Set(("tolerations", index, field), getattr(taint, field)) for field in fields]
            if toleration.seconds is not None and taint.effect != "NoExecute":
                changes.append(Remove(("tolerations", index, "tolerationSeconds")))
            text = say(
                _("Correct the toleration's {fields} to match {taint}."), fields=listed(fields), taint=str(taint)
            )
            yield from pending.edit("tolerate", Cost.TYPO, text, *changes)
            return
    change = Append(("tolerations",), toleration_for(taint))
    yield from pending.edit(
        "tolerate", cost, say(_("Let the pod tolerate {taint}."), taint=str(taint)), change, caveat=caveat
    )
