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


def spend(units: int) -> None:
    """Count work before doing it. Outside any budget, work is free."""
    if (current := _budget.get()) is not None:
        current.left -= units
        if current.left < 0:
            raise LimitExceeded(Limit.WORK)
