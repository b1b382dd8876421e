"""Signing in, at a browser that others may use too."""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, resolve_url
from django.utils.crypto import salted_hmac
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from kschool.accounts.learners import LEFT_COOKIE, SESSION_KEY, anonymous_learner
from kschool.accounts.merging import merge_into_account
from kschool.accounts.models import User
from kschool.accounts.rate_limits import RateLimit

KNOWN_COOKIE, MOST_KNOWN = "kschool_known", 30
AT_KNOWN_BROWSER = RateLimit("password at a known browser", 10, timedelta(minutes=15))
AT_ADDRESS = RateLimit("password at an address", 10, timedelta(minutes=15))
ANYWHERE = RateLimit("password anywhere", 100, timedelta(hours=1))


def authenticate(request: HttpRequest, address: str, username: str, password: str) -> User | None:
    """Wrong passwords count against the username, never against the address alone: a classroom shares one.

    A browser where the user has signed in before has its own count, which a classmate's guesses leave alone.
    """
    limits: list[tuple[RateLimit, tuple[str, ...]]] = [(AT_ADDRESS, (username, address)), (ANYWHERE, (username,))]
    if _username_digest(username) in _known_digests(request):
        limits = [(AT_KNOWN_BROWSER, (username,))]
    for limit, who in limits:
        limit.hit(*who)
    user = auth.authenticate(request, username=username, password=password)
    if user:
        for limit, who in limits:
            limit.refund(*who)
    return user


def sign_in(request: HttpRequest, user: User, *, work: str, stay: bool) -> HttpResponse:
    """`work` is "bring" to bring this browser's anonymous work. Else that waits here for whoever did it."""
    anonymous = anonymous_learner(request)
    auth.login(request, user)
    request.session.pop(SESSION_KEY, None)
    request.session.set_expiry(None if stay else 0)
    response = redirect(destination(request) or resolve_url(settings.LOGIN_REDIRECT_URL))
    if anonymous and work == "bring":
        merge_into_account(anonymous, user)
        messages.success(request, _("The work from this browser is now in your account."))
    elif anonymous:
        _set_cookie(response, LEFT_COOKIE, str(anonymous.id))
    known = dict.fromkeys([_username_digest(user.username), *_known_digests(request)])
    _set_cookie(response, KNOWN_COOKIE, ".".join(list(known)[:MOST_KNOWN]))
    return response


def destination(request: HttpRequest) -> str:
    """Return the page of this site that `?next=` names, if any."""
    path = request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""


def _known_digests(request: HttpRequest) -> list[str]:
    return (request.get_signed_cookie(KNOWN_COOKIE, "") or "").split(".")


def _username_digest(username: str) -> str:
    """The cookie tells the next person at this computer no names."""
    return salted_hmac(KNOWN_COOKIE, username, algorithm="sha256").hexdigest()[:12]


def _set_cookie(response: HttpResponse, name: str, value: str) -> None:
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(name, value, max_age=age, secure=secure, httponly=True, samesite="Lax")
