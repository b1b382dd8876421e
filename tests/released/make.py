"""Keeps this release's database and an exported lesson. Run `pytest tests/released/make.py` once, when releasing."""

import gzip
import uuid
from datetime import date
from importlib.metadata import version
from pathlib import Path

from kschool.classes.grades.marks import exercises_of
from kschool.classes.models import Assignment, Class
from kschool.lti.models import Identity, Role
from kschool.present.models import Participation
from kschool.site import backups
from tests.classes.school import hours
from tests.permissions.world import World
from tests.practice.student import PREDICT, WRITE, practise
from tests.released.test_released import contents_of


def add_a_term(world):
    """These have no part in the walk of routes, but must open in later releases too."""
    seat = world.student.seat
    Class.objects.filter(pk=world.klass.pk).update(total_out_of=100, absence_is_zero=True)
    points = {next(iter(exercises_of(world.lesson))): 3}
    Assignment.objects.filter(pk=world.lesson.pk).update(weight=30, points=points, droppable=False)
    world.future.section_dates.create(section="Evening", opens=hours(48))
    for url in (PREDICT, WRITE):
        practise(world.student, f"{url}first/")
    world.student.user.learner.shares.update(title="Three nodes", caption="Where does it go?")
    Participation.objects.create(seat=seat, question=uuid.uuid4(), day=date(2027, 1, 2))
    identity = Identity.objects.create(issuer="https://lms.test", subject="1", user=world.student.user)
    member = world.course.members.create(identity=identity, role=Role.STUDENT, seat=seat)
    column = world.course.columns.create(assignment=world.quiz, url="https://lms.test/items/1")
    column.deliveries.create(member=member, points=1, out_of=5)


def test_keep_this_release(transactional_db, tmp_path):
    folder = Path(__file__).with_name(version("kschool"))
    folder.mkdir()
    world = World()
    world.release()
    add_a_term(world)
    database = backups.back_up(tmp_path / "database.sqlite3")
    lesson = world.owner.client.get(f"{world.homework.get_absolute_url()}export/")

    (folder / "database.sqlite3.gz").write_bytes(gzip.compress(database.read_bytes()))
    (folder / "contents.json").write_text(contents_of(database, tmp_path / "data"), encoding="utf-8")
    (folder / "lesson.zip").write_bytes(lesson.content)
    assert lesson.status_code == 200
