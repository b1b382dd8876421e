"""Host ports, and who holds them."""

from collections.abc import Hashable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.scheduler.plugins.node_ports import NodePorts, PortTaken
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
    RejectionText,
    Series,
    Wording,
    analogy,
    cause_key,
    describe_rejection,
)
from kschool.explain.sentence import say

WORDING = {
    NodePorts: Wording(
        label=gettext_noop("Port taken"),
        event_glosses={
            COUNTED_NODES + "didn't have free ports for the requested pod ports": gettext_noop(
                "Another pod on these nodes already holds a `hostPort` that this pod wants."
            ),
        },
    )
}


@cause_key.register
def _cause_key(rejection: PortTaken) -> Hashable:
    return rejection.port


@describe_rejection.register
def _taken(rejection: PortTaken, context: PodContext, node: str) -> RejectionText:
    port, holder = f"{rejection.port.port}/{rejection.port.protocol}", rejection.by
    return RejectionText(
        say(_("a clash on host port {port}"), port=port),
        Reason(
            say(_("{holder} already holds host port {port} on this node."), holder=holder.name, port=port),
            Pointers(context.lines(rejection.port.path), pods=(holder.key,)),
        ),
        analogy(
            _("{pod} needs socket {port}, and in {node} it belongs to {holder}."),
            pod=context.pod.name,
            port=str(rejection.port.port),
            node=node,
            holder=holder.name,
        ),
        series=Series(_("clashes on host ports {items}"), port),
    )
