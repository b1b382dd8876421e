"""Who may open a view."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib.auth.decorators import user_passes_test
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase

from kschool.accounts.models import User

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def instructor_required(view: View) -> View:
    """A visitor is sent to sign in, and a student is refused."""
    return user_passes_test(_is_instructor)(view)


def _is_instructor(user: Any) -> bool:
    if user.is_authenticated and not user.is_instructor:
        raise PermissionDenied
    return bool(user.is_authenticated)


def user_of(request: HttpRequest) -> User:
    """Return the user of a view that requires an account."""
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user
