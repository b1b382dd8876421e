"""These functions turn the gradebook into rows for a spreadsheet."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from kschool.classes.grades.book import Gradebook, Row, earned_on
from kschool.classes.grades.marks import Mark
from kschool.classes.grades.spreadsheets import Rows, Value, as_csv, as_xlsx
from kschool.course.exercise import Exercise
from kschool.explain.sentence import without_backticks
from kschool.learn.activity import round_half_up


def title_of(exercise: Exercise) -> str:
    return without_backticks(exercise.title)


def distinct(titles: Iterable[str]) -> list[str]:
    """A platform finds a column by its heading, so a title that comes again gets a number."""
    headings: dict[str, str] = {}
    seen: Counter[str] = Counter()
    for title in titles:
        heading = title
        while heading.casefold() in headings:
            seen[title] += 1
            heading = f"{title} #{seen[title] + 1}"
        headings[heading.casefold()] = heading
    return list(headings.values())


def titles(book: Gradebook) -> list[str]:
    return distinct(str(marker.assignment) for marker in book.markers)


def marks(book: Gradebook) -> Rows:
    """Each assignment has a column."""
    headings = [f"{title} ({marker.out_of})" for title, marker in zip(titles(book), book.markers, strict=True)]
    rows: list[list[Value]] = [[*_naming(), *headings, f"{_('Total')} ({book.out_of})", _("Total (%)")]]
    for row in book.rows:
        total = row.total.points
        totals: list[Value] = [_lack(row)] * 2
        if total is not None:
            totals = [round_half_up(total), round_half_up(100 * total / (book.out_of or 1), 1)]
        rows.append([*_names(row), *map(_points, row.marks), *totals])
    if any(row.seat.section for row in book.rows):
        for cells, section in zip(rows, [_("Section"), *(row.seat.section for row in book.rows)], strict=True):
            cells.append(section)
    return rows


def exercises(book: Gradebook) -> Rows:
    """Each exercise has a column."""
    headings = _naming()
    for title, marker in zip(titles(book), book.markers, strict=True):
        headings += [f"{title}: {title_of(each)}" for each in marker.exercises.values()]
    rows = [headings]
    for row in book.rows:
        cells = _names(row)
        for marker, mark in zip(book.markers, row.marks, strict=True):
            missing = _points(mark) if mark.lack else None
            earned = (earned_on(mark, name) for name in marker.exercises)
            cells += [missing if points is None else round_half_up(points) for points in earned]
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


def _lack(row: Row) -> str | None:
    """A student with no total is not called absent while one of their marks is unconfirmed."""
    unconfirmed = [mark for mark in row.marks if mark.state == "unconfirmed"]
    return next((mark.lack for mark in unconfirmed or row.marks if mark.lack), None)


def _points(mark: Mark) -> Value:
    if mark.points is None:
        return mark.lack or None
    return round_half_up(mark.points)
