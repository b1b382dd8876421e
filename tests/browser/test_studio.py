import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from kschool.accounts.models import User
from kschool.studio import library
from kschool.studio.models import DraftFile
from tests.browser import workbench
from tests.browser.pages import open_with
from tests.browser.studio import field, passes, publish, saved, start
from tests.classes.school import Person


@pytest.fixture
def page(device):
    return device(Person("wang", is_instructor=True))


def stored():
    return DraftFile.objects.get(name="question.yaml").text


def source(page):
    page.get_by_role("button", name="YAML", exact=True).click()
    return workbench.editor(page, "question.yaml")


def test_an_exercise_is_written_with_the_form_the_board_and_the_yaml(page):
    start(page, "Week one")
    preview = page.frame_locator("iframe:not(.loading)")
    source(page).press("Control+Home")
    page.keyboard.type("# Mine\n")
    page.get_by_role("button", name="Form").click()
    saved(page)
    field(page, "Title").fill("Only with Wang")
    expect(preview.get_by_role("heading", name="Only with Wang")).to_be_visible()
    expect(field(page, "Title")).to_be_focused()

    open_with(page.get_by_role("link", name="Build it on the board"))
    page.locator("[data-action=node]").click()
    page.locator("#wb-node").get_by_role("button", name="Run").click()
    workbench.run(page, "kubectl label node node1 teacher=wang")
    open_with(page.get_by_role("button", name="Use this cluster"))
    expect(field(page, "Labels", 3)).to_have_value("teacher=wang")
    expect(page.locator("#verdict")).to_contain_text("This answer should pass")

    page.get_by_role("button", name="Show where").click()
    expect(field(page, "In place of the # ... line")).to_be_focused()
    what_if = page.get_by_role("group", name="this happens before the answer")
    what_if.get_by_text("Add a step").click()
    what_if.get_by_role("button", name="Close a node").click()
    expect(field(page, "Command", 1)).to_be_focused()
    field(page, "Command", 1).fill("kubectl cordon node1")
    passes(page)
    assert Axe().run(page, options={"iframes": False}).response["violations"] == []
    expect(source(page)).to_contain_text("# Mine")

    publish(page)
    question = library.pin(User.objects.get(), "week-one").unit.exercises[0].question()
    assert [step.line for step in question.goals[1].before] == ["kubectl cordon room-2", "kubectl cordon node1"]


def test_a_removal_can_be_undone_and_a_taken_name_is_refused(page):
    start(page, "Week one")
    before = stored()

    page.get_by_role("button", name="Remove").first.click()
    expect(field(page, "Name")).to_have_value("room-2")
    page.get_by_role("button", name="Undo").click()
    expect(field(page, "Name")).to_have_value("room-1")
    field(page, "Name").fill("room-2")

    expect(page.get_by_text("room-2 is given twice.")).to_be_visible()
    assert stored() == before


def test_a_second_tab_meets_a_conflict_and_loses_nothing(page, console_errors):
    start(page, "Week one", "Single choice")
    other = page.context.new_page()
    other.goto(page.url)
    field(page, "Title").fill("First tab")
    saved(page)

    field(other, "Title").fill("Second tab")
    other.get_by_role("button", name="Load the other version").click()
    expect(field(other, "Title")).to_have_value("First tab")
    assert "First tab" in stored()

    other.get_by_role("button", name="Undo").click()
    expect(field(other, "Title")).to_have_value("Second tab")
    saved(other)
    assert "Second tab" in stored()
    assert all("409" in error for error in console_errors)
    console_errors.clear()


def test_typing_survives_a_lost_connection_and_a_reload(page, console_errors):
    start(page, "Week one", "Single choice")
    page.route("**/save/", lambda route: route.abort())
    field(page, "Title").fill("Typed offline")
    expect(page.get_by_text("The server is not answering")).to_be_visible()

    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    page.unroute("**/save/")

    expect(field(page, "Title")).to_have_value("Typed offline")
    assert "Typed offline" in stored()
    assert all("ERR_FAILED" in error for error in console_errors)
    console_errors.clear()


def test_broken_yaml_is_kept_and_mended(page):
    start(page, "Week one", "Single choice")
    source(page).press("Control+End")
    page.keyboard.type("oops: [")
    expect(page.locator("#verdict")).to_contain_text("Not valid YAML")

    page.reload()
    page.get_by_role("button", name="Edit it in the YAML").click()
    source(page).press("Control+End")
    page.keyboard.press("Shift+Home")
    page.keyboard.press("Delete")

    passes(page)
    page.get_by_role("button", name="Form").click()
    expect(field(page, "Title")).to_have_value("The label goes")


def test_one_click_adds_the_what_if_that_catches_a_near_miss(page):
    start(page, "Week one")
    weakened = (
        stored().replace("  room-3: {}\n", "").replace("    also: [{selects: zhang-san, on: teacher=wang}]\n", "")
    )
    DraftFile.objects.filter(name="question.yaml").update(text=weakened)
    page.reload()
    add = page.get_by_role("button", name="It is wrong: add the what-if")
    expect(add).to_be_visible()

    add.click()

    saved(page)
    expect(page.get_by_text("No near miss was found.")).to_be_visible()
    assert "could_use: zhang-san" in stored()
