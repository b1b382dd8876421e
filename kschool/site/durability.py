"""What a request wrote is on the disk before it is answered.

SQLite's `synchronous=FULL` differs from `NORMAL` by one sync of the write-ahead log in each commit, for which it holds
its only write lock: a class could save no more often than the disk can sync. Here the same sync comes after the lock
is released, once for a request however many commits it made, and the requests that wait together share it.
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from django.db import OperationalError, connection
from django.http import HttpRequest, HttpResponse

if sys.platform == "darwin":
    import fcntl


class DurabilityMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if connection.vendor != "sqlite":
            return self.get_response(request)
        before = _rows_changed()
        response = self.get_response(request)
        # A retry is told that its work is saved, though it was the first try that wrote it.
        if _rows_changed() != before or response.has_header("Revision"):
            sync_log()
        return response


def _rows_changed() -> int:
    return connection.connection.total_changes if connection.connection else 0


def sync_log() -> None:
    """Closing a file drops the process's locks on it, but SQLite takes none on its log."""
    try:
        with _log_of(connection.settings_dict["NAME"]).open("r+b", buffering=0) as log:
            _sync(log.fileno())
    except FileNotFoundError:
        pass  # With no log, SQLite has synced it all.
    except OSError as error:
        raise OperationalError(error) from error


@cache
def _log_of(database: str | Path) -> Path:
    return Path(f"{Path(database).resolve()}-wal")


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    elif sys.platform == "linux":
        os.fdatasync(descriptor)
    else:
        os.fsync(descriptor)
