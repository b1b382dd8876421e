"""The workbench as another app embeds it."""

from dataclasses import replace

import pytest
from django.urls import path
from django.utils.html import format_html

from kschool import urls
from kschool.engine.steps import Command
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.models import Work
from kschool.workbench.replay import replay
from kschool.workbench.timeline import File, Start, Timeline
from kschool.workbench.views import serve
from tests.builders import node, pod, text
from tests.workbench.pages import Page, seats, stored

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]

START = Timeline.of(Start("# a secret\n" + text(node("a", {"disk": "ssd"}))), [File("pod.yaml", text(pod("li-si")))])
PENDING = text(pod("li-si", nodeSelector={"disk": "hdd"}))
embedded = {}
urlpatterns = [
    path("exercise/", lambda request: serve(request, embedded["bench"], "workbench/page.html", {})),
    *urls.urlpatterns,
]


def embed(fragments=None, **permissions):
    embedded["bench"] = WorkbenchConfig("exercise", START, Permissions(**permissions), fragments)
    return Page("/exercise/")


def count_pending(timeline):
    return {"goals": format_html("{} waiting", len(replay(timeline).simulation.cluster.pods_on(None)))}


def test_the_apps_fragments_come_with_each_update():
    page = embed(count_pending)

    page.edit(PENDING)

    assert '<hx-partial id="goals" hx-swap="innerMorph">1 waiting</hx-partial>' in page.html


FORBIDDEN = {
    "editing a read-only cluster": ({"cluster": "read"}, {"texts": {"cluster.yaml": ""}}),
    "editing a hidden configuration": ({"scheduler": "hidden"}, {"texts": {"scheduler.yaml": "#"}}),
    "editing a locked file": ({"locked": {"pod.yaml"}}, {"texts": {"pod.yaml": ""}}),
    "deleting a locked file": ({"locked": {"pod.yaml"}}, {"action": "close", "name": "pod.yaml"}),
    "typing into a new file": ({"new_files": False}, {"texts": {"new.yaml": PENDING}}),
    "switching to manual": ({"new_files": False}, {"action": "mode", "name": "pod.yaml"}),
    "waiting": ({"clock": False}, {"action": "wait", "seconds": 5}),
    "a hidden terminal": ({"terminal": "hidden"}, {"action": "command", "line": "kubectl get pods"}),
    "a command with no outcome": ({"outcome": False}, {"action": "command", "line": "kubectl get pods"}),
    "editing a replay": ({"read_only": True}, {"texts": {"pod.yaml": ""}}),
    "waiting after the deadline": ({"closed": "Too late."}, {"action": "wait", "seconds": 5}),
}


@pytest.mark.parametrize(("permissions", "request_"), FORBIDDEN.values(), ids=list(FORBIDDEN))
def test_the_server_enforces_the_permissions(permissions, request_):
    page = embed(**permissions)

    response = page.post(**request_)

    assert response.status_code == 422 or page.state["refused"]
    assert not Work.objects.exists()


@pytest.mark.parametrize(
    ("permissions", "line"),
    [
        ({"terminal": "read"}, "kubectl cordon a"),
        ({"clock": False}, "sleep 60"),
        ({"new_files": False}, "kubectl get pods -o yaml > pods.yaml"),
        ({"locked": {"pod.yaml"}}, "kubectl get pods > pod.yaml"),
        ({}, "kubectl get nodes -o yaml > cluster.yaml"),
    ],
)
def test_the_terminal_is_no_way_around_the_permissions(permissions, line):
    embed(**permissions).run(line)

    assert not stored().scrollback[0].ok
    assert replace(stored(), scrollback=()) == START


def test_a_hidden_tab_never_reaches_the_browser():
    page = embed(cluster="hidden")
    assert "a secret" not in page.html

    page.run("cat cluster.yaml")
    assert "a secret" not in page.html


def test_withheld_fixes_are_neither_shown_nor_applied():
    page = embed(fixes=False)

    page.edit(PENDING, selection="detail=fixes")
    assert "data-fix" not in page.html

    page.post("fix", pod="default/li-si", index=0)
    assert seats(stored()) == {"li-si": None}


def test_a_withheld_outcome_shows_syntax_problems_and_nothing_that_the_steps_did():
    page = embed(outcome=False)

    page.edit(text(pod("li-si", priorityClassName="missing"), pod("wang-wu")), at=1)
    assert page.problems() == []
    assert "wang-wu" not in page.html.partition("wb-state")[0]

    page.edit("kind: [")
    assert page.problems()


def test_a_withheld_outcome_still_shows_the_steps_that_set_the_scene():
    start = replace(START, steps=(Command("kubectl label node a teacher=wang"), *START.steps))
    embedded["bench"] = WorkbenchConfig("exercise", start, Permissions(outcome=False))

    page = Page("/exercise/")

    assert "teacher=wang" in page.text
    assert "default/li-si" not in page.html


def test_after_the_deadline_the_stored_work_is_shown_and_cannot_change():
    page = embed()
    page.edit(PENDING)
    embed(closed="The deadline has passed.")

    response = page.edit("")

    assert (response.status_code, response.json()) == (422, {"refusal": "The deadline has passed."})
    assert Page("/exercise/", page.client).texts["pod.yaml"] == PENDING


def test_a_replay_can_be_questioned_and_stores_nothing():
    page = embed(read_only=True)

    page.run("kubectl get pods")

    assert "Running" in page.text
    assert not Work.objects.exists()
