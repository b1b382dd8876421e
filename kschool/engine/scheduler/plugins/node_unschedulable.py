"""A cordoned node takes only pods that tolerate the cordon."""

from collections.abc import Iterator

import numpy as np

from kschool.engine.cluster.rules import Taint, untolerated
from kschool.engine.scheduler.framework import Check, Plugin
from kschool.engine.scheduler.trace import Rejection

CORDON = Taint("node.kubernetes.io/unschedulable", "", "NoSchedule")


class Cordoned(Rejection, frozen=True):
    plugin = "NodeUnschedulable"


class NodeUnschedulable(Plugin):
    points = ("filter",)
    events = ("Node",)

    def prepare(self) -> None:
        any_cordoned = np.count_nonzero(self.table.cordoned)
        self.skips_filter = not (any_cordoned and untolerated([CORDON], self.template.tolerations, CORDON.effect))

    def filter(self) -> Iterator[Check]:
        yield Check(self.table.cordoned, "node(s) were unschedulable", lambda _: [Cordoned()], unresolvable=True)
