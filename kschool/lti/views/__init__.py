"""The pages that a platform may frame use no session. Modules that load PyJWT or httpx are imported where needed."""

from collections.abc import Callable, Sequence
from functools import wraps
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.debug import sensitive_post_parameters

from kschool.accounts.links import absolute
from kschool.lti.problems import Problem


def framed(request: HttpRequest, template: str, origins: Sequence[str], **context: object) -> HttpResponse:
    """Only these origins may frame the page, or receive its forms."""
    response = render(request, f"lti/{template}.html", context)
    vars(response)["_csp_replace"] = {"frame-ancestors": list(origins), "form-action": ["'self'", *origins]}
    return response


def from_platform(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view checks a signature or a secret in place of a CSRF token. A refusal shows in any frame."""

    @wraps(view)
    def answer(request: HttpRequest, **parameters: str) -> HttpResponse:
        try:
            return view(request, **parameters)
        except Problem as problem:
            response = framed(request, "refused", ["*"], problem=problem)
            response.status_code = HTTPStatus.BAD_GATEWAY if problem.is_outage else HTTPStatus.FORBIDDEN
            return response

    return csrf_exempt(never_cache(xframe_options_exempt(sensitive_post_parameters()(answer))))


def own_origin(request: HttpRequest) -> str:
    return absolute(request, "/").removesuffix("/")
