"""Readies a process to answer its first request as fast as its hundredth."""

import gc
import multiprocessing
import os
import threading

import django


def warm_up() -> None:
    from django.urls import get_resolver  # It brings the ORM, which `kschool simulate` does without.

    django.setup()
    get_resolver().check()  # Imports every view, and with them the engine.
    tune_collector()


def tune_collector() -> None:
    """The engine makes many objects and few cycles: looking for cycles often would walk a cluster over and over."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def end_with_parent() -> None:
    """Exit when the parent does, or a server that is killed would leave processes that hold its port."""
    threading.Thread(target=_wait_for_parent, daemon=True).start()


def _wait_for_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(0)
