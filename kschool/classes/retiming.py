"""A change to students' dates and limits reaches their running clocks and their earlier work."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from kschool.classes.models import Assignment, Attempt, Class, PastDueDate, Seat, Terms
from kschool.classes.signals import marks_changed
from kschool.learn.models import Task

Changeable = Assignment | Seat | Class


def class_of(changing: Changeable) -> Class:
    return changing if isinstance(changing, Class) else changing.klass


def reach_of(changing: Changeable) -> tuple[QuerySet[Assignment], QuerySet[Seat]]:
    """A change to an assignment reaches every seat, and a change to a seat every assignment.

    Each row brings its class afresh, as that may be what changes.
    """
    klass = class_of(changing)
    assignments, seats = klass.assignments.select_related("klass"), klass.seats.select_related("klass")
    if isinstance(changing, Class):
        return assignments, seats
    if isinstance(changing, Seat):
        return assignments, seats.filter(pk=changing.pk)
    return assignments.filter(pk=changing.pk), seats


@contextmanager
def retiming(changing: Changeable) -> Iterator[None]:
    """Make the change in this block. Running clocks follow it, and work that was on time stays so."""
    assignments, seats = reach_of(changing)
    with transaction.atomic():
        tasks = Task.objects.filter(assignment__in=assignments).order_by()
        attempts = Attempt.objects.running().filter(assignment__in=assignments)
        if isinstance(changing, Seat):
            tasks, attempts = tasks.filter(learner__user__seats=changing), attempts.filter(user__seats=changing)
        running = list(attempts)
        workers = set(tasks.values_list("assignment", "learner__user").distinct())
        workers |= {(each.assignment_id, each.user_id) for each in running}
        before = _terms(assignments, seats, workers)
        yield
        after = _terms(assignments, seats, workers)
        for attempt in running:
            attempt.follow(after[attempt.assignment_id, attempt.user_id])
        now = timezone.now()
        PastDueDate.objects.bulk_create(
            PastDueDate(assignment_id=assignment, user_id=user, due=old.due, until=now)
            for (assignment, user), old in before.items()
            if old.due != after[assignment, user].due
        )
        marks_changed.send(type(changing), assignments=list(assignments.values_list("pk", flat=True)))


def _terms(
    assignments: QuerySet[Assignment], seats: QuerySet[Seat], workers: set[tuple[int, int]]
) -> dict[tuple[int, int], Terms]:
    """Each assignment and user has its terms, which are the usual ones for a student who has left.

    They are read afresh, and so in UTC: sums on a form's local times would go wrong where the clocks change.
    """
    by_id = assignments.in_bulk()
    held = {seat.user_id: seat for seat in seats.prefetch_related("extensions")}
    return {
        (each, user): by_id[each].terms_for(held[user]) if user in held else by_id[each].terms for each, user in workers
    }
