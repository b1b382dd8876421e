"""Running a past cycle again, so that its detail is worked out only for the pods that somebody looks at."""

import sys
from functools import partial

from kschool.engine.caching import memoized_property
from kschool.engine.limits import measure, spend
from kschool.engine.scheduler.cycle import Cycle, ScheduleResult
from kschool.engine.scheduler.trace import Score, Trace


class LazyTrace:
    """This holds what the cycle started from, and none of its results unless `keep` is called."""

    def __init__(self, cycle: Cycle, start: int) -> None:
        self._pod_info, self._profile, self._start = cycle.pod_info, cycle.profile, start
        self._checkpoint = cycle.snapshot.checkpoint()
        self._trace: Trace | None = None

    def keep(self, cycle: Cycle, result: ScheduleResult) -> Trace:
        self._trace = cycle.trace(result, self._score)
        return self._trace

    def __call__(self) -> Trace:
        return self._trace or self._late_trace

    @memoized_property
    def _late_trace(self) -> Trace:
        cycle, result = self._run_again()
        return cycle.trace(result, partial(_score_of, cycle, result))

    @memoized_property
    def _rerun(self) -> tuple[Cycle, ScheduleResult]:
        return self._run_again()

    def _run_again(self) -> tuple[Cycle, ScheduleResult]:
        cycle = Cycle(self._pod_info, self._checkpoint.restore(), self._profile)
        return cycle, cycle.schedule(self._start)

    def _score(self, node: str, plugin: str) -> Score:
        return _score_of(*self._rerun, node, plugin)


def _score_of(cycle: Cycle, result: ScheduleResult, node: str, plugin: str) -> Score:
    """The price is fixed, because the cycle keeps what it worked out for earlier requests."""
    spend(10 + len(result.feasible) // 50)
    return measure(partial(cycle.score_of, result, node, plugin), sys.maxsize)[0]
