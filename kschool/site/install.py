"""Brings the data folder and the database up to date with the code."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from whitenoise.compress import Compressor

from kschool.site import backups, data_folder
from kschool.site.models import GeneratedKey

MIGRATION_LOCK = int.from_bytes(b"kschool")


def upgrade_database() -> Path | None:
    """Return the backup made first, if there was something to back up."""
    backup = None
    with _one_server_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if connection.vendor == "sqlite" and executor.loader.applied_migrations:
                backup = backups.back_up(backups.new_path("before-upgrade"))
            call_command("migrate", verbosity=0, skip_checks=True)
    return backup


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def agree_on_key() -> None:
    """The database's key wins over the data folder's. It takes effect in the processes started after this."""
    if not os.environ.get("KSCHOOL_SECRET_KEY"):
        stored, _created = GeneratedKey.objects.get_or_create(pk=1, defaults={"key": settings.SECRET_KEY})
        if stored.key != settings.SECRET_KEY:
            (settings.DATA_DIR / data_folder.SECRET_KEY).write_text(stored.key)


def collect_static() -> None:
    """Collect once for each version of the files. The folder appears whole or not at all."""
    target: Path = settings.COLLECTED_STATIC_DIR
    if target.is_dir():
        return
    target.parent.mkdir(exist_ok=True)
    compressor = Compressor(quiet=True)
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        draft = Path(folder, target.name)
        for finder in get_finders():
            for name, storage in finder.list(["*.map", "redoc*"]):
                path = draft / name
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(storage.path(name), path)
                if compressor.should_compress(name):
                    compressor.compress(str(path))
        with suppress(OSError):  # Another server with this data folder was quicker.
            draft.rename(target)
    for old in set(target.parent.iterdir()) - {target}:
        shutil.rmtree(old, ignore_errors=True)
