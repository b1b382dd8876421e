"""These functions turn the gradebook into rows for a spreadsheet."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from kschool.classes.grades.book import Gradebook, Row, earned_on
from kschool.classes.grades.marks import Mark
from kschool.classes.grades.spreadsheets import Rows, Value, as_csv, as_xlsx
from kschool.course.exercise import Exercise


def title_of(exercise: Exercise) -> str:
    return str(exercise.title).replace("`", "")


def marks(book: Gradebook) -> Rows:
    """Each assignment has a column."""
    headings = [f"{marker.assignment} ({marker.out_of})" for marker in book.markers]
    rows: list[list[Value]] = [[*_naming(), *headings, f"{_('Total')} ({book.out_of})", _("Total (%)")]]
    for row in book.rows:
        total = row.total
        missed = _("absent") if any(mark.state == "absent" for mark in row.marks) else None
        totals = [missed] * 2 if total is None else [round(total, 2), round(100 * total / (book.out_of or 1), 1)]
        rows.append([*_names(row), *map(_points, row.marks), *totals])
    return rows


def exercises(book: Gradebook) -> Rows:
    """Each exercise has a column."""
    headings = _naming()
    for marker in book.markers:
        headings += [f"{marker.assignment}: {title_of(each)}" for each in marker.exercises.values()]
    rows = [headings]
    for row in book.rows:
        cells = _names(row)
        for marker, mark in zip(book.markers, row.marks, strict=True):
            missing = _points(mark) if mark.points is None else None
            earned = (earned_on(mark, name) for name in marker.exercises)
            cells += [missing if points is None else round(points, 2) for points in earned]
        rows.append(cells)
    return rows


def csv_file(book: Gradebook) -> bytes:
    """The file has the two tables side by side."""
    return as_csv([[*left, *right[2:]] for left, right in zip(marks(book), exercises(book), strict=True)])


def xlsx_file(book: Gradebook) -> bytes:
    return as_xlsx({_("Marks"): marks(book), _("Exercises"): exercises(book)})


def _naming() -> list[Value]:
    return [_("Student ID"), pgettext("of a student", "Name")]


def _names(row: Row) -> list[Value]:
    return [row.seat.student_id, row.seat.name]


def _points(mark: Mark) -> Value:
    if mark.points is None:
        return _("absent") if mark.state == "absent" else None
    return round(mark.points, 2)
