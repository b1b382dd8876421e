"""From an empty installation to exported grades, through the pages alone."""

import csv
from datetime import timedelta

from django.utils import timezone
from openpyxl import load_workbook
from playwright.sync_api import expect

from kschool.accounts.invitations import first_instructor_path
from kschool.classes.models import Attempt, Seat
from kschool.site.jobs import run_pending
from tests.accounts.people import PASSWORD
from tests.browser import studio, workbench
from tests.browser.pages import assert_accessible, follow, open_with, press
from tests.classes.grades.course import AFFINITY
from tests.classes.school import RIGHT

QUIZ, QUESTION = "Week one", "A seat with Teacher Wang"
ROSTER = "学号,姓名\n007,张三\n008,李四\n009,=1+1\n"


def register(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Create my account")


def sit(page, link, name, student_id, answer):
    """Joins, starts the quiz and types an answer."""
    page.goto(link)
    register(page, name)
    page.get_by_label("Your student ID").fill(student_id)
    page.get_by_label("Personal code").fill(Seat.objects.get(student_id=student_id).personal_code)
    press(page, "Join")
    follow(page, QUIZ)
    press(page, "Start")
    expect(page.get_by_role("timer")).to_contain_text("19:")
    workbench.editor(page).locator(".cm-line", has_text="# ...").click()
    page.keyboard.press("End")
    for _letter in "# ...":
        page.keyboard.press("Backspace")
    page.keyboard.insert_text(answer)
    workbench.saved(page)


def expect_marks(page, *marks):
    follow(page, "Gradebook")
    expect(page.locator(".book tbody td:last-child")).to_have_text(marks)


def download(page, name, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def test_from_the_first_instructor_to_regraded_and_exported_marks(new_page, tmp_path):
    wang, zhang, li = new_page(), new_page(), new_page()
    wang.goto(first_instructor_path())
    register(wang, "Wang")

    # The exercise has a fault: it forbids node affinity, which answers it just as well.
    studio.start(wang, QUIZ)
    studio.field(wang, "Change node affinity").uncheck()
    studio.publish(wang)

    wang.goto("/classes/new/")
    wang.get_by_label("Class name").fill("云计算")
    press(wang, "Create the class")
    follow(wang, "Assign a lesson or quiz")
    follow(wang, QUIZ)
    wang.get_by_label("Time limit (minutes)").fill("20")
    press(wang, "Assign")
    follow(wang, "Students")
    link, home = wang.get_by_label("Link for students").input_value(), wang.url
    follow(wang, "Import a roster")
    wang.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": ROSTER.encode()})
    press(wang, "Preview")
    press(wang, "Import")

    # One student hands in. The other closes the browser, and the clock hands in for her.
    follow(wang, "Live")
    sit(zhang, link, "zhang", "007", RIGHT)
    open_with(zhang.get_by_role("link", name="Summary"))
    press(zhang, "Hand in")
    sit(li, link, "li", "008", AFFINITY)
    li.goto("about:blank")
    expect(wang.locator(".pupils")).to_contain_text(["", "李四"])
    assert_accessible(wang)
    Attempt.objects.running().update(ends=timezone.now() - timedelta(seconds=5))
    run_pending()
    expect(zhang.locator(".own-mark")).to_contain_text("1 / 1")

    follow(wang, "Assignments")
    follow(wang, QUIZ)
    wang.get_by_text("Close it and release the answers").click()
    press(wang, "Release now")
    expect_marks(wang, "1", "0", "absent")
    assert_accessible(wang)
    open_with(wang.get_by_role("row", name="李四").get_by_role("link"))
    assert_accessible(wang)
    follow(wang, "Replay the answer")
    expect(wang.locator(".marking")).to_contain_text("Against the rules")
    expect(wang.locator("[data-room]", has_text="teacher=wang")).to_contain_text("zhang-san")

    studio.reopen(wang, QUIZ, QUESTION)
    studio.field(wang, "Change node affinity").check()
    studio.publish(wang, 2)
    wang.goto(home)
    expect_marks(wang, "1", "0", "absent")
    follow(wang, QUIZ)
    press(wang, "Preview the regrade")
    expect(wang.get_by_text("0 of 2 answers checked")).to_be_visible()
    run_pending()
    expect(wang.locator(".changes tbody tr")).to_contain_text(["李四 008 0 / 1 1 / 1"])
    assert_accessible(wang)
    press(wang, "Apply the regrade")
    expect(wang.get_by_text("Wang applied this regrade")).to_be_visible()
    run_pending()

    follow(wang, "Marks")
    open_with(wang.get_by_role("row", name="张三").get_by_role("link").first)
    follow(wang, "Set points")
    wang.get_by_label("Points, out of 1").fill("0.5")
    wang.get_by_label("Comment").fill("Worked with a friend.")
    press(wang, "Set points")
    expect_marks(wang, "0.5 ✎", "1", "absent")
    follow(zhang, "How it came about")
    expect(zhang.locator(".overridden")).to_contain_text("Worked with a friend.")
    li.goto(zhang.url)
    expect(li.locator(".lines")).to_contain_text("0% before the regrade")

    marks = load_workbook(download(wang, "Export for Excel", tmp_path))["Marks"]
    assert [row[:4] for row in marks.values] == [
        ("Student ID", "Name", "Week one (1)", "Total (1)"),
        ("007", "张三", 0.5, 0.5),
        ("008", "李四", 1, 1),
        ("009", "=1+1", "absent", "absent"),
    ]
    assert marks["B4"].data_type == "s"
    lines = download(wang, "Export as CSV", tmp_path).read_text(encoding="utf-8-sig").splitlines()
    assert [row[:3] for row in csv.reader(lines)][2:] == [["008", "李四", "1.0"], ["009", "'=1+1", "absent"]]
