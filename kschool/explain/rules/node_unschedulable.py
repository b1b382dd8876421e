"""The cordon."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.scheduler.plugins.node_unschedulable import CORDON, Cordoned, NodeUnschedulable
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
    RejectionText,
    Wording,
    analogy,
    describe_rejection,
)
from kschool.explain.sentence import say

WORDING = {
    NodeUnschedulable: Wording(
        label=gettext_noop("Cordoned"),
        event_glosses={
            COUNTED_NODES + "were unschedulable": gettext_noop("These nodes are cordoned."),
        },
    )
}


@describe_rejection.register
def _cordoned(rejection: Cordoned, context: PodContext, node: str) -> RejectionText:
    return RejectionText(
        say(_("a cordon")),
        Reason(say(_("The node is cordoned: it keeps its pods, but takes no new ones.")), Pointers(taints=(CORDON,))),
        analogy(_("Room {node} is closed to newcomers."), node=node),
    )
