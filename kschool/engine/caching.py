"""Caches that save time and change nothing else: a cached result is charged as if it had been computed.

Whatever counts work and is shared between requests must be cached here, and not with `functools`.
"""

import sys
import threading
from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import Any, Generic, TypeVar, TypeVarTuple, cast
from weakref import WeakSet

from cachetools import LRUCache

from kschool.engine.limits import current_budget, measure

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

MIB = 1024 * 1024
_BYTES_PER_ENTRY, _BYTES_PER_UNIT = 1024, 16
"""Work grows with the size of what is made, so the cost of a result gives an estimate of its memory."""

_caches: WeakSet["Cache[Any]"] = WeakSet()


class Cache(Generic[T]):
    """Threads share it. Past its size it forgets the least recently used values."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self._entries: LRUCache[Hashable, tuple[T, int]] = LRUCache(max_bytes, getsizeof=lambda entry: entry[1])
        self._lock = threading.Lock()
        _caches.add(self)

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            entry = self._entries.get(key)
        return entry[0] if entry else None

    def set(self, key: Hashable, value: T, size: int) -> None:
        """A value that is larger than the whole cache is not kept."""
        if size <= self.max_bytes:
            with self._lock:
                self._entries[key] = value, size

    def keys(self) -> list[Hashable]:
        with self._lock:
            return list(self._entries)

    def discard(self, key: Hashable) -> None:
        with self._lock:
            self._entries.pop(key, None)

    @property
    def size(self) -> int:
        return int(self._entries.currsize)

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()


def clear_caches() -> None:
    for cache in _caches:
        cache.clear()


def memoize(
    max_bytes: int, *, charge_every_call: bool = False
) -> Callable[[Callable[[*Arguments], T]], Callable[[*Arguments], T]]:
    """Cache a function's results, which callers must not change. A request is charged once for each that it uses."""

    def decorate(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
        cache: Cache[tuple[T, int]] = Cache(max_bytes)

        def look_up(arguments: tuple[*Arguments]) -> tuple[T, int]:
            entry = cache.get(arguments)
            if entry is None:
                entry = measure(partial(function, *arguments), current_budget().left)
                text = sum(sys.getsizeof(each) for each in arguments if isinstance(each, str))
                cache.set(arguments, entry, _BYTES_PER_ENTRY + text + _BYTES_PER_UNIT * entry[1])
            return entry

        @wraps(function)
        def memoized(*arguments: *Arguments) -> T:
            if not charge_every_call:
                return charged_once((function, arguments), partial(look_up, arguments))
            result, cost = look_up(arguments)
            current_budget().charge(cost)
            return result

        return memoized

    return decorate


class cached_property(Generic[T]):  # noqa: N801 (named like the one in `functools`)
    """This is `functools.cached_property` as Python 3.12 has it, without the lock that makes each first use slow."""

    def __init__(self, function: Callable[[Any], T]) -> None:
        self._function, self._name = function, function.__name__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return cast(T, self)
        value = instance.__dict__[self._name] = self._function(instance)
        return value


class memoized_property(Generic[T]):  # noqa: N801 (named like `cached_property`)
    """A `cached_property` for an object that requests share. A request is charged once for all that are equal."""

    def __init__(self, function: Callable[[Any], T]) -> None:
        self._function, self._attribute = function, f"_memoized_{function.__name__}"

    def __get__(self, instance: Hashable, owner: type | None = None) -> T:
        return charged_once((self, instance), partial(self._look_up, instance))

    def _look_up(self, instance: Hashable) -> tuple[T, int]:
        stored = vars(instance)
        if self._attribute not in stored:
            stored[self._attribute] = measure(partial(self._function, instance), current_budget().left)
        return cast(tuple[T, int], stored[self._attribute])


def charged_once(key: Hashable, look_up: Callable[[], tuple[T, int]]) -> T:
    """Charge the request for what `look_up` returns with its cost, unless it has paid for this key.

    The budget holds on to the result, so that it is not computed again, free of charge, once a cache drops it.
    """
    budget = current_budget()
    if key not in budget.paid:
        result, cost = look_up()
        budget.charge(cost)
        budget.paid[key] = result
    return cast(T, budget.paid[key])
