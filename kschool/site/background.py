"""A warm process of low priority, for work too heavy for a web worker."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from django.utils import translation

from kschool.engine.limits import Limit, LimitExceeded, budget
from kschool.site.warmup import warm_up

T = TypeVar("T")

LONGEST_SECONDS = 60
"""Of processor time. The budget ends a job long before; this ends one that a bug keeps from counting its work."""


class Background:
    """Runs one job at a time; the throttle decides whose."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def start(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)
            self._pool.submit(int)  # The process starts with its first job.
        return self._pool

    def run(self, job: Callable[[], T], language: str | None) -> T:
        try:
            future = self.start().submit(_run, job, language)
        except BrokenProcessPool:  # The process died while it was idle.
            self._pool = None
            future = self.start().submit(_run, job, language)
        try:
            return future.result()
        except BrokenProcessPool:  # It ran out of memory or time.
            self._pool = None
            raise LimitExceeded(Limit.WORK) from None


def _prepare() -> None:
    if hasattr(os, "nice"):
        os.nice(19)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warm_up()


def _run(job: Callable[[], T], language: str | None) -> T:
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, LONGEST_SECONDS)
    with translation.override(language), budget():
        return job()
