"""What a visitor's classes have set them. The classes app answers the signal, as these pages may not import it."""

from typing import NamedTuple, cast

from django.dispatch import Signal
from django.http import HttpRequest

from kschool.course.lesson import Lesson, Quiz

find_assigned = Signal()
"""A receiver gets `user`, and `uid` if only one lesson matters. It returns a list of `Assigned`."""


class Assigned(NamedTuple):
    unit: Lesson | Quiz
    class_name: str
    url: str
    """This page gives the terms and the mark."""
    lesson_url: str
    """The screens of the class's copy of a lesson are under this address."""
    id: int
    scope: str
    is_open: bool
    """The student can answer it now."""
    is_over: bool
    is_late: bool
    is_handed_in: bool
    """The student has sat this quiz, and is not sitting it again."""
    due: str
    """This is the student's own due date, in words, or empty."""
    shows_results: bool

    def url_of(self, place: str) -> str:
        """The class's version of the lesson may lack the screen."""
        places = [screen.id for screen in self.unit.screens] if isinstance(self.unit, Lesson) else []
        return f"{self.lesson_url}{place}/" if place in places else self.lesson_url


def assigned_to(request: HttpRequest, uid: str | None = None) -> list[Assigned]:
    """Those that are open come first, and among them the one that is due soonest."""
    if not request.user.is_authenticated:
        return []
    replies = find_assigned.send(None, user=request.user, uid=uid)
    return [each for _receiver, found in replies for each in cast("list[Assigned]", found)]
