import time
from argparse import Namespace

import pytest
from django.test import Client

from kschool.accounts.models import User
from kschool.classes import access, enrolment
from kschool.classes.models import Class
from kschool.cli import dismiss
from kschool.lti.models import Identity
from tests.classes.school import Person, School
from tests.lti.campus import SITE, Guest, field, register, words
from tests.lti.platform import CLAIM

BOTH = pytest.mark.parametrize("platform", [("moodle", "edx"), ("canvas", "lti1p3platform")], indirect=True)


def with_password(person):
    person.user.set_password("blue whale tea")
    person.user.save()
    return {"username": person.user.username, "password": "blue whale tea"}


@BOTH
def test_a_student_lands_on_the_assignment_with_a_confirmed_seat_and_no_password(platform, teacher):
    activity, ming = teacher.assign(), Guest(platform, "ming", lis_person_sourcedid="007")

    assert "data-automatic" in ming.arrive(activity).text
    assert ming.press().url == teacher.klass.assignments.get().get_absolute_url()
    assert (ming.seat.student_id, ming.seat.name, ming.seat.is_claim) == ("007", "Ming", False)
    assert not ming.user.has_usable_password()
    assert "/attempts/1/" in ming.start(teacher.klass.assignments.get())


def test_a_second_launch_changes_nothing_under_an_open_quiz(platform, teacher):
    activity, ming = teacher.assign(), Guest(platform, "ming")
    ming.open(activity)

    assert not ming.arrive(activity).cookies
    assert not {"csrftoken", "kschool_session"} & set(ming.press().cookies)
    assert ming.press().status_code == 302
    assert (User.objects.count(), teacher.klass.seats.count()) == (2, 1)


def test_the_same_name_email_and_student_id_are_not_the_same_person(platform, teacher):
    twins = [Guest(platform, subject, name="Li", lis_person_sourcedid="1") for subject in ("a", "b")]
    for twin in twins:
        twin.open()

    assert twins[0].user != twins[1].user
    assert [twin.seat.student_id[:4] for twin in twins] == ["1", "LTI-"]


def test_the_same_subject_at_another_issuer_is_someone_else(teacher, new_platform):
    other = new_platform(client_id="client-2")
    register(other)
    namesake = Guest(other, "wang", "teacher")

    assert namesake.make_class() != teacher.klass
    assert namesake.user != teacher.user


def test_a_teacher_gains_their_own_class_and_nothing_else(teacher):
    school = School()
    teacher.assign()

    assert teacher.client.get(f"{teacher.klass.get_absolute_url()}grades/").status_code == 200
    for url in (school.url, "/studio/", "/classes/new/", "/account/instructors/"):
        assert teacher.client.get(url).status_code in (403, 404)
    elsewhere = Guest(teacher.platform, "wang", "teacher", "c2")
    elsewhere.open()
    assert "needs a class" in elsewhere.press(klass=school.klass.pk).text


def test_an_assistant_is_no_instructor(platform, teacher):
    assistant = Guest(platform, "zhao", "assistant")
    assistant.open()
    url = teacher.klass.get_absolute_url()

    assert assistant.client.get(f"{url}platform/").status_code == 200
    assert assistant.client.get(f"{url}settings/").status_code in (403, 404)
    assert "Only the course's teachers" in words(assistant.arrive(None))


def test_removing_staff_whom_the_platform_will_bring_back_says_so(platform, teacher, capsys):
    url, warning = teacher.klass.get_absolute_url(), "returns to Cloud on opening an activity"
    zhao, li, local = Guest(platform, "zhao", "assistant"), Guest(platform, "li", "teacher"), Person("local")
    zhao.open()
    li.open()
    teacher.klass.assistants.add(local.user)

    assert warning not in teacher.post(f"{url}assistants/{local.user.pk}/remove/")
    assert f"Zhao {warning}" in teacher.post(f"{url}assistants/{zhao.user.pk}/remove/")
    assert f"Li {warning}" in teacher.post(f"{url}instructors/{li.user.pk}/remove/")
    li.open()
    dismiss.run(Namespace(username=li.user.username, to=None))
    assert f"Li {warning}" in capsys.readouterr().out


