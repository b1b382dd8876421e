"""Practice shows a quiz's answers to anybody, so it pauses while a class is being tested on the same questions."""

from collections.abc import Callable, Mapping
from http import HTTPStatus

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from kschool.classes.models import Assignment
from kschool.course.catalog import installed
from kschool.site.errors import error_response


class PausePracticeMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: object, args: object, named: Mapping[str, str]
    ) -> HttpResponse | None:
        if not (request.resolver_match and request.resolver_match.view_name in ("learn:quiz", "learn:again")):
            return None
        if getattr(request.user, "is_instructor", False) or not _is_being_taken(named["name"]):
            return None
        message = _("A class is taking this quiz for a grade. If it is your class, open it from your class's page.")
        return error_response(request, HTTPStatus.FORBIDDEN, message, _("Practice is paused"))


def _is_being_taken(quiz_id: str) -> bool:
    """A class may take the quiz as it is, or through an instructor's own quiz that draws on its questions."""
    quiz = installed().quizzes.get(quiz_id)
    if quiz is None:
        return False
    itself = Q(edition__uid=quiz.uid, edition__author=None)
    drawn_on = Q(edition__document__contains=f'"{quiz_id}/')
    return any(assignment.is_live for assignment in Assignment.objects.filter(itself | drawn_on))
