"""A student comes with a code or a link, and claims a seat."""

from datetime import timedelta
from http import HTTPStatus

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from kschool.accounts.access import user_of
from kschool.accounts.models import User
from kschool.accounts.rate_limits import RateLimit, TooManyTries
from kschool.classes import access, enrolment
from kschool.classes.forms.people import UNKNOWN_CODE, ClaimForm, CodeForm
from kschool.classes.models import Class
from kschool.classes.models.people import tidied
from kschool.classes.views import page, posted
from kschool.site.errors import error_response

GUESSES = RateLimit("class code or student ID", 20, timedelta(minutes=15))


@require_safe
@never_cache
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.GET or None)
    if form.is_valid():
        return redirect("classes:join", form.cleaned_data["code"])
    return render(request, "classes/code.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def claim(request: HttpRequest, code: str) -> HttpResponse:
    """A code is looked up only for an account, which is what guesses are counted by."""
    if not isinstance(request.user, User):
        return redirect_to_login(request.get_full_path(), "accounts:signup")
    try:
        return _claim(request, request.user, code)
    except TooManyTries as refusal:
        return error_response(request, HTTPStatus.TOO_MANY_REQUESTS, str(refusal))


def _claim(request: HttpRequest, user: User, code: str) -> HttpResponse:
    GUESSES.hit(user.pk)
    klass = Class.objects.filter(code=tidied(code).upper()).first()
    if klass is None:
        retry = CodeForm({"code": code})
        retry.add_error("code", UNKNOWN_CODE)
        return render(request, "classes/code.html", {"form": retry}, status=HTTPStatus.NOT_FOUND)
    if klass.seats.filter(user=user).exists() or access.classes_staffed(user).contains(klass):
        GUESSES.refund(user.pk)
        return redirect(klass)
    return _claim_form(request, user, klass)


@page
def own_claim(request: HttpRequest, class_id: int) -> HttpResponse:
    """A student who waits gives a personal code, or corrects their ID. The class's code may have changed since."""
    seat = access.own_seat(request.user, class_id)
    if not seat.is_claim:
        return redirect(seat.klass)
    try:
        GUESSES.hit(user_of(request).pk)
    except TooManyTries as refusal:
        return error_response(request, HTTPStatus.TOO_MANY_REQUESTS, str(refusal))
    return _claim_form(request, user_of(request), seat.klass)


def _claim_form(request: HttpRequest, user: User, klass: Class) -> HttpResponse:
    """The caller has counted a guess. Only looking is free, since each claim tells that an ID is on the roster."""
    waiting = klass.claims.filter(user=user).first()
    form = ClaimForm(posted(request), initial={"student_id": waiting and waiting.student_id})
    if not form.is_bound:
        GUESSES.refund(user.pk)
    elif form.is_valid():
        try:
            enrolment.join(klass, user, **form.cleaned_data)
        except enrolment.NotAdmitted as refusal:
            form.add_error("student_id", str(refusal))
        else:
            return redirect(klass)
    return render(request, "classes/claim.html", {"klass": klass, "form": form, "waiting": waiting})
