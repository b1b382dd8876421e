"""A warm process of low priority, for work too heavy for a web worker."""

import gc
import multiprocessing
import os
import pickle
import signal
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from django.utils import translation

from kschool.engine.limits import Limit, LimitExceeded, budget
from kschool.site.warmup import end_with_parent, warm_up

T = TypeVar("T")

LONGEST_SECONDS = 60
"""A job may use this much processor time. Its budget ends it long before, unless a bug leaves its work uncounted."""
_COLLECT_AFTER_SECONDS, _COLLECT_AFTER_BYTES = 1, 1 << 20
"""A job this long or large leaves a large cluster behind, which an idle process would keep for ever."""
_MOST_NEW_OBJECTS, _MOST_PARTIAL_COLLECTIONS = 10_000, 20


class ProcessDied(LimitExceeded):
    """The job is the likeliest cause, but a server that is stopping or short of memory is another."""


class BackgroundProcess:
    """The process runs one job at a time; the throttle decides whose."""

    _process: BaseProcess | None = None
    _pipe: Connection

    def start(self, *, fork: bool = False) -> None:
        """A fork shares its parent's memory, but is safe only while the parent has a single thread."""
        if self._process is None or not self._process.is_alive():
            self._pipe, theirs = multiprocessing.Pipe()
            context = multiprocessing.get_context("fork") if fork else multiprocessing.get_context("spawn")
            self._process = context.Process(target=_serve, args=[theirs], daemon=True)
            self._process.start()
            theirs.close()

    def run(self, job: Callable[[], T], language: str | None) -> T:
        self.start()
        try:
            self._pipe.send((job, language))
            result, error = self._pipe.recv()
        except (EOFError, OSError):  # The process ran out of memory or time.
            self._process = None
            raise ProcessDied(Limit.WORK) from None
        if error:
            raise error
        return cast(T, result)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    if hasattr(os, "SCHED_IDLE"):  # Linux then counts its core as free when it wakes a web worker.
        with suppress(OSError):  # Some sandboxes have only the usual policy.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    end_with_parent()
    warm_up()
    with suppress(EOFError, OSError):  # The web worker has gone.
        while True:
            request, began = pipe.recv_bytes(), time.process_time()
            pipe.send_bytes(_answer(request))
            large = len(request) > _COLLECT_AFTER_BYTES
            del request
            _collect_garbage(everything=large or time.process_time() - began > _COLLECT_AFTER_SECONDS)


def _collect_garbage(*, everything: bool) -> None:
    """Between two jobs nobody waits for the collector, which would otherwise stop the next one."""
    new_objects, _, partial_collections = gc.get_count()
    if everything or partial_collections > _MOST_PARTIAL_COLLECTIONS:
        gc.collect()
    elif new_objects > _MOST_NEW_OBJECTS:
        gc.collect(1)


def _answer(request: bytes) -> bytes:
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, LONGEST_SECONDS)
    try:
        job, language = pickle.loads(request)
        with translation.override(language), budget():
            return pickle.dumps((job(), None))
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback cannot be pickled.
        return pickle.dumps((None, error))
