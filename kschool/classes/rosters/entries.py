"""This finds the students in a file, under headings in either language, and says which lines it leaves out."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.classes.models.people import tidied
from kschool.classes.rosters import BadRoster
from kschool.classes.rosters.tables import Table, tables_in

MOST_STUDENTS = 5000
_LONGEST_ID, _LONGEST_NAME, _LONGEST_PREAMBLE = 40, 150, 40
_LONGEST_SECTION, _LONGEST_ADDRESS = 100, 254

# Headings, in small letters without spaces or marks. Where a file has several, the earliest here wins.
_IDS = (
    *("学号", "學號", "学生学号", "学生编号", "学籍号", "学工号", "学号工号", "学员编号", "学生id"),
    *("studentid", "studentidnumber", "studentnumber", "studentno", "sisuserid", "idnumber", "matriculationnumber"),
    *("matricno", "rollno", "rollnumber", "orgdefinedid", "sid", "userid", "id"),
)
_NAMES = ("姓名", "学生姓名", "学员姓名", "studentname", "fullname", "name", "student", "名字", "学生")
_GIVEN = ("firstname", "givenname", "forename", "first", "名", "名字")
_FAMILY = ("lastname", "surname", "familyname", "last", "姓", "姓氏")
_SECTIONS = ("section", "sections", "教学班", "分班", "班级", "班級", "group", "groups", "小组")
_EMAILS = ("email", "emailaddress", "邮箱", "电子邮箱", "电子邮件", "电子邮件地址")
_LOGINS = ("sisloginid", "loginid", "username", "用户名")
_CANVAS_ONLY = ("sisuserid", "sisloginid", "integrationid", "rootaccount")
_CANVAS_TEST_STUDENT = ("Student, Test", "Test Student")
_CANVAS_NOTES = ("", "Points Possible")
"""Canvas puts rows with these names, and no ID, under its headings."""
_HAN = re.compile("[\u3400-\u9fff]+")
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
"""Some unprintables stay: names use joiners, and rare Chinese characters are often private ones."""


class Entry(NamedTuple):
    student_id: str
    name: str
    section: str = ""
    email: str = ""
    login: str = ""
    canvas_id: str = ""


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass
class Roster:
    sheet: str
    headings: list[str]
    """These head the columns that were read."""
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


class _Columns(NamedTuple):
    student_id: int
    name: tuple[int, ...]
    """There may be no column, one for the whole name, or one each for the given and the family name."""
    section: int | None = None
    email: int | None = None
    login: int | None = None
    canvas_id: int | None = None


def read_roster(content: bytes) -> Roster:
    """A file that cannot be used raises BadRoster."""
    found = None
    for table in tables_in(content):
        heading = None
        with suppress(BadRoster):  # At the wrong separator, quotes seem to be left open.
            heading = _heading(table)
        if heading and heading[1].name:
            return _students(table, *heading)
        found = found or (heading and (table, heading))
    if found is None:
        raise BadRoster(
            _("No column is headed “Student ID” or “学号”. Put that above the IDs, and “Name” above the names.")
        )
    return _students(found[0], *found[1])


def _heading(table: Table) -> tuple[list[str], _Columns] | None:
    """The table is left at the row that follows the headings."""
    for _line, row in islice(table.rows, _LONGEST_PREAMBLE):
        student_id = _column(row, _IDS)
        if student_id is not None:
            given, family, whole = (_column(row, headings) for headings in (_GIVEN, _FAMILY, _NAMES))
            if given is not None and family is not None and whole in (None, given):
                return row, _Columns(student_id, (given, family))
            return row, _Columns(student_id, tuple(each for each in (whole, family, given) if each is not None)[:1])
    return None


def _column(row: list[str], headings: tuple[str, ...]) -> int | None:
    """A heading may be in both languages, or have a note in brackets."""
    spellings = [_spellings(cell[:100]) for cell in row]
    return next((at for heading in headings for at, each in enumerate(spellings) if heading in each), None)


def _spellings(cell: str) -> set[str]:
    text = unicodedata.normalize("NFKC", cell).casefold().replace("#", "no")
    short = re.sub(r"\(.*?\)", "", text).strip()
    if re.search(r"[,;\t|]", short):  # The row was split at the wrong separator.
        return set()
    whole, unbracketed = (re.sub(r"[\W_]", "", each) for each in (text, short))
    han, latin = "".join(_HAN.findall(whole)), _HAN.sub("", whole)
    return {whole, unbracketed, *([han] if latin in _IDS + _NAMES + _GIVEN + _FAMILY else [])}


def _students(table: Table, heading: list[str], columns: _Columns) -> Roster:
    rows = [
        (line, row + [""] * len(heading)) for line, row in table.rows if row != heading and any(map(str.strip, row))
    ]
    columns = _with_details(columns, heading, [row for _line, row in rows[:3]])
    if columns.canvas_id is not None:
        rows = [(line, row) for line, row in rows if row[columns.canvas_id] or _plain(row[0]) not in _CANVAS_NOTES]
    read = (columns.student_id, *columns.name, columns.section, columns.email, columns.login)
    roster = Roster(table.sheet, [_plain(heading[at]) for at in dict.fromkeys(read) if at is not None])
    if heading.count(heading[columns.student_id]) > 1:
        message = _("Two columns are headed “%(heading)s”. Put all the students in one.")
        raise BadRoster(message % {"heading": roster.headings[0]})
    if len(rows) > MOST_STUDENTS:
        raise BadRoster(_("A roster can have at most %(count)d students.") % {"count": MOST_STUDENTS})
    entries = [_entry(row, columns) for _line, row in rows]
    numbered = sum(bool(re.search(r"\d", each.student_id)) for each in entries) * 2 >= len(entries)
    lines: dict[str, int] = {}
    for (line, row), entry in zip(rows, entries, strict=True):
        lacks_name = bool(columns.name) and not entry.name
        is_footer = lacks_name and _is_phrase(row[columns.student_id])
        reason = _flaw(entry, numbered and not entry.canvas_id, is_footer)
        if not reason:
            first = lines.setdefault(entry.student_id.upper(), line)
            if first != line:
                reason = _("Line %(line)d has the same ID.") % {"line": first}
        if reason:
            roster.skipped.append(Skipped(line, _plain(" ".join(row))[:80], reason))
        else:
            roster.entries.append(entry)
    return roster


def _with_details(columns: _Columns, heading: list[str], first_rows: list[list[str]]) -> _Columns:
    """In a file from Canvas, `ID` is Canvas's own number, which no student knows."""
    section, email, login = (_column(heading, each) for each in (_SECTIONS, _EMAILS, _LOGINS))
    columns = columns._replace(section=section, email=email, login=login)
    canvas_id = _column(heading, ("id",))
    has_points_row = any(_plain(row[0]) == "Points Possible" for row in first_rows)
    if canvas_id is None or (_column(heading, _CANVAS_ONLY) is None and not has_points_row):
        return columns
    student_id = login if columns.student_id == canvas_id else columns.student_id
    if student_id is None:
        raise BadRoster(
            _("This file has only Canvas's own “ID”. Export it with “SIS User ID”, or add a column “Student ID”.")
        )
    return columns._replace(student_id=student_id, canvas_id=canvas_id)


