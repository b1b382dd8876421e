"""Rosters as schools export them."""

import csv
import io
import re
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from kschool.classes.rosters import BadRoster
from kschool.classes.rosters.entries import Entry, read_roster
from tests.classes.school import Person

STUDENTS = [("007", "张三"), ("012", "Li Si")]
EXPORTS = {
    "plain": "Student ID,Name\n007,张三\n012,Li Si",
    "from Excel": "\ufeffsep=;\r\n学号;姓名;;\r\n007;张三;;\r\n;;;\r\n012;Li Si;;\r\n",
    "a title and a total": "云计算, 2027 春\n\n序号\t学 号\t姓　名\n1\t007\t张三\n2\t012\tLi Si\n\t合计\t2\n",
    "a total in one cell": "ID,Name\n007,张三\n012,Li Si\nTotal 2\n2 students,",
    "both languages": "姓名 Name,学号 (Student No.)\n张三,007\nLi Si,012",
    "split names": "First name,Last name,ID number\n三,张,007\nLi,Si,012",
    "two kinds of ID": "Student,ID,SIS User ID\n    Points Possible,,\n张三,51,007\nLi Si,52,012",
    "guarded zeros": 'ID,Name\n"=""007""",张三\n\'012,Li Si',
    "typed by hand": "学号，姓名\n００７， 张三\u200b\n 012 ，Li\u00a0 Si",
    "a heading on each page": "ID,Name\n007,张三\nID,Name\n012,Li Si",
    "a note of two lines": 'ID,Name,Note\n007,张三,"ill,\nback in May"\n012,Li Si,',
}


@pytest.mark.parametrize("text", EXPORTS.values(), ids=list(EXPORTS))
def test_an_export_gives_the_same_students(text):
    assert [each[:2] for each in read_roster(text.encode()).entries] == STUDENTS


def workbook(*rows, edit=lambda book: None):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    edit(book)
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_is_read_as_it_is_shown():
    def edit(book):
        book.active["B4"].number_format = "000"
        book.create_sheet("Notes", 0).append(["Read me"])

    rows = (["名单"], [], [None, "学号", "姓名"], [None, 7, "张三"], [], [None, "012", "Li Si"], [None, 10**17, "Wu"])
    roster = read_roster(workbook(*rows, edit=edit))
    assert [each[:2] for each in roster.entries] == STUDENTS
    assert [(each.line, "rounded" in each.reason) for each in roster.skipped] == [(7, True)]


def test_each_line_that_is_left_out_is_named():
    roster = read_roster(b"ID,Name\na1,A\n\n,B\nA1,C\n2.02E+11,D\n=1+1,E")
    assert roster.entries == [Entry("a1", "A")]
    assert [each.line for each in roster.skipped] == [4, 5, 6, 7]


def archive(name, content):
    saved = io.BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return saved.getvalue()


REFUSED = {
    "GBK": (lambda: "学号,姓名".encode("gbk"), "UTF-8"),
    "UTF-16": (lambda: "ID,Name".encode("utf-16-le"), "UTF-8"),
    "empty": (bytes, "is empty"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0", "old .xls"),
    "no heading": (lambda: b"007,Li", "No column"),
    "side by side": (lambda: b"ID,Name,ID,Name\n1,A,2,B", "Two columns"),
    "an open quote": (lambda: b'ID,Name\n1,"A\n2,B\n3,C', "Line 2"),
    "another archive": (lambda: archive("a.txt", "a"), "not an Excel"),
    "many bytes": (lambda: b"ID\n" * 10**6, "too large"),
    "many students": (lambda: b"ID\n" + b"1\n" * 5001, "at most 5000"),
    "large unpacked": (lambda: archive("xl/sharedStrings.xml", b" " * 2**25), "too large"),
    "many styles": (lambda: archive("xl/styles.xml", b"<xf/>" * 10**5), "too large"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=list(REFUSED))
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(BadRoster, match=cause):
        read_roster(content())


@given(
    st.dictionaries(st.text("0123", min_size=1, max_size=12), st.text("张\ue863Li,;\"'|=<", min_size=1, max_size=8)),
    st.sampled_from(",;\t"),
)
def test_whatever_a_spreadsheet_writes_is_read_back(students, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("Student ID", "Name"), *students.items()])
    assert read_roster(text.getvalue().encode()).entries == [Entry(*each) for each in students.items()]


@given(st.sampled_from([b"", b"ID,Name\n", b"PK\x03\x04"]), st.binary() | st.text('1a,;"\r\n ').map(str.encode))
def test_any_bytes_are_read_or_refused(start, rest):
    with suppress(BadRoster):
        read_roster(start + rest)


def test_nothing_changes_before_the_preview_is_confirmed_and_no_account_is_enrolled(school):
    seats, url = school.klass.seats, f"{school.url}students/roster/"
    joined = school.student()
    Person("007")
    seats.create(student_id="12", name="lisi", extra_time=50)
    seats.create(student_id="99")
    before = list(seats.values())
    file = SimpleUploadedFile("a.csv", b"ID,Name\n007,<script>x</script>\n012,Li Si")
    preview = school.instructor.post(url, file=file)
    assert "<b>1</b> to add, <b>1</b> to correct" in preview
    assert list(seats.values()) == before

    for _click in range(2):
        page = school.instructor.post(
            url, entries=re.search('"entries" value="(.*?)"', preview)[1], remove=1, restrict=1
        )
    assert "<script>x" not in preview + page
    assert "Only students on this list" in page
    assert set(seats.values_list("student_id", "name", "user", "extra_time")) == {
        (joined.seat.student_id, "", joined.user.pk, 0),
        ("007", "<script>x</script>", None, 0),
        ("012", "Li Si", None, 50),
    }


def test_canvas_gives_neither_its_own_ids_nor_its_test_student():
    text = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"
        '"Li, Si",51,012,li,Lab 1,\n"Wu, An",53,013,an,Lab 2,\n'
        '"Guest, Bo",52,,bo,Lab 1,\n"Student, Test",99,,4f2a,Lab 1,\n'
    )
    roster = read_roster(text.encode())

    assert [(each.student_id, each.section, each.canvas_id) for each in roster.entries] == [
        ("012", "Lab 1", "51"),
        ("013", "Lab 2", "53"),
        ("bo", "Lab 1", "52"),
    ]
    assert [(each.line, "test student" in each.reason) for each in roster.skipped] == [(7, True)]


def test_a_file_with_only_the_ids_of_canvas_is_refused():
    with pytest.raises(BadRoster, match="Canvas"):
        read_roster(b'Student,ID,Section\n    Points Possible,,\n"Li, Si",51,Lab 1\n')
    assert read_roster(b"Student,ID,Section\nLi Si,51,Lab 1\n").entries[0][:3] == ("51", "Li Si", "Lab 1")
