"""Readies a process to answer its first request as fast as its hundredth."""

import gc

import django
from django.urls import get_resolver


def warm_up() -> None:
    django.setup()
    get_resolver().check()  # Imports every view, and with them the engine.
    # The engine makes many objects and few cycles. Looking for cycles less often, and never among the modules,
    # keeps the collector from walking a large cluster over and over.
    gc.freeze()
    gc.set_threshold(200_000, 10, 10)
