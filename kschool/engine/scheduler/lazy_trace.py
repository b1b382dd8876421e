"""Running a past cycle again, so that its detail is worked out only for the pods that somebody looks at."""

from functools import cached_property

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
        return self._trace or self.keep(*self._rerun)

    @cached_property
    def _rerun(self) -> tuple[Cycle, ScheduleResult]:
        cycle = Cycle(self._pod_info, self._checkpoint.restore(), self._profile)
        return cycle, cycle.schedule(self._start)

    def _score(self, node: str, plugin: str) -> Score:
        cycle, result = self._rerun
        return cycle.score_of(result, node, plugin)
