"""People become instructors by invitation, and whoever invited them can remove them."""

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse

from kschool.accounts.models import Appointment, Invitation, User


def invitation_path(inviter: User | None, label: str = "") -> str:
    return reverse("accounts:invitation", args=[Invitation.issue(inviter=inviter, label=label)])


def first_instructor_path() -> str | None:
    """Return a new link, while there is no instructor."""
    return None if User.objects.filter(is_instructor=True).exists() else invitation_path(None)


@transaction.atomic
def accept(invitation: Invitation, user: User) -> bool:
    """Save the user as an instructor, unless someone else has just used the invitation."""
    if not invitation.consume():
        return False
    user.is_instructor = True
    user.save(update_fields=["is_instructor"] if user.pk else None)
    Appointment.objects.update_or_create(user=user, defaults={"inviter": invitation.inviter})
    return True


def removable_by(user: User) -> QuerySet[User]:
    """These instructors were invited by the user, or by someone whom the user can remove."""
    inviters = dict(Appointment.objects.values_list("user", "inviter"))
    found, newest = {user.pk}, {user.pk}
    while newest:
        newest = {invited for invited, inviter in inviters.items() if inviter in newest} - found
        found |= newest
    return User.objects.filter(pk__in=found - {user.pk}, is_instructor=True)


def step_down(user: User) -> None:
    """Whoever could remove the user can still remove those whom the user invited."""
    own = Appointment.objects.filter(user=user)
    Appointment.objects.filter(inviter=user).update(inviter=own.values_list("inviter", flat=True).first())
    own.delete()
    user.invitations.all().delete()
    User.objects.filter(pk=user.pk).update(is_instructor=False)
