"""When no node fits, find the one where evicting pods of lower priority does least harm."""

from collections import Counter
from collections.abc import Callable
from typing import ClassVar

import numpy as np

from kschool.engine.cluster import Choice, Key, Pod
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Selector
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.problems import Path
from kschool.engine.scheduler.diagnosis import fit_error
from kschool.engine.scheduler.framework import Argument, Diagnosis, Handle, Plugin, PostFilterResult, check_range
from kschool.engine.scheduler.snapshot import Snapshot
from kschool.engine.scheduler.trace import Candidate, Criterion, Preemption, PreemptionFailure, Victim

_NOT_STARTED = (2**63, 0)
_PRIORITY_OFFSET = 2**31


def _importance(pod: Pod) -> tuple[int, tuple[int, int]]:
    return -pod.template.priority, pod.started or _NOT_STARTED


def _latest_start(candidate: Candidate) -> tuple[int, ...]:
    return tuple(-part for part in candidate.victims[0].pod.started or _NOT_STARTED)


# Under each criterion, the lower value is better.
_CRITERIA: dict[Criterion, Callable[[Candidate], tuple[int, ...]]] = {
    Criterion.FEWEST_VIOLATIONS: lambda each: (sum(victim.budget is not None for victim in each.victims),),
    Criterion.LOWEST_TOP_PRIORITY: lambda each: (each.victims[0].pod.template.priority,),
    Criterion.LOWEST_PRIORITY_SUM: lambda each: (
        sum(pod.template.priority + _PRIORITY_OFFSET for pod, _ in each.victims),
    ),
    Criterion.FEWEST_VICTIMS: lambda each: (len(each.victims),),
    Criterion.LATEST_START: _latest_start,
}


class DefaultPreemption(Plugin):
    points = ("postFilter",)
    unsimulated_points = ("preEnqueue",)
    arguments: ClassVar = {
        "minCandidateNodesPercentage": Argument("int32", 10),
        "minCandidateNodesAbsolute": Argument("int32", 100),
    }

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        share, count = "minCandidateNodesPercentage", "minCandidateNodesAbsolute"
        check_range(errors, (*path, share), args[share], 0, 100)
        errors.at_least((*path, count), args[count], 0, "not in valid range [0, inf)")
        if args[share] == args[count] == 0:
            for name in (share, count):
                errors.at_least((*path, name), 0, 1, "cannot be zero at the same time as the other")

    def post_filter(self, pod: Pod, diagnosis: Diagnosis, handle: Handle) -> PostFilterResult:
        if self.template.spec.get("preemptionPolicy") == "Never":
            return PostFilterResult("preemption: not eligible due to preemptionPolicy=Never.")
        return _Evaluator(pod, self.snapshot, self.args, handle).preempt(diagnosis)


class _Evaluator:
    """One pod's search for victims."""

    def __init__(self, pod: Pod, snapshot: Snapshot, args: Json, handle: Handle) -> None:
        self._pod, self._snapshot, self._table, self._args = pod, snapshot, snapshot.table, args
        self._cluster, self._chooser, self._run_filters = handle
        self._reasons: Counter[str] = Counter()

    def preempt(self, diagnosis: Diagnosis) -> PostFilterResult:
        spend(20 + self._table.size // 10)
        failures = dict.fromkeys(self._table.names[diagnosis.unresolvable].tolist(), PreemptionFailure.UNRESOLVABLE)
        self._reasons["Preemption is not helpful for scheduling"] = len(failures)
        nodes, enough = self._search_order(np.flatnonzero(~diagnosis.unresolvable).tolist())
        candidates: list[Candidate] = []
        within_budgets = False
        for node in nodes:
            found = self._select_victims(node)
            if isinstance(found, PreemptionFailure):
                failures[self._table.names[node]] = found
                continue
            candidates.append(found)
            within_budgets |= not any(victim.budget for victim in found.victims)
            if within_budgets and len(candidates) >= enough:
                break
        if not candidates:
            message = f"preemption: {fit_error(self._table.size, self._reasons)}"
            return PostFilterResult(message, Preemption((), failures))
        return PostFilterResult(preemption=Preemption(tuple(candidates), failures, *self._pick_one(candidates)))

    def _search_order(self, nodes: list[int]) -> tuple[list[int], int]:
        """Return the nodes in the order to try, and how many candidates are enough. A large cluster starts anywhere."""
        share = len(nodes) * self._args["minCandidateNodesPercentage"] // 100
        enough = max(share, self._args["minCandidateNodesAbsolute"])
        start = self._choose(self._table.names[nodes].tolist()) if len(nodes) > max(enough, 1) else 0
        return nodes[start:] + nodes[:start], enough

    def _select_victims(self, node: int) -> Candidate | PreemptionFailure:
        """Take out every pod of lower priority, then put back as many as possible."""
        node_pods, priority = self._snapshot.node_pods[node], self._pod.template.priority
        spend(2 + len(node_pods) // 4)
        lower = [self._cluster.pods[key] for key, pod in node_pods.items() if pod.template.priority < priority]
        if not lower:
            self._reasons["No preemption victims found for incoming pod"] += 1
            return PreemptionFailure.NO_VICTIMS
        self._move(lower, -1)
        if reasons := self._run_filters(node):
            self._move(lower, +1)
            self._reasons.update(reasons)
            return PreemptionFailure.STILL_REFUSED
        victims, spared = [], []
        for victim in sorted(self._with_budgets(lower), key=lambda victim: victim.budget is None):
            self._move([victim.pod], +1)
            if self._run_filters(node):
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
        """The most important pods come first, and so use up the allowed disruptions first."""
        spent: Counter[Key] = Counter()
        victims = []
        for pod in sorted(pods, key=_importance):
            broken = None
            for budget in self._cluster.selecting("PodDisruptionBudget", pod.namespace, pod.labels):
                spend(4)
                if pod.labels and Selector.of(budget["spec"]["selector"]).requirements:
                    key = Key.of(budget)
                    spent[key] += 1
                    if spent[key] > budget.get("status", {}).get("disruptionsAllowed", 0):
                        broken = key
            victims.append(Victim(pod, broken))
        return victims

    def _pick_one(self, candidates: list[Candidate]) -> tuple[Candidate, Criterion]:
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
