"""These views are the audience's. A phone needs no account or session: a cookie of its own names its vote."""

import re
import secrets
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from kschool.accounts.rate_limits import RateLimit, TooManyTries
from kschool.classes.models import Seat
from kschool.classes.models.people import tidied
from kschool.present import rooms
from kschool.present.models import ROOM_LIFE, Participation, Poll, Room, stage_name
from kschool.site.throttle import visitor_of

BROWSER_COOKIE = "kschool_voter"
WRONG_CODES = RateLimit("room codes", 300, timedelta(minutes=10))
"""A whole hall may share one address. At this rate, finding one of the 887 million codes takes decades."""
ENDED = "ended"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    code, error = tidied(request.POST.get("code", "")).upper().replace("-", ""), ""
    if request.method == "POST":
        address = visitor_of(request).address
        try:
            WRONG_CODES.hit(address)
        except TooManyTries as refusal:
            error = f"{refusal} " + _("The QR code still works.")
        else:
            room = Room.objects.open().filter(code=code).first()
            if room:
                WRONG_CODES.refund(address)
                return redirect(room)
            error = _("No room has that code. Check it against the screen.")
    return render(request, "present/join.html", {"code": code, "error": error})


@require_safe
@never_cache
def phone(request: HttpRequest, token: str) -> HttpResponse:
    room = Room.objects.open().select_related("klass").filter(token=token).first()
    if room is None:
        return render(request, "present/phone.html", {"stage": ENDED}, status=HTTPStatus.NOT_FOUND)
    browser = _browser(request) or secrets.token_hex(16)
    poll = Poll.objects.filter(room=room).first()
    seat = _seat(request, room)
    context: dict[str, object] = {"room": room, "poll": poll, "seat": seat}
    context["stage"] = poll.stage if poll else "waiting"
    if poll:
        own = poll.votes.filter(round=poll.round, browser=browser).values_list("picked", flat=True).first() or []
        if seat and poll.votes.filter(browser=browser).exists():  # They may have signed in only after voting.
            _record(seat, poll)
        slide = rooms.slide_of(request, poll)
        is_right = set(own) == slide.right if poll.multiple else set(own) <= slide.right
        context |= {"slide": slide, "own": own, "is_right": is_right}
    response = render(request, "present/phone.html", context)
    response.set_cookie(
        BROWSER_COOKIE, browser, 2 * ROOM_LIFE, secure=settings.BEHIND_HTTPS_PROXY, httponly=True, samesite="Lax"
    )
    return response


@require_safe
@never_cache
def stage(request: HttpRequest, token: str) -> JsonResponse:
    """Every phone asks this every second or two, so it is one query, and waits for nothing."""
    found = Room.objects.open().filter(token=token).values_list("poll__id", "poll__round", "poll__state").first()
    return JsonResponse({"stage": stage_name(*found) if found else ENDED})


@require_POST
def vote(request: HttpRequest, token: str) -> JsonResponse:
    room, browser = Room.objects.open().select_related("klass").filter(token=token).first(), _browser(request)
    if room is None:
        return JsonResponse({"refusal": _("This room has closed.")}, status=HTTPStatus.NOT_FOUND)
    if not browser:
        return JsonResponse({"refusal": _("Voting needs a cookie. Allow it, and reload.")}, status=HTTPStatus.CONFLICT)
    picked = request.POST.getlist("picked")
    try:
        poll = rooms.cast(room, request.POST.get("stage", ""), browser, picked)
    except rooms.VoteRefused as refusal:
        return JsonResponse({"refusal": str(refusal)}, status=HTTPStatus.CONFLICT)
    if picked:
        _record(_seat(request, room), poll)
    return JsonResponse({})


def _browser(request: HttpRequest) -> str:
    cookie = request.COOKIES.get(BROWSER_COOKIE, "")
    return cookie if re.fullmatch("[0-9a-f]{32}", cookie) else ""


def _record(seat: Seat | None, poll: Poll) -> None:
    if seat:
        took_part = Participation(seat=seat, question=poll.id, day=timezone.localdate(timezone=seat.klass.zone))
        Participation.objects.bulk_create([took_part], ignore_conflicts=True)


def _seat(request: HttpRequest, room: Room) -> Seat | None:
    if room.recorded_class is None or not request.user.is_authenticated:
        return None
    return room.recorded_class.seats.filter(user=request.user).first()
