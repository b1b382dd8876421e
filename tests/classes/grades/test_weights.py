"""Points, weights and the total, and the files that learning platforms import."""

import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from kschool.classes.grades.points import Points
from kschool.classes.grades.totals import Weighting
from kschool.classes.models import Assignment, Class
from kschool.classes.signals import marks_changed
from tests.classes.grades.course import Course
from tests.classes.school import hours

EXAM = (60, False)
TOTALS = {
    "weights scale to the maximum": ([(1, True), (3, True)], [1, 0.5], 0, 62.5),
    "a weight of zero counts for nothing": ([(0, True), (3, True)], [0, 1], 0, 100),
    "all weights are zero": ([(0, True)], [1], 0, 0),
    "no mark gives no total": ([(1, True)], [None], 0, None),
    "the exam is never dropped": ([(20, True), (20, True), EXAM], [1, 0.5, 0], 1, 40),
    "dropping never lowers a total": ([(20, True), (20, True), EXAM], [1, 1, 0.5], 1, 70),
    "an absence is dropped first": ([(1, True), (1, True)], [None, 0.5], 1, 50),
    "a weight of zero uses up no drop": ([(0, True), (1, True), (1, True)], [0, 0.5, 1], 1, 100),
    "of equal marks the heavier goes": ([(1, True), (3, True), (1, True)], [0, 0, 1], 1, 50),
    "one always stays": ([(1, True), (1, True)], [0.2, 0.4], 5, 40),
}


@pytest.mark.parametrize(("weights", "shares", "drop", "want"), TOTALS.values(), ids=list(TOTALS))
def test_the_total(weights, shares, drop, want):
    assignments = [Assignment(weight=weight, droppable=droppable) for weight, droppable in weights]

    assert Weighting(Class(total_out_of=100, drop_lowest=drop), assignments).total(shares).points == want


def rows(school, name):
    text = school.instructor.client.get(f"{school.url}{name}").content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


def test_points_are_shown_first_and_may_be_zero_or_a_fraction(school):
    course, student = Course(school, quiz=True), school.student(name="Ming")
    course.sit(student, "room-1")
    course.override(student.seat, "guess", attempt=1, points=1)
    given = {"points-test/guess": "2.5", "points-test/tick": "0"}

    asked = school.instructor.post(course.url("points"), **given)
    assert "1 / 2 → 2.5 / 2.5" in asked
    assert course.mark(student).points == 1
    school.instructor.confirm(course.url("points"), **given)
    assert course.mark(student)[:2] == (2.5, 2.5)


@pytest.mark.parametrize("points", ["0", "-1", "nan", "1e99", ""])
def test_unusable_points_are_refused(school, points):
    course = Course(school, quiz=True)

    assert "errorlist" in school.instructor.post(
        course.url("points"), **{"points-test/guess": points, "points-test/tick": "0"}
    )
    assert course.assignment.points == {}


def test_the_questions_of_a_pool_that_is_drawn_from_are_worth_the_same(school):
    course = Course(school, quiz=True, edits=[("quiz.yaml", "[guess, tick]\n", "[guess, tick]\n    draw: 1\n")])
    school.instructor.confirm(course.url("points"), **{"points-test/guess": "4"})
    points = Points(course.assignment)

    assert (points.of("test/guess"), points.of("test/tick"), points.out_of) == (4, 4, 4)


def test_absence_becomes_zero_when_the_instructor_says_so(school):
    course, _student = Course(school, quiz=True, due=hours(-1)), school.student(name="Ming")
    assert rows(school, "grades-moodle.csv")[1][1:] == ["Ming", "", ""]
    told = []

    def listen(assignments, **_signal):
        told.extend(assignments)

    marks_changed.connect(listen)
    fields = {f"{course.pk}-weight": "", "drop_lowest": 0, "absence_is_zero": "on"}
    school.instructor.confirm(f"{school.url}grades/weights/", **fields)

    assert rows(school, "grades-moodle.csv")[1][1:] == ["Ming", "0", "0"]
    assert set(told) == {course.pk}


def test_every_column_has_its_own_heading(school):
    quiz = school.assign()
    for name in ("", "Final Score", "Total"):
        school.assign(name=name)

    assert rows(school, "grades-canvas.csv")[0][5:] == [str(quiz), f"{quiz} #2", "Final-Score", "Total", "Total #2"]


def test_a_roster_from_canvas_goes_back_with_its_own_identifiers(school):
    course, url = Course(school, quiz=True), f"{school.url}students/roster/"
    roster = 'Student,ID,SIS Login ID,Section\nPoints Possible,,,\n"Álvarez, Ana",51,ana@example.com,Lab 1\n'
    preview = school.instructor.client.post(url, {"file": SimpleUploadedFile("a.csv", roster.encode())})
    school.instructor.post(url, entries=preview.context["signed"])
    course.override(school.klass.seats.get(), points=1.5)

    assert rows(school, "grades-canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Test", "Total"],
        ["Points Possible", "", "", "", "", "2", "2"],
        ["Álvarez, Ana", "51", "", "ana@example.com", "Lab 1", "1.5", "1.5"],
    ]
    assert rows(school, "grades-moodle.csv")[1] == ["ana@example.com", "Álvarez, Ana", "ana@example.com", "1.5", "1.5"]


def test_students_see_each_questions_points_once_they_differ(school):
    course, student = Course(school, quiz=True), school.student()
    attempt = student.start(course.assignment)
    assert "worth" not in student.read(student.question(attempt, "guess"))

    school.instructor.post(course.url("points"), **{"points-test/guess": 2.5, "points-test/tick": 1})

    assert "worth 2.5 points" in student.read(student.question(attempt, "guess"))
    assert all(each in student.read(f"{attempt}summary/") for each in ("worth 2.5 points", "worth 1 point"))
