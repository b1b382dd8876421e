"""Copies of a SQLite database. SQLite's own backup takes a consistent one while the app goes on writing."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.translation import gettext as _


class BackupError(Exception):
    pass


class Damaged(BackupError):
    def __init__(self) -> None:
        super().__init__(_("The database is damaged. Put a backup in its place with `kschool restore FILE`."))


class Replaced(NamedTuple):
    """This is the copy of what a restore replaced."""

    path: Path
    damaged: bool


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
        with _noticing_damage(), closing(sqlite3.connect(draft)) as copy:
            _live().backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, readable without a journal beside it.
            if not _is_sound(copy):
                raise Damaged
        return draft.rename(target)


def restore(source: Path) -> Replaced:
    _require_sqlite()
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as backup:
            _check(backup, source)
            replaced = _keep_live()
            _overwrite_live(backup)
    except sqlite3.DatabaseError as error:
        raise BackupError(_("Cannot restore {path}: {reason}").format(path=source, reason=error)) from None
    return replaced


def _keep_live() -> Replaced:
    """A damaged database is kept byte for byte, with its log, for whoever wants to salvage from it."""
    try:
        return Replaced(back_up(new_path("before-restore")), damaged=False)
    except Damaged:
        connection.close()
    kept = new_path("damaged")
    for suffix in ("", "-wal"):
        with suppress(FileNotFoundError):
            shutil.copy(_live_file(suffix), f"{kept}{suffix}")
    return Replaced(kept, damaged=True)


def _overwrite_live(backup: sqlite3.Connection) -> None:
    """A running server sees what SQLite writes in place. Only a file that SQLite cannot open is replaced."""
    with suppress(Damaged), _noticing_damage():
        backup.backup(_live())
        return
    connection.close()
    for suffix in ("-shm", "-wal", ""):
        try:
            _live_file(suffix).unlink(missing_ok=True)
        except PermissionError:  # Windows keeps a file that is open.
            raise BackupError(_("The damaged database is in use. Stop the server, then restore again.")) from None
    _live_file().touch(mode=0o600)
    backup.backup(_live())


@contextmanager
def _noticing_damage() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, sqlite3.DatabaseError) as error:
        code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged from None
        raise


def _is_sound(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA integrity_check").fetchone() == ("ok",))


def _live_file(suffix: str = "") -> Path:
    return Path(f"{Path(connection.settings_dict['NAME']).resolve()}{suffix}")


def _require_sqlite() -> None:
    if connection.vendor != "sqlite":
        raise BackupError(_("This command is for SQLite. For PostgreSQL, use pg_dump and pg_restore."))


def _live() -> sqlite3.Connection:
    _require_sqlite()
    connection.ensure_connection()
    live: sqlite3.Connection = connection.connection
    return live


def _check(backup: sqlite3.Connection, source: Path) -> None:
    tables = {name for (name,) in backup.execute("SELECT name FROM sqlite_master")}
    if "accounts_learner" not in tables or not _is_sound(backup):
        raise BackupError(_("{path} is not a kschool backup, or it is damaged.").format(path=source))
    # Release 0.1.0 kept its jobs in a library's app.
    applied = set(backup.execute("SELECT app, name FROM django_migrations WHERE app != 'django_tasks_database'"))
    if applied - MigrationLoader(None).disk_migrations.keys():
        raise BackupError(_("{path} comes from a newer kschool. Upgrade first.").format(path=source))
