"""People who skipped connecting their account at their first launch do it later."""

from functools import partial

import pytest

from kschool.accounts.models import User
from kschool.classes.grades.marks import marks_of
from kschool.classes.models import Class
from kschool.learn.models import Submission
from kschool.lti.models import Platform
from tests.accounts.together import at_once
from tests.classes.school import RIGHT, Person, School, hours
from tests.lti.campus import Guest, register
from tests.lti.test_launches import with_password

CONNECT = "/account/connect/"
TAKEN = "Another user of your learning platform is connected"


def test_a_teacher_connects_on_their_accounts_page_and_keeps_everything(platform, teacher, wait):
    school, activity = School(), teacher.assign()
    klass, password = teacher.klass, with_password(school.instructor)
    teacher.bench("/playground/").edit("# mine")
    wait()

    assert "do not go together" in teacher.post(CONNECT, **password | {"password": "guess"})
    assert "now signs you in to this account" in teacher.post(CONNECT, **password)

    assert User.objects.get() == teacher.user == klass.instructors.get() == school.instructor.user
    assert teacher.bench("/playground/").texts["pod.yaml"] == "# mine"
    assert teacher.open(activity).url == klass.assignments.get().get_absolute_url()
    assert "now signs you in to this account" in teacher.client.get(CONNECT, follow=True).text
    assert Person("stranger").client.get(CONNECT).status_code == 404


def test_a_teacher_who_misses_their_classes_connects_within_the_launch(platform):
    school, wang = School(), Guest(platform, "wang", "teacher")
    assert "account already?" in wang.open().text

    assert "Link this class" in wang.press(**with_password(school.instructor)).text
    wang.press(klass=school.klass.pk)

    assert (User.objects.get(), wang.klass) == (school.instructor.user, school.klass)


def sit(student, quiz):
    attempt = student.start(quiz)
    student.do(student.question(attempt, "guess"), "save", picked="room-2")
    student.client.post(f"{attempt}summary/")


def test_the_lesson_work_of_both_accounts_counts_and_reaches_the_platform(platform, teacher, wait):
    activity, holder = teacher.assign("90-extras", feedback="on"), School().student()
    row, lesson = teacher.klass.seats.create(student_id="007", user=holder.user), teacher.klass.assignments.get()
    screens, ming = f"{lesson.get_absolute_url()}lesson/", Guest(platform, "ming", lis_person_sourcedid="007")
    holder.check(f"{screens}guess/", "room-1")
    holder.fill(f"{screens}must/", RIGHT)
    holder.check(f"{screens}must/")
    ming.open(activity)
    ming.check(f"{screens}guess/", "room-2")
    assert CONNECT in ming.read(teacher.klass.get_absolute_url())

    ming.post(CONNECT, **with_password(holder))
    wait()

    assert (ming.user, ming.user.identities.get().members.get().seat) == (holder.user, row)
    assert not teacher.klass.claims.exists()
    assert marks_of(row, [lesson])[lesson.pk].points == platform.grades[0, "ming"][0] == 2
    assert Submission.objects.count() == 3


@pytest.mark.parametrize("has_own_row", [False, True])
def test_an_attempt_moves_with_its_override_and_stays_used(platform, teacher, wait, has_own_row):
    activity, own, ming = teacher.assign(attempts=1), School().student(), Guest(platform, "ming")
    quiz = teacher.klass.assignments.get()
    if has_own_row:
        teacher.klass.seats.create(student_id="007", user=own.user)
    ming.open(activity)
    sit(ming, quiz)
    wait()
    quiz.overrides.create(seat=ming.seat, user=ming.user, attempt=1, exercise="90-extras/close", points=0.5)

    ming.post(CONNECT, **with_password(own))

    assert marks_of(teacher.klass.seats.get(user=own.user), [quiz])[quiz.pk].points == 1.5
    assert ming.start(quiz, 2) == quiz.get_absolute_url()


