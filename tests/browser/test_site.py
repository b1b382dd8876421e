import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, open_with

PLACE = "/playground/?from=here"


def test_the_language_follows_the_browser_until_it_is_switched(new_page, live_server):
    page = new_page(locale="zh-CN")
    page.goto(PLACE)
    expect(page.locator("html")).to_have_attribute("lang", "zh-hans")

    open_with(page.get_by_role("button", name="English"))

    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.url == live_server.url + PLACE


def test_the_theme_is_remembered(new_page):
    page = new_page(color_scheme="dark")
    page.goto(PLACE)

    page.get_by_role("button", name="Dark theme", pressed=True).click()
    page.reload()

    expect(page.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_error_page_is_accessible(new_page, console_errors, scheme):
    page = new_page(color_scheme=scheme)

    page.goto("/nowhere")

    assert "404" in console_errors.pop()
    assert_accessible(page)


def test_the_api_can_be_tried_from_its_documentation(page):
    page.goto("/api/v1/docs")

    page.get_by_role("button", name="Try it out").first.click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text("Deployment/web")


def test_a_policy_violation_is_noticed(page, console_errors):
    page.goto("/api/v1/docs")

    with page.expect_console_message():
        page.evaluate("document.body.setAttribute('style', 'color: red')")

    assert "Content Security Policy" in console_errors.pop()
