"""The stated limits, and the count of work that keeps one request from running for ever."""

import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeVar

T = TypeVar("T")


class Limit(Enum):
    FILE_BYTES = 256 * 1024
    CLUSTER_BYTES = 16 * 1024 * 1024
    IMPORT_BYTES = 64 * 1024 * 1024
    EXPORT_BYTES = 256 * 1024 * 1024
    """A real cluster's export may be this large. It is uploaded compressed, within IMPORT_BYTES."""
    EXPORT_VALUES = 12_000_000
    NODES = 5_000
    PODS = 10_000
    STEPS = 500
    YAML_DEPTH = 64
    YAML_NODES = 2_000_000
    WORK = 10_000_000
    """A unit of work is about a microsecond. Units are counted, not timed, so a refusal is reproducible."""

    def enforce(self, amount: int) -> None:
        if amount > self._value_:
            raise LimitExceeded(self)

    def enforce_size(self, text: str) -> None:
        """A limit of bytes counts the text as UTF-8."""
        self.enforce(len(text.encode(errors="replace")))


IMPORT_DISCOUNT = 4
"""Reading a real cluster may take this many times the work of any other request."""


class LimitExceeded(Exception):
    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit


@dataclass(slots=True)
class Effort:
    """The work that may still really be done. Unlike a budget, it is spared whatever a cache holds."""

    left: int = sys.maxsize


@dataclass(slots=True)
class Budget:
    left: int
    effort: Effort = field(default_factory=Effort)
    paid: dict[Hashable, Any] = field(default_factory=dict)
    """The shared results that this request has been charged for. It is charged for each once."""

    def charge(self, units: int) -> None:
        self.left -= units
        if self.left < 0 or self.effort.left < 0:
            raise LimitExceeded(Limit.WORK)


_budget: ContextVar[Budget | None] = ContextVar("budget", default=None)


def current_budget() -> Budget:
    """Outside any budget, work is free."""
    return _budget.get() or Budget(sys.maxsize)


@contextmanager
def _using(inner: Budget) -> Iterator[None]:
    token = _budget.set(inner)
    try:
        yield
    finally:
        _budget.reset(token)


@contextmanager
def budget(units: int = Limit.WORK.value, *, effort: int | None = None) -> Iterator[Budget]:
    """Allow the block this much work. What it does also counts against an enclosing budget."""
    outer = current_budget()
    allowed = min(units, outer.left)
    inner = Budget(allowed, outer.effort if effort is None else Effort(effort), outer.paid)
    try:
        with _using(inner):
            yield inner
    finally:
        # How far the refused work would have gone over depends on whether a cache held it, so that is not counted.
        outer.charge(allowed - max(inner.left, -1))


@contextmanager
def discounted(factor: int) -> Iterator[None]:
    """Count only one in `factor` of the block's units, which gives it that many times the limit."""
    outer = current_budget()
    allowed = outer.left * factor
    inner = Budget(allowed, outer.effort, outer.paid)
    try:
        with _using(inner):
            yield
    finally:
        outer.charge(-((max(inner.left, -1) - allowed) // factor))


def measure(function: Callable[[], T], units: int) -> tuple[T, int]:
    """Return the function's result and its cost, at most `units`, for the caller to charge when the result is used.

    The cost is that of a request of its own, and so the same whoever computes it first. Only a failure is charged here.
    """
    outer = current_budget()
    inner = Budget(units, outer.effort)
    try:
        with _using(inner):
            result = function()
        inner.charge(0)  # A function that caught LimitExceeded made do with less, and its result must not be shared.
    except Exception:
        outer.charge(units - max(inner.left, -1))
        raise
    return result, units - inner.left


def spend(units: int) -> None:
    """Count work before doing it."""
    current = _budget.get()
    if current is not None:
        current.left -= units
        current.effort.left -= units
        if current.left < 0 or current.effort.left < 0:
            raise LimitExceeded(Limit.WORK)
