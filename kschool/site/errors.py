"""What a visitor is told when a request fails: a page, or JSON under /api/."""

import sys
from http import HTTPStatus

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from kschool.site.throttle import Busy


class NoRoom(Exception):
    """Nothing was stored, for the reason given in the visitor's language."""


def error_response(
    request: HttpRequest, status: HTTPStatus, message: str, title: str = "", *, bare: bool = False
) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": message}, status=status, json_dumps_params={"ensure_ascii": False})
    if "Page-User" in request.headers:  # static/js/autosave.js shows this in the page that sent the request.
        return JsonResponse({"refusal": message}, status=status, json_dumps_params={"ensure_ascii": False})
    context = {"status": status.value, "title": title or _("That did not work"), "message": message}
    return HttpResponse(render_to_string("site/error.html", context, None if bare else request), status=status)


def busy_message() -> str:
    return _("The server is busy. Try again in a moment.")


def busy_response(request: HttpRequest, busy: Busy) -> HttpResponse:
    response = error_response(request, HTTPStatus.SERVICE_UNAVAILABLE, busy_message())
    response["Retry-After"] = busy.retry_after
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = _("This server does not know itself by this address. Whoever runs it can set KSCHOOL_URL to it.")
    else:
        message = _("The server could not read this request. Go back, reload the page and try again.")
    return error_response(request, HTTPStatus.BAD_REQUEST, message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("You may not open this page. If you have an account that may, sign in with it.")
    return error_response(request, HTTPStatus.FORBIDDEN, message, _("This door is locked"))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("Go back, reload the page and try again. If that does not help, allow cookies for this site.")
    return error_response(request, HTTPStatus.FORBIDDEN, message, _("This form has expired"))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is nothing at this address. Check the link for a mistake, or ask whoever gave it to you.")
    return error_response(request, HTTPStatus.NOT_FOUND, message, _("No such room"))


def server_error(request: HttpRequest) -> HttpResponse:
    """The database may be gone, and with it the session and the user that a whole page shows."""
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        message = _("The database is down or its disk is full, so this was not saved. Reload in a moment to try again.")
        return error_response(request, HTTPStatus.SERVICE_UNAVAILABLE, message, bare=True)
    message = _("The fault is ours, and is in the server's log. The work that you had saved is safe.")
    return error_response(request, HTTPStatus.INTERNAL_SERVER_ERROR, message, _("Something broke"), bare=True)
