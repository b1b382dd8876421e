"""These lookups fetch and authorise at once. To anyone who may not see a thing, it does not exist."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from kschool.accounts.models import User
from kschool.classes.models import Assignment, Class, Seat

Visitor = User | AnonymousUser


def classes_taught(user: Visitor) -> QuerySet[Class]:
    return user.classes.all() if isinstance(user, User) and user.is_instructor else Class.objects.none()


def seats_held(user: Visitor) -> QuerySet[Seat]:
    """An unconfirmed claim gives a seat too, which has nothing of the row that it claims."""
    seats = Seat.with_claims.filter(user=user) if isinstance(user, User) else Seat.objects.none()
    return seats.select_related("klass").prefetch_related("extensions")


def taught_class(user: Visitor, class_id: int) -> Class:
    return get_object_or_404(classes_taught(user), pk=class_id)


def own_seat(user: Visitor, class_id: int) -> Seat:
    return get_object_or_404(seats_held(user), klass__in=Class.objects.filter(pk=class_id))  # Any size of number.


def assignment_in(klass: Class, assignment_id: int) -> Assignment:
    """The class comes from `taught_class` or `own_seat`."""
    return get_object_or_404(klass.assignments.select_related("edition"), pk=assignment_id)


def taught_assignment(user: Visitor, class_id: int, assignment_id: int) -> Assignment:
    return assignment_in(taught_class(user, class_id), assignment_id)


def seat_in(klass: Class, seat_id: int) -> Seat:
    """The class comes from `taught_class`."""
    return get_object_or_404(klass.seats.select_related("user"), pk=seat_id)


def may_reset(instructor: User, student: User) -> bool:
    """A reset link opens the whole account, so it must open nothing that its maker cannot see already."""
    if student.is_instructor or student.is_superuser:
        return False
    joined = set(Seat.with_claims.filter(user=student).values_list("klass", flat=True))
    return bool(joined) and joined <= set(classes_taught(instructor).values_list("pk", flat=True))
