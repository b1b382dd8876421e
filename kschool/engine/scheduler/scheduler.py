"""The scheduler's loop: take the waiting pods in order, and bind, preempt for, or refuse each."""

import copy
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple, Self

from kschool.engine.cluster import Cause, Choice, Chooser, Cluster, Key, Pod, Template
from kschool.engine.cluster.pod import GATED
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.scheduler.cache import Cache, pod_info_of
from kschool.engine.scheduler.cycle import Attempt, Cycle
from kschool.engine.scheduler.diagnosis import NO_NODES
from kschool.engine.scheduler.plugins import default_preemption, scheduling_gates
from kschool.engine.scheduler.plugins.priority_sort import queue_order
from kschool.engine.scheduler.profile import profiles_in
from kschool.engine.scheduler.retrace import Retrace
from kschool.engine.scheduler.trace import Candidate, Decision, Preemption, Verdict

_REASONS = {Verdict.UNSCHEDULABLE: "Unschedulable", Verdict.ERROR: "SchedulerError", Verdict.GATED: "SchedulingGated"}


class _Finding(NamedTuple):
    verdict: Verdict
    retrace: Retrace
    node: str | None = None
    message: str | None = None
    preemption: Preemption | None = None


class _Refusal(NamedTuple):
    """Holds for every pod of the template, until the cache's version changes."""

    template: Template
    version: int


