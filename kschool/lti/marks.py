"""What each column should hold is worked out from the gradebook, so no way of changing a mark can be missed."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from hashlib import sha256

from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from kschool.classes.grades.book import Gradebook
from kschool.classes.models import Assignment, Attempt, Class, Extension, Override, SectionDates
from kschool.classes.status import AssignmentStatus, statuses_of
from kschool.learn.models import Grade
from kschool.lti.models import Course, Delivery, Member, Role

AT_LEAST_EVERY = timedelta(minutes=10)
Marks = dict[tuple[int, int], tuple[float | None, float]]
"""Each assignment and seat has the points that its student may see, if any, and their maximum."""
_IN_OWN_ROW = Q(role=Role.STUDENT, seat__isnull=False) & (Q(seat__user=None) | Q(seat__user=F("identity__user")))
"""A row that another account holds has that account's marks, which are not theirs to see."""


def recipients(course: Course) -> QuerySet[Member]:
    return course.members.filter(_IN_OWN_ROW, ~_shares_row())


def sharers(course: Course) -> QuerySet[Member]:
    """Two users of one platform have one row. Its marks could be either's, so neither gets them."""
    return course.members.filter(_IN_OWN_ROW, _shares_row())


def _shares_row() -> Exists:
    alike = Member.objects.filter(_IN_OWN_ROW, seat=OuterRef("seat"), identity__issuer=OuterRef("identity__issuer"))
    return Exists(alike.exclude(identity=OuterRef("identity")))


def deliveries(course: Course) -> QuerySet[Delivery]:
    return Delivery.objects.filter(member__in=recipients(course), column__stopped=False)


def refresh(course: Course) -> None:
    """Queue each mark that differs from what the platform was last given."""
    digest, now = _digest(course), timezone.now()
    if digest == course.marks_digest and now < course.marks_due:
        return
    columns, members = list(course.columns.filter(stopped=False)), list(recipients(course).values_list("pk", "seat"))
    with_columns = course.klass.assignments.filter(pk__in=[column.assignment_id for column in columns])
    assignments = list(with_columns.select_related("edition"))
    seats = course.klass.seats.prefetch_related("extensions")
    statuses = statuses_of(assignments, list(seats))
    marks = _visible(Gradebook(course.klass, assignments, seats), statuses)
    known = {(each.column_id, each.member_id): each for each in Delivery.objects.filter(column__course=course)}
    changed = []
    for column in columns:
        for member, seat in members:
            points, out_of = marks.get((column.assignment_id, seat), (None, 0))
            if _differs(known.get((column.pk, member)), points, out_of):
                changed.append(Delivery(column=column, member_id=member, points=points, out_of=out_of, due=now))
    Delivery.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=("column", "member"),
        update_fields=("points", "out_of", "state", "problem", "due"),
    )
    coming = (moment for status in statuses for moment in _moments(status) if moment and moment > now)
    course.update(marks_digest=digest, marks_due=min([now + AT_LEAST_EVERY, *coming]))


def _differs(delivery: Delivery | None, points: float | None, out_of: float) -> bool:
    """A cell that we never filled is never emptied: a teacher may have typed in it."""
    if points is None:
        return delivery is not None and delivery.points is not None
    return delivery is None or (delivery.points, delivery.out_of) != (points, out_of)


def _visible(book: Gradebook, statuses: list[AssignmentStatus]) -> Marks:
    seen = {(status.assignment.pk, status.seat.pk) for status in statuses if status.sees_total}
    marks: Marks = {}
    for row in book.rows:
        for marker, mark in zip(book.markers, row.marks, strict=True):
            cell = (marker.assignment.pk, row.seat.pk)
            marks[cell] = (mark.points if cell in seen and mark.out_of else None, mark.out_of)
    return marks


def _moments(status: AssignmentStatus) -> Iterator[datetime | None]:
    """At these times a mark can come into sight with nothing being stored."""
    yield status.terms.due
    yield status.terms.closes
    if status.running:
        yield status.running.ends


def _digest(course: Course) -> str:
    """These few queries notice a change far more cheaply than working the marks out would."""
    theirs = Q(assignment__klass=course.klass_id)
    progress = {name: Count("pk", filter=Q(**{name: True})) for name in ("graded", "handed_in", "final")}
    tables: list[Iterable[object]] = [
        Class.objects.filter(pk=course.klass_id).values_list(),
        Assignment.objects.filter(klass=course.klass_id).values_list(),
        Extension.objects.filter(theirs).order_by("pk").values_list(),
        SectionDates.objects.filter(theirs).order_by("pk").values_list(),
        course.klass.seats.order_by("pk").values_list(),
        course.klass.claims.order_by("pk").values_list(),
        course.columns.values_list(),
        course.members.order_by("pk").values_list("pk", "role", "seat", "identity__user"),
    ]
    totals = [
        Attempt.objects.filter(theirs).aggregate(Count("pk"), Count("faults"), Max("ends"), **progress),
        Override.objects.filter(theirs).count(),
        Grade.objects.filter(submission__task__assignment__klass=course.klass_id).count(),
    ]
    return sha256(repr([*map(list, tables), totals]).encode()).hexdigest()
