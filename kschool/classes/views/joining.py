"""A student comes with a code or a link, and claims a seat."""

from datetime import timedelta
from http import HTTPStatus

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from kschool.accounts.models import User
from kschool.accounts.rate_limits import RateLimit, TooManyTries
from kschool.classes import enrolment
from kschool.classes.forms.people import UNKNOWN_CODE, ClaimForm, CodeForm
from kschool.classes.models import Class
from kschool.classes.models.people import tidied
from kschool.classes.views import posted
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
    is_in = klass.seats.filter(user=user).exists() or klass.instructors.contains(user)
    form = ClaimForm(posted(request))
    if not is_in and form.is_valid():
        try:
            enrolment.join(klass, user, form.cleaned_data["student_id"])
            is_in = True
        except enrolment.NotAdmitted as refusal:
            form.add_error("student_id", str(refusal))
    if not form.errors:
        GUESSES.refund(user.pk)
    return redirect(klass) if is_in else render(request, "classes/claim.html", {"klass": klass, "form": form})
