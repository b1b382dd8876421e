"""Keeps this release's database and an exported lesson. Run `pytest tests/released/make.py` once, when releasing."""

import gzip
from importlib.metadata import version
from pathlib import Path

from kschool.site import backups
from tests.permissions.world import World
from tests.released.test_released import contents_of


def test_keep_this_release(transactional_db, tmp_path):
    folder = Path(__file__).with_name(version("kschool"))
    folder.mkdir()
    world = World()
    world.release()
    database = backups.back_up(tmp_path / "database.sqlite3")
    lesson = world.owner.client.get(f"{world.homework.get_absolute_url()}export/")

    (folder / "database.sqlite3.gz").write_bytes(gzip.compress(database.read_bytes()))
    (folder / "contents.json").write_text(contents_of(database, tmp_path / "data"), encoding="utf-8")
    (folder / "lesson.zip").write_bytes(lesson.content)
    assert lesson.status_code == 200
