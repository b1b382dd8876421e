from collections.abc import Callable
from typing import TypeVar

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

View = TypeVar("View", bound=Callable[..., HttpResponse])


def page(view: View) -> View:
    return never_cache(login_required(require_http_methods(["GET", "HEAD", "POST"])(view)))


def report(view: View) -> View:
    return page(require_safe(view))


def action(view: View) -> View:
    return page(require_POST(view))


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None
