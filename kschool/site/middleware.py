"""Turns a passed limit into an answer that names it."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse

from kschool.engine.limits import LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.errors import NoRoom, busy_response, error_response
from kschool.site.throttle import Busy


class Limits:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, LimitExceeded):
            return error_response(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit_message(exception))
        if isinstance(exception, NoRoom):
            return error_response(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, str(exception))
        if isinstance(exception, Busy):
            return busy_response(request, exception)
        return None
