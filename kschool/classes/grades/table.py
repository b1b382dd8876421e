"""A page shows a gradebook's table sorted, searched and cut into pages."""

from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from kschool.classes.grades.book import Gradebook, Row, earned_on, matching, mean
from kschool.classes.grades.export import title_of
from kschool.classes.grades.marks import WHOLE, Mark, Marker
from kschool.classes.models import Assignment
from kschool.learn.activity import points_text

PAGE_ROWS = 100
_LATE, _OVERRIDDEN, _DROPPED = gettext_lazy("late"), gettext_lazy("overridden"), gettext_lazy("dropped")


class Cell(NamedTuple):
    points: float | None
    words: str = ""
    """These stand in place of points, or beside the zero of an absence."""
    late: bool = False
    overridden: bool = False
    dropped: bool = False


class Column(NamedTuple):
    key: str
    title: str
    out_of: float
    points: Callable[[Row], float | None]
    cell: Callable[[Row], Cell]
    work: str = ""
    """This is the address of a student's work, with `{seat}` for their seat's id."""
    url: str = ""
    weight: float | None = None
    assignment: Assignment | None = None
    """Its heading has the assignment's term too."""


def class_columns(book: Gradebook) -> list[Column]:
    total = Column("total", _("Total"), book.out_of, lambda row: row.total.points, lambda row: Cell(row.total.points))
    columns = [_assignment_column(marker, index) for index, marker in enumerate(book.markers)]
    if not book.weighting.is_plain:
        columns = [each._replace(weight=weight) for each, weight in zip(columns, book.weighting.weights, strict=True)]
    return [total, *columns]


def assignment_columns(book: Gradebook) -> list[Column]:
    [marker] = book.markers
    whole = _assignment_column(marker, 0)._replace(key="total", title=_("Mark"), url="", assignment=None)
    return [whole, *(_exercise_column(marker, name, whole.work) for name in marker.exercises)]


def table(request: HttpRequest, book: Gradebook, columns: Sequence[Column]) -> dict[str, object]:
    """This is the context of grades/parts/table.html. Students with no mark come before those with the lowest."""
    places = {row.seat.pk: place for place, row in enumerate(book.rows)}
    orders: dict[str, Callable[[Row], tuple[float, str]]] = {
        "id": lambda row: (places[row.seat.pk], ""),
        "name": lambda row: (0, row.seat.name.casefold()),
        **{column.key: _by_points(column) for column in columns},
    }
    sort = request.GET.get("sort", "")
    sort = sort if sort.removeprefix("-") in orders else "id"
    rows = matching(book.rows, request.GET.get("q", ""))
    rows.sort(key=orders[sort.removeprefix("-")], reverse=sort.startswith("-"))
    page = Paginator(rows, PAGE_ROWS).get_page(request.GET.get("page"))
    return {
        "page": page,
        "sort": sort,
        "columns": [(column, mean(map(column.points, book.rows))) for column in columns],
        "rows": [(row.seat, [_drawn(column, row) for column in columns]) for row in page],
        "claimed": book.claimed,
        "students": len(book.rows),
        "drops": any(row.total.dropped for row in page),
        "held": [
            (row.seat, marker.assignment)
            for row in book.rows
            for marker, mark in zip(book.markers, row.marks, strict=True)
            if mark.held and WHOLE not in mark.overrides
        ],
    }


def _mark_cell(mark: Mark, is_dropped: bool) -> Cell:
    """Work that is still to come is not shown as dropped, though the total so far drops it first."""
    words = mark.lack
    if mark.state == "sitting":
        words = _("not graded") if mark.held else _("in progress")
    return Cell(mark.points, words, mark.late, mark.overridden, is_dropped and mark.state in ("marked", "absent"))


def _by_points(column: Column) -> Callable[[Row], tuple[float, str]]:
    def key(row: Row) -> tuple[float, str]:
        points = column.points(row)
        return -1 if points is None else points, ""

    return key


def _assignment_column(marker: Marker, index: int) -> Column:
    assignment = marker.assignment
    url = reverse("grades:assignment", args=[assignment.klass_id, assignment.pk])
    return Column(
        str(assignment.pk),
        assignment.title,
        marker.out_of,
        lambda row: row.marks[index].points,
        lambda row: _mark_cell(row.marks[index], index in row.total.dropped),
        url + "{seat}/",
        url,
        assignment=assignment,
    )


def _exercise_column(marker: Marker, name: str, work: str) -> Column:
    def cell(row: Row) -> Cell:
        [mark] = row.marks
        score = mark.attempt_score
        if score is None:
            return Cell(None)
        if name not in score.earned:
            return Cell(None, _("not drawn") if marker.is_quiz else "")
        return Cell(score.earned[name], "", name in score.late, (score.attempt, name) in mark.overrides)

    title, out_of = title_of(marker.exercises[name]), marker.points.of(name)
    return Column(name, title, out_of, lambda row: earned_on(row.marks[0], name), cell, work)


def _tone(share: float) -> str:
    if share >= 1:
        return "full"
    return "some" if share >= 0.5 else "low"


def _drawn(column: Column, row: Row) -> SafeString:
    """Cells are drawn in Python, as a template takes several times as long over thousands of cells."""
    cell = column.cell(row)
    if cell.points is None:
        text, tone = cell.words or "–", "none"
    else:
        text, tone = points_text(cell.points), _tone(cell.points / (column.out_of or 1))
    content = escape(text)
    if cell.words and cell.points is not None:
        content += f" <small>{escape(cell.words)}</small>"
    signs = ((cell.late, "◷", _LATE), (cell.overridden, "✎", _OVERRIDDEN), (cell.dropped, "⊘", _DROPPED))
    for applies, sign, meaning in signs:
        if applies:
            content += f' <span role="img" aria-label="{escape(str(meaning))}">{sign}</span>'
    if not column.work:
        return SafeString(f"<td>{content}</td>")
    url = escape(column.work.format(seat=row.seat.pk))
    return SafeString(f'<td class="is-{tone}"><a href="{url}">{content}</a></td>')
