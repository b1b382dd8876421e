"""The course's pages, on the small course of tests/learn."""

import pytest
from playwright.sync_api import expect

from tests.browser.lessons import order_shown
from tests.browser.pages import assert_accessible, open_with
from tests.browser.workbench import editor, pod_at, retype, write
from tests.learn.extras import LESSON, QUIZ, extras  # noqa: F401

pytestmark = pytest.mark.usefixtures("extras")


def test_a_newcomer_reaches_an_editor_in_one_click_and_a_language_switch_keeps_their_place(page):
    page.goto("/")
    page.get_by_role("radio", name="sun").click()
    expect(pod_at(page, None, "zhang-san")).to_be_visible()
    open_with(page.get_by_role("link", name="Edit your first pod"))
    retype(page, "# ...", "# ...", "nodeSelector: {teacher: wang}")
    expect(page.locator(".goals .is-met")).to_have_count(2)

    open_with(page.get_by_role("button", name="中文"))

    expect(page.get_by_role("button", name="检查")).to_be_visible()
    expect(editor(page)).to_contain_text("teacher: wang")


def test_a_dragged_order_survives_a_lost_connection_and_a_reload(page, console_errors):
    page.goto(f"{LESSON}stages/")
    first, *others = order_shown(page)
    page.context.set_offline(True)
    page.locator(".order li").first.drag_to(page.locator(".order li").last, target_position={"x": 60, "y": 36})
    expect(page.locator("[data-when=offline]")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("[data-when=offline]")).to_be_hidden()
    page.reload()

    assert order_shown(page) == [*others, first]
    assert all("ERR_INTERNET_DISCONNECTED" in error for error in console_errors)
    console_errors.clear()


def test_the_converter_follows_typing(page):
    page.goto(f"{LESSON}convert/")
    write(page, "services: {shop: {image: nginx, scale: 4}}", "docker-compose.yml")

    expect(page.locator("#manifests")).to_contain_text("replicas: 4")
    expect(page.locator("#board .pod")).to_have_count(4)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(new_page, theme):
    page = new_page(color_scheme=theme, reduced_motion="reduce")
    screens = [f"{LESSON}{name}/" for name in ("look", "guess", "stages", "tick", "convert")]
    for url in ("/", "/lessons/", *screens, f"{QUIZ}summary/", f"{LESSON}must/"):
        page.goto(url)
        assert_accessible(page)
    page.get_by_role("button", name="Hint 1 of 2").click()
    expect(page.locator(".hint")).to_have_count(1)
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator(".marking")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Show me").last.click()
    page.wait_for_url("**goal=2")
    assert_accessible(page)
