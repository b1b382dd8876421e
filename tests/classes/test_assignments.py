"""Assigning, each student's terms, and lessons under them."""

from datetime import UTC, datetime, timedelta

import pytest

from kschool.classes.models import Assignment, Extension, Terms
from kschool.course.catalog import installed
from kschool.learn.models import Submission, Task
from kschool.site.jobs import run_pending
from kschool.workbench.models import Work
from tests.classes.grades.course import Course
from tests.classes.school import RIGHT, School, Tab, hours

USUAL = {"answers": "closed", "counts": "best", "late_credit": 0}


def at(minutes):
    return minutes and datetime(2030, 1, 1, tzinfo=UTC) + timedelta(minutes=minutes)


TERMS = {
    "it closes when due": ({}, 0, None, (60, 60)),
    "late credit keeps it open": ({"late_credit": 50}, 0, None, (60, None)),
    "late work has its own end": ({"late_credit": 50, "late_until": at(90)}, 0, None, (60, 90)),
    "the answers end late work": ({"late_credit": 50, "release_at": at(80)}, 0, None, (60, 80)),
    "extra time moves the dates": ({}, 50, None, (70, 70)),
    "an extension moves both": ({}, 0, 200, (200, 200)),
    "an extension leaves late work open": ({"late_credit": 50, "late_until": at(300)}, 0, 200, (200, 300)),
    "an extension that the class has overtaken does no harm": ({}, 0, 30, (60, 60)),
    "a release by hand closes it": ({"released": at(40)}, 50, None, (70, 40)),
    "an extension outlasts a release": ({"released": at(40)}, 0, 200, (200, 200)),
}


@pytest.mark.parametrize(("fields", "extra_time", "extended", "want"), TERMS.values(), ids=list(TERMS))
def test_due_and_close(fields, extra_time, extended, want):
    terms = Terms(Assignment(due=at(60), minutes=20, **fields), extra_time, extended and Extension(due=at(extended)))
    assert (terms.due, terms.closes) == tuple(map(at, want))


def test_the_clock_stops_at_the_limit_or_the_close():
    terms = Assignment(due=at(60), minutes=20).terms
    assert (terms.deadline(at(10)), terms.deadline(at(50))) == (at(30), at(60))


def test_the_core_path_is_one_action_however_often_it_is_sent(db):
    school = School()
    for _click in range(2):
        school.instructor.post(f"{school.url}assign/core/")
    core = [lesson.id for lesson in installed().lessons.values() if lesson.core]
    assert [each.unit.id for each in Assignment.objects.all()] == core


def test_dates_are_typed_and_shown_in_the_time_zone_of_the_class(school):
    page = school.instructor.post(f"{school.url}assign/?unit=quiz-extras", due="2040-03-01T08:00", **USUAL)
    assignment = Assignment.objects.get()
    assert assignment.due == datetime(2040, 3, 1, tzinfo=UTC)
    assert "1 Mar 2040, 08:00" in page
    assert 'value="2040-03-01T08:00"' in school.instructor.read(assignment.get_absolute_url())


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"opens": "2040-03-02T08:00", "due": "2040-03-01T08:00"}, "has to come after “Opens”"),
        ({"due": "2040-03-02T08:00", "answers": "at", "release_at": "2040-03-01T08:00"}, "has to come after “Due”"),
        ({"answers": "at"}, "Give the time"),
        ({"late_credit": 50}, "needs a due date"),
        ({"due": "2040-03-01T08:00", "late_until": "2040-03-02T08:00"}, "Give the credit"),
        ({"due": "9999-12-31T23:59"}, "Check the year"),
        ({"attempts": 0}, "greater than or equal to 1"),
    ],
)
def test_settings_that_contradict_are_refused(school, fields, error):
    assert error in school.instructor.post(f"{school.url}assign/?unit=quiz-extras", **USUAL | fields)
    assert not Assignment.objects.exists()


