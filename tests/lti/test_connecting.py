"""People who skipped connecting their account at their first launch do it later."""

import pytest

from kschool.accounts.models import User
from kschool.classes.grades.marks import marks_of
from kschool.classes.models import Class
from kschool.learn.models import Submission
from tests.classes.school import RIGHT, School, hours
from tests.lti.campus import Guest
from tests.lti.test_launches import with_password

CONNECT = "/account/connect/"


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
    assert teacher.client.get(CONNECT).status_code == 404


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


def test_class_work_does_not_pass_to_a_classmate(platform, teacher):
    activity, own = teacher.assign(), School().student()
    ming, gang, password = Guest(platform, "ming"), Guest(platform, "gang"), with_password(own)
    gang.open(activity)
    gang.post(CONNECT, **password)
    ming.open(activity)
    sit(ming, teacher.klass.assignments.get())

    assert "as another person" in ming.post(CONNECT, **password)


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
