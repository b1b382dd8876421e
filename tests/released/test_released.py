"""What each release stored opens, whole, in this one."""

import gzip
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from kschool.cli import main
from tests.cli.test_serve import environment, kschool

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/contents.json"))


def contents_of(backup, folder):
    restored = kschool(folder, "restore", backup)
    assert restored.returncode == 0, restored.stderr
    command = [sys.executable, "-m", "tests.released.contents"]
    variables = environment(folder, DJANGO_SETTINGS_MODULE="kschool.settings")
    return subprocess.check_output(command, env=variables, cwd=Path(__file__).parents[2], encoding="utf-8")


def test_there_is_a_release_to_open():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_its_database_opens(release, tmp_path):
    backup = tmp_path / "backup.sqlite3"
    backup.write_bytes(gzip.decompress((release / "database.sqlite3.gz").read_bytes()))

    found = json.loads(contents_of(backup, tmp_path / "data"))

    stored = json.loads((release / "contents.json").read_text(encoding="utf-8"))
    assert {name: found[name] for name in stored} == stored
    assert all(stored.values())


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_its_exported_lesson_passes_the_check(release, tmp_path, capsys):
    with zipfile.ZipFile(release / "lesson.zip") as archive:
        archive.extractall(tmp_path)

    assert main(["lessons", "check", str(tmp_path), "--no-near-misses", "--language", "en"]) == 0
    assert capsys.readouterr().out.endswith("1 lessons, 5 exercises, 0 quiz questions, 0 problems\n")
