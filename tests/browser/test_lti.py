"""A learning platform frames the site from another one, in a browser that blocks third-party cookies."""

import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from kschool.lti.models import RegistrationLink
from tests.browser.pages import assert_accessible, open_with, press
from tests.classes.grades.course import Course
from tests.classes.school import School
from tests.lti.campus import Guest
from tests.lti.conftest import extras, later, new_platform, wait  # noqa: F401

RIGHT_KEY, WRONG_KEY = "- right: NodeName", "- {wrong: NodeName, why: No.}"


@pytest.fixture(scope="module")
def browser(browser):
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    strict = browser.browser_type.launch(executable_path=path, args=["--test-third-party-cookie-phaseout"])
    yield strict
    strict.close()


def in_frame(page, platform, url):
    page.goto(f"{platform.url}/frame?{urlencode({'src': url})}")
    return page.frame_locator("iframe")


def login_url(guest, activity):
    parameters = guest.platform.login_parameters(guest.subject, activity)
    return f"{guest.platform.tool['initiate_login_uri']}?{urlencode(parameters)}"


def test_from_registration_through_a_quiz_and_a_regrade_to_the_right_mark(new_page, live_server, new_platform, wait):  # noqa: F811
    platform, school = new_platform(), School()
    school.instructor.user.set_password("blue whale tea")
    school.instructor.user.save()
    course = Course(school, quiz=True)
    course.publish(("tick.yaml", RIGHT_KEY, WRONG_KEY))
    course.assignment.delete()

    wang = new_page()
    link = f"{live_server.url}/lti/register/{RegistrationLink.issue(origins=[platform.url])}"
    given = {"openid_configuration": f"{platform.url}/configuration", "registration_token": "one-time"}
    frame = in_frame(wang, platform, f"{link}?{urlencode(given)}")
    wang.evaluate("addEventListener('message', ({data}) => { document.title = data.subject })")
    frame.get_by_role("button", name="Finish").click()
    expect(wang).to_have_title("org.imsglobal.lti.close")
    assert wang.frames[1].evaluate("document.cookie = 'a=1; SameSite=None; Secure'; document.cookie") == ""

    teacher = Guest(platform, "wang", "teacher")
    frame = in_frame(wang, platform, login_url(teacher, None))
    frame.get_by_label("Username").fill("wang")
    frame.get_by_label("Password").fill("blue whale tea")
    open_with(frame.get_by_role("button", name="Use this account"))
    open_with(frame.get_by_role("button", name="Link this class"))
    open_with(frame.locator("[name=unit][value=test]"))
    open_with(frame.locator("[name=assign]"))
    expect(frame.get_by_text("Added Test")).to_be_visible()
    [activity], course.pk = platform.activities, school.klass.assignments.get().pk

    student, portal = Guest(platform, "ming", lis_person_sourcedid="007"), new_page()
    frame = in_frame(portal, platform, login_url(student, activity))
    with portal.expect_popup() as opened:
        frame.get_by_role("button", name="Open in a new window").click()
    ming = opened.value
    press(ming, "Start")
    expect(ming.get_by_role("timer")).to_be_visible()
    attempt = ming.url.removesuffix("1/")
    ming.goto(student.question(attempt, "tick"))
    ming.get_by_label("NodePorts").check()
    ming.get_by_label("NodeName").check()
    expect(ming.locator("#navigation .answered")).to_have_count(1)
    ming.goto(f"{attempt}summary/")
    press(ming, "Hand in")
    expect(ming.get_by_text("are being graded")).to_be_visible()
    wait()
    wait()
    before = platform.grades[0, "ming"]
    assert before < (1, 2)

    wang.goto(login_url(teacher, activity), wait_until="commit")  # Outside a frame, a launch takes no click.
    expect(wang.get_by_role("link", name="Gradebook")).to_be_visible()
    platform.interfere = lambda method, path: (503, {})
    course.publish(("tick.yaml", WRONG_KEY, RIGHT_KEY))
    wang.goto(course.url("regrades"))
    press(wang, "Preview the regrade")
    wait(seconds=1)  # The page loads the preview by itself, and would cut a reload short.
    press(wang, "Apply the regrade")
    open_with(wang.get_by_role("link", name="Gradebook"))
    wait()
    wang.reload()
    expect(wang.get_by_text("0 sent, 1 waiting, 0 refused. The platform cannot take requests")).to_be_visible()
    assert platform.grades == {(0, "ming"): before}

    platform.interfere = lambda method, path: None
    wait(minutes=1)
    assert platform.grades == {(0, "ming"): (1, 2)}
    open_with(wang.get_by_role("link", name="Marks for Course c1"))
    expect(wang.get_by_role("row", name="Test Stop sending 1 0 0")).to_be_visible()
    assert_accessible(wang)
