"""Which questions free study leaves out. The classes app answers the signal, as these pages may not import it."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from django.dispatch import Signal
from django.http import HttpRequest

from kschool.course.exercise import Exercise
from kschool.learn.activity import Activity

find_withheld = Signal()
"""A receiver gets `exercises`, and returns the uids of those whose answers must not be shown now."""


def withheld_from(request: HttpRequest, exercises: Collection[Exercise]) -> set[str]:
    """Nothing is kept from an instructor, who can read the same questions in the studio."""
    if getattr(request.user, "is_instructor", False):
        return set()
    return withheld_from_students(exercises)


def withheld_from_students(exercises: Collection[Exercise]) -> set[str]:
    return {uid for _receiver, uids in find_withheld.send(None, exercises=exercises) for uid in uids or ()}


def guarded(request: HttpRequest, activity: Activity) -> Activity:
    return replace(activity, withhold=partial(withheld_from, request))
