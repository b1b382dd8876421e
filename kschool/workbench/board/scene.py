"""The moment that the board and the panel both show."""

from collections import Counter
from collections.abc import Mapping

from kschool.engine.caching import cached_property
from kschool.engine.cluster import Key, Node, Pod
from kschool.engine.controllers.volumes.mounting import Mounts
from kschool.engine.scheduler.trace import Trace
from kschool.engine.simulation import Outcome, Simulation
from kschool.explain.cycle import cycle_steps
from kschool.explain.model import CycleStep, NodeState, Notice
from kschool.explain.nodes import node_states, nodes_have_changed
from kschool.explain.notices import notices
from kschool.explain.pods import replicas
from kschool.workbench.board.characters import Palette
from kschool.workbench.board.focus import evictions, pod_in_focus
from kschool.workbench.board.selection import Detail, Display, Selection


class Scene:
    """A scene is the cluster now, or at a pod's turn while the student steps through its cycle or its replicas."""

    def __init__(self, simulation: Simulation, outcome: Outcome, selection: Selection, display: Display) -> None:
        self.simulation, self.cluster, self.display = simulation, simulation.cluster, display
        self.pod = pod_in_focus(simulation, outcome, selection.pod) if display.outcome else None
        self.node = self.cluster.nodes.get(selection.node)
        self.selection = selection._replace(node=selection.node if self.node else "")
        self.leaving = [each.pod for each in evictions(outcome)] if display.outcome else []
        self._outcome = outcome

    def link(self, *, node: str = "", detail: str = "", stage: str = "") -> str:
        """Link to another view of the same pod."""
        return str(Selection(self.selection.pod, node, detail, stage))

    def link_to(self, pod: Pod) -> str:
        """Link to another pod, in the same view if that is one for comparing pods."""
        kept = self.selection.detail in (Detail.REPLICAS, Detail.ARITHMETIC)
        return str(Selection(pod.key.address, detail=self.selection.detail if kept else ""))

    @cached_property
    def workloads(self) -> Counter[Key]:
        """Count each workload's pods. The oldest workload comes first."""
        return Counter(pod.workload for pod in self.cluster.pods.values())

    @cached_property
    def palette(self) -> Palette:
        return Palette(dict.fromkeys([*(pod.workload for pod in self.leaving), *self.workloads]))

    @cached_property
    def notices(self) -> list[Notice]:
        return notices(self.simulation) if self.display.outcome else []

    @cached_property
    def mounts(self) -> Mounts:
        return Mounts(self.cluster)

    @cached_property
    def trace(self) -> Trace | None:
        decision = self.simulation.decision_for(self.pod) if self.pod else None
        return decision.trace if decision else None

    @cached_property
    def stages(self) -> tuple[CycleStep, ...]:
        pod = self.pod
        wanted = pod and self.selection.detail == Detail.CYCLE and self._is_present(pod) and pod.deleted is None
        return cycle_steps(self.simulation, pod) if pod and wanted else ()

    @cached_property
    def stage(self) -> CycleStep | None:
        return next((each for each in self.stages if each.point == self.selection.stage), next(iter(self.stages), None))

    @cached_property
    def replicas(self) -> list[Pod]:
        """The list is empty unless the pod is one of several."""
        pod = self.pod
        if pod is None or self.workloads[pod.workload] < 2:
            return []
        found = replicas(self.simulation, pod)
        return found if pod in found else []

    @cached_property
    def waiting(self) -> dict[Key, Pod]:
        """These pods have a node now, but had none yet at the moment shown."""
        pod, stage = self.pod, self.stage
        if pod is None or not (stage or self.selection.detail == Detail.REPLICAS):
            return {}
        later = self.replicas[self.replicas.index(pod) + 1 :] if self.replicas else []
        unbound = [pod] if self._is_before("Bind") else []
        return {each.key: each for each in unbound + later if each.node in self.cluster.nodes}

    @cached_property
    def _victims(self) -> list[Pod]:
        """The pod's victims are gone now, but were still on their node at the stage shown."""
        decision = self.simulation.decision_for(self.pod) if self.pod and self._is_before("PostFilter") else None
        chosen = decision.preemption.chosen if decision and decision.preemption else None
        return [each.pod for each in chosen.victims if each.pod.key not in self.cluster.pods] if chosen else []

    def _is_before(self, point: str) -> bool:
        later = self.stages[self.stages.index(self.stage) + 1 :] if self.stage else ()
        return any(stage.point == point for stage in later)

    @cached_property
    def states(self) -> Mapping[str, NodeState]:
        if self.stage:
            return self.stage.states
        return node_states(self.simulation, self.pod) if self.pod and self.pod.uid not in self.departed else {}

    @cached_property
    def is_past(self) -> bool:
        """A Pending pod's verdict stands until the nodes change. A placed pod's is history once anything follows it."""
        pod = self.pod
        decision = self.simulation.decision_for(pod) if pod and self.states else None
        if pod is None or decision is None:
            return False
        placed = [each for each in self._outcome.decisions if each.node]
        is_latest = bool(placed) and placed[-1] is decision and not self._has_later_start(pod)
        return bool(pod.node and not is_latest) or nodes_have_changed(self.simulation, decision)

    def _has_later_start(self, pod: Pod) -> bool:
        starts = (each.started for each in self.cluster.pods.values() if each.started)
        return pod.started is not None and max(starts) > pod.started

    @property
    def is_replay(self) -> bool:
        """The student has asked to step through the pod's turn."""
        return bool(self.stage or (self.selection.detail == Detail.REPLICAS and self.replicas))

    @cached_property
    def drawn_states(self) -> Mapping[str, NodeState]:
        """Only these verdicts may colour a node. Any other is history, and is just mentioned."""
        return self.states if self.is_replay or not self.is_past else {}

    def as_shown(self, node: Node) -> Node:
        """A replay shows a node as the scheduler saw it."""
        return self.trace.nodes.get(node.name, node) if self.trace and self.is_replay else node

    @cached_property
    def scores(self) -> Mapping[str, int]:
        if self.stage:
            return self.stage.scores
        return self.trace.totals if self.states and self.trace else {}

    @cached_property
    def departed(self) -> frozenset[str]:
        """The cluster no longer has the pods of these uids, which are leaving or in focus."""
        pods = [*self.leaving, self.pod] if self.pod else self.leaving
        return frozenset(pod.uid for pod in pods if not self._is_present(pod) and pod not in self._victims)

    def _is_present(self, pod: Pod) -> bool:
        now = self.cluster.pods.get(pod.key)
        return now is not None and now.uid == pod.uid

    def pods_on(self, node: str) -> list[Pod]:
        victims = [pod for pod in self._victims if pod.node == node]
        return victims + [pod for pod in self.cluster.pods_on(node) if pod.key not in self.waiting]

    def leaving_from(self, node: str) -> list[Pod]:
        return [pod for pod in self.leaving if pod.node == node and pod.uid in self.departed]

    @cached_property
    def pending(self) -> list[Pod]:
        nodes = self.cluster.nodes
        return [*self.waiting.values(), *(pod for pod in self.cluster.pods.values() if pod.node not in nodes)]
