"""The gradebook shows a class by its assignments, and one assignment by its exercises."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from kschool.classes.grades.marks import Mark, Marker
from kschool.classes.grades.records import MarkRecords
from kschool.classes.grades.totals import Total, Weighting
from kschool.classes.models import Assignment, Class, Seat
from kschool.classes.models.people import tidied


class Row(NamedTuple):
    seat: Seat
    marks: list[Mark]
    total: Total


class Gradebook:
    def __init__(
        self, klass: Class, assignments: Iterable[Assignment] | None = None, of: QuerySet[Seat] | None = None
    ) -> None:
        """It covers the whole class, unless some of its assignments or seats are given."""
        chosen = list(klass.assignments.select_related("edition") if assignments is None else assignments)
        seats = list(klass.seats.all() if of is None else of)
        records = MarkRecords(seats, chosen)
        self.claimed = records.claimants.keys()
        self.markers = [Marker(assignment, records) for assignment in chosen]
        # A column at a time, which is how the ledger lies in memory.
        columns = [[marker.mark(seat) for seat in seats] for marker in self.markers]
        self.weighting = Weighting(klass, chosen)
        self.out_of = self.weighting.out_of
        self.rows = [
            Row(seat, marks, self.weighting.total([mark.share for mark in marks]))
            for seat, *marks in zip(seats, *columns, strict=True)
        ]


def earned_on(mark: Mark, exercise: str) -> float | None:
    return mark.attempt_score.earned.get(exercise) if mark.attempt_score else None


def mean(values: Iterable[float | None]) -> float | None:
    """Students without a mark are left out."""
    present = [value for value in values if value is not None]
    return sum(present) / len(present) if present else None


def matching(rows: Sequence[Row], text: str) -> list[Row]:
    wanted = tidied(text).casefold()
    return [row for row in rows if not wanted or wanted in tidied(row.seat.student_id + row.seat.name).casefold()]
