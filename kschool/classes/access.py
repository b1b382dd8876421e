"""These lookups fetch and authorise at once. To anyone who may not see a thing, it does not exist.

A page that looks its class up as `taught` is for instructors alone, and one that looks it up as `staffed` admits the
assistants too. Rights come from membership of the class, and not from being one of the site's instructors.
"""

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from kschool.accounts.models import User
from kschool.classes.models import Assignment, Class, Seat
from kschool.site import rows
from kschool.studio.models import Edition

Visitor = User | AnonymousUser


def classes_taught(user: Visitor) -> QuerySet[Class]:
    return user.classes.all() if isinstance(user, User) else Class.objects.none()


def classes_staffed(user: Visitor) -> QuerySet[Class]:
    if not isinstance(user, User):
        return Class.objects.none()
    return Class.objects.filter(Q(pk__in=user.classes.values("pk")) | Q(pk__in=user.assisted_classes.values("pk")))


def seats_held(user: Visitor) -> QuerySet[Seat]:
    """An unconfirmed claim gives a seat too, which has nothing of the row that it claims."""
    seats = Seat.with_claims.filter(user=user) if isinstance(user, User) else Seat.objects.none()
    return seats.select_related("klass").prefetch_related("extensions")


def staffed_class(user: Visitor, class_id: int) -> Class:
    taught = classes_taught(user).filter(pk=class_id).first()
    if taught:
        return taught
    assisted = get_object_or_404(classes_staffed(user), pk=class_id)
    assisted.seen_by_assistant = True
    return assisted


def taught_class(user: Visitor, class_id: int) -> Class:
    klass = staffed_class(user, class_id)
    if klass.seen_by_assistant:
        raise PermissionDenied
    return klass


def class_for(request: HttpRequest, class_id: int) -> Class:
    """This is for a page that assistants may read, and whose form only instructors may send."""
    look_up = taught_class if request.method == "POST" else staffed_class
    return look_up(request.user, class_id)


def own_seat(user: Visitor, class_id: int) -> Seat:
    """It is one of `seats_held`."""
    if not isinstance(user, User):
        raise Http404
    seat = rows.get_or_404(Seat, klass=class_id, user=user.pk)
    seat.klass = rows.get_or_404(Class, id=class_id)
    return seat


def assignment_in(klass: Class, assignment_id: int) -> Assignment:
    """The class comes from one of the lookups above."""
    assignment = rows.get_or_404(Assignment, id=assignment_id, klass=klass.pk)
    assignment.klass, assignment.edition = klass, rows.get_or_404(Edition, id=assignment.edition_id)
    return assignment


def taught_assignment(user: Visitor, class_id: int, assignment_id: int) -> Assignment:
    return assignment_in(taught_class(user, class_id), assignment_id)


def staffed_assignment(user: Visitor, class_id: int, assignment_id: int) -> Assignment:
    return assignment_in(staffed_class(user, class_id), assignment_id)


def seat_in(klass: Class, seat_id: int) -> Seat:
    """The class comes from `taught_class` or `staffed_class`."""
    return get_object_or_404(klass.seats.select_related("user"), pk=seat_id)


def may_reset(instructor: User, student: User) -> bool:
    """A reset link opens the whole account, so it must open nothing that its maker cannot see already."""
    if student.is_instructor or student.is_superuser or classes_staffed(student).exists():
        return False
    if not student.has_usable_password():  # They sign in through a learning platform, and would never notice.
        return False
    joined = set(Seat.with_claims.filter(user=student).values_list("klass", flat=True))
    return bool(joined) and joined <= set(classes_taught(instructor).values_list("pk", flat=True))
