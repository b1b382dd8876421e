"""An instructor who is removed from the site leaves every class, and keeps an ordinary account."""

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from kschool.accounts import invitations
from kschool.accounts.models import User
from kschool.classes import enrolment
from kschool.classes.models import Class, Seat


class NoHeir(Exception):
    """Its text says why a class would be left with no instructor."""


def taught_alone(user: User) -> QuerySet[Class]:
    classes = Class.objects.annotate(others=Count("instructors", filter=~Q(instructors=user)))
    return classes.filter(pk__in=user.classes.all(), others=0)


def return_warning(leaver: User, klass: Class | None = None) -> str:
    """A learning platform puts its course's staff back on a class at each launch. The result says so, if it applies."""
    classes = Class.objects.filter(pk=klass.pk) if klass else Class.objects.all()
    regained = classes.filter(
        platform_courses__members__identity__user=leaver, platform_courses__members__role__in=("teacher", "assistant")
    )
    names = ", ".join(map(str, regained.distinct()))
    message = _("%(name)s returns to %(classes)s on opening an activity. Remove them in the learning platform too.")
    return message % {"name": leaver, "classes": names} if names else ""


@transaction.atomic
def dismiss(leaver: User, heir: User | None) -> None:
    """The heir takes over the classes that the leaver teaches alone."""
    orphans = list(taught_alone(leaver))
    for klass in orphans:
        if heir is None or heir == leaver:
            message = _("These classes would have no instructor: %(names)s.")
            raise NoHeir(message % {"names": ", ".join(map(str, orphans))})
        if Seat.with_claims.filter(klass=klass, user=heir).exists():
            message = _("%(name)s is a student in %(class)s, and so cannot take it over.")
            raise NoHeir(message % {"name": heir.username, "class": klass})
        enrolment.appoint(klass, heir, as_assistant=False)
    for klass in leaver.classes.all():
        enrolment.dismiss(klass, leaver)
    leaver.assisted_classes.clear()
    invitations.step_down(leaver)