class Scheduler:
    def __init__(self, config: Json) -> None:
        self.profiles = profiles_in(config)
        self._eager_traces = False
        self._cache = Cache()
        self._next_start = 0
        self._queue: list[Pod] = []
        self._queue_version = -1
        self._refused: dict[Key, tuple[str, _Refusal]] = {}
        self._cycle: Cycle | None = None
        self._last_refusal: tuple[_Refusal, _Finding] | None = None

    def fork(self, eager_traces: bool) -> Self:
        twin = copy.copy(self)
        twin._cache, twin._refused, twin._eager_traces = self._cache.fork(), dict(self._refused), eager_traces
        return twin

    def survey(self, cluster: Cluster) -> None:
        """Tabulate the nodes now, so that forks share the table and do not each make their own."""
        self._cache.table(cluster)

    def forget_journal(self, cluster: Cluster) -> None:
        self._cache.forget_journal(cluster)

    def run(self, cluster: Cluster, chooser: Chooser) -> list[Decision]:
        """One pass over the queue. A pod is tried again only if something has changed since it was refused."""
        places = range(self._line_up(cluster), len(queue := self._queue))
        spend(len(places))
        decisions = [each for place in places for each in self._schedule(queue, place, cluster, chooser)]
        self._cycle = self._last_refusal = None
        return decisions

    def _line_up(self, cluster: Cluster) -> int:
        """Bring the queue up to date, and return the first place whose pod may have a new answer."""
        cache = self._cache
        cache.catch_up(cluster)
        arrivals, cache.arrivals = cache.arrivals, []
        if arrivals is None or self._queue_version != cache.version:
            arrivals, self._queue, self._queue_version = cluster.pods_on(None), [], cache.version
            self._refused = {pod.key: self._refused[pod.key] for pod in arrivals if pod.key in self._refused}
        spend(len(arrivals) + len(self._queue) // 100)
        if not (arrivals := list(filter(self._is_ours, arrivals))):
            return len(self._queue)
        first = bisect(self._queue, min(map(queue_order, arrivals)), key=queue_order)
        self._queue = self._queue[:first] + sorted(self._queue[first:] + arrivals, key=queue_order)
        return first

    def _is_ours(self, pod: Pod) -> bool:
        return pod.template.scheduler_name in self.profiles and not pod.finished

    def _schedule(self, queue: list[Pod], place: int, cluster: Cluster, chooser: Chooser) -> Iterator[Decision]:
        pod = cluster.pods.get(queue[place].key)
        self._cache.catch_up(cluster)
        if not pod or pod.node or self._refused.get(pod.key) == (pod.uid, (pod.template, self._cache.version)):
            return
        finding = self._find(pod, cluster, chooser)
        if finding.preemption and (candidate := finding.preemption.chosen):
            self._evict(candidate, pod, cluster)
            self._cycle = None
            # The room is held against pods of the same priority or less, but not against those above.
            for above in range(place):
                if queue[above].template.priority > pod.template.priority:
                    yield from self._schedule(queue, above, cluster, chooser)
            cycle = self._cycle_for(pod, cluster)
            if cycle.messages_on(cycle.snapshot.table.index[candidate.node]):
                yield from self._schedule(queue, place, cluster, chooser)
                return
        self._carry_out(pod, finding, cluster)
        plugins = self.profiles[pod.template.scheduler_name].plugins
        verdict, retrace, node, message, preemption = finding
        yield Decision(pod, verdict, node, message, cluster.now, (place + 1, len(queue)), plugins, preemption, retrace)

    def _cycle_for(self, pod: Pod, cluster: Cluster) -> Cycle:
        self._cache.catch_up(cluster)
        if self._cycle is None or self._cycle.pod_info.template is not pod.template:
            snapshot = self._cache.snapshot(cluster)
            self._cycle = Cycle(
                pod_info_of(pod.template, cluster), snapshot, self.profiles[pod.template.scheduler_name]
            )
        return self._cycle

    def _find(self, pod: Pod, cluster: Cluster, chooser: Chooser) -> _Finding:
        spend(10)
        if self._last_refusal and self._last_refusal[0] == (pod.template, self._cache.version):
            return self._last_refusal[1]
        cycle = self._cycle_for(pod, cluster)
        table, retrace = cycle.snapshot.table, Retrace(cycle, self._next_start)
        if scheduling_gates.is_gated(pod) and "SchedulingGates" in cycle.profile.plugins["preEnqueue"]:
            return _Finding(Verdict.GATED, retrace, message=GATED)
        if not table.size:
            return _Finding(Verdict.UNSCHEDULABLE, retrace, message=NO_NODES)
        attempt = cycle.attempt(self._next_start)
        self._next_start = (self._next_start + attempt.examined) % table.size
        if self._eager_traces:
            retrace.keep(cycle, attempt)
        if attempt.error:
            return _Finding(Verdict.ERROR, retrace, message=attempt.error)
        if attempt.best is None:
            if len(attempt.feasible):
                return _Finding(Verdict.FILTER, retrace, table.names[attempt.feasible[0]])
            return self._post_filter(pod, cycle, attempt, retrace, cluster, chooser)
        best = table.names[attempt.best].tolist()
        if len(best) == 1:
            return _Finding(Verdict.SCORE, retrace, best[0])
        return _Finding(Verdict.TIE, retrace, best[chooser.choose(Choice("node", pod.key, best, cluster))])

    def _post_filter(
        self, pod: Pod, cycle: Cycle, attempt: Attempt, retrace: Retrace, cluster: Cluster, chooser: Chooser
    ) -> _Finding:
        diagnosis = cycle.diagnose(attempt)
        remarks, preemption = [], None
        for plugin in cycle.profile.plugins["postFilter"]:
            if plugin == "DynamicResources" and cycle.dismissal:
                remarks = ["not found"]  # Its own PreFilter never ran, and the error ends PostFilter.
                break
            if plugin == "DynamicResources":
                remarks.append("no new claims to deallocate")
            elif pod.template.spec.get("preemptionPolicy") == "Never":
                remarks.append(default_preemption.NEVER)
            else:
                preemption, remark = default_preemption.DefaultPreemption(pod, cycle, cluster, chooser).run(diagnosis)
                if preemption.chosen:
                    return _Finding(Verdict.PREEMPTION, retrace, preemption.chosen.node, diagnosis.message, preemption)
                remarks.append(remark)
        message = f"{diagnosis.message} {', '.join(remarks)}".rstrip()
        return _Finding(Verdict.UNSCHEDULABLE, retrace, None, message, preemption)

    def _evict(self, candidate: Candidate, pod: Pod, cluster: Cluster) -> None:
        for victim, _ in candidate.victims:
            cluster.emit(
                victim, pod.template.scheduler_name, "Preempted", f"Preempted by pod {pod.uid} on node {candidate.node}"
            )
            cluster.delete_pod(victim.key, Cause.PREEMPTED, pod.key, force=True)

    def _carry_out(self, pod: Pod, finding: _Finding, cluster: Cluster) -> None:
        source, message = pod.template.scheduler_name, finding.message
        if message and message != pod.message and finding.verdict != Verdict.GATED:
            cluster.emit(pod, source, "FailedScheduling", message, warning=True)
        if finding.node:
            nominated = finding.node if finding.preemption else None
            cluster.put_pod(pod._replace(node=finding.node, nominated=nominated, message=None, reason=""))
            cluster.emit(
                pod, source, "Scheduled", f"Successfully assigned {pod.namespace}/{pod.name} to {finding.node}"
            )
            return
        refusal = _Refusal(pod.template, self._cache.version)
        self._refused[pod.key], self._last_refusal = (pod.uid, refusal), (refusal, finding)
        if message != pod.message:
            cluster.put_pod(pod._replace(message=message, reason=_REASONS[finding.verdict]))
