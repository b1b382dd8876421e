"""Turns a passed limit into an answer that names it."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from kschool.engine.limits import Limit, LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.errors import busy_message, error_response
from kschool.site.throttle import Busy

LONGEST_DISCARDED = 4 * Limit.IMPORT_BYTES.value


def body_length(request: HttpRequest) -> int:
    """Return the declared length, which is known before the body is read. Django reads no more than this."""
    length = request.META.get("CONTENT_LENGTH") or ""
    return int(length) if length.isdecimal() else 0


class Limits:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if body_length(request) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:  # Django's own check leaves uploads out.
            limit = Limit.CLUSTER_BYTES if request.path.startswith("/api/") else Limit.IMPORT_BYTES
            return _too_large(request, LimitExceeded(limit))
        if "HTTP_TRANSFER_ENCODING" in request.META:  # Django would take the body for empty.
            return error_response(request, HTTPStatus.LENGTH_REQUIRED, _("Send the request with a Content-Length."))
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, LimitExceeded):
            return _too_large(request, exception)
        if isinstance(exception, Busy):
            response = error_response(request, HTTPStatus.SERVICE_UNAVAILABLE, busy_message())
            response["Retry-After"] = exception.retry_after
            return response
        return None


def _too_large(request: HttpRequest, exceeded: LimitExceeded) -> HttpResponse:
    # A client that is cut off while it sends reports a broken connection, and never shows the answer.
    while body_length(request) <= LONGEST_DISCARDED and request.read(1 << 16):
        pass
    return error_response(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit_message(exceeded))
