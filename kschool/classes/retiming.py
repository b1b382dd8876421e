"""A change to students' dates and limits reaches their running clocks and their earlier work."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from kschool.classes.models import Assignment, Attempt, LateWaiver, Seat, Terms


@contextmanager
def retiming(changing: Assignment | Seat) -> Iterator[None]:
    """Make the change in this block. Running clocks follow it, and work that was on time stays so."""
    assignments, seats = changing.klass.assignments.all(), changing.klass.seats.exclude(user=None)
    if isinstance(changing, Seat):
        seats = seats.filter(pk=changing.pk)
    else:
        assignments = assignments.filter(pk=changing.pk)
    with transaction.atomic():
        before = _terms(assignments, seats)
        yield
        after = _terms(assignments, seats)
        for attempt in Attempt.objects.running().filter(assignment__in=assignments):
            if terms := after.get((attempt.assignment_id, attempt.user_id)):
                attempt.move_deadline(terms.deadline(attempt.started))
        now, waivers = timezone.now(), []
        for (assignment, user), old in before.items():
            until = min(now, old.due or now)
            if after.get((assignment, user), old.assignment.terms).is_late(until):
                waivers.append(LateWaiver(assignment_id=assignment, user_id=user, until=until))
        LateWaiver.objects.bulk_create(waivers)


def _terms(assignments: QuerySet[Assignment], seats: QuerySet[Seat]) -> dict[tuple[int, int], Terms]:
    """Terms are read afresh, and so in UTC: sums on a form's local times would go wrong where the clocks change."""
    held = list(seats.prefetch_related("extensions"))
    return {(each.pk, seat.user_id or 0): each.terms_for(seat) for each in assignments.all() for seat in held}
