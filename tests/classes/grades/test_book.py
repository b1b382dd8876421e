import csv
import io
import re
import zipfile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from kschool.classes import enrolment
from kschool.classes.grades import spreadsheets, table
from tests.classes.grades.course import Course
from tests.classes.school import Person, hours

HOSTILE = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1", 'a;"=1"', "a\n=1", "#N/A", "a\x07b"]


@pytest.fixture
def course(school, later):
    """One right, one wrong, one absent."""
    course = Course(school, quiz=True, due=hours(1))
    for number, name, node in (("007", "张三", "room-2"), ("010", "<script>Bo", "room-1"), ("1000", "=1+1", None)):
        student = school.student(number, name=name)
        school.klass.seats.filter(pk=student.seat.pk).update(student_id=number)
        if node:
            course.sit(student, node)
    later(hours=2)
    return course


def order(school, query):
    return re.findall(r"<tr>\s*<td>(\d+)</td>", school.instructor.read(f"{school.url}grades/?{query}"))


def test_it_sorts_searches_and_pages(school, course, monkeypatch):
    assert order(school, "sort=nonsense&page=x") == ["007", "010", "1000"]
    assert order(school, "sort=total") == order(school, f"sort={course.pk}") == ["1000", "010", "007"]
    assert order(school, "sort=-name") == ["007", "1000", "010"]
    assert order(school, "q=张") == order(school, "q=００７") == ["007"]
    monkeypatch.setattr(table, "PAGE_ROWS", 2)
    assert order(school, "sort=total&page=2") == ["007"]


def test_every_list_and_file_has_the_gradebooks_order_when_ids_differ_in_length(school):
    ids, course = ["Z9", "Z10", "Z11", "Z100"], Course(school, quiz=True)
    seats = {each: school.klass.seats.create(student_id=each, section=each[-1]) for each in sorted(ids)}
    for each in sorted(ids):
        enrolment.join(school.klass, Person(f"claimant-{seats[each].pk}").user, each)
    pages = ("grades/", "students/", f"grades/{course.pk}/", "grades.csv", "grades-moodle.csv", "grades-canvas.csv")

    for page in pages:
        assert list(dict.fromkeys(re.findall(r"\bZ\d+\b", school.instructor.read(school.url + page)))) == ids, page

    def beside(student_id):
        context = school.instructor.client.get(f"{course.url('assignment')}{seats[student_id].pk}/").context
        return [context[side] and context[side].student_id for side in ("previous", "next")]

    assert list(map(beside, ids)) == [[None, "Z10"], ["Z9", "Z11"], ["Z10", "Z100"], ["Z11", None]]
    school.instructor.post(f"{school.url}section/", section="0")
    assert list(map(beside, ids)) == [[None, "Z10"], [None, "Z100"], ["Z10", "Z100"], ["Z10", None]]


def test_the_average_leaves_out_the_absent_and_names_stay_text(school, course):
    response = school.instructor.client.get(course.url("assignment"))

    assert [average for _column, average in response.context["columns"]] == [0.5, 0.5, None]
    assert "<script>Bo" not in response.text


def test_the_csv_file(school, course):
    content = school.instructor.client.get(f"{school.url}grades.csv").content

    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig")))) == [
        ["Student ID", "Name", "Test (2)", "Total (2)", "Total (%)", "Test: Guess", "Test: Tick"],
        ["007", "张三", "1.0", "1.0", "50.0", "1.0", ""],
        ["010", "<script>Bo", "0.0", "0.0", "0.0", "0.0", ""],
        ["1000", "'=1+1", *["absent"] * 5],
    ]


def test_the_xlsx_file(school, course):
    school.klass.name = '云计算 "1"\n'
    school.klass.save()
    response = school.instructor.client.get(f"{school.url}grades.xlsx")
    marks, exercises = load_workbook(io.BytesIO(response.content))

    assert "filename*=utf-8''%E4%BA%91" in response["Content-Disposition"]
    assert list(marks.values)[1:] == [
        ("007", "张三", 1, 1, 50),
        ("010", "<script>Bo", 0, 0, 0),
        ("1000", "=1+1", "absent", "absent", "absent"),
    ]
    assert list(exercises.values)[1] == ("007", "张三", 1, None)


def test_no_cell_is_a_formula():
    rows = [HOSTILE, HOSTILE]
    workbook = io.BytesIO(spreadsheets.as_xlsx({"Marks": rows}))
    text = spreadsheets.as_csv(rows).decode("utf-8-sig")

    assert b"<f>" not in zipfile.ZipFile(workbook).read("xl/worksheets/sheet1.xml")
    assert {cell.data_type for row in load_workbook(workbook).active for cell in row} == {"s"}
    assert not [cell for cell in re.split("[,;\t\n]", text) if cell.strip(' "').startswith(tuple("=+-@＝"))]


def test_the_number_of_queries_does_not_grow_with_the_class(school, course):
    def queries():
        counts = []
        for path in (
            "grades/",
            "grades.csv",
            "grades.xlsx",
            f"grades/{course.pk}/charts/",
            f"live/?assignment={course.pk}",
        ):
            with CaptureQueriesContext(connection) as captured:
                assert school.instructor.client.get(school.url + path).status_code == 200
            counts.append(len(captured))
        return counts

    lesson = Course(school, due=hours(-1), late_credit=50)
    before = queries()
    for number in range(3):
        student = school.student(f"more-{number}", extra_time=50)
        school.assign("90-extras", due=hours(-1))
        school.assign()
        course.assignment.extensions.create(seat=student.seat, due=hours(5))
        course.sit(student, "room-2")
        lesson.guess(student, "room-2")
        lesson.override(student.seat, "tick", points="1")

    assert queries() == before
