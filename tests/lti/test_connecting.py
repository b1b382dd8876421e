"""People who skipped connecting their account at their first launch do it later."""

from kschool.accounts.models import User
from kschool.classes.models import Class
from tests.classes.school import School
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


def test_a_student_connects_only_before_they_have_class_work(platform, teacher):
    activity, holder = teacher.assign(), School().student()
    row, password = teacher.klass.seats.create(student_id="007", user=holder.user), with_password(holder)
    ming, gang = Guest(platform, "ming", lis_person_sourcedid="007"), Guest(platform, "gang")
    ming.open(activity)
    gang.open(activity)
    gang.start(teacher.klass.assignments.get())

    assert "has work in a class" in gang.post(CONNECT, **password)
    gang.arrive(activity)
    assert "has work in a class" in gang.press(**password).text
    ming.post(CONNECT, **password)

    assert (ming.user, ming.user.identities.get().members.get().seat) == (holder.user, row)
    assert not teacher.klass.claims.exists()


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
