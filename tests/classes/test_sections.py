"""Sections filter a class's pages, and may have their own dates."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from kschool.classes.models import Assignment
from kschool.classes.status import AssignmentStatus
from tests.classes.grades.course import Course
from tests.classes.school import hours


@pytest.fixture
def pair(school):
    return school.student("ming", name="Ming", section="A"), school.student("gang", name="Gang", section="B")


def status(assignment, student):
    return AssignmentStatus(Assignment.objects.get(pk=assignment.pk), student.seat)


def test_a_chosen_section_filters_every_page_and_file(school, pair):
    course, read = Course(school), school.instructor.client.get
    for student in pair:
        course.guess(student, "room-1")
    school.instructor.post(f"{school.url}section/", section="A")

    pages = ("students/", "grades/", f"grades/{course.pk}/", "live/", "skills/", "grades.csv", "grades-canvas.csv")
    for page in (*pages, f"grades/{course.pk}/{pair[0].seat.pk}/"):
        text = read(school.url + page).text
        assert ("Ming" in text, "Gang" in text) == (True, False), page
    assert max(chart.students for chart in read(course.url("charts")).context["charts"]) == 1
    assert "cloud-a-" in read(f"{school.url}grades.csv")["Content-Disposition"]


def test_a_class_of_one_section_is_offered_no_choice(school):
    school.student(section="A")

    assert "All sections" not in school.instructor.client.get(school.url).text


def test_the_answers_wait_for_the_last_section(school, pair, later):
    quiz, (ming, gang) = school.assign(due=hours(1)), pair
    quiz.section_dates.create(section="B", opens=hours(24), due=hours(25))
    quiz.section_dates.create(section="Last year's", due=hours(999))
    assert (status(quiz, ming).can_start, status(quiz, gang).can_start) == (True, False)
    later(hours=24.5)
    assert (status(quiz, ming).can_start, status(quiz, gang).can_start) == (False, True)
    assert not status(quiz, ming).sees_answers
    later(hours=1)
    assert status(quiz, ming).sees_answers


def test_a_section_that_closes_early_waits_for_a_lessons_solutions(school, pair):
    lesson = school.assign("90-extras", due=hours(5))
    lesson.section_dates.create(section="A", due=hours(-1))

    assert status(lesson, pair[0]).is_over
    assert not status(lesson, pair[0]).sees_answers


def test_a_roster_that_moves_a_student_shows_whose_mark_changes(school, pair):
    course, ming = Course(school, due=hours(-1), late_credit=50), pair[0]
    course.assignment.section_dates.create(section="B", due=hours(1))
    course.write(ming, "nodeSelector: {teacher: wang}")
    before, url = course.mark(ming).points, f"{school.url}students/roster/"
    file = SimpleUploadedFile("a.csv", f"学号,姓名,班级\n{ming.seat.student_id},Ming,B".encode())
    signed = school.instructor.client.post(url, {"file": file}).context["signed"]

    assert "Nothing is saved yet" in school.instructor.post(url, entries=signed)
    school.instructor.confirm(url, entries=signed)
    ming.seat.refresh_from_db()
    assert course.mark(ming).points == 2 * before > 0


def test_a_sections_due_date_must_follow_the_opening(school, pair):
    quiz = school.assign(opens=hours(48))
    fields = {"section": "A", f"section-{quiz.pk}-due": "2020-01-01T10:00"}

    assert "This has to come after" in school.instructor.post(f"{school.url}dates/", **fields)
    assert not quiz.section_dates.exists()
