"""What a visitor is told when a request fails: a page, or JSON under /api/."""

from http import HTTPStatus

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _


def error_response(request: HttpRequest, status: HTTPStatus, message: str, title: str = "") -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": message}, status=status, json_dumps_params={"ensure_ascii": False})
    context = {"status": status.value, "title": title or _("That did not work"), "message": message}
    # After a crash the database may be gone, and with it the session and the user that a whole page shows.
    crashed = status is HTTPStatus.INTERNAL_SERVER_ERROR
    return HttpResponse(render_to_string("site/error.html", context, None if crashed else request), status=status)


def busy_message() -> str:
    return _("The server is busy. Try again in a moment.")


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
    message = _("There is nothing at this address. Check the link for a slip, or ask whoever gave it to you.")
    return error_response(request, HTTPStatus.NOT_FOUND, message, _("No such room"))


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The fault is ours, and is in the server's log. The work that you had saved is safe.")
    return error_response(request, HTTPStatus.INTERNAL_SERVER_ERROR, message, _("Something broke"))
