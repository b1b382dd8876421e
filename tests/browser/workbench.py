"""What a student does on a workbench page."""

from playwright.sync_api import expect

expect.set_options(timeout=15_000)


def saved(page):
    page.evaluate(
        """async () => {
            const { workbench } = await import(document.querySelector("script[src$='workbench/main.js']").src);
            await workbench.saved();
        }"""
    )


def editor(page, tab="pod.yaml"):
    return page.locator(f"[data-editor='{tab}'] .cm-content")


def write(page, text, tab="pod.yaml"):
    """Replace the whole text, as pasting does."""
    editor(page, tab).press("Control+a")
    page.keyboard.insert_text(text)


def retype(page, line, erase, text):
    """Click the line that holds `line`, rub out the word `erase` at its end, and type `text` key by key."""
    editor(page).locator(".cm-line", has_text=line).click()
    page.keyboard.press("End")
    for _ in erase:
        page.keyboard.press("Backspace")
    page.keyboard.type(text)


def prompt(page):
    return page.locator("#wb-terminal textarea")


def run(page, line):
    """Returns the command's place in the scrollback."""
    prompt(page).fill(line)
    prompt(page).press("Enter")
    saved(page)
    return page.locator(".wb-exchange").last


def pod_at(page, node, name="web"):
    """`node` None is the corridor."""
    place = page.locator(f"[data-room='{node}']" if node else "#corridor")
    return place.locator(f".pod[data-address='default/{name}']")
