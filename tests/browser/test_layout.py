"""The workbench on a laptop's short window, and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import open_with
from tests.browser.workbench import editor, prompt, run, saved, write
from tests.engine.importing.exports import REAL

FILL_IN = "/lessons/04-must/not-that-teacher/"
PREDICT = "/lessons/04-must/which-room/"
COMMANDS = "/lessons/10-moving-out/empty-the-room/"

BOXES_AFTER_INDENTATION = """(line) => {
    const range = document.createRange();
    range.selectNodeContents(line);
    range.setStartAfter(line.querySelector(".cm-indentation"));
    const lineTop = line.getBoundingClientRect().top;
    return [...range.getClientRects()].map(({ left, top }) => ({ left, top: top - lineTop }));
}"""
IS_UNCOVERED = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


@pytest.fixture
def laptop(new_page):
    return new_page(viewport={"width": 1280, "height": 680}, reduced_motion="reduce")


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 700}, has_touch=True, reduced_motion="reduce")


def assert_on_screen(locator):
    expect(locator).to_be_in_viewport(ratio=0.95)
    assert locator.evaluate(IS_UNCOVERED)


def size(page, selector, side):
    return page.locator(selector).first.bounding_box()[side]


def test_typing_fills_the_blank_at_once_and_the_terminal_waits_until_it_is_wanted(laptop):
    laptop.goto(FILL_IN)
    expect(editor(laptop, "li-si.yaml")).to_be_focused()
    assert_on_screen(laptop.locator(".cm-blank"))
    assert size(laptop, "#wb-terminal", "height") < 50
    assert size(laptop, "#why", "height") > 250
    expect(laptop.locator("#wb-time")).to_have_count(0)

    laptop.keyboard.insert_text("- {key: teacher, operator: Exists}")

    expect(laptop.locator(".room .pod")).to_have_count(1)
    expect(laptop.locator(".cm-blank")).to_have_count(0)
    expect(run(laptop, "kubectl get pods")).to_be_visible()


@pytest.mark.parametrize("exercise", ["14-inside/still-scattered", "15-large-school/less-walking"])
def test_the_cursor_finds_a_blank_or_an_error_in_the_schedulers_file(laptop, exercise):
    laptop.goto(f"/lessons/{exercise}/")

    expect(editor(laptop, "scheduler.yaml")).to_be_focused()


def test_a_question_without_a_file_gives_its_room_to_the_board(laptop, phone):
    for page in (laptop, phone):
        page.goto("/lessons/10-moving-out/no-answer/")
        expect(page.locator("main")).to_contain_class("is-ready")

    expect(editor(laptop, "cluster.yaml")).to_be_hidden()
    assert size(phone, "#board", "y") < size(phone, ".wb-code", "y")
    laptop.get_by_role("button", name="Editor", exact=True).click()
    expect(editor(laptop, "cluster.yaml")).to_be_visible()


def test_a_task_of_commands_leaves_room_to_read_its_file(laptop):
    laptop.goto("/lessons/02-labels/change-of-mind/")

    assert_on_screen(editor(laptop, "zhang-san.yaml").locator(".cm-line", has_text="teacher: wang"))


def test_a_task_of_commands_starts_in_the_terminal_and_gets_a_clock_when_time_matters(laptop):
    laptop.goto(COMMANDS)
    expect(prompt(laptop)).to_be_focused()
    expect(laptop.locator(".room .pod-name").first).to_contain_text("choir")
    expect(laptop.locator("#wb-time")).to_have_count(0)

    run(laptop, "sleep 10")

    expect(laptop.locator("#wb-time")).to_have_text("0:10")


@pytest.mark.parametrize("value", ["word " * 30, "x" * 150])
def test_a_long_line_wraps_under_its_own_indentation(laptop, value):
    laptop.goto("/playground/")
    write(laptop, f"metadata:\n        {value}\n")

    first, *others = editor(laptop).locator(".cm-line").nth(1).evaluate(BOXES_AFTER_INDENTATION)

    wrapped = [box for box in others if box["top"] > first["top"]]
    assert first["top"] < 10
    assert wrapped
    assert all(box["left"] > first["left"] for box in wrapped)


def test_a_predictions_board_fills_its_pane(laptop):
    laptop.goto(PREDICT)
    expect(laptop.locator("main")).to_contain_class("is-ready")

    assert 0.7 < size(laptop, ".floor", "height") / size(laptop, "#board", "height") <= 1


def test_panes_resize_and_fold_by_keyboard_and_are_remembered(laptop):
    laptop.goto("/playground/")
    expect(editor(laptop)).to_be_visible()
    usual, room = size(laptop, ".wb-write", "width"), size(laptop, ".room", "height")
    handle = laptop.get_by_role("separator", name="Width of the editor")
    handle.press("ArrowLeft")
    laptop.get_by_role("button", name="Explanation").press("Enter")
    laptop.reload()

    expect(laptop.locator("#why")).to_be_hidden()
    assert size(laptop, ".wb-write", "width") == pytest.approx(usual - 64, abs=2)
    assert size(laptop, ".room", "height") > room
    handle.press("Enter")
    assert size(laptop, ".wb-write", "width") == usual

    laptop.get_by_role("button", name="Editor", exact=True).press("Enter")
    expect(editor(laptop)).to_be_hidden()
    laptop.get_by_role("button", name="What if…").click()
    expect(laptop.locator("#why")).to_be_visible()


def test_a_phone_shows_the_blank_without_leaving_the_task(phone):
    phone.goto(FILL_IN)
    expect(phone.locator("main")).to_contain_class("is-ready")

    assert phone.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
    phone.locator(".wb-code").evaluate("pane => pane.scrollIntoView()")
    expect(phone.locator(".cm-blank")).to_be_in_viewport()


def test_a_phone_shows_a_right_predictions_verdict_and_then_the_stage_buttons_with_the_board(phone):
    phone.goto(PREDICT)
    phone.locator(".room", has_text="teacher=wang").locator("label").click()
    open_with(phone.get_by_role("button", name="Check", exact=True))
    assert_on_screen(phone.locator(".marking.is-passed h2"))

    phone.locator("#why-tab-CYCLE").click()
    expect(phone.locator("#why-next")).to_be_visible()
    phone.locator("#board").evaluate("board => board.scrollIntoView()")
    phone.locator("#why-stage-Filter").click()
    saved(phone)

    for selector in ("#why-next", "#why-stage-PostBind", ".door >> nth=0"):
        assert_on_screen(phone.locator(selector))


def test_a_phone_that_cannot_compress_imports_a_cluster_and_is_taken_to_the_explanation(phone):
    phone.add_init_script("delete window.CompressionStream")
    phone.goto("/playground/")
    phone.get_by_role("button", name="Import").click()
    phone.get_by_label("The exported file").set_input_files(REAL)
    open_with(phone.get_by_role("dialog").get_by_role("button", name="Import"))

    phone.locator("article", has_text="shop/nvme").get_by_role("button", name="Explain").click()

    expect(phone.locator("#why")).to_contain_text("disk=nvme")
    assert_on_screen(phone.locator("#why .verdict"))