def test_work_that_an_extension_allowed_stays_on_time_in_another_row(platform, teacher):
    activity, own, ming = teacher.assign("90-extras"), School().student(), Guest(platform, "ming")
    teacher.klass.assignments.update(due=hours(-1), late_credit=50)
    row, lesson = teacher.klass.seats.create(student_id="007", user=own.user), teacher.klass.assignments.get()
    ming.open(activity)
    lesson.extensions.create(seat=ming.seat, due=hours(1))
    ming.check(f"{lesson.get_absolute_url()}lesson/guess/", "room-2")

    ming.post(CONNECT, **with_password(own))

    assert marks_of(row, [lesson])[lesson.pk].points == 1


def test_connecting_gains_no_attempt_and_ends_none(platform, teacher):
    activity, own, ming = teacher.assign(), School().student(), Guest(platform, "ming")
    quiz = teacher.klass.assignments.get()
    teacher.klass.seats.create(student_id="007", user=own.user)
    own.start(quiz)
    password = with_password(own)
    ming.open(activity)
    ming.start(quiz)

    assert "in the middle of a quiz" in ming.post(CONNECT, **password)
    ming.user.attempts.get().hand_in()
    assert "Both accounts have an attempt" in ming.post(CONNECT, **password)
    ming.arrive(activity)
    assert "Both accounts have an attempt" in ming.press(**password).text
    assert ming.user != own.user


@pytest.mark.parametrize("moment", ["first launch", "before any work", "after a quiz"])
def test_an_account_and_its_marks_do_not_pass_to_a_classmate(platform, teacher, wait, moment):
    activity, own = teacher.assign(), School().student()
    quiz, password = teacher.klass.assignments.get(), with_password(own)
    teacher.klass.seats.create(student_id="999", user=Person("unconnected").user)
    ming, gang = Guest(platform, "ming"), Guest(platform, "gang")
    gang.arrive(activity)
    gang.press(**password)

    if moment == "first launch":
        ming.arrive(activity)
        assert TAKEN in ming.press(**password).text
        ming.press()
    else:
        ming.open(activity)
        if moment == "after a quiz":
            sit(ming, quiz)
        assert TAKEN in ming.post(CONNECT, **password)
    quiz.overrides.create(seat=teacher.klass.seats.get(user=own.user), user=own.user, points=1.5)
    wait()
    wait()

    assert (gang.user, ming.user.has_usable_password()) == (own.user, False)
    assert [subject for (_column, subject), mark in platform.grades.items() if mark[0] == 1.5] == ["gang"]


def test_the_account_of_a_classmate_who_has_not_launched_yet_is_refused(platform, teacher, wait):
    holder = School().student()
    teacher.klass.seats.create(student_id="007", user=holder.user)
    gang, ming = Guest(platform, "gang", lis_person_sourcedid="007"), Guest(platform, "ming")
    wait()

    ming.arrive({})
    assert "student ID is someone else" in ming.press(**with_password(holder)).text
    gang.arrive({})
    gang.press(**with_password(holder))
    assert gang.user == holder.user


def test_a_student_who_typed_a_classmates_id_connects_once_that_row_is_released(platform, teacher, wait):
    own, ming = Person("own"), Guest(platform, "ming", lis_person_sourcedid="008")
    row = teacher.klass.seats.create(student_id="007", user=own.user)
    platform.enrol("gang", lis_person_sourcedid="007")
    wait()
    ming.open()

    assert "student ID is someone else" in ming.post(CONNECT, **with_password(own))
    teacher.post(f"{teacher.klass.get_absolute_url()}students/{row.pk}/release/", user=own.user.pk)
    ming.post(CONNECT, **with_password(own))
    assert (ming.user, ming.seat.student_id) == (own.user, "008")


@pytest.mark.django_db(transaction=True)
def test_of_classmates_who_connect_one_account_at_once_only_one_gets_it(platform, teacher):
    own, students = Person("own"), [Guest(platform, each) for each in "abcd"]
    password = with_password(own)
    for student in students:
        student.open()

    pages = at_once(*(partial(student.post, CONNECT, **password) for student in students))

    assert (own.user.identities.count(), sum(TAKEN in page for page in pages)) == (1, 3)


def test_a_teacher_does_not_take_a_students_account_nor_a_student_that_of_a_teacher_elsewhere(platform, teacher):
    students, teachers = with_password(Person("own")), with_password(School().instructor)
    ming, li = Guest(platform, "ming"), Guest(platform, "li", "teacher", "c2")
    ming.open()
    li.make_class()

    assert TAKEN not in ming.post(CONNECT, **students) + li.post(CONNECT, **teachers)
    assert TAKEN in teacher.post(CONNECT, **students)
    gang = Guest(platform, "gang")
    gang.open()
    assert TAKEN in gang.post(CONNECT, **teachers)