def _entry(row: list[str], columns: _Columns) -> Entry:
    """A student whom Canvas knows by no SIS ID goes by their login."""
    student_id, email, login, canvas_id = (
        "" if at is None else _identifier(row[at])
        for at in (columns.student_id, columns.email, columns.login, columns.canvas_id)
    )
    if canvas_id and not student_id:
        student_id = login
    section = "" if columns.section is None else _plain(row[columns.section])
    parts = [_plain(row[at]) for at in columns.name]
    name = "".join(reversed(parts)) if all(map(_HAN.fullmatch, parts)) else " ".join(parts).strip()
    return Entry(student_id, name[:_LONGEST_NAME], section[:_LONGEST_SECTION].strip(), email, login, canvas_id)


def _identifier(cell: str) -> str:
    """Exporters write `="007"` or `'007` to keep the zeros, and `7.0` when they take an ID for a number."""
    return re.sub(r"""^="(.*)"$|^['`](.*)$|^(\d+)\.0+$""", r"\1\2\3", tidied(cell))[:_LONGEST_ADDRESS]


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", cell).split()))


def _is_phrase(cell: str) -> bool:
    """A cell such as “Total 5” would pass for an ID once its space is gone."""
    words = cell.split()
    return len(words) > 1 and any(map(str.isalpha, words))


def _flaw(entry: Entry, numbered: bool, is_footer: bool) -> str:
    """Where most IDs have digits, one without is a total or a note."""
    student_id = entry.student_id
    if entry.canvas_id and entry.name in _CANVAS_TEST_STUDENT:
        return _("This is Canvas's test student.")
    if not student_id:
        return _("It has no student ID.")
    if re.fullmatch(r"\d[.,]?\d*E\+\d+", student_id, re.IGNORECASE):
        return _("The spreadsheet has rounded this ID. Format the column as text, and export it again.")
    is_note = (numbered and not re.search(r"\d", student_id)) or (_HAN.search(student_id) and not entry.name)
    if is_note or is_footer or not re.fullmatch(rf"\w[\w.@/-]{{0,{_LONGEST_ID - 1}}}", student_id):
        return _("This does not look like a student ID.")
    return ""
