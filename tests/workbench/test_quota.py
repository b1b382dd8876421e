"""Long texts are stored once, and work outside classes never takes a class's room."""

import shutil

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from kschool.accounts.models import Learner
from kschool.engine.caching import clear_caches
from kschool.learn.models import Submission
from kschool.workbench import presets, quota
from kschool.workbench.models import Share, Work
from kschool.workbench.texts import Text
from tests.classes.school import RIGHT, School
from tests.learn.extras import LESSON, Visitor, extras  # noqa: F401
from tests.workbench.pages import Page

pytestmark = pytest.mark.django_db

CLUSTER = presets.timeline_of(presets.DEFAULT).start.cluster


def large(letter, size=100_000):
    return f"{CLUSTER}# {letter * size}\n"


def visit(url="/playground/"):
    return Page(url, Client(headers={"Page-User": ""}))


def test_links_and_copies_of_a_large_cluster_store_it_once_until_the_last_goes():
    author = visit()
    author.edit(large("宿"), "cluster.yaml")
    for number in range(3):
        author.edit(f"# {number}")
        author.client.post("/playground/three-nodes/shares/")
    link = Share.objects.first().get_absolute_url()
    reader = visit(link)
    reader.edit("# mine")

    assert (Share.objects.count(), Text.objects.count()) == (3, 1)
    assert max(len(row.document) for row in (*Work.objects.all(), *Share.objects.all())) < 5000

    Share.objects.first().learner.delete()
    reader.edit(CLUSTER, "cluster.yaml")
    clear_caches()
    reader.post("reset")
    assert Page(link, reader.client).texts["cluster.yaml"] == large("宿")
    Learner.objects.all().delete()
    assert not Text.objects.exists()


def test_typing_in_a_large_cluster_leaves_no_old_versions():
    page = visit()
    for number in range(3):
        page.edit(f"{large('x')}# {number}", "cluster.yaml")

    assert Text.objects.count() == 1


def test_an_edit_beside_a_large_cluster_is_one_small_write():
    page = visit()
    page.edit(large("x"), "cluster.yaml")
    page.edit("# 1")

    with CaptureQueriesContext(connection) as queries:
        page.edit("# 2")

    assert [query["sql"].split()[0] for query in queries] == ["SELECT", "SELECT", "SELECT", "UPDATE"]
    assert len(queries[-1]["sql"]) < 5000


def test_a_learner_past_their_limit_is_told_and_can_make_room(monkeypatch):
    monkeypatch.setattr(quota, "LEARNER_BYTES", 150_000)
    first = visit()
    first.edit(large("x"), "cluster.yaml")
    second = Page("/playground/gpu-pool/", first.client)

    assert "outside your classes" in second.edit(large("y"), "cluster.yaml").json()["refusal"]
    assert visit().edit(large("y"), "cluster.yaml").status_code == 200

    monkeypatch.setattr(quota, "LEARNER_BYTES", 50_000)
    assert first.edit(CLUSTER, "cluster.yaml").status_code == 200
    assert second.edit("# fits").status_code == 200


def test_large_work_leaves_half_of_the_room_for_small(settings):
    settings.PERSONAL_WORK_BYTES = 300_000
    assert visit().edit(large("x"), "cluster.yaml").status_code == 200

    assert "no room" in visit().edit(large("y"), "cluster.yaml").json()["refusal"]
    assert visit().edit("# small").status_code == 200


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's disk is out of sight")
def test_the_last_of_the_disk_is_not_for_visitors(monkeypatch):
    nearly_full = shutil.disk_usage(".")._replace(free=1 << 20)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: nearly_full)
    page = visit()

    assert "no room" in page.edit("# mine").json()["refusal"]
    assert "no room" in page.client.post("/playground/three-nodes/shares/").text


def test_a_class_works_on_when_nothing_else_has_room(extras, settings):  # noqa: F811
    school = School()
    ming, lesson, quiz = school.student(), school.assign("90-extras"), school.assign()
    exercises = [f"{lesson.get_absolute_url()}lesson/must/", ming.question(ming.start(quiz), "must")]
    settings.PERSONAL_WORK_BYTES = 0

    for exercise in exercises:
        ming.fill(exercise, RIGHT)
    ming.do(exercises[0], "check")

    assert (Work.objects.filter(size=None).count(), Submission.objects.count()) == (2, 1)
    assert Page(client=ming.client).edit("# mine").status_code == 413


def test_answers_outside_a_class_count_toward_the_limit(extras, monkeypatch):  # noqa: F811
    monkeypatch.setattr(quota, "LEARNER_BYTES", 100_000)
    visitor, exercise = Visitor(), f"{LESSON}must/"
    visitor.fill(exercise, RIGHT)
    page = Page(exercise, visitor.client)
    [(tab, answer)] = [(tab, text) for tab, text in page.texts.items() if RIGHT in text]

    for number in range(4):
        page.edit(f"{answer}\n# {str(number) * 25_000}", tab)
        visitor.do(exercise, "check")

    assert 0 < Submission.objects.count() < 4
