import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client

from kschool.accounts.models import Learner
from kschool.site import backups, install
from kschool.site.models import GeneratedKey
from kschool.workbench.models import Work
from tests.workbench.pages import Page

pytestmark = pytest.mark.django_db(transaction=True)
sqlite_only = pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has its own backup tools")


def test_an_upgrade_migrates_after_backing_up():
    Learner.objects.create()
    assert install.upgrade_database() is None
    call_command("migrate", "site", "zero", verbosity=0)

    backup = install.upgrade_database()

    assert GeneratedKey.objects.count() == 0
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(backup)) as old:
            assert old.execute("SELECT count(*) FROM accounts_learner").fetchone() == (1,)
            assert not old.execute("SELECT * FROM django_migrations WHERE app = 'site'").fetchall()


def test_a_second_server_takes_the_key_of_the_first(settings, tmp_path):
    first = settings.SECRET_KEY
    install.agree_on_key()
    settings.DATA_DIR, settings.SECRET_KEY = tmp_path, "another"

    install.agree_on_key()

    assert (tmp_path / "secret-key").read_text() == first


@sqlite_only
def test_a_restore_can_be_undone(tmp_path):
    first = Learner.objects.create()
    backup = backups.back_up(tmp_path / "备份 #1?.sqlite3")
    second = Learner.objects.create()

    replaced = backups.restore(backup)
    assert list(Learner.objects.all()) == [first]

    backups.restore(replaced.path)
    assert set(Learner.objects.all()) == {first, second}


@sqlite_only
def test_a_backup_overwrites_nothing(tmp_path):
    (tmp_path / "thesis").write_text("years of work")

    with pytest.raises(backups.BackupError, match="already exists"):
        backups.back_up(tmp_path / "thesis")


def from_the_future(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('site', '9999_later', '')")


SPOILED = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "text": lambda path: path.write_text("kind: Pod\n" * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "newer": from_the_future,
}


@sqlite_only
@pytest.mark.parametrize("spoil", SPOILED.values(), ids=list(SPOILED))
def test_a_bad_backup_replaces_nothing(tmp_path, spoil):
    spoil(backup := backups.back_up(tmp_path / "backup"))
    Learner.objects.create()

    with pytest.raises(backups.BackupError):
        backups.restore(backup)

    assert Learner.objects.count() == 1


@sqlite_only
def test_a_log_is_synced_after_a_write_and_before_its_answer(client, monkeypatch):
    synced = []
    monkeypatch.setattr("os.fdatasync", lambda file: synced.append((os.fstat(file).st_ino, Work.objects.count())))

    page = Page(client=client)
    assert synced == []
    page.edit("# mine")

    assert synced == [(Path(f"{connection.settings_dict['NAME']}-wal").stat().st_ino, 1)]


@sqlite_only
def test_nothing_is_called_saved_if_the_disk_cannot_sync(monkeypatch):
    def fail(_file):
        raise OSError("Input/output error")

    monkeypatch.setattr("os.fdatasync", fail)
    page = Page(client=Client(raise_request_exception=False, headers={"Page-Id": "1"}))

    for _try in range(3):
        page.sequence = 0
        assert not page.edit("# mine").has_header("Revision")
