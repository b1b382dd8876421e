"""Clusters in which something worth drawing happens, for the board's tests here and in the browser."""

from typing import NamedTuple

from kschool.engine.cluster.rules import PREFERRED, ZONE
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Command, Edit
from tests.builders import deployment, node, pod, priority_class, taint, text


class Situation(NamedTuple):
    cluster: str
    file: str
    commands: tuple[str, ...] = ()

    def run(self):
        simulation = Simulation(self.cluster)
        assert simulation.start.ok, simulation.start.output
        for step in (Edit(self.file, "pod.yaml"), *map(Command, self.commands)):
            outcome = simulation.run(step)
            assert outcome.ok, outcome.output
        return simulation, outcome


def prefers(key, value):
    term = {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}
    return {"nodeAffinity": {PREFERRED: [{"weight": 1, "preference": term}]}}


SCHOOL = text(
    node("control", cpu="2", memory="4Gi", taints=[taint("node-role.kubernetes.io/control-plane")]),
    node("node1", {"teacher": "wang"}, cpu="2", memory="4Gi"),
    node("node2", {"teacher": "li"}, memory="6Gi"),
    node("node3", {"teacher": "zhao"}, cpu="8", memory="16Gi"),
)
ZONES = text(*(node(f"node{n}", {ZONE: "abc"[n % 3]}) for n in range(1, 7)))
AN_HOUR = {"key": "snoring", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 3600}


def large(count):
    def one(n):
        taints = [taint("gpu")] if n % 7 == 0 else []
        return node(f"node{n:04}", {ZONE: "abc"[n % 3]}, cpu=str(2 + n * 7 % 23), taints=taints)

    return text(*map(one, range(count)))


SCORE = Situation(SCHOOL, text(pod("li-si", cpu="200m", memory="256Mi", affinity=prefers("teacher", "wang"))))
TIE = Situation(text(node("node1"), node("node2"), node("node3")), text(pod("zhang-san", cpu="1")))
PENDING = Situation(SCHOOL, text(pod("zhang-san", cpu="3", nodeSelector={"teacher": "wang"})))
PREEMPTION = Situation(
    text(
        node("node1", cpu="2"),
        node("node2", cpu="2"),
        priority_class("urgent", 1000),
        priority_class("normal", 100),
        pod("xiao-gang", cpu="1", nodeName="node1"),
        pod("xiao-hua", cpu="1", nodeName="node1", priorityClassName="normal"),
        pod("li-si", cpu="2", nodeName="node2", priorityClassName="normal"),
    ),
    text(pod("xiao-hong", cpu="1", priorityClassName="urgent")),
)
EVICTION = Situation(
    text(node("dorm-1", {"floor": "1"}), node("dorm-2", {"floor": "2"})),
    text(
        pod("xiao-gang", nodeSelector={"floor": "2"}),
        pod("xiao-hua", nodeSelector={"floor": "2"}, tolerations=[AN_HOUR]),
    ),
    ("kubectl taint node dorm-2 snoring=loud:NoExecute",),
)
TROUBLE = Situation(
    text(
        node("node1"),
        node("node2", unschedulable=True),
        node("node3"),
        {"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "few"}, "spec": {"hard": {"pods": "5"}}},
    ),
    text(pod("gated", schedulingGates=[{"name": "example.com/wait"}]), deployment("web", 6, cpu="1")),
    (
        "kubectl patch node node3 --subresource=status -p "
        """'{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'""",
    ),
)
