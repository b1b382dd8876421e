"""Changing dates after students have worked."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from kschool.classes.models import Attempt
from kschool.site.jobs import run_pending
from tests.classes.grades.course import Course
from tests.classes.school import RIGHT, hours


def set_due(course, due, **more):
    typed = due.astimezone(course.school.klass.zone).strftime("%Y-%m-%dT%H:%M")
    fields = {"due": typed, "minutes": 5, "answers": "closed", "late_credit": 0, "counts": "best"} | more
    assert "Saved." in course.instructor.confirm(course.assignment.get_absolute_url(), **fields)


def test_closing_a_quiz_with_a_past_due_date_makes_nobody_late(school):
    course, done, working = Course(school, quiz=True), school.student("done"), school.student("working")
    course.sit(done, "room-2")
    course.sit(working, "room-2", hand_in=False)
    set_due(course, hours(-1))

    assert not Attempt.objects.running().exists()
    Attempt.objects.update(handed_in=True)
    run_pending()
    assert [(course.mark(each).points, course.mark(each).late) for each in (done, working)] == [(1, False)] * 2


def test_an_earlier_due_date_spares_only_work_that_was_on_time(school, later):
    course, student = Course(school, due=hours(1), late_credit=50), school.student()
    course.guess(student, "room-2")
    later(hours=2)
    course.write(student, RIGHT)
    set_due(course, hours(-5), minutes="", late_credit=50)

    earned = course.mark(student).attempt_score.earned
    assert (earned["own/guess"], earned["own/must"]) == (1, 0.5)


@pytest.mark.parametrize("change", ["withdraw", "rejoin"])
def test_work_done_under_an_extension_outlasts_it(school, later, change):
    course, student = Course(school, quiz=True, due=hours(1)), school.student()
    extension = course.assignment.extensions.create(seat=student.seat, due=hours(5))
    later(hours=2)
    course.sit(student, "room-2")
    if change == "withdraw":
        school.instructor.post(f"{course.assignment.get_absolute_url()}extensions/{extension.pk}/withdraw/")
    else:
        school.instructor.post(f"{school.url}students/{student.seat.pk}/remove/")
        student.seat = school.klass.seats.create(student_id="1", user=student.user)

    assert not course.assignment.extensions.exists()
    assert course.mark(student).points == 1


def test_extra_time_is_real_time_when_the_clocks_change(school, later):
    later(seconds=(datetime(2040, 3, 11, 6, 20, tzinfo=UTC) - timezone.now()).total_seconds())
    school.klass.time_zone = "America/New_York"  # At 07:00 UTC, 02:00 becomes 03:00.
    school.klass.save()
    course, student = Course(school, quiz=True), school.student(extra_time=100)
    school.instructor.client.force_login(school.instructor.user)
    course.sit(student, "room-2", hand_in=False)
    set_due(course, datetime(2040, 3, 11, 6, 30, tzinfo=UTC), minutes=120)

    assert Attempt.objects.get().ends == datetime(2040, 3, 11, 8, 30, tzinfo=UTC)
    assert "The clocks change" in school.instructor.post(course.assignment.get_absolute_url(), due="2040-03-11T02:30")


def test_releasing_the_answers_leaves_a_running_attempt_its_extra_time(school, later):
    course = Course(school, quiz=True, minutes=20)
    usual, slow, absent = school.student("a"), school.student("b", extra_time=50), school.student("c", extra_time=50)
    for student in (usual, slow):
        course.sit(student, "room-2", hand_in=False)
    later(minutes=15)
    school.instructor.post(f"{course.assignment.get_absolute_url()}release/")
    absent.start(course.assignment)

    [running] = Attempt.objects.running()
    assert (running.user, running.ends - course.assignment.released) == (slow.user, timedelta(minutes=10))
