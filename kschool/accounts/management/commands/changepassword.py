from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from kschool.accounts.models import User


class Command(changepassword.Command):
    """This extends Django's command to take a username in any spelling that signs in."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> str | None:
        user = User.objects.filter(username=User.normalize_username(options["username"] or "")).first()
        if user is None:
            names = User.objects.filter(is_instructor=True).order_by("username").values_list("username", flat=True)
            message = _("Nobody has that username. The instructors are: {names}")
            raise CommandError(message.format(names=", ".join(names) or "-"))
        done = super().handle(*args, **options | {"username": user.username})
        user.revoke_secrets()
        return done
