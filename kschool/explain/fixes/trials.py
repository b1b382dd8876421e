"""Runs a plan on a fork of the simulation, to see what it really does."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.limits import spend
from kschool.engine.scheduler import Decision
from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply
from kschool.explain.diff import diff
from kschool.explain.fixes.editable import Rewrite, Steps
from kschool.explain.fixes.plans import Plan
from kschool.explain.model import DiffLine, Fix
from kschool.yaml_edit import CannotEdit, Change


class Trial(NamedTuple):
    plan: Plan
    steps: Steps
    rewrites: tuple[Rewrite, ...]
    after: Cluster
    decisions: Mapping[Key, Decision]

    def successors(self, pod: Pod) -> list[Pod]:
        """Return the pod afterwards or, if it was replaced under another name, every pod of its workload."""
        if same := self.after.pods.get(pod.key):
            return [same]
        return [other for other in self.after.pods.values() if other.workload == pod.workload and not other.finished]

    def fix_for(self, pod: Pod) -> Fix | None:
        """A trial is a fix only if the pod now runs."""
        successors = self.successors(pod)
        if not successors or any(other.phase != "Running" for other in successors):
            return None
        return Fix(tuple(remedy.reason for remedy in self.plan), self.steps, self._diff(), successors[-1].node or "")

    def _diff(self) -> tuple[DiffLine, ...]:
        added = (remedy.step.text for remedy in self.plan if isinstance(remedy.step, Apply))
        texts = [*(("", text) for text in added), *((each.old, each.new) for each in self.rewrites)]
        return tuple(line for old, new in texts for line in diff(old, new))


def trials(simulation: Simulation, plan: Plan) -> Iterator[Trial]:
    """Yield a trial for each way of carrying out the plan that is accepted and costs no workload a running pod."""
    editables = {remedy.editable.workload: remedy.editable for remedy in plan if remedy.editable}
    changes: defaultdict[Key, list[Change]] = defaultdict(list)
    for remedy in plan:
        if remedy.editable:
            changes[remedy.editable.workload] += remedy.changes
    try:
        rewrites = tuple(editable.rewrite(changes[workload]) for workload, editable in editables.items())
    except CannotEdit:
        return
    rewrites = (*(remedy.rewrite for remedy in plan if remedy.rewrite), *rewrites)
    first = tuple(remedy.step for remedy in plan if remedy.step)
    for alternatives in product(*(rewrite.alternatives for rewrite in rewrites)):
        steps = (*first, *(step for way in alternatives for step in way))
        fork, decisions = simulation.fork(), dict[Key, Decision]()
        for step in steps:
            if not (outcome := fork.run(step)).ok:
                break
            decisions |= {decision.pod.key: decision for decision in outcome.decisions}
        else:
            if not _running(simulation.cluster) - _running(fork.cluster):
                yield Trial(plan, steps, rewrites, fork.cluster, decisions)


def _running(cluster: Cluster) -> Counter[Key]:
    spend(len(cluster.pods))
    return Counter(pod.workload for pod in cluster.pods.values() if pod.phase == "Running")
