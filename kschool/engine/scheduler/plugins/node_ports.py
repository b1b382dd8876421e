"""Two pods on one node cannot hold the same host port."""

from collections.abc import Iterator
from typing import ClassVar

from kschool.engine.cluster import Pod
from kschool.engine.cluster.rules import HostPort
from kschool.engine.scheduler.framework import Check, Plugin
from kschool.engine.scheduler.trace import Rejection


class PortTaken(Rejection, frozen=True):
    plugin = "NodePorts"
    port: HostPort
    by: Pod


class NodePorts(Plugin):
    points = ("preFilter", "filter")
    events = ("Node", "Pod")
    missing_state_errors: ClassVar = {"filter": 'reading "PreFilterNodePorts" from cycleState: not found'}

    def prepare(self) -> None:
        self.skips_filter = not self.template.host_ports

    def filter(self) -> Iterator[Check]:
        clashes = self.snapshot.tally(("ports", self.template.host_ports), lambda other: len(self._clashes(other)))
        yield Check(clashes > 0, "node(s) didn't have free ports for the requested pod ports", self._describe)

    def _clashes(self, other: Pod) -> list[HostPort]:
        return [port for port in self.template.host_ports if any(map(port.clashes, other.template.host_ports))]

    def _describe(self, node: int) -> list[PortTaken]:
        return [
            PortTaken(port, other) for other in self.snapshot.node_pods[node].values() for port in self._clashes(other)
        ]
