"""The models' relations say which rows are a person's, so a new table is covered once it has its foreign key."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.apps import apps
from django.db import models
from django.db.models import Q, QuerySet

from kschool.accounts.models import Learner, User

Table = type[models.Model]
OUTLIVING = ("classes.Seat", "studio.Edition")
"""Such a row is its user's own although it can outlive them. Any other `SET_NULL` only says who did something."""


class Person(NamedTuple):
    """A visitor has no user, and an account that has saved no work has no learner."""

    user: User | None
    learner: Learner | None

    @classmethod
    def of(cls, user: User) -> "Person":
        return cls(user, Learner.objects.filter(user=user).first())


def foreign_keys(table: Table) -> list["models.ForeignKey[Any, Any]"]:
    return [field for field in table._meta.concrete_fields if isinstance(field, models.ForeignKey)]


def rows_of(person: Person) -> Iterator[QuerySet[Any]]:
    """Yield the person's rows in each table that can have any."""
    for table in apps.get_models(include_auto_created=True):
        if (condition := _belonging(table, person, ())) is not None:
            yield table._base_manager.filter(condition).order_by("pk")


def rows_signed_by(user: User) -> Iterator[QuerySet[Any]]:
    """These rows are about other people, and name the user as their author."""
    for table in apps.get_models():
        for key in foreign_keys(table):
            if key.related_model is User and not _is_owning(key):
                yield table._base_manager.filter(**{key.name: user}).order_by("pk")


def _belonging(table: Table, person: Person, path: tuple[Table, ...]) -> Q | None:
    """A row belongs to whoever owns a row that it would be deleted with, unless it names another owner."""
    if table in (User, Learner):
        root = person.user if table is User else person.learner
        return Q(pk=root.pk) if root else None
    through_parents, nobody_else = Q(), Q()
    for key in filter(_is_owning, foreign_keys(table)):
        parent: Table = key.remote_field.model
        condition = None if parent in (table, *path) else _belonging(parent, person, (table, *path))
        if condition is None:
            continue
        theirs = Q(**{f"{key.name}__in": parent._base_manager.filter(condition)})
        through_parents |= theirs
        if parent in (User, Learner) and key.null:
            nobody_else &= theirs | Q(**{key.name: None})
        elif parent in (User, Learner):
            nobody_else &= theirs
    return through_parents & nobody_else if through_parents else None


def _is_owning(key: "models.ForeignKey[Any, Any]") -> bool:
    if key.remote_field.on_delete is models.CASCADE:
        return True
    return key.related_model is User and key.model._meta.label in OUTLIVING
