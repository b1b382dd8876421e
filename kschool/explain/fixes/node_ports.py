"""Ways round a host port that is taken."""

from collections.abc import Iterator
from itertools import count

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.scheduler.plugins.node_ports import PortTaken
from kschool.explain.fixes.remedy import Cost, NewNodeNeeds, PendingPod, Remedy, new_node_needs, remedies
from kschool.explain.sentence import say
from kschool.yaml_edit import Remove, Set


@remedies.register
def _port(rejection: PortTaken, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    port, pod = rejection.port, pending.context.pod
    if pod.template.spec.get("hostNetwork"):
        return
    path = (*port.path, "hostPort")
    text = say(_("Remove `hostPort` {port}."), port=port.port)
    yield from pending.edit(
        "no-port", Cost.MODERATE, text, Remove(path), caveat=_("Reach the pod through a Service instead.")
    )
    if rejection.by.workload != pod.workload:
        held = {
            each.port
            for other in (pod, *pending.context.cluster.pods_on(node.name))
            for each in other.template.host_ports
        }
        free = next(number for number in count(port.port) if number not in held)
        text = say(_("Use `hostPort` {new} instead of {old}."), new=free, old=port.port)
        yield from pending.edit(
            "other-port", Cost.MODERATE + 1, text, Set(path, free), caveat=_("Its clients must use the new port.")
        )


@new_node_needs.register
def _needs(rejection: PortTaken, pending: PendingPod) -> NewNodeNeeds:
    return NewNodeNeeds(one_pod_each=True)
