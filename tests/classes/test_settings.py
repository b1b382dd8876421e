"""Each setting and grant does what its label says, and shows first what it does to students."""

import html
import re
from datetime import timedelta

import pytest

from kschool.classes.models import Attempt
from kschool.site.jobs import run_pending
from tests.classes.grades.course import Course
from tests.classes.school import RIGHT, hours


def typed(course, moment):
    return moment.astimezone(course.school.klass.zone).strftime("%Y-%m-%dT%H:%M") if moment else ""


def settings_of(course, **changes):
    """The settings form as it stands, with these changes."""
    names = ("due", "minutes", "attempts", "answers", "late_credit", "counts", "feedback")
    fields = {name: getattr(course.assignment, name) for name in names} | changes
    fields["due"] = typed(course, fields["due"])
    return {name: value for name, value in fields.items() if value is not None}


def change(course, **changes):
    assert "Saved." in course.instructor.confirm(course.assignment.get_absolute_url(), **settings_of(course, **changes))


def propose(course, **changes):
    return course.instructor.post(course.assignment.get_absolute_url(), **settings_of(course, **changes))


def grant_form(course, student, due=None, **more):
    fields = {"seat": student.seat.pk, "due": typed(course, due), **more}
    return f"{course.assignment.get_absolute_url()}extensions/", {f"extension-{key}": fields[key] for key in fields}


def grant(course, student, **more):
    url, fields = grant_form(course, student, **more)
    return html.unescape(course.instructor.confirm(url, **fields))


def withdraw(course):
    extension = course.assignment.extensions.get()
    course.instructor.confirm(f"{course.assignment.get_absolute_url()}extensions/{extension.pk}/withdraw/")


def words(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page).split())


@pytest.fixture
def late(school, later):
    """Ming has handed in one right answer of two, an hour late, for half of its point."""
    course, ming = Course(school, quiz=True, due=hours(1), late_credit=50), school.student(name="Xiao Ming")
    later(hours=2)
    course.sit(ming, "room-2")
    assert course.mark(ming).points == 0.5
    return course, ming


def test_grants_add_up_and_never_shorten_a_running_attempt(school, later):
    course, ming = Course(school, quiz=True, minutes=20), school.student()
    ming.start(course.assignment)
    grant(course, ming, minutes=10, attempts=1)
    grant(course, ming, minutes=5, attempts=2)
    later(minutes=30)
    grant(course, ming, minutes=1)

    attempt = Attempt.objects.running().get()
    assert attempt.ends - attempt.started == timedelta(minutes=36)
    assert course.assignment.terms_for(ming.seat).attempts == 4


def test_a_grant_shows_its_result_first_and_counts_once_if_it_is_sent_twice(school):
    course, ming = Course(school, quiz=True, minutes=20), school.student()
    url, fields = grant_form(course, ming, minutes=10)
    page = school.instructor.post(url, **fields)
    assert "Time limit (minutes) 20 → 30" in words(page)
    assert not course.assignment.extensions.exists()

    fields["confirmed"] = re.search(r'name="confirmed" value="([^"]*)"', page)[1]
    assert "is granted" in school.instructor.post(url, **fields)
    assert "sent twice" in school.instructor.post(url, **fields)
    assert course.assignment.extensions.get().minutes == 10


def test_a_grant_takes_nothing_away_and_stays_within_its_limits(school):
    course, ming = Course(school, quiz=True, due=hours(1)), school.student()
    grant(course, ming, due=hours(9), attempts=99)
    assert "already has a later date" in grant(course, ming, due=hours(5))
    assert "add up to 100" in grant(course, ming, attempts=2)


def test_a_grant_that_can_give_nothing_is_refused(school, later):
    course, ming = Course(school, quiz=True, due=hours(1)), school.student()
    course.sit(ming, "room-2")
    assert "no attempt left" in grant(course, ming, minutes=10)
    assert "no attempt left" in grant(course, ming, due=hours(5))
    later(hours=3)
    assert "has closed for this student" in grant(course, ming, attempts=1)
    assert "has closed for this student" in grant(course, ming, attempts=1, due=hours(-1))
    assert not course.assignment.extensions.exists()
    assert "is granted" in grant(course, ming, attempts=1, due=hours(1))


def test_more_minutes_reopen_a_timed_lesson_for_that_long(school, later):
    course, ming = Course(school, minutes=10, attempts=1), school.student()
    ming.start(course.assignment)
    later(hours=3)
    run_pending()
    assert "time has run out" in grant(course, ming, attempts=1)
    grant(course, ming, minutes=5)
    change(course, counts="last")
    run_pending()

    assert 4 * 60_000 < ming.client.get(f"{course.assignment.get_absolute_url()}clock/").json()["left"] <= 5 * 60_000
    course.guess(ming, "room-2")
    assert course.mark(ming).points == 1


