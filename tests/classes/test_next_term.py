"""A class's dates are edited on one page, and the class is copied and archived."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from kschool.classes import next_term
from kschool.classes.models import Class
from kschool.classes.status import AssignmentStatus
from kschool.site.jobs import run_pending
from tests.classes.grades.course import Course
from tests.classes.school import Person

BERLIN = ZoneInfo("Europe/Berlin")


def berlin(*parts):
    return datetime(*parts, tzinfo=BERLIN)


def test_a_copy_keeps_each_time_of_day_across_daylight_saving(school):
    Class.objects.update(time_zone="Europe/Berlin", drop_lowest=1)
    quiz = school.assign(opens=berlin(2039, 10, 10, 0, 30), due=berlin(2039, 11, 7, 23, 59), weight=30, name="Midterm")
    quiz.section_dates.create(section="B", due=berlin(2039, 11, 8, 12))
    school.instructor.post(f"{quiz.get_absolute_url()}release/")
    school.student()
    school.klass.assistants.add(Person("sun").user)

    school.instructor.post(f"{school.url}copy/", name="Spring", first_day="2040-03-12")

    copy = Class.objects.get(name="Spring")
    new = copy.assignments.get()
    assert (new.opens, new.due) == (berlin(2040, 3, 12, 0, 30), berlin(2040, 4, 9, 23, 59))
    assert new.section_dates.get().due == berlin(2040, 4, 10, 12)
    assert (str(new), new.weight, new.released, new.edition, copy.drop_lowest) == ("Midterm", 30, None, quiz.edition, 1)
    assert (copy.seats.count(), copy.assistants.count(), copy.instructors.get()) == (0, 0, school.instructor.user)
    assert copy.code != school.klass.code


def test_a_quiz_that_was_assigned_on_its_day_is_not_open_all_next_term(school):
    Class.objects.update(time_zone="Europe/Berlin")
    school.assign("90-extras", created=berlin(2039, 9, 1))
    school.assign(created=berlin(2039, 10, 10, 9))
    school.assign(created=berlin(2039, 12, 12, 14, 0, 30))

    school.instructor.post(f"{school.url}copy/", name="Spring", first_day="2040-03-12")

    openings = [each.opens for each in Class.objects.get(name="Spring").assignments.all()]
    assert openings == [None, berlin(2040, 3, 12, 9), berlin(2040, 5, 14, 14)]


def test_a_time_that_the_clocks_skip_moves_on():
    assert next_term.shifted(berlin(2040, 3, 18, 2, 30), 7, BERLIN) == berlin(2040, 3, 25, 3, 30)


@pytest.mark.parametrize("day", ["9999-12-31", "0001-01-01", ""])
def test_an_impossible_day_makes_no_copy(school, day):
    school.assign(opens=berlin(2039, 10, 10), due=berlin(2039, 11, 7))

    assert "errorlist" in school.instructor.post(f"{school.url}copy/", name="Spring", first_day=day)
    assert Class.objects.count() == 1


def test_all_dates_are_saved_or_none(school):
    first, second = school.assign(), school.assign()
    fields = {f"class-{first.pk}-due": "2040-03-01T08:00", f"class-{second.pk}-due": "2040-03-02T08:00"}

    page = school.instructor.post(f"{school.url}dates/", **fields, **{f"class-{second.pk}-opens": "2040-04-01T08:00"})
    assert "Nothing was saved" in page
    assert next_term.dates_of(school.klass) == []
    school.instructor.post(f"{school.url}dates/", **fields)
    assert next_term.dates_of(school.klass) == [datetime(2040, 3, day, tzinfo=UTC) for day in (1, 2)]


def test_archiving_ends_the_work_and_shows_no_answers_until_it_is_undone(school, later):
    course, student = Course(school, quiz=True, attempts=2, answers="finished"), school.student(name="Ming")
    course.sit(student, "room-1", hand_in=False)

    def status():
        return AssignmentStatus(course.assignment, Class.objects.get().seats.get())

    assert "Time ends at once" in school.instructor.post(f"{school.url}archive/")
    school.instructor.confirm(f"{school.url}archive/")
    later(seconds=5)
    run_pending()
    assert (course.mark(student).state, status().can_start, status().sees_answers) == ("marked", False, False)
    assert "no new students" in Person("late").post(f"/join/{school.klass.code}/", student_id="9")
    assert school.instructor.client.get("/classes/").context["archived"] == [school.klass]
    school.instructor.confirm(f"{school.url}archive/", undo="")
    assert status().can_start
