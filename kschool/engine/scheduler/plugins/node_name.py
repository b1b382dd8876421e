"""A pod that names a node fits only there. Such a pod skips the scheduler, but the kubelet makes the same test."""

from collections.abc import Iterator

from kschool.engine.scheduler.framework import Check, Plugin
from kschool.engine.scheduler.trace import Rejection


class OtherNodeNamed(Rejection, frozen=True):
    plugin = "NodeName"
    wanted: str


class NodeName(Plugin):
    points = ("filter",)
    events = ("Node",)

    def prepare(self) -> None:
        self.skips_filter = not self.template.node_name

    def filter(self) -> Iterator[Check]:
        if wanted := self.template.node_name:
            message = "node(s) didn't match the requested node name"
            yield Check(self.table.names != wanted, message, lambda _: [OtherNodeNamed(wanted)], unresolvable=True)
