"""A view gets a request's body only if it is whole, and within the limit of its address."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.request import UnreadablePostError
from django.urls import Resolver404, resolve
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from kschool.site.errors import busy_response, error_response
from kschool.site.throttle import Busy

SMALL = 64 * 1024
"""This is the limit of every address that `settings.BODY_LIMITS` does not name."""
NO_ROOM = "kschool.no_room"
"""The gateway sets this in the environment of a request whose body it had no room for."""


def declared_length(environ: Mapping[str, Any]) -> int:
    """The length is known before the body is read. Django reads no more than this."""
    length = environ.get("CONTENT_LENGTH") or ""
    return int(length) if length.isdecimal() else 0


def limit_of(path: str) -> int:
    try:
        name = resolve(path).view_name
    except Resolver404:
        return SMALL
    limit: int = settings.BODY_LIMITS.get(name, SMALL)
    return limit


def fits(length: int, path: str) -> bool:
    return length <= SMALL or length <= limit_of(path)


def size_in_words(size: int) -> str:
    return f"{size >> 20} MiB" if size >= 1 << 20 else f"{size >> 10} KiB"


class BodyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        refusal = _refusal(request)
        if refusal is not None:
            return refusal
        # `curl -d` calls the API's JSON a form.
        if request.content_type == "application/x-www-form-urlencoded" and not request.path.startswith("/api/"):
            vars(request).update(_post=read_form(request.body), _files=MultiValueDict())
        return self.get_response(request)


def _refusal(request: HttpRequest) -> HttpResponse | None:
    length = declared_length(request.META)
    if not fits(length, request.path_info):
        limit = size_in_words(limit_of(request.path_info))
        message = _("This is too large to send: a request to this address can hold {limit}.").format(limit=limit)
        return error_response(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
    if "HTTP_TRANSFER_ENCODING" in request.META:  # Django would take the body for empty.
        return error_response(request, HTTPStatus.LENGTH_REQUIRED, _("Send the request with a Content-Length."))
    if NO_ROOM in request.META:
        return busy_response(request, Busy())
    if length and not _is_whole(request, length):
        return error_response(request, HTTPStatus.REQUEST_TIMEOUT, _("The upload did not arrive whole. Try again."))
    return None


def _is_whole(request: HttpRequest, length: int) -> bool:
    try:
        return len(request.body) == length
    except UnreadablePostError:
        return False


def read_form(body: bytes) -> QueryDict:
    """Django's own reader makes an object for each escape, and so takes up to 80 times the body's size."""
    if body.count(b"&") >= settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:
        raise TooManyFieldsSent
    form = QueryDict(mutable=True)
    for name, _equals, value in (field.partition(b"=") for field in body.split(b"&") if field):
        form.appendlist(_unquote(name), _unquote(value))
    return form


def _unquote(quoted: bytes) -> str:
    escaped = quoted.replace(b"+", b" ").replace(b"\\", b"\\\\").replace(b"%", b"\\x")
    try:
        return escaped.decode("unicode_escape").encode("latin-1").decode(errors="replace")
    except UnicodeDecodeError:
        raise BadRequest("A percent sign starts no escape") from None
