"""How people become instructors."""

from django.db import transaction
from django.urls import reverse

from kschool.accounts.models import Invitation, User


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
    return True
