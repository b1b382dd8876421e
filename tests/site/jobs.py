"""Work for the tests of offloading, where another process can import it."""

import os
from contextlib import suppress
from types import SimpleNamespace

from django.utils import translation

from kschool.engine.limits import LimitExceeded, spend


def work(units, text=""):
    spend(units)
    return SimpleNamespace(process=os.getpid(), niceness=os.nice(0), language=translation.get_language())


def work_if_possible(units):
    with suppress(LimitExceeded):
        return work(units)


def die(units):
    spend(units)
    os._exit(1)
