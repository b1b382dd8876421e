"""These views are the projector's. Each acts on the visitor's own room, so nobody can name another's."""

from contextlib import suppress
from urllib.parse import urlsplit

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from kschool.accounts.links import absolute, is_local
from kschool.accounts.rate_limits import TooManyTries
from kschool.classes.access import classes_taught
from kschool.course import generator
from kschool.course.exercise import Exercise
from kschool.course.lesson import Lesson, Quiz
from kschool.course.reading import Fault
from kschool.present import rooms, sources
from kschool.present.models import Poll, Room
from kschool.present.questions import ASKABLE, CannotAsk

_LONGEST_ORIGIN = 300


@require_safe
@never_cache
def projector(request: HttpRequest) -> HttpResponse:
    room = rooms.own_room(request)
    poll = Poll.objects.filter(room=room).first() if room else None
    context: dict[str, object] = {"room": room, "poll": poll, "stage": poll.stage if poll else "waiting"}
    if room:
        context |= _invitation(request, room)
    if poll:
        context |= {"slide": rooms.slide_of(request, poll), "tally": rooms.tally(poll), "voted": _voted(poll)}
        return render(request, "present/question.html", context)
    context |= {
        "classes": classes_taught(request.user).filter(archived=False),
        "units": [(unit, _askable(unit)) for unit in sources.units_of(request).values()],
        "skills": generator.SKILLS.values(),
        "levels": generator.LEVELS,
        "types": sources.GENERATED_TYPES,
        "origin": _origin(request.GET.get("from", "")),
    }
    return render(request, "present/lobby.html", context)


@require_safe
@never_cache
def count(request: HttpRequest) -> JsonResponse:
    poll = Poll.objects.defer("source").filter(room=rooms.own_room(request)).first()
    return JsonResponse({"stage": poll.stage, "voted": _voted(poll)} if poll else {"stage": "waiting"})


@require_POST
def ask(request: HttpRequest) -> HttpResponse:
    origin = _origin(request.POST.get("origin", ""))
    try:
        rooms.ask(request, sources.source_of(request), origin)
    except (CannotAsk, TooManyTries) as refusal:
        messages.error(request, str(refusal))
    except Fault as fault:
        messages.error(request, fault.message)
    else:
        return redirect("present:projector")
    return redirect(origin or "present:projector")


@require_POST
def control(request: HttpRequest) -> HttpResponse:
    action, room = request.POST.get("do", ""), rooms.own_room(request)
    try:
        if action == "open":
            _record_for(request, rooms.open_room(request))
        elif room and action == "end":
            room.delete()
        elif room:
            rooms.advance(room, request.POST.get("stage", ""), action)
    except (CannotAsk, TooManyTries) as refusal:
        messages.error(request, str(refusal))
    return redirect("present:projector")


def _record_for(request: HttpRequest, room: Room) -> None:
    taught = {str(klass.pk): klass for klass in classes_taught(request.user)}
    room.klass = taught.get(request.POST.get("class", ""))
    room.save(update_fields=["klass"])


def _voted(poll: Poll) -> int:
    return poll.votes.filter(round=poll.round).count()


def _origin(path: str) -> str:
    is_own = path.startswith("/") and path.isprintable() and url_has_allowed_host_and_scheme(path, None)
    return path if is_own and len(path) <= _LONGEST_ORIGIN else ""


def _askable(unit: Lesson | Quiz) -> list[Exercise]:
    found = []
    for exercise in unit.exercises:
        with suppress(Fault):
            if exercise.type in ASKABLE:
                found.append(exercise)
    return found


def _invitation(request: HttpRequest, room: Room) -> dict[str, object]:
    site = absolute(request, "/").removesuffix("/")
    return {
        "qr_code": segno.make_qr(site + room.get_absolute_url(), error="m").svg_data_uri(border=3, light="#fff"),
        "join_address": urlsplit(site).netloc + reverse("present:join").rstrip("/"),
        "is_unreachable": is_local(site),
    }