@pytest.mark.parametrize("role", ["teacher", "test student"])
def test_a_teacher_connects_a_second_login(platform, teacher, role):
    activity, password = teacher.assign(), with_password(School().instructor)
    teacher.post(CONNECT, **password)
    teacher.klass.seats.create(student_id="999", user=Person("unconnected").user)
    second = Guest(platform, "second", role)

    assert ('name="password"' in second.arrive(activity).text) == (role == "teacher")
    second.press()
    second.post(CONNECT, **password)

    assert second.user == teacher.user == teacher.klass.instructors.get()
    assert second.open(activity).url.endswith("/preview/") == (role == "test student")


@pytest.mark.parametrize("elsewhere", ["course", "platform", "school of the same issuer"])
def test_one_student_uses_one_account_everywhere(platform, teacher, new_platform, elsewhere):
    other, password = platform, with_password(Person("own"))
    if elsewhere != "course":
        other = new_platform(client_id="client-2")
        register(other)
    if elsewhere == "school of the same issuer":
        other.issuer = platform.issuer
        Platform.objects.update(issuer=platform.issuer)
    Guest(other, "li", "teacher", "c2").make_class()
    ming, again = Guest(platform, "ming"), Guest(other, "ming" if other is platform else "m2", course="c2")
    ming.open()
    again.open()

    ming.post(CONNECT, **password)
    again.client.post(CONNECT, password)

    assert ming.user == again.user
    assert (ming.user.username, ming.user.seats.count()) == ("own", 2)


def test_two_logins_of_one_account_that_both_become_students_get_no_marks(platform, teacher, wait):
    password, twins = with_password(Person("own")), [Guest(platform, each, "teacher", "c2") for each in "ab"]
    twins[0].make_class()
    for twin in twins:
        twin.open()
        twin.post(CONNECT, **password)
    activity = teacher.assign()
    for each in "ab":
        Guest(platform, each).open(activity)
    teacher.klass.assignments.get().overrides.create(seat=twins[0].seat, user=twins[0].user, points=1)
    wait()

    page = teacher.read(f"{teacher.klass.get_absolute_url()}platform/")
    assert (platform.grades, "neither is sent" in page, "joined without" in page) == ({}, True, False)
    del platform.people["c1", "b"]
    wait(hours=7)
    wait()
    assert list(platform.grades) == [(0, "a")]


def test_a_students_row_passes_to_the_account_that_they_connect(platform, teacher):
    ming, own = Guest(platform, "ming", lis_person_sourcedid="007"), School().student()
    ming.open()

    ming.post(CONNECT, **with_password(own))

    assert teacher.klass.seats.get(student_id="007").user == own.user


def test_a_launch_that_began_elsewhere_gains_no_account_later_either(platform, teacher):
    school, eve = School(), Guest(platform, "eve", "teacher")
    password = with_password(school.instructor)
    eve.arrive({}, cookies=False)
    eve.press()

    assert 'name="password"' not in eve.post(CONNECT, **password)
    eve.press(**password)
    assert eve.user != school.instructor.user


def test_next_terms_course_gets_a_copy_of_the_class_without_its_other_teachers(platform, teacher):
    activity = teacher.assign(due="2030-03-01T10:00")
    Guest(platform, "li", "teacher").open()
    Class.objects.update(archived=True)
    again = Guest(platform, "wang", "teacher", "c2")
    again.arrive({"custom": activity["custom"]})

    assert "Copy it instead" in again.press(klass=teacher.klass.pk).text
    assert "first date moves" in again.press(klass=teacher.klass.pk, copy="").text
    for _press in range(2):
        opened = again.press(klass=teacher.klass.pk, copy="", name="Next", first_day="2031-03-04")

    quiz = again.klass.assignments.get()
    assert (opened.url, f"{quiz.due:%F %R}") == (quiz.get_absolute_url(), "2031-03-04 10:00")
    assert (again.klass.instructors.get(), Class.objects.count()) == (teacher.user, 2)
