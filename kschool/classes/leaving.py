"""When an account is deleted its work goes, and its marks wait on the roster for the instructor to decide."""

from django.db import transaction
from django.dispatch import receiver

from kschool.accounts.erasure import Ties, find_ties, pre_erase
from kschool.accounts.models import Departure, User
from kschool.classes import enrolment
from kschool.classes.dismissal import taught_alone
from kschool.classes.grades.marks import marks_of
from kschool.classes.models import Attempt, Class, Override, Regrade, Seat


@receiver(find_ties)
def _fill_in_ties(user: User, ties: Ties, **_signal: object) -> None:
    ties.taught_alone += [klass.name for klass in taught_alone(user) if klass.seats.exists()]
    unmarked = Attempt.objects.filter(user=user, graded=False, faults__isnull=True, assignment__klass__seats__user=user)
    ties.sitting += sorted({each.assignment.klass.name for each in unmarked if each.assignment.is_quiz})
    ties.marked += [seat.klass.name for seat in Seat.objects.filter(user=user) if _points_of(seat)]


@receiver(pre_erase)
def _leave_classes(user: User, heir: User | None, with_marks: bool, **_signal: object) -> None:
    for klass in taught_alone(user):
        if heir:
            for seat in Seat.with_claims.filter(klass=klass, user=heir):
                enrolment.release(seat)
            enrolment.appoint(klass, heir, as_assistant=False)
        else:
            klass.delete()
    for klass in user.classes.all():
        enrolment.dismiss(klass, user)
    attended = set(Class.objects.filter(assignments__tasks__learner__user=user).order_by())
    for seat in Seat.with_claims.filter(user=user):
        attended.add(seat.klass)
        points = {} if with_marks or seat.is_claim else _points_of(seat)
        if points:
            _keep_marks(seat, points)
        else:
            _remove(seat)
    for klass in attended:
        _forget_removed_students(klass)


@transaction.atomic
def settle(departure: Departure, *, keep: bool) -> None:
    """If the student has come back with a new account, only the marks of the old one go."""
    seat = departure.seat
    if not keep:
        seat.overrides.filter(pk__in=departure.overrides).delete()
        if seat.user_id is None:
            _remove(seat)
            _forget_removed_students(seat.klass)
    Departure.objects.filter(pk=departure.pk).delete()


def _points_of(seat: Seat) -> dict[int, float]:
    marks = marks_of(seat, list(seat.klass.assignments.select_related("edition")))
    return {assignment: mark.points or 0 for assignment, mark in marks.items() if mark.state == "marked"}


def _keep_marks(seat: Seat, points: dict[int, float]) -> None:
    """Each becomes an override of the whole mark, which needs no work behind it."""
    enrolment.release(seat)
    kept = [Override.objects.create(seat=seat, assignment_id=each, points=points[each]).pk for each in points]
    departure = Departure.objects.get_or_create(seat=seat)[0]
    departure.overrides += kept
    departure.save()


def _remove(seat: Seat) -> None:
    """A row that another account claims may well be that person's, so it stays for them."""
    if Seat.with_claims.filter(claim_on=seat).exclude(user=None).exists():
        enrolment.release(seat)
    else:
        seat.delete()


def _forget_removed_students(klass: Class) -> None:
    """The record of a regrade repeats the ID and name of each student whose mark it changed."""
    seats = set(klass.seats.values_list("pk", flat=True))
    for regrade in Regrade.objects.filter(assignment__klass=klass).exclude(applied=None):
        record = [change for change in regrade.record if change["seat"] in seats]
        if record != regrade.record:
            Regrade.objects.filter(pk=regrade.pk).update(record=record)
