from datetime import timedelta

import pytest
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.forms.models import model_to_dict
from django.utils import timezone

from kschool.accounts.models import Learner
from kschool.accounts.session_store import SessionStore
from kschool.learn.models import Snapshot, Submission, Task
from kschool.site import rows


@pytest.fixture
def task(db):
    snapshot = Snapshot.objects.create(digest="d", text="100% 'text'")
    values = {"room": "音乐"}
    return Task.objects.create(learner=Learner.objects.create(), snapshot=snapshot, seed=1, name="a", values=values)


def test_a_row_is_read_as_a_queryset_reads_it(task):
    found = rows.first(Task, learner=task.learner_id, name="a", handed_in=False)

    assert repr(model_to_dict(found)) == repr(model_to_dict(Task.objects.get()))
    assert not found._state.adding
    assert rows.first(Task, learner=task.learner_id, name="a' OR ''='") is None


def test_an_update_changes_only_the_rows_that_match(task):
    changes = {"draft": {"picked": ["%s"]}, "updated": timezone.now() + timedelta(days=1)}

    assert rows.update(Task, {"hints": 3}, id=task.pk, revision=1) == 0
    assert rows.update(Task, changes, id=task.pk, revision=0) == 1
    assert Task.objects.values("draft", "updated", "hints").get() == changes | {"hints": 0}

    rows.update(Task, {"draft": None}, id=task.pk)
    assert Task.objects.filter(draft__isnull=True).exists()


def test_related_rows_come_in_their_order_and_need_no_query_if_prefetched(task, django_assert_num_queries):
    for number in (2, 1):
        Submission.objects.create(task=task, number=number, snapshot=task.snapshot, seed=1, document={})
    prefetched = Task.objects.prefetch_related("submissions").get()

    with django_assert_num_queries(1):
        for each in (task, prefetched):
            assert [(one.number, one.task) for one in rows.related(each, "submissions")] == [(1, task), (2, task)]


@pytest.mark.django_db
def test_a_session_of_djangos_own_store_lasts_until_it_expires():
    stored = db.SessionStore()
    stored["learner"] = "x"
    stored.save()
    assert SessionStore(stored.session_key)["learner"] == "x"

    Session.objects.update(expire_date=timezone.now())
    expired = SessionStore(stored.session_key)
    assert (expired.load(), expired.session_key) == ({}, None)
