"""An account can refuse a platform's person, since nobody may gain an attempt, or a classmate's work or marks."""

from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from kschool.accounts.models import User
from kschool.classes import access
from kschool.learn.models import Task
from kschool.lti.models import Identity, Member, Role


class Clash(Exception):
    """Its text says why the account cannot be theirs."""


class Place(NamedTuple):
    """A person has one in each of their courses. A course that is not linked yet has no class."""

    platform: int
    klass: int | None
    role: str


def refuse_clashes(identity: Identity, own: User, arriving: Place | None) -> None:
    stored = identity.members.values_list("course__platform", "course__klass", "role")
    places = [Place(*each) for each in stored] + ([arriving] if arriving else [])
    # A teacher's test student gets no row, and so no marks, in a class that the teacher's account is on the staff of.
    staffed = set(access.classes_staffed(own).values_list("pk", flat=True))
    studied = {place.klass for place in places if place.role == Role.STUDENT} - staffed
    made = identity.user
    has_class_work = made and Task.objects.filter(learner__user=made, assignment__isnull=False).exists()

    others = _others_with(own, identity, places)
    if others and (studied or has_class_work or Member.objects.filter(identity__in=others).exclude(seat=None).exists()):
        raise Clash(_("Another user of your learning platform is connected to that account, so you cannot use it."))
    listed = own.seats.filter(klass__in=studied, platform_members__identity__issuer=identity.issuer)
    if listed.exclude(platform_members__identity=identity).exists():
        raise Clash(_("On your learning platform, that account's student ID is someone else's. Ask your instructor."))
    both = made and made.attempts.filter(assignment__in=own.attempts.values("assignment")).first()
    if both:
        message = _("Both accounts have an attempt at “%(title)s”, so they cannot be joined. Ask your instructor.")
        raise Clash(message % {"title": both.assignment})


def _others_with(own: User, identity: Identity, places: list[Place]) -> list[Identity]:
    """Hosted Canvas schools share an issuer, and one person has another subject at each of them."""
    others = own.identities.filter(issuer=identity.issuer)
    if places:
        same_platform = Q(members__course__platform__in=[place.platform for place in places])
        same_class = Q(members__course__klass__in=[place.klass for place in places])
        others = others.filter(same_platform | same_class | Q(members=None))
    return list(others)
