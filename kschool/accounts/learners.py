"""The learner behind a request."""

from typing import Literal, overload

from django.http import HttpRequest
from django.utils import timezone

from kschool.accounts.models import Learner

SESSION_KEY = "learner"


@overload
def learner_of(request: HttpRequest, create: Literal[True]) -> Learner: ...
@overload
def learner_of(request: HttpRequest, create: bool = False) -> Learner | None: ...
def learner_of(request: HttpRequest, create: bool = False) -> Learner | None:
    """Pass `create` only when there is work to save: a visitor who only looks stores nothing."""
    learner = _find(request)
    if learner is None:
        return _create(request) if create else None
    if learner.last_seen != (today := timezone.localdate()):
        learner.last_seen = today
        learner.save(update_fields=["last_seen"])
        request.session.modified = True  # The cookie lasts as long as the work does.
    return learner


def _find(request: HttpRequest) -> Learner | None:
    if request.user.is_authenticated:
        return Learner.objects.filter(user=request.user).first()
    if learner_id := request.session.get(SESSION_KEY):
        return Learner.objects.filter(id=learner_id, user=None).first()
    return None


def _create(request: HttpRequest) -> Learner:
    if request.user.is_authenticated:
        return Learner.objects.get_or_create(user=request.user)[0]
    learner = Learner.objects.create()
    request.session[SESSION_KEY] = str(learner.id)
    return learner
