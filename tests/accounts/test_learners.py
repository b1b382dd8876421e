from datetime import timedelta

import pytest
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import call_command
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from kschool.accounts.learners import learner_of
from kschool.accounts.models import Learner, User
from kschool.workbench.models import Work
from tests.workbench.pages import Page

pytestmark = pytest.mark.django_db


@pytest.fixture
def visit(rf):
    def make(user=None, session=None):
        request = rf.get("/")
        request.user, request.session = user or AnonymousUser(), session or SessionStore()
        return request

    return make


def days_ago(days):
    return timezone.localdate() - timedelta(days)


def test_looking_stores_nothing(visit, django_assert_num_queries):
    request = visit()

    with django_assert_num_queries(0):
        assert learner_of(request) is None
    assert not request.session.modified


def test_a_visitor_keeps_their_learner_and_nobody_else_gets_it(visit):
    request = visit()

    learner = learner_of(request, create=True)

    assert learner_of(visit(session=request.session)) == learner
    assert learner_of(visit(), create=True) != learner


def test_a_user_is_the_same_learner_on_every_device(visit):
    user = User.objects.create_user("li-si")

    assert learner_of(visit(user), create=True) == learner_of(visit(user)) == user.learner


def test_a_session_does_not_open_a_learner_who_now_has_an_account(visit):
    request = visit()
    learner_of(request, create=True)
    Learner.objects.update(user=User.objects.create_user("li-si"))

    assert learner_of(request) is None


def test_coming_back_renews_the_work_and_the_cookie(visit):
    request = visit()
    learner_of(request, create=True)
    Learner.objects.update(last_seen=days_ago(100))
    request.session.modified = False

    learner_of(request)

    assert Learner.objects.get().last_seen == days_ago(0)
    assert request.session.modified


def test_only_anonymous_learners_long_away_expire():
    Learner.objects.create(last_seen=days_ago(181))
    recent = Learner.objects.create(last_seen=days_ago(180))
    member = Learner.objects.create(last_seen=days_ago(999), user=User.objects.create_user("li-si"))

    call_command("expire")

    assert set(Learner.objects.all()) == {recent, member}


def test_a_newcomers_retry_after_a_failure_or_a_lost_answer_makes_one_learner(monkeypatch):
    def fail(*_arguments, **_changes):
        raise OperationalError("database or disk is full")

    page = Page(client=Client(raise_request_exception=False, headers={"Page-Id": "1-2-3-4"}))

    def send():
        page.sequence = page.state["revision"] = 0
        return page.edit("# mine")

    with monkeypatch.context() as disk:
        disk.setattr(Work, "save_revision", fail)
        assert "not saved" in send().text
    send()
    del page.client.cookies["kschool_session"]

    assert [send().status_code, send().status_code] == [429, 200]
    assert Learner.objects.get().works.get().timeline.texts["pod.yaml"] == "# mine"