def test_a_lesson_holds_to_its_dates_and_checks(school, later):
    lesson, ming = school.assign("90-extras", opens=hours(1), due=hours(2), attempts=1), school.student()
    guess, must = (f"{lesson.get_absolute_url()}lesson/{name}/" for name in ("guess", "must"))
    assert ming.client.get(guess).url == lesson.get_absolute_url()
    later(hours=1)
    ming.fill(must, RIGHT)
    ming.check(must)
    ming.fill(must, "")
    assert "all your attempts" in ming.do(must, "check").json()["refusal"]
    assert "SECRET" not in ming.read(guess)
    later(hours=1)
    assert "has closed" in ming.do(guess, "check", picked="room-2").json()["refusal"]
    assert "SECRET-WHY" in ming.read(guess)
    assert "1 / 5" in ming.read(school.url)


def test_without_live_feedback_not_even_the_mark_tells_whether_a_check_passed(school, later):
    lesson, ming = school.assign("90-extras", due=hours(1), feedback=False), school.student()
    assert "The result comes later" in ming.check(f"{lesson.get_absolute_url()}lesson/guess/", "room-2")
    assert "/ 5" not in ming.read(school.url) + ming.read(lesson.get_absolute_url())
    later(hours=1)
    assert "1 / 5" in ming.read(school.url)


def test_late_work_earns_its_share(school):
    lesson, ming = school.assign("90-extras", due=hours(-1), late_credit=50), school.student()
    assert "counts as late" in ming.read(lesson.get_absolute_url())
    ming.check(f"{lesson.get_absolute_url()}lesson/guess/", "room-2")
    assert "0.5 / 5" in ming.read(school.url)


def test_a_timed_lesson_opens_with_its_clock_and_closes_with_it(school, later):
    lesson, ming = school.assign("90-extras", minutes=10), school.student()
    guess = f"{lesson.get_absolute_url()}lesson/guess/"
    assert ming.client.get(guess).status_code == 302
    ming.start(lesson)
    assert 'id="clock"' in ming.read(guess)
    later(minutes=10)
    assert ming.start(lesson, 2) == lesson.get_absolute_url()
    assert ming.do(guess, "check", picked="room-2").status_code == 422
    assert not Submission.objects.exists()


def test_an_instructor_tries_a_quiz_without_an_attempt(school):
    quiz = school.assign(opens=hours(1))
    assert "Check" in school.instructor.read(f"{quiz.get_absolute_url()}preview/1/")
    assert not quiz.attempt_set.exists()


@pytest.mark.parametrize("whole_class", [False, True])
def test_deleting_takes_the_work_on_it_and_no_other(school, whole_class):
    other, ming = School("Other", "li"), school.student()
    other.klass.seats.create(student_id="1", user=ming.user)
    doomed, kept = school.assign(id=1), other.assign(id=11)
    for quiz in (doomed, kept):
        ming.fill(ming.question(ming.start(quiz), "must"), RIGHT)
    assert "1 student has worked on it" in school.instructor.read(doomed.get_absolute_url())
    school.instructor.post(f"{school.url if whole_class else doomed.get_absolute_url()}delete/", name="Cloud")

    assert {task.scope for task in Task.objects.all()} == {"assignment/11/1"}
    assert [work.key for work in Work.objects.all()] == ["assignment/11/1/90-extras/must"]


def test_by_default_a_quiz_shows_no_answers_while_classmates_can_sit_it(school):
    url, ming = f"{school.url}assign/?unit=quiz-extras", school.student()
    school.instructor.post(url, **Tab(school.instructor.read(url)).fields)
    attempt = ming.start(school.klass.assignments.get())

    ming.post(f"{attempt}summary/")
    run_pending()

    assert school.klass.assignments.get().attempt_set.get().graded
    assert "The results come later" in ming.read(f"{attempt}summary/")
    assert "The right answer" not in ming.read(ming.question(attempt, "guess"))


def test_an_author_is_led_from_a_new_version_to_the_class_that_has_the_old_one(school):
    course = Course(school, quiz=True)
    assert course.url("regrades") not in school.instructor.read("/classes/for/test/")

    course.publish(("quiz.yaml", "Two.", "Both."), ("guess.yaml", "SECRET-WHY", "Because"))

    page = school.instructor.read("/classes/for/test/")
    assert course.url("regrades") in page
    assert f"{school.url}assign/?unit=test" in page
