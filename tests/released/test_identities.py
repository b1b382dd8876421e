"""What 0.1.0 stored by name is found by identity."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.cli.test_serve import environment, kschool

READ = """
import json, django
django.setup()
from kschool.classes.grades.marks import exercises_of
from kschool.classes.models import Assignment
from kschool.studio.models import Draft

found = {"published": {draft.name: draft.is_published for draft in Draft.objects.all()}}
for assignment in Assignment.objects.all():
    edition, answered = assignment.edition, set(assignment.tasks.values_list("name", flat=True))
    newer = edition.newer(edition.author)
    found[edition.name] = [newer and newer.pk, len(answered), answered <= exercises_of(assignment).keys()]
print(json.dumps(found))
"""
DELETE_AND_REUSE_THE_NAME = """
update studio_edition set name = 'future' where name = 'unassigned';
delete from studio_version where draft_id = 3;
delete from studio_draftfile where draft_id = 3;
delete from studio_draft where id = 3;
update studio_draft set name = 'future' where name = 'unassigned';
"""


def test_answers_and_newer_versions_are_kept_but_a_reused_name_is_no_newer_version(tmp_path):
    backup, data = tmp_path / "backup.sqlite3", tmp_path / "data"
    backup.write_bytes(gzip.decompress((Path(__file__).parent / "0.1.0" / "database.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(backup)) as database:
        database.executescript(DELETE_AND_REUSE_THE_NAME)
    assert kschool(data, "restore", backup).returncode == 0

    variables = environment(data, DJANGO_SETTINGS_MODULE="kschool.settings")
    found = json.loads(
        subprocess.check_output([sys.executable, "-c", READ], env=variables, cwd=Path(__file__).parents[2])
    )

    assert found == {
        "published": {"homework": True, "exam": True, "future": True},
        "homework": [5, 5, True],
        "exam": [6, 5, True],
        "future": [None, 0, True],
    }