def test_withdrawing_an_extension_brings_the_late_penalty_back(late):
    course, ming = late
    grant(course, ming, due=hours(5))
    assert course.mark(ming).points == 1
    withdraw(course)
    assert course.mark(ming).points == 0.5


@pytest.mark.parametrize("mistake", [{"due": hours(500)}, {"due": None, "late_credit": 0}], ids=["later", "emptied"])
def test_correcting_a_mistyped_due_date_spares_only_what_was_done_meanwhile(school, late, mistake):
    (course, ming), gang = late, school.student("gang")
    due = course.assignment.due
    change(course, **mistake)
    course.sit(gang, "room-2")
    change(course, due=due, late_credit=50)
    assert (course.mark(ming).points, course.mark(gang).points) == (0.5, 1)


def test_no_more_late_work_leaves_the_late_marks_that_are_earned(school, late):
    course, ming = late
    assert "Saved." in propose(course, late_credit=0)
    change(course, counts="last")
    assert course.mark(ming).points == 0.5
    assert "Late work keeps 50%" in ming.read(course.url("mine"))
    assert school.student("gang").start(course.assignment) == course.assignment.get_absolute_url()


def test_a_change_that_alters_marks_names_the_students_first(school, late):
    course, ming = late
    school.student("gang", name="Xiao Gang")
    page = propose(course, late_credit=20)
    assert "Xiao Ming Mark 0.5 → 0.2" in words(page)
    assert "Xiao Gang" not in page
    assert course.mark(ming).points == 0.5
    change(course, late_credit=20)
    assert course.mark(ming).points == 0.2


def test_extra_time_that_alters_a_mark_is_shown_first(school, later):
    course, ming = Course(school, quiz=True, due=hours(1), minutes=120, late_credit=50), school.student()
    later(hours=2)
    course.sit(ming, "room-2")
    page = school.instructor.post(f"{school.url}students/{ming.seat.pk}/", student_id="1", extra_time=100)
    assert "Test Mark 0.5 → 1" in words(page)


def test_a_change_that_ends_a_running_attempt_says_so_first(school, later):
    course, ming = Course(school, quiz=True, minutes=20), school.student()
    ming.start(course.assignment)
    later(minutes=10)
    assert "Time ends at once" in propose(course, minutes=5)
    assert "Time ends sooner" in propose(course, minutes=15)
    assert Attempt.objects.running().exists()


def test_more_attempts_after_the_answers_were_shown_names_who_saw_them(school):
    course, ming = Course(school, quiz=True, answers="finished"), school.student(name="Xiao Ming")
    course.sit(ming, "room-1")
    assert "Xiao Ming Can answer after the release" in words(propose(course, attempts=2))


def test_a_later_due_date_reopens_what_was_closed_by_hand(school):
    course, ming = Course(school, quiz=True, due=hours(1)), school.student()
    release = f"{course.assignment.get_absolute_url()}release/"
    assert "A new due date in the future opens it again" in school.instructor.post(release)
    assert "Can answer after the release" in school.instructor.post(release, undo="")
    change(course, counts="last")
    assert course.assignment.released
    assert "takes the release back" in propose(course, due=hours(5))
    change(course, due=hours(5))
    assert "attempts/1/" in ming.start(course.assignment)


def test_with_unlimited_attempts_a_student_finishes_by_saying_so(school):
    course, ming = Course(school, quiz=True, answers="finished", attempts=None), school.student()
    cover = course.assignment.get_absolute_url()
    assert "I have finished" not in ming.post(f"{cover}finish/")
    course.sit(ming, "room-1")
    guess = ming.question(f"{cover}attempts/1/", "guess")
    assert "SECRET" not in ming.read(guess)
    assert "I have finished" in ming.read(cover)

    ming.post(f"{cover}finish/")
    assert "SECRET" in ming.read(guess)
    assert ming.start(course.assignment, 2) == cover
    grant(course, ming, attempts=1)
    assert "attempts/2/" in ming.start(course.assignment, 2)


def test_the_review_of_an_attempt_gives_the_points_that_it_earns(school, late):
    course, ming = late
    school.instructor.post(f"{course.assignment.get_absolute_url()}release/")
    summary = f"{course.assignment.get_absolute_url()}attempts/1/summary/"
    assert "25% 0.5 of 2 points This attempt was late, so it keeps 50%" in words(ming.read(summary))
    course.override(ming.seat, points=2)
    assert "has set your mark to 2 of 2" in ming.read(summary)


def test_a_late_lesson_says_what_a_check_earns(school):
    course, ming = Course(school, due=hours(-1), late_credit=50), school.student()
    assert "earns 50% of its score" in course.write(ming, RIGHT)
