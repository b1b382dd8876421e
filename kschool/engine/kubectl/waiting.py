"""Waiting, which moves the cluster's clock."""

from collections.abc import Callable

from kschool.engine.kubectl.call import Call
from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.limits import spend

_EXACT_FOR = 600
"""For so many seconds the clock moves one at a time, and then ever faster."""


def wait_until(call: Call, done: Callable[[], bool], seconds: int) -> bool:
    """Wait, and return False if the time ran out. `done` is asked again whenever the cluster has changed."""
    session, start, seen = call.console.session, call.cluster.now, None
    while True:
        spend(20)
        if seen != call.cluster.revision and done():
            return True
        seen, waited = call.cluster.revision, call.cluster.now - start
        if waited >= seconds:
            return False
        session.wait(min(1 + waited // _EXACT_FOR, seconds - waited))


def interrupted(call: Call) -> Failure:
    """Where the real command would wait for ever, we stop it as its user would."""
    return Failure("^C", error(Code.WAITS_FOR_EVER, command=call.command))
