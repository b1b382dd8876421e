"""The pages under /account/. They show names and secrets, so no browser may keep them."""

from http import HTTPStatus

from django.core.exceptions import NON_FIELD_ERRORS
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers


def page(request: HttpRequest, name: str, form: Form | None = None, **context: object) -> HttpResponse:
    throttled = form and any(form.has_error(field, "throttled") for field in (NON_FIELD_ERRORS, *form.fields))
    status = HTTPStatus.TOO_MANY_REQUESTS if throttled else HTTPStatus.OK
    response = render(request, f"accounts/{name}.html", {"form": form, **context}, status=status)
    add_never_cache_headers(response)
    return response
