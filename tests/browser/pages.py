"""What anyone does on any page."""

from axe_playwright_python.sync_playwright import Axe


def open_with(control):
    """Click a control that loads a page, and return once that page has loaded and its scripts have run.

    A click alone need not wait. What follows it could then act on the old page, or be cut short by the new one.
    """
    frame = control.element_handle().owner_frame()
    with frame.expect_navigation():
        control.click()


def press(page, name):
    open_with(page.locator("main").get_by_role("button", name=name, exact=True))


def follow(page, name):
    open_with(page.locator("main").get_by_role("link", name=name).first)


def assert_accessible(page, context=None):
    results = Axe().run(page, context)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