def test_the_instructor_is_told_that_a_deleted_student_is_back_before_deciding_on_their_marks(platform, teacher):
    activity, ming = teacher.assign(), Guest(platform, "ming", lis_person_sourcedid="007")
    students = f"{teacher.klass.get_absolute_url()}students/"
    ming.open(activity)
    teacher.klass.assignments.get().overrides.create(seat=ming.seat, user=ming.user, points=1)
    ming.post("/account/data/", understood="on")

    assert ["was deleted" in teacher.read(students), "A new account" in teacher.read(students)] == [True, False]
    ming.open(activity)
    assert "A new account now has this ID" in teacher.read(students)


def test_an_instructor_connects_their_account_and_links_their_class(platform):
    school, wang = School(), Guest(platform, "wang", "teacher")
    quiz, password = school.assign(), with_password(school.instructor)

    assert "data-automatic" not in wang.arrive(None).text
    assert "do not go together" in wang.press(**password | {"password": "guess"}).text
    assert "Link this class" in wang.press(**password).text
    wang.press(klass=school.klass.pk)
    activity = platform.take_deep_link(field(wang.press(assignment=quiz.pk), "JWT"))

    assert (wang.user, Class.objects.count()) == (school.instructor.user, 1)
    assert wang.open(activity).url == quiz.get_absolute_url()


def test_a_launch_that_began_in_another_browser_needs_a_click_and_takes_no_password(platform):
    school, stranger = School(), Guest(platform, "eve", "teacher")

    page = stranger.arrive({}, cookies=False).text
    stranger.press(**with_password(school.instructor))

    assert "data-automatic" not in page
    assert 'name="password"' not in page
    assert stranger.user != school.instructor.user


def test_a_ticket_works_only_from_our_own_page_and_signs_in_once(platform, teacher):
    ming = Guest(platform, "ming")
    ming.arrive({})
    ticket = {"ticket": ming.ticket}

    assert Client().post("/lti/continue", ticket, headers={"Origin": platform.url}).status_code == 403
    assert ming.press().status_code == 302
    assert "used already" in Client().post("/lti/continue", ticket, headers={"Origin": SITE}).text


def test_a_student_takes_their_row_of_the_roster_with_its_extra_time(platform, teacher):
    row = teacher.klass.seats.create(student_id="007", name="小明", extra_time=50)
    ming = Guest(platform, "ming", lis_person_sourcedid="007")
    ming.open()

    assert (ming.seat, ming.seat.name, ming.seat.extra_time) == (row, "小明", 50)
    assert not access.may_reset(teacher.user, ming.user)


@pytest.mark.parametrize("knows_the_password", [True, False])
def test_a_row_that_an_account_holds_needs_its_password_or_the_instructor(platform, teacher, knows_the_password):
    holder = School().student()
    row = teacher.klass.seats.create(student_id="007", user=holder.user)
    ming = Guest(platform, "ming", lis_person_sourcedid="007")

    assert "account already?" in ming.arrive({}).text
    ming.press(**with_password(holder) if knows_the_password else {})
    ming.open()

    assert teacher.klass.seats.get().user == holder.user
    assert (ming.user == holder.user) == knows_the_password
    assert [each.row for each in enrolment.waiting_claims(teacher.klass)] == ([] if knows_the_password else [row])


def test_a_teacher_who_switches_to_a_students_role_gets_the_preview(platform, teacher, wait):
    activity = teacher.assign()
    wait()
    platform.enrol("wang", "student")

    assert teacher.open(activity).url.endswith("/preview/")
    assert not teacher.klass.seats.exists()


