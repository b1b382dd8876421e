"""An instructor manages the students of a class on these pages."""

from functools import partial

from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from kschool.accounts.access import user_of
from kschool.classes import access, enrolment
from kschool.classes.forms.people import NewSeatForm, SeatForm
from kschool.classes.models import Class, Seat
from kschool.classes.rosters import BadRoster
from kschool.classes.rosters.changes import Changes
from kschool.classes.rosters.entries import Entry, read_roster
from kschool.classes.rosters.tables import LARGEST_FILE
from kschool.classes.views import action, page, posted
from kschool.classes.views.confirming import save_or_ask


@page
def listing(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    form = NewSeatForm(posted(request), instance=Seat(klass=klass))
    if form.is_valid():
        form.save()
        return redirect("classes:students", class_id)
    seats = list(klass.seats.select_related("user"))
    return _tab(request, klass, "students", form=form, seats=seats, joined=sum(bool(each.user) for each in seats))


@page
def roster(request: HttpRequest, class_id: int) -> HttpResponse:
    """The preview carries what was read, signed, so nothing is stored until it is confirmed."""
    klass, salt = access.taught_class(request.user, class_id), f"roster {class_id}"
    if "entries" in request.POST:
        try:
            entries = [Entry(*each) for each in signing.loads(request.POST["entries"], salt=salt)]
        except signing.BadSignature:
            raise BadRequest from None
        Changes(klass, entries).apply(remove="remove" in request.POST, restrict="restrict" in request.POST)
        messages.success(request, _("The roster is imported."))
        return redirect("classes:students", class_id)
    if "file" not in request.FILES:
        return _tab(request, klass, "roster")
    try:
        read = read_roster(request.FILES.getlist("file")[0].read(LARGEST_FILE + 1))
    except BadRoster as error:
        return _tab(request, klass, "roster", error=str(error))
    signed = signing.dumps(read.entries, salt=salt, compress=True)
    return _tab(request, klass, "roster_preview", roster=read, changes=Changes(klass, read.entries), signed=signed)


@page
def student(request: HttpRequest, class_id: int, seat_id: int) -> HttpResponse:
    form = SeatForm(posted(request), instance=_seat(request, class_id, seat_id))
    if not form.is_valid():
        return _student(request, _seat(request, class_id, seat_id), form=form)
    seat = form.instance
    store = partial(seat.save, update_fields=list(form.fields))  # Not the user, who may be claiming it now.
    if question := save_or_ask(request, seat, store, request.path):
        return question
    messages.success(request, _("Saved."))
    return redirect("classes:students", class_id)


@action
def release(request: HttpRequest, class_id: int, seat_id: int) -> HttpResponse:
    enrolment.release(_seat(request, class_id, seat_id))
    messages.success(request, _("This student ID can be claimed again."))
    return redirect("classes:seat", class_id, seat_id)


@action
def reset(request: HttpRequest, class_id: int, seat_id: int) -> HttpResponse:
    seat = _seat(request, class_id, seat_id)
    link = enrolment.reset_link(request, user_of(request), seat.user) if seat.user else None
    if not link:
        raise PermissionDenied
    return _student(request, seat, form=SeatForm(instance=seat), link=link)


@action
def remove(request: HttpRequest, class_id: int, seat_id: int) -> HttpResponse:
    seat = _seat(request, class_id, seat_id)
    enrolment.release(seat)
    seat.delete()
    messages.success(request, _("%(name)s is no longer in the class.") % {"name": seat})
    return redirect("classes:students", class_id)


def _seat(request: HttpRequest, class_id: int, seat_id: int) -> Seat:
    return access.seat_in(access.taught_class(request.user, class_id), seat_id)


def _student(request: HttpRequest, seat: Seat, **context: object) -> HttpResponse:
    may_reset = seat.user and access.may_reset(user_of(request), seat.user)
    return _tab(request, seat.klass, "student", seat=seat, may_reset=may_reset, **context)


def _tab(request: HttpRequest, klass: Class, template: str, **context: object) -> HttpResponse:
    return render(request, f"classes/{template}.html", {"klass": klass, "tab": "students", **context})
