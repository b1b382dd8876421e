"""The scheduler's loop: take the waiting pods in order, and bind, preempt for, or refuse each."""

import copy
from collections.abc import Iterator
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from kschool.engine.cluster import Cause, Choice, Chooser, Cluster, Pod, Template
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.scheduler.cache import Cache, pod_info_of
from kschool.engine.scheduler.cycle import Cycle
from kschool.engine.scheduler.diagnosis import NO_NODES
from kschool.engine.scheduler.lazy_trace import LazyTrace
from kschool.engine.scheduler.plugins import PLUGINS
from kschool.engine.scheduler.profile import profiles_in
from kschool.engine.scheduler.queue import Queue
from kschool.engine.scheduler.trace import Decision, Preemption, Verdict, Victim, scheduled_message

_REASONS = {Verdict.UNSCHEDULABLE: "Unschedulable", Verdict.ERROR: "SchedulerError", Verdict.GATED: "SchedulingGated"}


class _Outcome(Struct, frozen=True):
    verdict: Verdict
    trace: LazyTrace
    node: str | None = None
    message: str | None = None
    preemption: Preemption | None = None
    failed_plugin: str | None = None
    prepared: tuple[Json, ...] = ()
    easily_woken: bool = True
    """This is false for a failure that only an opening can end."""


