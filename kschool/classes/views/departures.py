"""An instructor decides about the marks of a student who has deleted their account."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from kschool.accounts.models import Departure
from kschool.classes import access, leaving
from kschool.classes.views import action


@action
def settle(request: HttpRequest, class_id: int, seat_id: int) -> HttpResponse:
    """Only the first decision counts, and only an explicit one erases."""
    seat = access.seat_in(access.taught_class(request.user, class_id), seat_id)
    for departure in Departure.objects.filter(seat=seat):
        leaving.settle(departure, keep="erase" not in request.POST)
    return redirect("classes:students", class_id)
