"""Every route, as each of six people, before and after the answers are released."""

import re
from pathlib import Path

import pytest
from django.db import transaction
from django.test import override_settings

from kschool.course.catalog import installed
from tests.figures import course as figures
from tests.learn import extras
from tests.permissions.markup import dangers, injected
from tests.permissions.routes import ALLOWED, ROLES, routes
from tests.permissions.walk import walk
from tests.permissions.world import World, mark

pytestmark = pytest.mark.django_db


def own(role):
    return {f"{role}_{what}" for what in ("name", "work", "comment")}


IN_CLASS = {"class", "title", "question", "hint", "teacher"}
SEEN = {
    "visitor": {"teacher"},
    "student": IN_CLASS | own("student") | {"student_private"},
    "classmate": IN_CLASS | own("classmate") | {"classmate_private"},
    "other": {"teacher", "class", "other_class", "other_private"},
    "assistant": IN_CLASS | own("student") | own("classmate") | {"answer", "future", "roster", "assistant_private"},
    "owner": IN_CLASS
    | own("student")
    | own("classmate")
    | {"answer", "future", "unassigned", "roster", "invitation", "owner_private"},
}
"""Exactly these marks. The walk holds the owner's invitation and the class's code, whose pages give their names."""
SEEN["student, afterwards"] = SEEN["student"] - {"hint"} | {"answer"}


@pytest.fixture(scope="module")
def walks(django_db_setup, django_db_blocker):
    lessons = override_settings(LESSON_DIRS=[Path(extras.__file__).parent / "lessons", figures.FOLDER])
    with django_db_blocker.unblock(), lessons, transaction.atomic():
        installed.cache_clear()
        world = World()
        made = {role: walk(world, role) for role in ROLES}
        world.release()
        made["student, afterwards"] = walk(world, "student")
        transaction.set_rollback(True)
    installed.cache_clear()
    return made


def test_every_route_is_known():
    assert {route.name for route in routes()} == {name for name in ALLOWED if not name.startswith("/")}


@pytest.mark.parametrize("role", ROLES)
def test_each_person_gets_through_exactly_their_routes(walks, role):
    passed = {visit.route for visit in walks[role] if not visit.refused}

    assert passed == {route for route in routes() if route.allows(role)}


@pytest.mark.parametrize("who", SEEN)
def test_a_refused_request_changes_nothing(walks, who):
    assert [(visit.request, visit.written) for visit in walks[who] if visit.refused and visit.written] == []


@pytest.mark.parametrize("who", SEEN)
def test_each_person_sees_their_own_and_nothing_else(walks, who):
    visits = [visit for visit in walks[who] if visit.route.name != "present:embed"]
    leaks = [(visit.request, visit.marks - SEEN[who]) for visit in visits if visit.marks - SEEN[who]]

    assert leaks == []
    assert set().union(*(visit.marks for visit in visits)) == SEEN[who]


@pytest.mark.parametrize("who", SEEN)
def test_whoever_holds_a_shares_token_sees_what_was_shared_and_nothing_else(walks, who):
    embedded = [visit.marks for visit in walks[who] if visit.route.name == "present:embed"]

    assert set().union(*embedded) == {"student_private"}


@pytest.mark.parametrize("route", ["classes:assignment", "classes:students", "classes:seat"])
def test_an_assistant_reads_these_pages_and_cannot_send_their_forms(walks, route):
    visits = [visit for visit in walks["assistant"] if visit.route.name == route]

    assert {(visit.request.split()[0], visit.response.status_code) for visit in visits} == {("GET", 200), ("POST", 403)}


def test_an_assistant_is_offered_nothing_that_they_are_refused(walks):
    refused = {visit.request.split()[1] for visit in walks["assistant"] if not visit.route.allows("assistant")}
    pages = [visit for visit in walks["assistant"] if visit.request.startswith("GET /classes/")]
    offered = {url for visit in pages for url in re.findall(r'(?:href|action)="(/[^"?]*)', visit.text)}

    assert offered & refused == set()


def test_a_hint_comes_only_when_it_is_asked_for_and_never_in_a_quiz(walks):
    [given] = [visit for visit in walks["student"] if "hint" in visit.marks]

    assert given.route.name == "classes:lesson"
    assert '"do": "hint"' in given.request


def test_where_a_predicted_pod_goes_is_told_only_afterwards(walks):
    def tells(who):
        about = [visit for visit in walks[who] if visit.request.split()[1].endswith("/lesson/guess/")]
        return {visit.request.split()[0] for visit in about if "Chosen" in visit.text}

    assert (tells("student"), tells("student, afterwards")) == (set(), {"GET", "POST"})


@pytest.mark.parametrize("who", SEEN)
def test_no_page_with_work_in_it_is_kept_for_the_next_person_at_the_computer(walks, who):
    pages = [
        visit for visit in walks[who] if visit.request.startswith("GET") and not visit.route.name.startswith("api:")
    ]
    private = [visit for visit in pages if visit.marks - {"teacher", "student_name", "classmate_name"}]

    assert [visit.request for visit in private if "no-store" not in visit.response.get("Cache-Control", "")] == []


@pytest.mark.parametrize("who", SEEN)
def test_script_tags_and_formulas_stay_text(walks, who):
    assert [(visit.request, found) for visit in walks[who] if (found := dangers(visit))] == []


@pytest.mark.parametrize("page", ["<p>{}</p>", '<a title="{}">', '<a href="javascript:{}">', "<a title={}>"])
def test_markup_would_be_noticed(page):
    assert injected(page.format(mark("name")))
