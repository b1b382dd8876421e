"""Shares the background process fairly. Only heavy work comes here, so ordinary edits are never throttled.

Whoever has used it least goes next: first by address, then by browser. So a heavy user waits for everybody else,
a class behind one address is never locked out, and a script on an idle server runs at full speed.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import ip_network
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

QUEUE_LENGTH = 12
PER_VISITOR = 2
LONGEST_WAIT = 40
HALF_LIFE = 60
"""Past use counts for half after this many seconds."""


class Busy(Exception):
    """Nothing was done, and the same request may be sent again."""

    retry_after = 3


class Visitor(NamedTuple):
    address: str
    browser: str = ""
    """All that send no cookie from one address count as one visitor."""


def visitor_of(request: HttpRequest) -> Visitor:
    address = request.META.get("REMOTE_ADDR", "")
    if settings.BEHIND_HTTPS_PROXY:  # The last entry is our proxy's; a client can write the others.
        address = request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
    return Visitor(_network(address), request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")[:64])


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    try:
        return str(ip_network(f"{address}/64", strict=False)) if "." not in address else address
    except ValueError:
        return ""


@dataclass(eq=False, slots=True)
class _Ticket:
    visitor: Visitor


class Throttle:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[_Ticket] = []
        self._running: _Ticket | None = None
        self._used: dict[Visitor | str, float] = {}
        self._used_at = time.monotonic()

    @contextmanager
    def turn(self, visitor: Visitor) -> Iterator[None]:
        self._wait(_Ticket(visitor))
        started = time.monotonic()
        try:
            yield
        finally:
            with self._changed:
                self._charge(visitor, time.monotonic() - started)
                self._running = None
                self._changed.notify_all()

    def _wait(self, ticket: _Ticket) -> None:
        waiting = self._waiting

        def is_next() -> bool:
            return self._running is None and min(waiting, key=self._rank) is ticket

        with self._changed:
            if sum(each.visitor == ticket.visitor for each in waiting) >= PER_VISITOR:
                raise Busy
            waiting.append(ticket)
            if len(waiting) > QUEUE_LENGTH:
                waiting.remove(max(reversed(waiting), key=self._rank))
                self._changed.notify_all()
            self._changed.wait_for(lambda: ticket not in waiting or is_next(), LONGEST_WAIT)
            if ticket not in waiting:
                raise Busy
            granted = is_next()
            waiting.remove(ticket)
            if not granted:
                self._changed.notify_all()
                raise Busy
            self._running = ticket

    def _rank(self, ticket: _Ticket) -> tuple[float, float]:
        return self._used.get(ticket.visitor.address, 0), self._used.get(ticket.visitor, 0)

    def _charge(self, visitor: Visitor, seconds: float) -> None:
        now = time.monotonic()
        share = 0.5 ** ((now - self._used_at) / HALF_LIFE)
        self._used = {who: used * share for who, used in self._used.items() if used * share > 0.001}
        self._used_at = now
        for who in (visitor.address, visitor):
            self._used[who] = self._used.get(who, 0) + seconds
