"""A class, from its making to a quiz that the clock ends."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from kschool.classes.models import Attempt, Class
from kschool.site.jobs import run_pending
from tests.browser.pages import assert_accessible, follow, open_with, press
from tests.browser.workbench import pod_at
from tests.classes.school import Person, School
from tests.learn.extras import extras  # noqa: F401

pytestmark = pytest.mark.usefixtures("extras")


def room(page, name):
    return page.locator(f"label:has([name=picked][value='{name}'])")


def test_from_a_new_class_to_an_explained_answer(device):
    wang = device(Person("wang", is_instructor=True), timezone_id="Asia/Shanghai")
    wang.goto("/classes/new/")
    wang.get_by_label("Class name").fill("云计算")
    press(wang, "Create the class")
    follow(wang, "Assign a lesson or quiz")
    follow(wang, "A quiz")
    press(wang, "Assign")
    follow(wang, "Students")
    link = wang.get_by_label("Link for students").input_value()
    follow(wang, "Import a roster")
    roster = {"name": "a.csv", "mimeType": "text/csv", "buffer": "学号;姓名\n007;小明".encode()}
    wang.locator("[type=file]").set_input_files(roster)
    press(wang, "Preview")
    assert_accessible(wang)
    press(wang, "Import")
    assert Class.objects.get().time_zone == "Asia/Shanghai"

    student = Person("ming")
    ming = device(student)
    ming.goto(link)
    ming.get_by_label("Your student ID").fill("007")
    press(ming, "Join")
    wang.reload()
    assert_accessible(wang)
    press(wang, "Confirm all (1)")
    follow(ming, "A quiz")
    press(ming, "Start")
    expect(ming.get_by_role("timer")).to_contain_text("04:")
    guess = student.question(ming.url.removesuffix("1/"), "guess")
    ming.goto(guess)
    room(ming, "room-2").click()
    expect(ming.locator("#navigation .answered")).to_have_count(1)
    assert_accessible(ming)

    Attempt.objects.update(ends=timezone.now() + timedelta(seconds=2))
    ming.reload(wait_until="commit")  # On a slow machine, the clock leaves the page before it has loaded.
    expect(ming.get_by_text("are being graded")).to_be_visible()
    Attempt.objects.update(ends=timezone.now() - timedelta(seconds=5))
    run_pending()
    expect(ming.locator(".own-mark")).to_contain_text("1 / 5")
    assert_accessible(ming)

    follow(wang, "Assignments")
    follow(wang, "A quiz")
    wang.get_by_text("Close it and release the answers").click()
    assert_accessible(wang)
    press(wang, "Release now")
    ming.goto(guess)
    expect(pod_at(ming, "room-2")).to_be_visible()


def test_the_clock_stays_in_view_on_a_phone(device):
    school = School()
    student = school.student()
    page = device(student)
    page.set_viewport_size({"width": 360, "height": 600})
    page.goto(student.question(student.start(school.assign(minutes=5)), "guess"))

    page.locator(".corridor").evaluate("corridor => corridor.scrollIntoView()")

    assert page.evaluate("scrollY") > 100
    expect(page.get_by_role("timer")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_pick_survives_a_lost_connection_a_reload_and_a_second_device(device, console_errors):
    school = School()
    student, quiz = school.student(), school.assign()
    attempt = student.start(quiz)
    guess = student.question(attempt, "guess")
    laptop, phone = device(student), device(student)
    laptop.on("dialog", lambda dialog: dialog.accept())
    laptop.goto(guess)
    phone.goto(guess)

    laptop.route(f"**{guess}", lambda route: route.abort())
    room(laptop, "room-2").click()
    expect(laptop.locator("#task [data-when=offline]")).to_be_visible()
    laptop.goto("/classes/")
    laptop.unroute(f"**{guess}")
    laptop.goto(guess)
    expect(room(laptop, "room-2").locator("input")).to_be_checked()
    laptop.wait_for_load_state()

    room(phone, "room-1").click()
    open_with(phone.get_by_role("button", name="Load the other version"))
    expect(room(phone, "room-2").locator("input")).to_be_checked()
    phone.goto(f"{attempt}summary/")
    press(phone, "Hand in")
    laptop.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(laptop.get_by_text("are being graded")).to_be_visible()
    assert all("ERR_FAILED" in error or "409" in error for error in console_errors)
    console_errors.clear()
