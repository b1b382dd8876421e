"""A lecturer changes terms and grants more, having seen the result, and a student meets the outcome."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, press
from tests.classes.grades.course import Course
from tests.classes.school import School, hours
from tests.learn.extras import extras  # noqa: F401

pytestmark = pytest.mark.usefixtures("extras")


def test_a_change_and_a_grant_are_shown_and_then_saved(device):
    school = School()
    course = Course(school, quiz=True, due=hours(-1), late_credit=50, attempts=2)
    ming = school.student(name="Xiao Ming")
    course.sit(ming, "room-2")
    course.sit(ming, "room-1", 2, hand_in=False)
    wang = device(school.instructor)
    wang.goto(course.assignment.get_absolute_url())

    wang.get_by_label("Late credit").fill("20")
    press(wang, "Save")
    expect(wang.locator(".class-rows")).to_contain_text("Mark 0.5 → 0.2")
    assert_accessible(wang)
    press(wang, "Save")
    expect(wang.get_by_label("Late credit")).to_have_value("20")

    wang.get_by_text("Give one student more").click()
    wang.get_by_label("Student", exact=True).select_option(index=1)
    wang.get_by_label("More minutes").fill("10")
    press(wang, "See the result")
    expect(wang.locator(".facts")).to_contain_text("5 → 15")
    assert_accessible(wang)
    press(wang, "Grant")
    expect(wang.locator(".class-rows")).to_contain_text("+10 minutes")
    assert course.mark(ming).points == 0.2
