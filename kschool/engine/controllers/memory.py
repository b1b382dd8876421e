"""Controllers keep what they remember between rounds in the cluster, so that a fork takes it along."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import compress
from typing import Generic, Self, TypeVar

from kschool.engine.cluster import Cluster, Key
from kschool.engine.limits import spend

Value = TypeVar("Value")
Part = TypeVar("Part", bound=Hashable)
State = TypeVar("State", bound=Hashable)


class PerObject(Generic[Value]):
    """This table holds one immutable value for each object, until the object is deleted."""

    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, cluster: Cluster, key: Key) -> Value | None:
        value: Value | None = cluster.per_object[self._name].get(key)
        return value

    def set(self, cluster: Cluster, key: Key, value: Value | None) -> None:
        if value is not None:
            cluster.per_object.writable[self._name][key] = value
        elif key in cluster.per_object[self._name]:
            del cluster.per_object.writable[self._name][key]

    def all(self, cluster: Cluster) -> dict[Key, Value]:
        values = cluster.per_object[self._name]
        spend(len(values) // 8)
        return dict(values)


def forget(cluster: Cluster, key: Key) -> None:
    cluster.per_object.discard(key)


TIMERS: PerObject[int] = PerObject("timer")
"""An object's timer says when it must be synced again, though nothing has changed."""


def due_at(cluster: Cluster, key: Key) -> int | None:
    """Return when an object's timer runs out. A pod is then evicted, or collected if its node is gone."""
    return TIMERS.get(cluster, key)


def next_deadline(cluster: Cluster) -> int | None:
    return min(TIMERS.all(cluster).values(), default=None)


@dataclass(frozen=True, slots=True)
class StateIndex(Generic[Part, State]):
    """The index holds and counts the state of each part of an object, so that one change costs no recount."""

    states: dict[Part, State] = field(default_factory=dict)
    counts: Counter[State] = field(default_factory=Counter)

    def updated(self, changes: Mapping[Part, State | None]) -> Self:
        spend(5 + len(changes) + len(self.states) // 100)
        states, counts = self.states.copy(), self.counts.copy()
        for part, state in changes.items():
            if part in states:
                counts[states[part]] -= 1
            if state is None:
                states.pop(part, None)
            else:
                states[part] = state
                counts[state] += 1
        return type(self)(states, +counts)

    def count(self, test: Callable[[State], object]) -> int:
        return sum(number for state, number in self.counts.items() if test(state))

    def where(self, test: Callable[[State], object]) -> Iterator[Part]:
        passing = set(filter(test, self.counts))
        if not passing:
            return iter(())
        spend(len(self.states) // 16)
        return compress(self.states, map(passing.__contains__, self.states.values()))
