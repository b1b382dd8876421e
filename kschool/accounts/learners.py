"""The learner behind a request."""

import uuid
from typing import Literal, overload

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from kschool.accounts.models import Learner
from kschool.site import rows

SESSION_KEY = "learner"
LEFT_COOKIE = "kschool_left"
"""This cookie keeps a browser's anonymous learner while others sign in and out, which ends its session."""


@overload
def learner_of(request: HttpRequest, create: Literal[True]) -> Learner: ...
@overload
def learner_of(request: HttpRequest, create: bool = False) -> Learner | None: ...
def learner_of(request: HttpRequest, create: bool = False) -> Learner | None:
    """Pass `create` only when there is work to save: a visitor who only looks stores nothing."""
    learner = _find(request)
    if learner is None:
        return _create(request) if create else None
    today = timezone.localdate()
    if learner.last_seen != today:
        learner.last_seen = today
        learner.save(update_fields=["last_seen"])
        if learner.user_id is None:
            request.session[SESSION_KEY] = str(learner.id)  # The cookie lasts as long as the work does.
        request.session.modified = True
    return learner


def _find(request: HttpRequest) -> Learner | None:
    """One query serves a whole request, unless someone signs in or out during it."""
    user_id, learner_id = request.user.pk, _anonymous_id(request)
    found: dict[object, Learner | None] = vars(request).setdefault("_learners", {})
    who = user_id or learner_id
    if who and not found.get(who):
        found[who] = rows.first(Learner, user=user_id) if user_id else anonymous_learner(request)
    return found.get(who)


def _create(request: HttpRequest) -> Learner:
    if request.user.is_authenticated:
        return Learner.objects.get_or_create(user=request.user)[0]
    learner = Learner.objects.get_or_create(id=_newcomer_id(request))[0]
    request.session[SESSION_KEY] = str(learner.id)
    return learner


def _newcomer_id(request: HttpRequest) -> uuid.UUID:
    """A page whose first save failed, or lost its answer, has no cookie yet. Its retry must meet the same learner."""
    page, browser = request.headers.get("Page-Id"), request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    if not (page and browser):
        return uuid.uuid4()
    return uuid.UUID(bytes=salted_hmac("newcomer", repr((page, browser)), algorithm="sha256").digest()[:16], version=4)


def anonymous_learner(request: HttpRequest) -> Learner | None:
    """Return this browser's anonymous learner, whether or not someone is signed in."""
    learner_id = _anonymous_id(request)
    learner = rows.first(Learner, id=learner_id) if learner_id else None
    return learner if learner and learner.user_id is None else None


def _anonymous_id(request: HttpRequest) -> str | None:
    return request.session.get(SESSION_KEY) or request.get_signed_cookie(LEFT_COOKIE, None)
