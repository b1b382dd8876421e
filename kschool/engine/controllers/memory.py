"""What controllers remember between rounds. It lives in the cluster, so that a fork takes it along."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import compress
from typing import Generic, Self, TypeVar, cast

from kschool.engine.cluster import Cluster, Key
from kschool.engine.limits import spend

Value = TypeVar("Value")
Place = TypeVar("Place", bound=Hashable)
State = TypeVar("State", bound=Hashable)

_NAMES: list[str] = []


class Memo(Generic[Value]):
    """One immutable value for each object, until the object is deleted."""

    def __init__(self, name: str) -> None:
        self._name = name
        _NAMES.append(name)

    def get(self, cluster: Cluster, key: Key) -> Value | None:
        return cast("Value | None", cluster.memory.get((self._name, key)))

    def set(self, cluster: Cluster, key: Key, value: Value | None) -> None:
        if value is None:
            cluster.memory.pop((self._name, key), None)
        else:
            cluster.memory[self._name, key] = value

    def all(self, cluster: Cluster) -> dict[Key, Value]:
        spend(len(cluster.memory) // 8)
        return {
            entry[1]: cast("Value", value)
            for entry, value in cluster.memory.items()
            if isinstance(entry, tuple) and entry[0] == self._name
        }


def forget(cluster: Cluster, key: Key) -> None:
    for name in _NAMES:
        cluster.memory.pop((name, key), None)


ALARMS: Memo[int] = Memo("alarm")
"""When an object must be looked at again, though nothing has changed."""


def due_at(cluster: Cluster, key: Key) -> int | None:
    """When the clock next acts on an object. For a pod: its eviction, or its collection if its node is gone."""
    return ALARMS.get(cluster, key)


def next_deadline(cluster: Cluster) -> int | None:
    return min(ALARMS.all(cluster).values(), default=None)


@dataclass(frozen=True, slots=True)
class Roster(Generic[Place, State]):
    """The state of each node or ordinal of a workload, counted, so that one change costs no recount."""

    states: dict[Place, State] = field(default_factory=dict)
    counts: Counter[State] = field(default_factory=Counter)

    def updated(self, changes: Mapping[Place, State | None]) -> Self:
        spend(5 + len(changes) + len(self.states) // 100)
        states, counts = self.states.copy(), self.counts.copy()
        for place, state in changes.items():
            if place in states:
                counts[states[place]] -= 1
            if state is None:
                states.pop(place, None)
            else:
                states[place] = state
                counts[state] += 1
        return type(self)(states, +counts)

    def count(self, test: Callable[[State], object]) -> int:
        return sum(number for state, number in self.counts.items() if test(state))

    def where(self, test: Callable[[State], object]) -> Iterator[Place]:
        if not (passing := set(filter(test, self.counts))):
            return iter(())
        spend(len(self.states) // 16)
        return compress(self.states, map(passing.__contains__, self.states.values()))
