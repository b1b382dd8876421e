"""Erasing a person deletes their rows, and then whatever was stored once for several people and is now unused."""

from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.dispatch import Signal

from kschool.accounts import invitations, rate_limits
from kschool.accounts.holdings import Person, Table, foreign_keys, rows_of
from kschool.accounts.models import Learner, User

SHARED = ("studio.Edition", "learn.Snapshot")
"""A row of these tables stays while anybody else's work or class uses it."""

find_ties = Signal()
"""It is sent with a `user` and their `ties`, which a receiver fills in."""
pre_erase = Signal()
"""It is sent with a `user`, `heir` and `with_marks`. A receiver deals with what would not go by its foreign keys."""


@dataclass
class Ties:
    """Each list has the names of classes in which an account matters to other people."""

    taught_alone: list[str] = field(default_factory=list)
    """These have students, and no other instructor."""
    sitting: list[str] = field(default_factory=list)
    """A quiz is running or being graded, so its mark is not known yet."""
    marked: list[str] = field(default_factory=list)


class ClassesNeedInstructor(Exception):
    """Its arguments are the names of the classes that would be left with none."""


def ties_of(user: User | None) -> Ties:
    ties = Ties()
    if user:
        find_ties.send(None, user=user, ties=ties)
    return ties


def erase(person: Person, *, heir: User | None = None, with_marks: bool = False) -> None:
    """It erases all or nothing. The heir takes over the classes that the person teaches alone."""
    user, learner = person
    sessions = _sessions_of(user) if user else []  # The search is slow, so it comes before the write lock.
    with transaction.atomic():
        shared = _shared_rows_used_by(person)
        if user:
            if heir is None and (classes := ties_of(user).taught_alone):
                raise ClassesNeedInstructor(*classes)
            pre_erase.send(None, user=user, heir=heir, with_marks=with_marks)
            invitations.step_down(user)
            Session.objects.filter(pk__in=sessions).delete()
            import_module(settings.ROOT_URLCONF)  # The views declare the limits.
            rate_limits.forget(user.pk)
            rate_limits.forget(user.username)
        if learner:
            rate_limits.forget(learner.pk)
            learner.shares.all().revoke()
            Learner.objects.filter(pk=learner.pk).delete()
        if user:
            User.objects.filter(pk=user.pk).delete()
        for table, keys in shared.items():
            _delete_unused(table, None if user and user.is_instructor else keys)


def _sessions_of(user: User) -> list[str]:
    sessions = Session.objects.iterator()
    return [each.pk for each in sessions if each.get_decoded().get(auth.SESSION_KEY) == str(user.pk)]


def _shared_rows_used_by(person: Person) -> dict[Table, set[Any]]:
    used: dict[Table, set[Any]] = {apps.get_model(label): set() for label in SHARED}
    for rows in rows_of(person):
        for key in foreign_keys(rows.model):
            if key.remote_field.model in used:
                used[key.remote_field.model].update(rows.order_by().values_list(key.attname, flat=True))
    return used


def _delete_unused(table: Table, keys: set[Any] | None) -> None:
    """With no keys it looks at every row, as nothing leads from an author to the texts of their exercises."""
    rows = table._base_manager.all() if keys is None else table._base_manager.filter(pk__in=keys)
    for other in apps.get_models():
        for key in foreign_keys(other):
            if key.remote_field.model is table:
                rows = rows.filter(~Exists(other._base_manager.filter(**{key.name: OuterRef("pk")})))
    rows.delete()
