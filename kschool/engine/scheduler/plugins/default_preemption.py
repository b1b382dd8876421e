"""When no node fits, find the one where evicting pods of lower priority does least harm."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from kschool.engine.cluster import Choice, Chooser, Cluster, Key, Pod
from kschool.engine.limits import spend
from kschool.engine.manifests.selectors import Selector
from kschool.engine.scheduler.cycle import Cycle
from kschool.engine.scheduler.diagnosis import Diagnosis, summary
from kschool.engine.scheduler.trace import Candidate, Criterion, Preemption, PreemptionFailure, Victim

NEVER = "preemption: not eligible due to preemptionPolicy=Never."

_NOT_STARTED = (2**63, 0)
_PRIORITY_OFFSET = 2**31


def _importance(pod: Pod) -> tuple[int, tuple[int, int]]:
    return -pod.template.priority, pod.started or _NOT_STARTED


def _latest_start(candidate: Candidate) -> tuple[int, ...]:
    return tuple(-part for part in candidate.victims[0].pod.started or _NOT_STARTED)


# For each, lower is better.
_CRITERIA: dict[Criterion, Callable[[Candidate], tuple[int, ...]]] = {
    Criterion.FEWEST_VIOLATIONS: lambda each: (sum(victim.budget is not None for victim in each.victims),),
    Criterion.LOWEST_TOP_PRIORITY: lambda each: (each.victims[0].pod.template.priority,),
    Criterion.LOWEST_PRIORITY_SUM: lambda each: (
        sum(pod.template.priority + _PRIORITY_OFFSET for pod, _ in each.victims),
    ),
    Criterion.FEWEST_VICTIMS: lambda each: (len(each.victims),),
    Criterion.LATEST_START: _latest_start,
}


class DefaultPreemption:
    def __init__(self, pod: Pod, cycle: Cycle, cluster: Cluster, chooser: Chooser) -> None:
        self._pod, self._cycle, self._cluster, self._chooser = pod, cycle, cluster, chooser
        self._snapshot, self._table = cycle.snapshot, cycle.snapshot.table
        self._reasons: Counter[str] = Counter()

    def run(self, diagnosis: Diagnosis) -> tuple[Preemption, str]:
        """What it found and, if that is nothing, Kubernetes' words for why."""
        spend(20 + self._table.size // 10)
        failures = dict.fromkeys(self._table.names[diagnosis.unresolvable].tolist(), PreemptionFailure.UNRESOLVABLE)
        self._reasons["Preemption is not helpful for scheduling"] = len(failures)
        nodes, enough = self._search(np.flatnonzero(~diagnosis.unresolvable).tolist())
        candidates: list[Candidate] = []
        within_budgets = False
        for node in nodes:
            found = self._try(node)
            if isinstance(found, PreemptionFailure):
                failures[self._table.names[node]] = found
                continue
            candidates.append(found)
            within_budgets |= not any(victim.budget for victim in found.victims)
            if within_budgets and len(candidates) >= enough:
                break
        if not candidates:
            return Preemption((), failures), f"preemption: {summary(self._table.size, self._reasons)}"
        return Preemption(tuple(candidates), failures, *self._pick(candidates)), ""

    def _search(self, nodes: list[int]) -> tuple[list[int], int]:
        """In a large cluster it starts anywhere, and stops when it has enough candidates."""
        args = self._cycle.profile.args.get("DefaultPreemption", {})
        share = len(nodes) * args.get("minCandidateNodesPercentage", 10) // 100
        enough = max(share, args.get("minCandidateNodesAbsolute", 100))
        start = self._choose(self._table.names[nodes].tolist()) if len(nodes) > max(enough, 1) else 0
        return nodes[start:] + nodes[:start], enough

    def _try(self, node: int) -> Candidate | PreemptionFailure:
        """Take out every pod of lower priority, then put back as many as possible."""
        residents, priority = self._snapshot.residents[node], self._pod.template.priority
        spend(2 + len(residents) // 4)
        lower = [self._cluster.pods[key] for key, pod in residents.items() if pod.template.priority < priority]
        if not lower:
            self._reasons["No preemption victims found for incoming pod"] += 1
            return PreemptionFailure.NO_VICTIMS
        self._move(lower, -1)
        if reasons := self._cycle.messages_on(node):
            self._move(lower, +1)
            self._reasons.update(reasons)
            return PreemptionFailure.STILL_REFUSED
        victims, spared = [], []
        for victim in sorted(self._with_budgets(lower), key=lambda victim: victim.budget is None):
            self._move([victim.pod], +1)
            if self._cycle.messages_on(node):
                self._move([victim.pod], -1)
                victims.append(victim)
            else:
                spared.append(victim.pod)
        self._move([victim.pod for victim in victims], +1)
        victims.sort(key=lambda victim: _importance(victim.pod))
        return Candidate(self._table.names[node], tuple(victims), tuple(spared))

    def _move(self, pods: list[Pod], sign: int) -> None:
        for pod in pods:
            self._snapshot.move(pod, sign, trial=True)

    def _with_budgets(self, pods: list[Pod]) -> list[Victim]:
        """The most important first, which also use up the allowed disruptions first."""
        spent: Counter[Key] = Counter()
        victims = []
        for pod in sorted(pods, key=_importance):
            broken = None
            for budget in self._cluster.selecting("PodDisruptionBudget", pod.namespace, pod.labels):
                spend(4)
                if pod.labels and Selector.of(budget["spec"]["selector"]).requirements:
                    spent[key := Key.of(budget)] += 1
                    broken = key if spent[key] > budget.get("status", {}).get("disruptionsAllowed", 0) else broken
            victims.append(Victim(pod, broken))
        return victims

    def _pick(self, candidates: list[Candidate]) -> tuple[Candidate, Criterion]:
        if len(candidates) == 1:
            return candidates[0], Criterion.ONLY_CANDIDATE
        for criterion, cost in _CRITERIA.items():
            least = min(map(cost, candidates))
            candidates = [candidate for candidate in candidates if cost(candidate) == least]
            if len(candidates) == 1:
                return candidates[0], criterion
        return candidates[self._choose([candidate.node for candidate in candidates])], Criterion.CHANCE

    def _choose(self, nodes: list[str]) -> int:
        return self._chooser.choose(Choice("preemption", self._pod.key, nodes, self._cluster))
