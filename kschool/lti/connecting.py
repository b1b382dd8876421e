"""Someone who got a new account at a launch can later replace it with the account that they had already."""

from django.db import transaction
from django.utils.translation import gettext as _

from kschool.accounts import erasure, merging
from kschool.accounts.holdings import Person
from kschool.accounts.models import Learner, User
from kschool.classes import access, enrolment
from kschool.classes.models import Attempt, Override, Regrade
from kschool.learn.models import Grade, Task
from kschool.lti import people
from kschool.lti.models import Member

BEGAN_HERE = "launch began here"
"""The session has this key if its launch began in this browser, and so is not somebody else's."""


def is_made_by_launch(user: User) -> bool:
    return not user.has_usable_password() and user.identities.exists()


def obstacle(made: User) -> str:
    """The result says why the account cannot be replaced, if so. Two accounts' attempts cannot become one's."""
    if made.is_instructor:
        return _("This account has become an instructor's on this site, so it cannot be joined to another.")
    class_work = (
        Attempt.objects.filter(user=made),
        Task.objects.filter(learner__user=made, assignment__isnull=False),
        Override.objects.filter(user=made),
    )
    if any(rows.exists() for rows in class_work):
        return _("This account has work in a class, so it cannot be joined to another. Ask your instructor.")
    return ""


@transaction.atomic
def connect(made: User, own: User) -> None:
    """The own account gets the launches, classes and private study of the one that a launch made, which goes."""
    if not User.objects.select_for_update().filter(pk=made.pk).exists():  # The form was sent twice.
        return
    members = list(Member.objects.filter(identity__user=made).values_list("pk", flat=True))
    _take_over_classes(made, own)
    made.identities.update(user=own)
    for member in Member.objects.filter(pk__in=members, seat__isnull=False).exclude(role=""):
        people.seat(member)
    for table in (Grade, Override, Regrade):
        table.objects.filter(author=made).update(author=own)
    learner = Learner.objects.filter(user=made).first()
    if learner:
        Learner.objects.filter(pk=learner.pk).update(user=None)
        merging.merge_into_account(learner, own)
    erasure.erase(Person(made, None))


def _take_over_classes(made: User, own: User) -> None:
    """A place that the own account had already is not the platform's to take away."""
    for klass in access.classes_staffed(made):
        if people.is_staff(klass, own):
            Member.objects.filter(course__klass=klass, identity__user=made).update(appointed=False)
        people.unseat(klass, own)
        teaches = klass.instructors.filter(pk__in=[made.pk, own.pk]).exists()
        enrolment.appoint(klass, own, as_assistant=not teaches)
    for seat in access.seats_held(made):
        if not seat.is_claim:
            enrolment.release(seat)
