"""The pages whose scripts put text on the screen. tests/permissions reads all the others."""

from playwright.sync_api import expect

from tests.browser import workbench
from tests.learn.extras import extras  # noqa: F401
from tests.permissions.world import HOSTILE, World


def shows_as_text(page, selector):
    expect(page.locator(selector).filter(has_text=HOSTILE).first).to_be_attached()
    expect(page.locator("x-evil")).to_have_count(0)


def test_markup_stays_text_in_the_editor_the_terminal_and_the_studio(device, extras):  # noqa: F811
    world = World()
    page = device(world.student)
    page.goto("/playground/")
    shows_as_text(page, ".cm-content")
    workbench.write(page, f"'{HOSTILE}': 1\napiVersion: v1\nkind: Pod")
    page.locator(".cm-lintRange").first.hover()
    shows_as_text(page, ".cm-tooltip")
    workbench.run(page, f"kubectl get pod 'typed{HOSTILE}'")
    shows_as_text(page, "#wb-scrollback :text('not found')")

    page = device(world.owner)
    for name in ("story.en.md", "must.yaml"):
        page.goto(f"{world.homework.get_absolute_url()}files/{name}/")
        shows_as_text(page.frame_locator("iframe:visible").first, "main")
        expect(page.locator("x-evil")).to_have_count(0)
