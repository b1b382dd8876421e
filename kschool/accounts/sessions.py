"""Signing in, at a browser that others may use too."""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, resolve_url
from django.utils.crypto import salted_hmac
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from kschool.accounts.allowances import Allowance
from kschool.accounts.bringing import bring
from kschool.accounts.learners import LEFT_COOKIE, SESSION_KEY, anonymous_learner
from kschool.accounts.models import User

KNOWN_COOKIE, MOST_KNOWN = "kschool_known", 30
AT_KNOWN_BROWSER = Allowance("password at a known browser", 10, timedelta(minutes=15))
AT_ADDRESS = Allowance("password at an address", 10, timedelta(minutes=15))
ANYWHERE = Allowance("password anywhere", 100, timedelta(hours=1))


def authenticate(request: HttpRequest, address: str, username: str, password: str) -> User | None:
    """Wrong passwords count against the username, never against the address alone: a classroom shares one.

    A browser where the user has signed in before has its own count, which a classmate's guesses leave alone.
    """
    counts: list[tuple[Allowance, tuple[str, ...]]] = [(AT_ADDRESS, (username, address)), (ANYWHERE, (username,))]
    if _mark(username) in _known(request):
        counts = [(AT_KNOWN_BROWSER, (username,))]
    for allowance, who in counts:
        allowance.spend(*who)
    user = auth.authenticate(request, username=username, password=password)
    if user:
        for allowance, who in counts:
            allowance.refund(*who)
    return user


def sign_in(request: HttpRequest, user: User, *, work: str, stay: bool) -> HttpResponse:
    """`work` is "bring" to bring this browser's anonymous work. Else that waits here for whoever did it."""
    anonymous = anonymous_learner(request)
    auth.login(request, user)
    request.session.pop(SESSION_KEY, None)
    request.session.set_expiry(None if stay else 0)
    response = redirect(destination(request) or resolve_url(settings.LOGIN_REDIRECT_URL))
    if anonymous and work == "bring":
        bring(anonymous, user)
        messages.success(request, _("The work from this browser is now in your account."))
    elif anonymous:
        _remember(response, LEFT_COOKIE, str(anonymous.id))
    known = dict.fromkeys([_mark(user.username), *_known(request)])
    _remember(response, KNOWN_COOKIE, ".".join(list(known)[:MOST_KNOWN]))
    return response


def destination(request: HttpRequest) -> str:
    """The page of this site that `?next=` names, if any."""
    path = request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""


def _known(request: HttpRequest) -> list[str]:
    return (request.get_signed_cookie(KNOWN_COOKIE, "") or "").split(".")


def _mark(username: str) -> str:
    """The cookie tells the next person at this computer no names."""
    return salted_hmac(KNOWN_COOKIE, username, algorithm="sha256").hexdigest()[:12]


def _remember(response: HttpResponse, name: str, value: str) -> None:
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(name, value, max_age=age, secure=secure, httponly=True, samesite="Lax")
