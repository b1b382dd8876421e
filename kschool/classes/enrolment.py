"""Accounts come into a class and leave it. Each change ends the reset links that the rule would no longer allow."""

from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from kschool.accounts import resets
from kschool.accounts.models import Reset, User
from kschool.classes.access import may_reset
from kschool.classes.models import Class, Seat
from kschool.classes.retiming import retiming


class NotAdmitted(Exception):
    """Its text tells the student why."""


def join(klass: Class, user: User, student_id: str) -> None:
    """The user claims the roster's row for this ID or, in a class open to anyone with the code, adds one."""
    if klass.joining == Class.Joining.NOBODY:
        raise NotAdmitted(_("This class takes no new students. Ask your instructor."))
    seat = klass.seat_with(student_id)
    if seat is None and klass.joining == Class.Joining.ROSTER:
        raise NotAdmitted(_("This student ID is not on the roster. Check it, or ask your instructor."))
    try:
        with transaction.atomic():
            if seat is None:
                klass.seats.create(student_id=student_id, name=str(user), user=user)
            else:
                klass.seats.filter(pk=seat.pk, user=None).update(user=user, name=seat.name or str(user))
    except IntegrityError:
        pass  # Another request came first. Whose it was shows below.
    if not klass.seats.filter(user=user).exists():
        raise NotAdmitted(_("Someone has already claimed this student ID. If it is yours, tell your instructor."))
    resets.cancel_resets(user)


def release(seat: Seat) -> None:
    """The account keeps its work and the attempts that it has used, and has them again if it joins again."""
    user, seat.user = seat.user, None
    with retiming(seat):
        seat.save(update_fields=["user"])
    if user:
        resets.cancel_resets(user)


def dismiss(klass: Class, instructor: User) -> None:
    klass.instructors.remove(instructor)
    _cancel_resets_in(klass)


def disband(klass: Class) -> None:
    """Each assignment takes its work with it in a short transaction, so other classes go on saving meanwhile."""
    for assignment in klass.assignments.all():
        assignment.delete()
    with transaction.atomic():
        _cancel_resets_in(klass)
        klass.delete()


def reset_link(request: HttpRequest, instructor: User, student: User) -> str | None:
    if not may_reset(instructor, student):
        return None
    link = resets.reset_link(request, student)
    if may_reset(instructor, student):  # Else the student joined another class at that very moment.
        return link
    resets.cancel_resets(student)
    return None


def _cancel_resets_in(klass: Class) -> None:
    Reset.objects.filter(user__seats__klass=klass).delete()
