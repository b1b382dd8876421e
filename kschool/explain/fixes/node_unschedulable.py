"""The way round a cordon."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.scheduler.plugins.node_unschedulable import Cordoned
from kschool.explain.commands import kubectl
from kschool.explain.fixes.remedy import Cost, PendingPod, Remedy, node_remedy, remedies
from kschool.explain.sentence import say


@remedies.register
def _uncordon(rejection: Cordoned, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    text = say(_("Uncordon {node}."), node=node.name)
    yield node_remedy(
        "uncordon",
        Cost.SLIGHT,
        text,
        node,
        kubectl("uncordon", node.name),
        _("First make sure that work on the node has finished."),
    )
