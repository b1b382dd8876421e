"""These views sign someone in: by a password, a new account, an invitation or a reset link."""

from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.forms import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from kschool.accounts import invitations, sessions
from kschool.accounts.forms import TAKEN, ResetForm, SignInForm, SignUpForm
from kschool.accounts.models import Invitation, Reset, User
from kschool.accounts.rate_limits import RateLimit, TooManyTries
from kschool.accounts.views import page
from kschool.site.errors import error_response
from kschool.site.throttle import visitor_of

SIGN_UPS = RateLimit("sign-up", 1000, timedelta(minutes=10))
"""One address may sign up more people than any lecture hall holds, but a script is bounded."""


@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return _redirect_to_next(request)
    form = SignInForm(request)
    if form.is_valid():
        return sessions.sign_in(request, form.user, **form.choices)
    return page(request, "sign_in", form, next=sessions.destination(request))


@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    def save(user: User) -> None:
        SIGN_UPS.hit(visitor_of(request).address)
        user.save()

    if request.user.is_authenticated:
        return _redirect_to_next(request)
    form = SignUpForm(request)
    if _register(form, save):
        return sessions.sign_in(request, form.user, **form.choices)
    return page(request, "sign_up", form, next=sessions.destination(request))


@sensitive_post_parameters()
def invitation(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening a link does not use it up, since chat programs open links to preview them."""
    found = Invitation.find(secret)
    if found is None:
        return _expired_invitation(request)
    if isinstance(request.user, User):
        return _promote(request, request.user, found)
    form = SignUpForm(request)
    if not _register(form, lambda user: invitations.accept(found, user)):
        return page(request, "invitation", form, invitation=found)
    return sessions.sign_in(request, form.user, **form.choices) if form.user.pk else _expired_invitation(request)


@sensitive_post_parameters()
def reset(request: HttpRequest, secret: str) -> HttpResponse:
    found = Reset.find(secret)
    if found:
        form = ResetForm(request, found.user)
        if not form.is_valid():
            return page(request, "reset", form, student=found.user)
        if found.consume():
            found.user.change_password(form.cleaned_data["password"])
            return sessions.sign_in(request, found.user, **form.choices)
    return _expired_link(request, _("A reset link works once, for 24 hours. Ask your instructor for a new one."))


def _register(form: SignUpForm, save: Callable[[User], object]) -> bool:
    if not form.is_valid():
        return False
    form.user.set_password(form.cleaned_data["password"])  # Slow, so not while the database is locked.
    try:
        with transaction.atomic():
            save(form.user)
    except IntegrityError:
        form.add_error("username", TAKEN)
    except TooManyTries as refusal:
        form.add_error(None, ValidationError(str(refusal), "throttled"))
    return not form.errors


def _promote(request: HttpRequest, user: User, found: Invitation) -> HttpResponse:
    if request.method != "POST" or user.is_instructor:
        return page(request, "invitation", invitation=found)
    if not invitations.accept(found, user):
        return _expired_invitation(request)
    messages.success(request, _("You are now an instructor."))
    return _redirect_to_next(request)


def _redirect_to_next(request: HttpRequest) -> HttpResponse:
    return redirect(sessions.destination(request) or settings.LOGIN_REDIRECT_URL)


def _expired_invitation(request: HttpRequest) -> HttpResponse:
    if User.objects.filter(is_instructor=True).exists():
        return _expired_link(
            request, _("An invitation works once, for 7 days. Sign in, or ask an instructor for a new one.")
        )
    return _expired_link(request, _("Start the server again, and it prints a new one."))


def _expired_link(request: HttpRequest, advice: str) -> HttpResponse:
    return error_response(request, HTTPStatus.NOT_FOUND, advice, _("This link no longer works"))
