"""A report says how far a course's marks have come, and why the others have not arrived."""

from collections import Counter, defaultdict
from typing import NamedTuple

from django.db.models import Count, QuerySet

from kschool.classes.models import Assignment, Seat
from kschool.classes.models.people import roster_order
from kschool.lti import columns, marks
from kschool.lti.models import Column, Course, Delivery, Role
from kschool.lti.problems import in_words

MOST_NAMED = 100


class Row(NamedTuple):
    assignment: Assignment
    column: Column | None
    counts: dict[str, int]

    @property
    def is_sending(self) -> bool:
        column = self.column
        return column is not None and not column.stopped and bool(column.url or column.ours_to_make)


class Report:
    def __init__(self, course: Course, assignment: Assignment | None = None) -> None:
        self.course = course
        self._deliveries = marks.deliveries(course)
        if assignment:
            self._deliveries = self._deliveries.filter(column__assignment=assignment)
        self._by_column: dict[int, dict[str, int]] = defaultdict(_no_counts)
        totals: Counter[str] = Counter()
        for column, state, count in self._deliveries.values_list("column", "state").annotate(Count("pk")):
            self._by_column[column][state] = count
            totals[state] += count
        self.counts = _no_counts() | totals
        self.outage, self.roster_problem = in_words(course.outage), in_words(course.roster_problem)

    def rows(self) -> list[Row]:
        """Each column has a row, as does each assignment with marks and no column."""
        rows, all_columns = [], list(self.course.columns.all())
        for assignment in self.course.klass.assignments.select_related("edition"):
            own = [each for each in all_columns if each.assignment_id == assignment.pk]
            rows += [Row(assignment, each, self._by_column[each.pk]) for each in own]
            if not own and columns.out_of(assignment):
                rows.append(Row(assignment, None, {}))
        return rows

    def problems(self) -> list[tuple[Delivery, str]]:
        held_up = self._deliveries.filter(problem__isnull=False)
        held_up = held_up.order_by("state", "column", *roster_order("member__seat__"))
        named = held_up.select_related("member__seat", "column__assignment__edition")[:MOST_NAMED]
        return [(each, in_words(each.problem)) for each in named]

    def unconnected(self) -> QuerySet[Seat]:
        """These rows are held by accounts that the platform's students have not shown to be theirs."""
        students = self.course.members.filter(role=Role.STUDENT).exclude(pk__in=marks.recipients(self.course))
        return self.course.klass.seats.filter(pk__in=students.values("seat")).exclude(pk__in=self.shared())

    def shared(self) -> QuerySet[Seat]:
        return self.course.klass.seats.filter(pk__in=marks.sharers(self.course).values("seat"))

    def departed(self) -> QuerySet[Seat]:
        return self.course.klass.seats.filter(pk__in=self.course.members.filter(role="").values("seat"))


def _no_counts() -> dict[str, int]:
    return dict.fromkeys(Delivery.State.values, 0)
