"""Someone who comes from a platform connects the account that they had already, at their first launch or later."""

from django.db import transaction
from django.utils.translation import gettext as _

from kschool.accounts import erasure, merging, resets
from kschool.accounts.holdings import Person
from kschool.accounts.models import Learner, User
from kschool.classes import access, enrolment
from kschool.classes.grades.models import OptionalExercise
from kschool.classes.models import Attempt, Override, PastDueDate, Regrade, Seat
from kschool.learn.models import Grade
from kschool.lti import people
from kschool.lti.clashes import Place, refuse_clashes
from kschool.lti.models import Identity, Member

BEGAN_HERE = "launch began here"
"""The session has this key if its launch began in this browser, and so is not somebody else's."""


def is_made_by_launch(user: User) -> bool:
    return not user.has_usable_password() and user.identities.exists()


def obstacle(made: User) -> str:
    """The result says why the account cannot be replaced, if so."""
    if made.is_instructor:
        return _("This account has become an instructor's on this site, so it cannot be joined to another.")
    if made.attempts.all().running().exists():
        return _("You are in the middle of a quiz or a timed lesson. Connect your account once that has ended.")
    return ""


@transaction.atomic
def connect(identity: Identity, own: User, arriving: Place | None = None) -> None:
    """The own account becomes the identity's, or else `Clash` is raised. Of two who try at once, one waits."""
    User.objects.select_for_update().get(pk=own.pk)
    identity.refresh_from_db(from_queryset=Identity.objects.select_for_update())
    made = identity.user
    if made and not is_made_by_launch(made):  # The form was sent twice.
        return
    refuse_clashes(identity, own, arriving)
    if made:
        _replace(made, own)
    identity.user = own
    identity.save(update_fields=["user"])


def _replace(made: User, own: User) -> None:
    """The own account gets the launches, classes and work of the one that a launch made, which goes."""
    members = list(Member.objects.filter(identity__user=made).values_list("pk", flat=True))
    _take_over_staff_places(made, own)
    _take_over_seats(made, own)
    made.identities.update(user=own)
    for member in Member.objects.filter(pk__in=members, seat__isnull=False).exclude(role=""):
        people.seat(member)
    _take_over_work(made, own)
    erasure.erase(Person(made, None))


def _take_over_staff_places(made: User, own: User) -> None:
    """A place that the own account had already is not the platform's to take away."""
    for klass in access.classes_staffed(made):
        if people.is_staff(klass, own):
            Member.objects.filter(course__klass=klass, identity__user=made).update(appointed=False)
        people.unseat(klass, own)
        teaches = klass.instructors.filter(pk__in=[made.pk, own.pk]).exists()
        enrolment.appoint(klass, own, as_assistant=not teaches)


def _take_over_seats(made: User, own: User) -> None:
    """The own account keeps a row that it has already, and the other's overrides move to that row."""
    for seat in access.seats_held(made):
        klass = seat.klass
        klass.lock()
        own_row = klass.seats.filter(user=own).first()
        if own_row:
            seat.overrides.filter(user=made).update(seat=own_row)
        if not own_row and not people.is_staff(klass, own):
            klass.claims.filter(user=own).delete()
            Seat.with_claims.filter(pk=seat.pk).update(user=own)
        elif not seat.is_claim:
            enrolment.release(seat)
    resets.cancel_resets(own)


def _take_over_work(made: User, own: User) -> None:
    for table in (Attempt, Override, PastDueDate):
        table.objects.filter(user=made).update(user=own)
    for each in OptionalExercise.objects.filter(user=made):
        OptionalExercise.objects.get_or_create(assignment_id=each.assignment_id, user=own, exercise=each.exercise)
    for signed in (Grade, Override, Regrade):
        signed.objects.filter(author=made).update(author=own)
    learner = Learner.objects.filter(user=made).first()
    if learner:
        Learner.objects.filter(pk=learner.pk).update(user=None)
        merging.merge_into_account(learner, own)
