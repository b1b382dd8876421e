"""What an instructor does in the studio."""

from playwright.sync_api import expect

from tests.browser.pages import open_with


def start(page, title, blank="Write YAML", kind="Quiz", languages="English"):
    """Ends in the editor of the first question or screen."""
    page.goto("/studio/")
    page.get_by_label("Title").fill(title)
    page.get_by_label(kind, exact=True).check()
    page.get_by_label(languages, exact=True).check()
    open_with(page.get_by_role("button", name="Create"))
    open_with(page.get_by_role("button", name=blank))
    passes(page)


def reopen(page, title, question):
    page.goto("/studio/")
    open_with(page.get_by_role("link", name=title))
    open_with(page.get_by_role("link", name=question))
    passes(page)


def field(page, label, index=0):
    return page.locator("#form").get_by_label(label, exact=True).nth(index)


def saved(page):
    expect(page.locator("main")).to_have_attribute("data-status", "saved")


def passes(page):
    saved(page)
    expect(page.locator("#verdict:not([aria-busy]) .success")).to_be_visible()


def publish(page, version=1):
    open_with(page.get_by_role("button", name="Publish"))
    expect(page.get_by_text(f"Version {version} is published")).to_be_visible()
