"""A page that stays open may outlive the sign-in that it was made for."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from kschool.site.errors import error_response


class PageUserMiddleware:
    """A script names its page's user in `Page-User`, so that its work is never stored as someone else's."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        page_user = request.headers.get("Page-User")
        if page_user is None or page_user == str(request.user.pk or ""):
            return self.get_response(request)
        if page_user:
            return HttpResponse(status=HTTPStatus.UNAUTHORIZED)
        message = _("This page was opened before you signed in. Reload it to carry on: what you typed is kept.")
        return error_response(request, HTTPStatus.FORBIDDEN, message)
