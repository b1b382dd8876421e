"""The gradebook becomes the CSV files that Moodle and Canvas import. A mark's cell has a number or nothing."""

import re

from django.utils.translation import gettext as _

from kschool.classes.grades.book import Gradebook, Row
from kschool.classes.grades.export import distinct
from kschool.classes.grades.points import rounded
from kschool.classes.grades.spreadsheets import Value, as_csv
from kschool.learn.activity import round_half_up

_RESERVED_BY_CANVAS = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)", re.IGNORECASE)
"""Canvas takes a column with such words for one of its own totals, and ignores it."""


def moodle_file(book: Gradebook) -> bytes:
    """Moodle matches students by any one of the naming columns."""
    naming = {"ID number": "student_id", "Name": "name", "Email address": "email", "Username": "login"}
    for heading in ("Email address", "Username"):
        if not any(getattr(row.seat, naming[heading]) for row in book.rows):
            del naming[heading]
    rows: list[list[Value]] = [[*distinct([*naming, *_titles(book)])]]
    for row in book.rows:
        within = [_at_most(points, most) for points, most in zip(_numbers(row), _maxima(book), strict=True)]
        rows.append([*(getattr(row.seat, field) for field in naming.values()), *within])
    return as_csv(rows)


def canvas_file(book: Gradebook) -> bytes:
    """`ID` is Canvas's own, and so is empty unless the roster came from there."""
    naming = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    titles = [_RESERVED_BY_CANVAS.sub(r"\1-\2", title) for title in _titles(book)]
    rows: list[list[Value]] = [[*distinct([*naming, *titles])], ["Points Possible", "", "", "", "", *_maxima(book)]]
    for row in book.rows:
        seat = row.seat
        sis_user_id = "" if seat.canvas_id and seat.student_id == seat.login else seat.student_id
        rows.append([seat.name, seat.canvas_id, sis_user_id, seat.login, seat.section, *_numbers(row)])
    return as_csv(rows)


def _titles(book: Gradebook) -> list[str]:
    return [*(str(marker.assignment) for marker in book.markers), _("Total")]


def _maxima(book: Gradebook) -> list[float]:
    return [*(marker.out_of for marker in book.markers), book.out_of]


def _numbers(row: Row) -> list[float | None]:
    points = [*(mark.points for mark in row.marks), row.total.points]
    return [None if each is None else rounded(round_half_up(each)) for each in points]


def _at_most(points: float | None, most: float) -> float | None:
    """One value over the maximum cancels Moodle's whole import. An override can be, after a regrade."""
    return None if points is None else min(points, most)
