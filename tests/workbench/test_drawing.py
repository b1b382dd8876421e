"""A drawing is remembered, and that changes nothing but time."""

import re

import pytest
from django.test import Client

from kschool.engine.caching import clear_caches
from kschool.workbench import drawing
from tests.builders import pod, text
from tests.workbench.pages import Page

pytestmark = pytest.mark.django_db
STUCK = text(pod("web", nodeSelector={"disk": "none"}))


def test_a_text_that_cannot_be_applied_draws_no_board(monkeypatch):
    page = Page()
    page.edit(STUCK)
    monkeypatch.setattr(drawing, "render_board", None)

    page.edit(f"{STUCK}  nodeNa")

    assert "Why Pending?" in page.text
    assert "the last board that worked" in page.text


def visit(language, before_each):
    client = Client(headers={"Accept-Language": language})
    page, seen = Page(client=client), []
    for action in (
        lambda: page.edit(STUCK),
        lambda: page.post(look="plain"),
        lambda: page.post(selection="detail=fixes"),
        lambda: page.post("mode", name="pod.yaml", selection="detail=fixes"),
        lambda: page.post(selection="node=node1"),
        lambda: page.post(selection="ask=menu"),
        lambda: page.run("kubectl label node node1 disk=none"),
        lambda: page.post(at=1),
        lambda: page.post("undo"),
        lambda: page.edit(f"{STUCK}  nodeNa"),
        lambda: page.post(selection="detail=fixes"),
    ):
        before_each()
        action()
        seen.append(re.sub(r"\s+", " ", page.html))
    return seen


def test_each_answer_is_the_same_with_and_without_the_caches():
    warm = [visit(language, lambda: None) for language in ("en", "zh-hans", "en")]

    assert warm == [visit(language, clear_caches) for language in ("en", "zh-hans", "en")]
    assert warm[0] != warm[1]
