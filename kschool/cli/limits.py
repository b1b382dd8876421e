"""The commands keep to the same limits as the pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from kschool.cli.console import Failure
from kschool.engine.limits import LimitExceeded, budget
from kschool.explain.advice import limit_message


@contextmanager
def within_limits() -> Iterator[None]:
    try:
        with budget():
            yield
    except LimitExceeded as exceeded:
        raise Failure(limit_message(exceeded)) from None
