"""A student's pages: their assignments and marks, and the work itself."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from kschool.classes import access, sittings
from kschool.classes.grades.marks import marks_of
from kschool.classes.models import Attempt, Seat
from kschool.classes.standing import Standing
from kschool.classes.views import action, page
from kschool.learn import pages
from kschool.learn.sitting import Sitting
from kschool.learn.trail import SUMMARY


def overview(request: HttpRequest, seat: Seat) -> HttpResponse:
    assignments = list(seat.klass.assignments.select_related("edition"))
    attempts = list(Attempt.objects.filter(user=seat.user, assignment__klass=seat.klass))
    marks, rows = marks_of(seat, assignments), []
    for assignment in assignments:
        own = [each for each in attempts if each.assignment_id == assignment.pk]
        rows.append((Standing(assignment, seat, own), marks[assignment.pk]))
    return render(request, "classes/my_class.html", {"klass": seat.klass, "seat": seat, "rows": rows})


def cover(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    standing = _standing(request, class_id, assignment_id)
    assignment, seat = standing.assignment, standing.seat
    context = {"klass": seat.klass, "assignment": assignment, "standing": standing, "terms": standing.terms}
    tries = [
        (each, each.tasks.filter(submissions__fell_back=True).values_list("position", flat=True))
        for each in standing.attempts
        if assignment.is_quiz and each is not standing.running
    ]
    mark = marks_of(seat, [assignment])[assignment.pk]
    return render(request, "classes/cover.html", context | {"tries": tries, "mark": mark})


@action
def start(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    """The form names the attempt, so that sending an old one again starts no other."""
    standing = _standing(request, class_id, assignment_id)
    if standing.can_start and request.POST.get("number") == str(len(standing.attempts) + 1):
        sittings.start(request, standing)
        standing = Standing(standing.assignment, standing.seat)
    if standing.running is None:
        return redirect(standing.assignment)
    if standing.assignment.is_quiz:
        return redirect("classes:attempt", class_id, assignment_id, standing.running.number)
    return redirect("classes:lesson", class_id, assignment_id)


@page
def clock(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    standing = _standing(request, class_id, assignment_id)
    running = standing.running and standing.running.number
    return JsonResponse({"running": running, "left": standing.milliseconds_left, "grading": standing.is_being_graded})


@page
def lesson(request: HttpRequest, class_id: int, assignment_id: int, place: str = "") -> HttpResponse:
    standing = _standing(request, class_id, assignment_id)
    if standing.assignment.is_quiz:
        raise Http404
    if not standing.has_opened or standing.can_start:
        return redirect(standing.assignment)
    return pages.serve(request, sittings.of_lesson(standing), place)


@page
def attempt(request: HttpRequest, class_id: int, assignment_id: int, number: int, place: str = "") -> HttpResponse:
    standing = _standing(request, class_id, assignment_id)
    found = next((each for each in standing.attempts if each.number == number), None)
    if found is None or not standing.assignment.is_quiz:
        raise Http404
    if request.method == "POST" and place == SUMMARY:
        found.hand_in()
        return redirect(standing.assignment)
    sitting = sittings.of_quiz(standing, found)
    if found is standing.running:
        return _against_the_clock(request, sitting, found, place)
    return pages.serve(request, sitting, place)


def _against_the_clock(request: HttpRequest, sitting: Sitting, running: Attempt, place: str) -> HttpResponse:
    """If grading began meanwhile, a save may have missed it, and so is not acknowledged."""
    response = pages.serve(request, sitting, place)
    if Attempt.objects.filter(pk=running.pk, taken=None).exists():
        return response
    if request.method != "POST":
        return redirect(request.path)
    return JsonResponse({"refusal": _("The quiz ended while this was being saved.")}, status=HTTPStatus.CONFLICT)


def _standing(request: HttpRequest, class_id: int, assignment_id: int) -> Standing:
    seat = access.own_seat(request.user, class_id)
    return Standing(access.assignment_in(seat.klass, assignment_id), seat)
