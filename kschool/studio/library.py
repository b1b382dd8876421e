"""What an instructor can assign: the installed course, and the latest published version of each of their own units."""

from dataclasses import replace

from django.db.models import OuterRef, Subquery

from kschool.accounts.models import User
from kschool.course.catalog import installed
from kschool.course.exercise import Exercise
from kschool.course.lesson import Lesson, Quiz
from kschool.studio.models import Edition, Version


def published_by(user: User) -> dict[str, Edition]:
    latest = Version.objects.filter(draft=OuterRef("draft")).values("number")[:1]
    versions = Version.objects.filter(draft__owner=user, number=Subquery(latest)).select_related("edition")
    return {version.edition.name: version.edition for version in versions.order_by("draft__name")}


def installed_units() -> dict[str, Lesson | Quiz]:
    return {**installed().lessons, **installed().quizzes}


def units_for(user: User) -> list[Lesson | Quiz]:
    """The installed lessons, the installed quizzes, then their own."""
    return list((installed_units() | {name: edition.unit for name, edition in published_by(user).items()}).values())


def exercises_for(user: User) -> dict[str, Exercise]:
    """The exercises on which the user's quizzes may draw, by id."""
    return {exercise.id: exercise for unit in units_for(user) for exercise in unit.exercises}


def pin(user: User, unit_id: str) -> Edition:
    """A copy of the unit that no later edit or upgrade reaches. Raises KeyError if it is not in their library."""
    own = published_by(user).get(unit_id)
    if own is None:
        return Edition.of(installed_units()[unit_id], installed().exercises, None)
    # A question from another folder is followed through a renaming. One that is gone stays as it was published.
    latest = {exercise.uid: exercise for exercise in exercises_for(user).values()}
    known = {name: replace(latest.get(exercise.uid, exercise), id=name) for name, exercise in own.known.items()}
    return Edition.of(own.unit, known, user)
