"""Anyone, with or without an account, downloads or deletes what is stored about them."""

from datetime import timedelta
from http import HTTPStatus

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from kschool.accounts import erasure
from kschool.accounts.download import archive_of
from kschool.accounts.forms import ErasureForm
from kschool.accounts.holdings import Person
from kschool.accounts.learners import LEFT_COOKIE, learner_of
from kschool.accounts.models import User
from kschool.accounts.rate_limits import RateLimit, TooManyTries
from kschool.accounts.views import page
from kschool.site.downloads import attachment
from kschool.site.errors import error_response

DOWNLOADS = RateLimit("download of one's data", 10, timedelta(hours=1))


@sensitive_post_parameters()
def overview(request: HttpRequest) -> HttpResponse:
    person, form = _person(request), ErasureForm(request)
    ties = erasure.ties_of(person.user)
    if not any(person) or ties.taught_alone or ties.sitting or not form.is_valid():
        return page(request, "data", form, is_known=any(person), ties=ties)
    try:
        erasure.erase(person)
    except erasure.ClassesNeedInstructor:  # A co-instructor has just left, and the page now says so.
        return redirect("accounts:data")
    auth.logout(request)
    response = redirect("accounts:data")
    if person.user:
        messages.success(request, _("Your account is deleted."))
    else:
        messages.success(request, _("Your work is deleted."))
        response.delete_cookie(LEFT_COOKIE)
    return response


@require_POST
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    person = _person(request)
    who = person.user or person.learner
    if who is None:
        return redirect("accounts:data")
    try:
        DOWNLOADS.hit(who.pk)
    except TooManyTries as refusal:
        return error_response(request, HTTPStatus.TOO_MANY_REQUESTS, str(refusal))
    return attachment("kschool-data.zip", archive_of(person))


def _person(request: HttpRequest) -> Person:
    return Person(request.user if isinstance(request.user, User) else None, learner_of(request))
