"""The stated limits, and the count of work that keeps one request from running for ever."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum


class Limit(Enum):
    FILE_BYTES = 256 * 1024
    CLUSTER_BYTES = 16 * 1024 * 1024
    IMPORT_BYTES = 64 * 1024 * 1024
    EXPORT_BYTES = 256 * 1024 * 1024
    """Of a real cluster's export. It is uploaded compressed, within IMPORT_BYTES."""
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


IMPORT_DISCOUNT = 4
"""Reading a real cluster may take this many times the work of any other request."""


class LimitExceeded(Exception):
    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit


@dataclass(slots=True)
class Budget:
    left: int


_budget: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budget(units: int = Limit.WORK.value) -> Iterator[Budget]:
    """Allow the block this much work. What it does also counts against an enclosing budget."""
    inner = Budget(units if (outer := _budget.get()) is None else min(units, outer.left))
    allowed, token = inner.left, _budget.set(inner)
    try:
        yield inner
    finally:
        _budget.reset(token)
        spend(allowed - inner.left)


@contextmanager
def discounted(factor: int) -> Iterator[None]:
    """Count only one in `factor` of the block's units, which gives it that many times the limit."""
    if (outer := _budget.get()) is None:
        yield
        return
    inner = Budget(outer.left * factor)
    allowed, token = inner.left, _budget.set(inner)
    try:
        yield
    finally:
        _budget.reset(token)
        spend(-((inner.left - allowed) // factor))


def spend(units: int) -> None:
    """Count work before doing it. Outside any budget, work is free."""
    if (current := _budget.get()) is not None:
        current.left -= units
        if current.left < 0:
            raise LimitExceeded(Limit.WORK)