class Scheduler:
    def __init__(self, config: Json) -> None:
        self.profiles = profiles_in(config)
        first_profile = next(iter(self.profiles.values()))
        order = PLUGINS[first_profile.plugins["queueSort"][0]].queue_order
        self._eager_traces = False
        self._cache = Cache(frozenset(kind for plugin in PLUGINS.values() for kind in plugin.events))
        self._next_start_node = 0
        self._queue = Queue(order, self.profiles, self._cache)
        self._cycle: Cycle | None = None
        self._shared_failure: tuple[Template, int, _Outcome] | None = None
        """While the cache has this generation, the next replica gets this outcome without a cycle of its own."""

    def fork(self, eager_traces: bool) -> Self:
        twin = copy.copy(self)
        twin._cache = self._cache.fork()
        twin._queue = self._queue.fork(twin._cache)
        twin._eager_traces = eager_traces
        return twin

    def survey(self, cluster: Cluster) -> None:
        """Tabulate the nodes now, so that forks share the table and do not each make their own."""
        self._cache.table(cluster)

    def forget_journal(self, cluster: Cluster) -> None:
        self._cache.forget_journal(cluster)

    @property
    def has_stale_messages(self) -> bool:
        """The cluster has changed since some waiting pod was last tried."""
        return self._queue.needs_refreshing

    def run(self, cluster: Cluster, chooser: Chooser, *, refreshing: bool = False) -> list[Decision]:
        """Make one pass over the queue. A pod is tried again if it may now fit or, when refreshing, fail otherwise."""
        places = self._queue.begin_pass(cluster, refreshing=refreshing)
        decisions = [decision for place in places for decision in self._schedule_one(place, cluster, chooser)]
        self._end_cycle()
        self._shared_failure = None
        return decisions

    def _schedule_one(self, place: int, cluster: Cluster, chooser: Chooser) -> Iterator[Decision]:
        queue = self._queue.pods
        pod = cluster.pods.get(queue[place].key)
        self._cache.catch_up(cluster)
        if not pod or pod.node or self._queue.would_fail_again(pod):
            return
        outcome = self._schedule_pod(pod, cluster, chooser)
        candidate = outcome.preemption.chosen if outcome.preemption else None
        if candidate:
            # The last victim is asked to go only after the others, and the pod is tried again in between.
            earlier, last = candidate.victims[:-1], candidate.victims[-1:]
            self._evict(earlier, pod, cluster)
            if _may_open_other_nodes(earlier, pod) and self._fits_somewhere(pod, cluster):
                _emit_failure(pod, outcome.message, cluster)
                yield from self._schedule_one(place, cluster, chooser)
                self._evict(last, pod, cluster)
                return
            self._evict(last, pod, cluster)
            # The room is held against pods of the same priority or less, but not against those above.
            for above in range(place):
                if queue[above].template.priority > pod.template.priority:
                    yield from self._schedule_one(above, cluster, chooser)
            cycle = self._cycle_for(pod, cluster)
            if cycle.run_filters(cycle.snapshot.table.index[candidate.node]):
                yield from self._schedule_one(place, cluster, chooser)
                return
        if outcome.node:
            assert self._cycle is not None  # The cycle that chose the node is still running.
            outcome = self._bind(pod, outcome.node, outcome, self._cycle, cluster)
        if not outcome.node:
            self._handle_failure(pod, outcome, cluster)
        plugins = self.profiles[pod.template.scheduler_name].plugins
        yield Decision(
            pod,
            outcome.verdict,
            outcome.node,
            outcome.message,
            cluster.now,
            (place + 1, len(queue)),
            plugins,
            outcome.preemption,
            outcome.failed_plugin,
            outcome.prepared,
            outcome.trace,
        )

    def _cycle_for(self, pod: Pod, cluster: Cluster) -> Cycle:
        self._cache.catch_up(cluster)
        if self._cycle is None or not self._cycle.serves(pod):
            self._end_cycle()
            snapshot = self._cache.snapshot(cluster)
            self._cycle = Cycle(pod_info_of(pod, cluster), snapshot, self.profiles[pod.template.scheduler_name])
        return self._cycle

    def _end_cycle(self) -> None:
        if self._cycle:
            self._cycle.snapshot.end_cycle()
        self._cycle = None

    def _schedule_pod(self, pod: Pod, cluster: Cluster, chooser: Chooser) -> _Outcome:
        spend(10)
        if self._shared_failure and self._shared_failure[:2] == (pod.template, self._cache.generation):
            return self._shared_failure[2]
        cycle = self._cycle_for(pod, cluster)
        outcome = self._run_cycle(pod, cycle, cluster, chooser)
        if not outcome.node and not cycle.per_pod:
            self._shared_failure = pod.template, self._cache.generation, outcome
        return outcome

    def _run_cycle(self, pod: Pod, cycle: Cycle, cluster: Cluster, chooser: Chooser) -> _Outcome:
        table, trace = cycle.snapshot.table, LazyTrace(cycle, self._next_start_node)
        if cycle.gate_message:
            return _Outcome(Verdict.GATED, trace, message=cycle.gate_message, easily_woken=False)
        if not table.size:
            return _Outcome(Verdict.UNSCHEDULABLE, trace, message=NO_NODES)
        result = cycle.schedule(self._next_start_node)
        self._next_start_node = (self._next_start_node + result.examined) % table.size
        if self._eager_traces:
            trace.keep(cycle, result)
        if result.error:
            return _Outcome(Verdict.ERROR, trace, message=result.error.message, failed_plugin=result.error.plugin)
        if not len(result.feasible):
            message, preemption = cycle.post_filter(pod, result, cluster, chooser)
            if preemption and preemption.chosen:
                return _Outcome(Verdict.PREEMPTION, trace, preemption.chosen.node, message, preemption)
            # A search of only some nodes moves the next pod's start each time that it is made.
            woken = cycle.is_easily_woken or result.examined % table.size > 0
            return _Outcome(Verdict.UNSCHEDULABLE, trace, None, message, preemption, easily_woken=woken)
        if result.best is None:
            return _Outcome(Verdict.FILTER, trace, table.names[result.feasible[0]])
        best = table.names[result.best].tolist()
        if len(best) == 1:
            return _Outcome(Verdict.SCORE, trace, best[0])
        return _Outcome(Verdict.TIE, trace, best[chooser.choose(Choice("node", pod.key, best, cluster))])

    def _fits_somewhere(self, pod: Pod, cluster: Cluster) -> bool:
        return len(self._cycle_for(pod, cluster).schedule(self._next_start_node).feasible) > 0

    def _evict(self, victims: tuple[Victim, ...], pod: Pod, cluster: Cluster) -> None:
        self._end_cycle()
        for victim, _ in victims:
            message = f"Preempted by pod {pod.uid} on node {victim.node}"
            cluster.emit(victim, pod.template.scheduler_name, "Preempted", message)
            cluster.delete_pod(victim.key, Cause.PREEMPTED, pod.key, force=True)

    def _bind(self, pod: Pod, node: str, outcome: _Outcome, cycle: Cycle, cluster: Cluster) -> _Outcome:
        """Return the same outcome, or an error if Reserve or PreBind fails."""
        if outcome.preemption:
            _emit_failure(pod, outcome.message, cluster)
        earlier_writes = len(cluster.journal)
        error = cycle.reserve_and_pre_bind(pod, node, cluster)
        if writes := cluster.journal[earlier_writes:]:  # The plugins were prepared for the objects as they were before.
            outcome = replace(outcome, prepared=tuple(new for _, _, new in writes if isinstance(new, dict)))
            self._end_cycle()
            self._cache.catch_up(cluster)
        if error:
            return _Outcome(Verdict.ERROR, outcome.trace, message=error.message, failed_plugin=error.plugin)
        nominated = node if outcome.preemption else None
        cluster.put_pod(replace(pod, node=node, nominated=nominated, message=None, reason=""))
        cluster.emit(pod, pod.template.scheduler_name, "Scheduled", scheduled_message(pod, node))
        return outcome

    def _handle_failure(self, pod: Pod, outcome: _Outcome, cluster: Cluster) -> None:
        self._queue.note_failure(pod, easily_woken=outcome.easily_woken)
        if outcome.verdict != Verdict.GATED:
            _emit_failure(pod, outcome.message, cluster)
        if outcome.message != pod.message:
            cluster.put_pod(replace(pod, message=outcome.message, reason=_REASONS[outcome.verdict]))


def _may_open_other_nodes(victims: tuple[Victim, ...], pod: Pod) -> bool:
    """Only claims, pod affinity and spreading reach beyond the node that a victim leaves."""
    template = pod.template
    reaches = template.claims or template.pod_terms or template.spread_constraints
    return any(reaches or victim.template.pod_terms for victim, _ in victims)


def _emit_failure(pod: Pod, message: str | None, cluster: Cluster) -> None:
    if message and message != pod.message:
        cluster.emit(pod, pod.template.scheduler_name, "FailedScheduling", message, warning=True)