def test_a_student_who_becomes_a_teacher_gives_up_their_seat(platform, teacher):
    ming = Guest(platform, "ming")
    ming.open()
    platform.enrol("ming", "teacher")
    ming.open()

    assert ming.user in teacher.klass.instructors.all()
    assert not ming.user.seats.exists()


def test_who_may_not_enter_is_told_why_and_is_not_stored(platform):
    assert "has to open kschool first" in words(Guest(platform, "ming").arrive({}))
    assert "students and teachers" in words(Guest(platform, "mum", "observer").arrive({}))
    assert "Only the course's teachers" in words(Guest(platform, "ming").arrive(None))
    assert not Identity.objects.exists()


FORGERIES = {
    "signature": ({"key": "another"}, "signature"),
    "audience": ({"aud": "another-tool"}, "audience"),
    "shared audience": ({"aud": ["client-1", "another-tool"], "azp": "another-tool"}, "audience"),
    "issuer": ({"iss": "https://lms.test"}, "another issuer"),
    "deployment": ({CLAIM + "deployment_id": "2"}, "deployment is not registered"),
    "expired": ({"exp": int(time.time()) - 120}, "has expired"),
    "nonce": ({"nonce": "an old one"}, "nonce does not match"),
    "version": ({CLAIM + "version": "1.1"}, "not valid LTI 1.3"),
    "no course": ({CLAIM + "context": None}, "inside a course"),
}


def test_a_wrong_message_is_refused_with_its_cause(platform):
    wang = Guest(platform, "wang", "teacher")
    for changes, cause in FORGERIES.values():
        message = wang.message({})
        message["id_token"] = platform.resigned(message["id_token"], **changes)
        answer = wang.client.post("/lti/launch", message)

        assert (answer.status_code, cause in words(answer)) == (403, True), words(answer)
    assert "not valid LTI" in wang.client.post("/lti/launch", wang.message({}) | {"id_token": "junk"}).text
    assert not Identity.objects.exists()


def test_a_message_cannot_be_replayed_even_under_a_new_login(platform):
    wang = Guest(platform, "wang", "teacher")
    message = wang.message({})

    assert wang.client.post("/lti/launch", message).status_code == 200
    assert "used already" in wang.client.post("/lti/launch", message).text
    assert (
        "nonce does not match" in wang.client.post("/lti/launch", message | {"state": wang.message({})["state"]}).text
    )


def test_the_platforms_keys_are_kept_and_fetched_again_after_a_rotation(platform, teacher, later):
    assert (teacher.open().status_code, platform.calls("/keys")) == (302, 1)
    platform.key = "another"
    later(seconds=11)
    assert (teacher.open().status_code, platform.calls("/keys")) == (302, 2)

    platform.interfere = lambda method, path: (503, {})
    later(hours=2)
    assert teacher.open().status_code == 302


def test_the_same_form_makes_one_assignment_and_its_answer_goes_only_to_the_platform(platform, teacher, new_platform):
    teacher.arrive(None)
    assert not teacher.press(unit="quiz-extras").cookies
    for _click in range(2):
        teacher.press(unit="quiz-extras", assign="", late_credit=0, counts="best", answers="closed", minutes=7)
    assert teacher.klass.assignments.get().minutes == 7

    message = teacher.message(None)
    elsewhere = {"deep_link_return_url": new_platform().url, "accept_types": ["ltiResourceLink"]}
    settings = {"https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings": elsewhere}
    message["id_token"] = platform.resigned(message["id_token"], **settings)
    assert "registered addresses" in teacher.client.post("/lti/launch", message).text


def test_an_activity_of_a_copied_course_opens_the_new_classes_assignment(platform, teacher):
    copied = teacher.assign() | {"column": None}
    next_term = Guest(platform, "wang", "teacher", "c2")
    klass = next_term.make_class()

    assert "is not in the class" in next_term.read(next_term.open(copied).url)
    next_term.assign()
    assert next_term.open(copied).url == klass.assignments.get().get_absolute_url()
