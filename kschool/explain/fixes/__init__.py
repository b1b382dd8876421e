"""Small changes that get a Pending pod running, each proved by the engine.

A plugin's remedies are in a module that is named like its own, and which registers them with `remedy`'s functions.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from kschool.engine.cluster import Pod, Template
from kschool.engine.limits import Limit, LimitExceeded, budget
from kschool.engine.simulation import Simulation
from kschool.explain.context import PodContext
from kschool.explain.fixes.plans import Plan, plans, prerequisites, total_cost
from kschool.explain.fixes.remedy import Cost, PendingPod
from kschool.explain.fixes.trials import Trial, trials
from kschool.explain.model import Fix
from kschool.explain.plugin_modules import import_plugin_modules
from kschool.explain.sentence import Sentence

import_plugin_modules(__name__)

MOST_FIXES, MOST_TRIALS = 3, 10
SHARE_OF_WORK = Limit.WORK.value // 10


def fixes_for(simulation: Simulation, pod: Pod, live_files: Mapping[str, str] | None = None) -> tuple[Fix, ...]:
    """The cheapest fix comes first. A pod that came from one of the live files is changed by editing that file."""
    return FixFinder(simulation, live_files).fixes_for(pod)


class FixFinder:
    """It searches one state of a simulation once for each template, and within one share of work for them all."""

    def __init__(self, simulation: Simulation, live_files: Mapping[str, str] | None = None) -> None:
        self._simulation, self._live_files = simulation, live_files or {}
        self._proved: dict[Template, list[Trial]] = {}
        self._work_left = SHARE_OF_WORK

    def fixes_for(self, pod: Pod) -> tuple[Fix, ...]:
        now = self._simulation.cluster.pods.get(pod.key)
        if not now or now.uid != pod.uid or now.phase != "Pending":
            return ()
        if now.template not in self._proved:
            proved = self._proved[now.template] = []
            # If it was the request's budget that ran out, leaving the block raises again.
            with budget(max(self._work_left, 0)) as share, suppress(LimitExceeded):
                if self._work_left > 0:
                    proved += self._search(now)
            self._work_left = share.left
        return tuple(filter(None, (trial.fix_for(now) for trial in self._proved[now.template])))

    def _search(self, pod: Pod) -> Iterator[Trial]:
        simulation = self._simulation
        pending = PendingPod(PodContext(simulation.cluster, pod), self._live_files)
        decision = simulation.decision_for(pod)
        first = prerequisites(pending, simulation.scheduler.profiles, decision)
        if first:
            decision = None
            for trial in trials(simulation, first):
                if trial.fix_for(pod):
                    yield trial
                    return
                decision = next(
                    (trial.decisions.get(each.key) for each in trial.successors(pod) if not each.node), None
                )
        if decision:
            yield from self._prove(pod, [first + plan for plan in plans(pending, decision.trace)])

    def _prove(self, pod: Pod, candidates: list[Plan]) -> Iterator[Trial]:
        """Skip a plan that only repeats, or adds to, the kinds of change in one that has worked."""
        offered: list[set[str]] = []
        tried: set[tuple[Sentence, ...]] = set()
        for plan in candidates:
            if offered and total_cost(plan) > Cost.DRASTIC:
                return
            kinds, texts = {remedy.kind for remedy in plan}, tuple(remedy.reason.text for remedy in plan)
            if texts in tried or any(earlier <= kinds for earlier in offered):
                continue
            tried.add(texts)
            trial = next((trial for trial in trials(self._simulation, plan) if trial.fix_for(pod)), None)
            if trial:
                offered.append(kinds)
                yield trial
            if len(offered) == MOST_FIXES or len(tried) == MOST_TRIALS:
                return
