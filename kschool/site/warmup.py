"""Readies a process to answer its first request as fast as its hundredth."""

import gc
import multiprocessing
import os
import threading

import django
from django.urls import get_resolver


def warm_up() -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    django.setup()
    get_resolver().check()  # Imports every view, and with them the engine.
    tune_collector()


def tune_collector() -> None:
    """The engine makes many objects and few cycles: looking for cycles often would walk a cluster over and over."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def _end_with_parent() -> None:
    """Else a server that is killed leaves processes that hold its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
