"""The waiting pods in order, and which of them are worth trying again."""

import copy
from bisect import bisect_left
from collections.abc import Callable, Container
from typing import NamedTuple, Self

from kschool.engine.cluster import Cluster, Key, Pod, Template
from kschool.engine.limits import spend
from kschool.engine.scheduler.cache import Cache


class _Failure(NamedTuple):
    """The pod failed while the cache had these counts."""

    uid: str
    template: Template
    generation: int
    openings: int


class Queue:
    """As with upstream's queueing hints, a binding or a new Service or claim wakes only the pods that it could help.

    It may still change why the others wait, so a refreshing pass tries all those whose answer is out of date.
    """

    def __init__(self, order: Callable[[Pod], tuple[int, ...]], schedulers: Container[str], cache: Cache) -> None:
        self.pods: list[Pod] = []
        self._order, self._schedulers, self._cache = order, schedulers, cache
        self._failures: dict[Key, _Failure] = {}
        self._easily_woken: set[Key] = set()
        self._refreshing = False
        # These were the cache's counts when the last pass began, and its generation when the last refreshing one did.
        self._generation = self._openings = self._refreshed = -1

    def fork(self, cache: Cache) -> Self:
        twin = copy.copy(self)
        twin._cache, twin._failures, twin._easily_woken = cache, dict(self._failures), set(self._easily_woken)
        return twin

    @property
    def needs_refreshing(self) -> bool:
        return bool(self._failures) and self._refreshed != self._cache.generation

    def begin_pass(self, cluster: Cluster, *, refreshing: bool) -> range:
        """Bring the queue up to date, and return the places whose pods may have a new answer."""
        cache = self._cache
        cache.catch_up(cluster)
        first = self._update(cluster)
        is_woken = self._openings != cache.openings or (self._easily_woken and self._generation != cache.generation)
        self._generation, self._openings, self._refreshing = cache.generation, cache.openings, refreshing
        if refreshing:
            self._refreshed = cache.generation
        places = range(0 if is_woken or refreshing else first, len(self.pods))
        spend(len(places))
        return places

    def would_fail_again(self, pod: Pod) -> bool:
        failure = self._failures.get(pod.key)
        if failure is None or failure.uid != pod.uid or failure.template is not pod.template:
            return False
        if self._refreshing or pod.key in self._easily_woken:
            return failure.generation == self._cache.generation
        return failure.openings == self._cache.openings

    def note_failure(self, pod: Pod, *, easily_woken: bool) -> None:
        self._failures[pod.key] = _Failure(pod.uid, pod.template, self._cache.generation, self._cache.openings)
        if easily_woken:
            self._easily_woken.add(pod.key)
        else:
            self._easily_woken.discard(pod.key)

    def _update(self, cluster: Cluster) -> int:
        """Return the first place that has changed. A fork may share the list, so it is replaced."""
        moved, self._cache.moved_in_queue = self._cache.moved_in_queue, []
        if moved is None:
            first, keys = 0, dict.fromkeys(pod.key for pod in (*self.pods, *cluster.pods_on(None)))
        elif moved:
            first = bisect_left(self.pods, min(map(self._order, moved)), key=self._order)
            keys = dict.fromkeys([pod.key for pod in moved])
        else:
            return len(self.pods)

        spend(len(keys) + len(self.pods) - first + first // 100)
        waiting = [pod for pod in self.pods[first:] if pod.key not in keys]
        for key in keys:
            pod = cluster.pods.get(key)
            if pod and not pod.node and not pod.finished and pod.template.scheduler_name in self._schedulers:
                waiting.append(pod)
            elif self._failures.pop(key, None):
                self._easily_woken.discard(key)
        self.pods = self.pods[:first] + sorted(waiting, key=self._order)
        return first
