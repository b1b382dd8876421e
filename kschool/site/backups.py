"""Copies of a SQLite database. SQLite's own backup takes a consistent one while the app goes on writing."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.translation import gettext as _


class BackupError(Exception):
    pass


def new_path(occasion: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{timezone.now():%Y%m%d-%H%M%S-%f}-{occasion}.sqlite3"


def back_up(target: Path) -> Path:
    """The file appears whole or not at all, and only its owner can read it."""
    if target.exists():
        raise BackupError(_("{path} already exists. Choose another name.").format(path=target))
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft)) as copy:
            _live().backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, readable without a journal beside it.
        return draft.rename(target)


def restore(source: Path) -> Path:
    """Return a backup of what was replaced."""
    live = _live()
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as backup:
            _check(backup, source)
            replaced = back_up(new_path("before-restore"))
            backup.backup(live)
    except sqlite3.DatabaseError as error:
        raise BackupError(_("Cannot restore {path}: {reason}").format(path=source, reason=error)) from None
    return replaced


def _live() -> sqlite3.Connection:
    if connection.vendor != "sqlite":
        raise BackupError(_("This command is for SQLite. For PostgreSQL, use pg_dump and pg_restore."))
    connection.ensure_connection()
    live: sqlite3.Connection = connection.connection
    return live


def _check(backup: sqlite3.Connection, source: Path) -> None:
    tables = {name for (name,) in backup.execute("SELECT name FROM sqlite_master")}
    if "accounts_learner" not in tables or backup.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise BackupError(_("{path} is not a kschool backup, or it is damaged.").format(path=source))
    # Release 0.1.0 kept its jobs in a library's app.
    applied = set(backup.execute("SELECT app, name FROM django_migrations WHERE app != 'django_tasks_database'"))
    if applied - MigrationLoader(None).disk_migrations.keys():
        raise BackupError(_("{path} comes from a newer kschool. Upgrade first.").format(path=source))
