"""An instructor manages the students of a class on these pages."""

from functools import partial

from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from kschool.accounts.access import user_of
from kschool.classes import access, enrolment
from kschool.classes.forms.people import ExtraTimeForm, NewSeatForm, SeatForm
from kschool.classes.models import Class, Seat
from kschool.classes.rosters import BadRoster
from kschool.classes.rosters.changes import Changes
from kschool.classes.rosters.entries import Entry, read_roster
from kschool.classes.rosters.tables import LARGEST_FILE
from kschool.classes.sections import SectionFilter
from kschool.classes.views import action, page, posted
from kschool.classes.views.confirming import save_or_ask


@page
def listing(request: HttpRequest, class_id: int) -> HttpResponse:
    """A student who is added while a section is chosen is put in that section."""
    klass = access.class_for(request, class_id)
    sections = SectionFilter(request, klass)
    form = NewSeatForm(posted(request), instance=Seat(klass=klass, section=sections.chosen))
    if form.is_valid():
        form.save()
        return redirect("classes:students", class_id)
    seats = list(sections.seats.select_related("user"))
    joined = sum(bool(each.user) for each in seats)
    claimed = set(klass.claims.values_list("claim_on", flat=True))
    return _tab(request, klass, "students", form=form, seats=seats, joined=joined, claimed=claimed, sections=sections)


@page
def roster(request: HttpRequest, class_id: int) -> HttpResponse:
    """The preview carries what was read, signed, so nothing is stored until it is confirmed."""
    klass, salt = access.taught_class(request.user, class_id), f"roster {class_id}"
    if "entries" in request.POST:
        try:
            entries = [Entry(*each) for each in signing.loads(request.POST["entries"], salt=salt)]
        except signing.BadSignature:
            raise BadRequest from None
        changes = Changes(klass, entries)
        apply = partial(changes.apply, remove="remove" in request.POST, restrict="restrict" in request.POST)
        if not changes.moves_students:
            apply()
        elif question := save_or_ask(request, klass, apply, request.path, title=_("Import a roster")):
            return question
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
    klass = access.class_for(request, class_id)
    form_class = ExtraTimeForm if klass.seen_by_assistant else SeatForm
    return _edit(request, form_class(posted(request), instance=access.seat_in(klass, seat_id)))


@action
def extra_time(request: HttpRequest, class_id: int, seat_id: int) -> HttpResponse:
    seat = access.seat_in(access.staffed_class(request.user, class_id), seat_id)
    return _edit(request, ExtraTimeForm(request.POST, instance=seat))


def _edit(request: HttpRequest, form: SeatForm | ExtraTimeForm) -> HttpResponse:
    seat = form.instance
    if not form.is_valid():
        return _student(request, access.seat_in(seat.klass, seat.pk), form=form)
    store = partial(seat.save, update_fields=list(form.fields))  # Not the user, who may be claiming it now.
    if question := save_or_ask(request, seat, store, reverse("classes:seat", args=[seat.klass_id, seat.pk])):
        return question
    messages.success(request, _("Saved."))
    return redirect("classes:students", seat.klass_id)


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
    if isinstance(context["form"], ExtraTimeForm):
        return _tab(request, seat.klass, "extra_time", seat=seat, **context)
    may_reset = seat.user and access.may_reset(user_of(request), seat.user)
    return _tab(request, seat.klass, "student", seat=seat, may_reset=may_reset, **context)


def _tab(request: HttpRequest, klass: Class, template: str, **context: object) -> HttpResponse:
    return render(request, f"classes/{template}.html", {"klass": klass, "tab": "students", **context})
