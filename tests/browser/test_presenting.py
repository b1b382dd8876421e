"""A lecturer presents with a clicker."""

from playwright.sync_api import expect

from tests.browser.workbench import pod_at, retype

PROJECTOR = {"width": 1280, "height": 720}


def test_the_playground_stays_editable_and_the_clicker_steps_through_the_cycle(new_page):
    page = new_page(viewport=PROJECTOR)
    page.goto("/playground/")
    page.get_by_role("button", name="Present").click()
    assert page.locator(".cm-line").first.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 20
    retype(page, "disk:", "hdd", "tape")
    expect(pod_at(page, None)).to_be_visible()

    page.keyboard.press("PageDown")
    expect(page.locator("#why-track li").first.locator("[aria-current]")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator("#why-track li").nth(1).locator("[aria-current]")).to_be_visible()
    page.get_by_role("button", name="YAML", exact=True).click()
    expect(page.locator("#wb-editors")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Lessons")).to_be_visible()


def test_the_clicker_goes_from_screen_to_screen_still_presenting(new_page):
    page = new_page(viewport=PROJECTOR)
    page.goto("/lessons/04-must/")
    first = page.url
    page.get_by_role("button", name="Present").click()
    while page.locator("#figure-next[aria-disabled=false]").count():
        step = int(page.locator("[name=step]:checked").input_value())
        page.keyboard.press("PageDown")
        expect(page.locator(f"[name=step][value='{step + 1}'][checked]")).to_be_attached()  # The server has drawn it.
    with page.expect_navigation():
        page.keyboard.press("PageDown")

    assert page.url != first
    expect(page.locator("#present-bar")).to_be_visible()
