"""Figures, by keyboard and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible
from tests.figures.course import LESSON, course  # noqa: F401

pytestmark = pytest.mark.usefixtures("course")


def test_the_keyboard_moves_every_control_and_keeps_its_place(page):
    page.goto(f"{LESSON}switches/")
    caption = page.locator("#figure-caption")
    page.get_by_role("switch", name="tolerations").press("Space")
    expect(caption).to_have_text("She moves in with 1000m.")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(caption).to_have_text("She moves in with 3000m.")
    page.keyboard.press("ArrowRight")
    expect(caption).to_have_text("Too big.")
    page.keyboard.press("Home")
    page.get_by_role("switch", name="tolerations").press("Space")
    expect(caption).to_have_text("Too loud.")
    page.get_by_role("radio", name="NoSchedule", exact=True).press("ArrowRight")
    expect(caption).to_have_text("She moves in with 1000m.")
    assert_accessible(page)


def test_a_play_steps_on_a_phone_and_owns_up_to_a_lost_connection(new_page, console_errors):
    page = new_page(viewport={"width": 390, "height": 800}, has_touch=True)
    page.goto(f"{LESSON}play/")
    page.get_by_role("button", name="Next step").tap()
    expect(page.locator("#figure-caption")).to_have_text("Every room is refused.")
    page.context.set_offline(True)
    page.get_by_role("button", name="Next step").tap()
    expect(page.get_by_role("alert")).to_be_visible()
    page.context.set_offline(False)
    console_errors.clear()
    page.get_by_role("button", name="Try again").tap()

    expect(page.locator("#figure-caption")).to_have_text("She takes a seat.")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert_accessible(page)
