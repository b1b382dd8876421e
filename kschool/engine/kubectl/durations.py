"""Spans of time, as Go reads them and as kubectl prints them."""

import re
from typing import NamedTuple

from kschool.engine.cluster import seconds_of

_SECONDS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_PART = re.compile(r"([0-9]{1,9}(?:\.[0-9]{0,9})?|\.[0-9]{1,9})([^0-9.]*)")
_MINUTE, _HOUR, _DAY, _YEAR = 60, 3600, 86400, 365 * 86400
_UNIT_NAMES = {1: "s", _MINUTE: "m", _HOUR: "h", _DAY: "d", _YEAR: "y"}
_AGE_UNITS = (
    (2 * _MINUTE, 1, 0),
    (10 * _MINUTE, _MINUTE, 1),
    (3 * _HOUR, _MINUTE, 0),
    (8 * _HOUR, _HOUR, _MINUTE),
    (2 * _DAY, _HOUR, 0),
    (8 * _DAY, _DAY, _HOUR),
    (2 * _YEAR, _DAY, 0),
    (8 * _YEAR, _YEAR, _DAY),
)
"""An age below each bound is written in these two units."""


class Span(NamedTuple):
    """The time between two timestamps. Without an end, it lasts until now."""

    start: str
    end: str | None = None

    def length(self, now: int) -> str:
        return age((seconds_of(self.end) if self.end else now) - seconds_of(self.start))


def parse_duration(text: str) -> float:
    """Return seconds, or raise ValueError with Go's message."""
    if text == "0":
        return 0
    total, position = 0.0, int(text.startswith(("-", "+")))
    while part := _PART.match(text, position):
        if part[2] not in _SECONDS:
            fault = f'unknown unit "{part[2]}"' if part[2] else "missing unit"
            raise ValueError(f'time: {fault} in duration "{text}"')
        total, position = total + float(part[1]) * _SECONDS[part[2]], part.end()
        if position == len(text):
            return -total if text.startswith("-") else total
    raise ValueError(f'time: invalid duration "{text}"')


def go_duration(seconds: int) -> str:
    """Write seconds as Go does, such as `1m30s`."""
    hours, minutes = seconds // _HOUR, seconds // _MINUTE % 60
    return f"{hours}h" * bool(hours) + f"{minutes}m" * bool(hours or minutes) + f"{seconds % 60}s"


def age(seconds: int) -> str:
    """Write an age to two or three significant figures, such as `3m32s` or `5d`."""
    seconds = max(seconds, 0)
    unit, smaller = next(((unit, smaller) for bound, unit, smaller in _AGE_UNITS if seconds < bound), (_YEAR, 0))
    rest = seconds % unit // smaller if smaller else 0
    return f"{seconds // unit}{_UNIT_NAMES[unit]}" + (f"{rest}{_UNIT_NAMES[smaller]}" if rest else "")
