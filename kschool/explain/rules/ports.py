"""Host ports, and who holds them."""

from collections.abc import Hashable

from django.utils.translation import gettext as _

from kschool.engine.scheduler.plugins.node_ports import PortTaken
from kschool.explain.case import Case
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import Obstacle, analogy, likeness, obstacle
from kschool.explain.sentence import say


@likeness.register
def _alike(rejection: PortTaken) -> Hashable:
    return rejection.port


@obstacle.register
def _taken(rejection: PortTaken, case: Case, node: str) -> Obstacle:
    port, holder = f"{rejection.port.port}/{rejection.port.protocol}", rejection.by
    return Obstacle(
        say(_("a clash on host port {port}"), port=port),
        Reason(
            say(_("{holder} already holds host port {port} on this node."), holder=holder.name, port=port),
            Pointers(case.lines(rejection.port.path), pods=(holder.key,)),
        ),
        analogy(
            _("{pod} needs locker {port}, and in {node} it belongs to {holder}."),
            pod=case.pod.name,
            port=str(rejection.port.port),
            node=node,
            holder=holder.name,
        ),
    )
