"""Every view and job runs the engine through `offload`, so that one large cluster never stalls a class."""

import threading
import time
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from django.http import HttpRequest
from django.utils import translation

from kschool.engine.limits import Limit, LimitExceeded, budget
from kschool.site.background import BackgroundProcess
from kschool.site.throttle import Busy, Throttle, Visitor, visitor_of

__all__ = ["Busy", "offload"]

P = ParamSpec("P")
T = TypeVar("T")

INLINE_UNITS = 60_000
"""A web worker does this much work itself. What it finds in a cache takes no time, and does not count here."""
INLINE_TEXT = 64 * 1024
"""A job that is given a longer text is not even tried inline."""
_JOB_WORKER = Visitor("jobs")

background = BackgroundProcess()
throttle = Throttle()
# Threads that compute side by side only take the interpreter from each other, and all finish late.
_inline_turn = threading.Lock()


def offload(request: HttpRequest | None, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `function` here if it is quick; if it proves not to be, call it again in a low-priority process.

    So it has no side effects and uses no database, and it, its arguments and its result can be pickled.
    Raises LimitExceeded past a stated limit, and Busy when the work has to wait for another time.
    A queued job has no request, and waits its turn for as long as it takes.
    """
    job = partial(function, *args, **kwargs)
    if not any(isinstance(each, str | bytes) and len(each) > INLINE_TEXT for each in args):
        try:
            with _inline_turn, budget(effort=INLINE_UNITS) as allowed:
                result = job()
            if allowed.effort.left >= 0:  # Else the job made do with less than it would have had in the background.
                return result
        except LimitExceeded as exceeded:
            if exceeded.limit is not Limit.WORK:
                raise
    while True:
        try:
            with throttle.turn(visitor_of(request) if request else _JOB_WORKER):
                return background.run(job, translation.get_language())
        except Busy as busy:
            if request:
                raise
            time.sleep(busy.retry_after)
