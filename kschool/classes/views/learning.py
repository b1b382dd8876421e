"""A student sees their assignments and marks on these pages, and does the work."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from kschool.classes import access, activities, class_copies
from kschool.classes.grades.marks import marks_of
from kschool.classes.grades.totals import Weighting
from kschool.classes.models import Attempt, Seat
from kschool.classes.status import AssignmentStatus, statuses_of
from kschool.classes.views import action, page
from kschool.learn import pages
from kschool.learn.activity import Activity
from kschool.learn.navigation import SUMMARY
from kschool.workbench.revisions import refusal_response


def overview(request: HttpRequest, seat: Seat) -> HttpResponse:
    assignments = list(seat.klass.assignments.select_related("edition"))
    marks = marks_of(seat, assignments)
    rows = [(status, marks[status.assignment.pk]) for status in statuses_of(assignments, [seat])]
    context: dict[str, object] = {"klass": seat.klass, "seat": seat, "rows": rows}
    weighting = Weighting(seat.klass, assignments)
    if not weighting.is_plain:
        context["total"] = weighting.total([mark.share if status.sees_total else None for status, mark in rows])
        context["drops"] = weighting.drops
    return render(request, "classes/my_class.html", context)


def cover(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    status = _status(request, class_id, assignment_id)
    assignment, seat = status.assignment, status.seat
    class_copies.bring_in_own_study(status)
    context = {"klass": seat.klass, "assignment": assignment, "status": status, "terms": status.terms}
    attempts = [
        (each, each.tasks.filter(submissions__fell_back=True).values_list("position", flat=True))
        for each in status.attempts
        if assignment.is_quiz and each is not status.running
    ]
    mark = marks_of(seat, [assignment])[assignment.pk]
    return render(request, "classes/cover.html", context | {"attempts": attempts, "mark": mark})


@action
def start(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    """The form names the attempt, so that sending an old one again starts no other."""
    status = _status(request, class_id, assignment_id)
    is_new = status.can_start and request.POST.get("number") == str(len(status.attempts) + 1)
    if is_new:
        activities.start(request, status)
        status = AssignmentStatus(status.assignment, status.seat)
    if status.running is None:
        return redirect(status.assignment)
    if status.assignment.is_quiz:
        first = ["1"] if is_new else []  # A whole class starts at once, and each is spared a request.
        return redirect("classes:attempt", class_id, assignment_id, status.running.number, *first)
    return redirect("classes:lesson", class_id, assignment_id)


@action
def finish(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    """The student gives up their other attempts, and so sees the answers."""
    status = _status(request, class_id, assignment_id)
    if status.can_finish:
        Attempt.objects.filter(pk=status.attempts[-1].pk).update(final=True)
    return redirect(status.assignment)


@page
def clock(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    status = _status(request, class_id, assignment_id)
    running = status.running and status.running.number
    return JsonResponse({"running": running, "left": status.milliseconds_left, "grading": status.is_being_graded})


@page
def lesson(request: HttpRequest, class_id: int, assignment_id: int, place: str = "") -> HttpResponse:
    status = _status(request, class_id, assignment_id)
    if status.assignment.is_quiz:
        raise Http404
    if not status.has_opened or status.can_start:
        return redirect(status.assignment)
    if request.method != "POST":
        class_copies.bring_in_own_study(status)
    return pages.serve(request, activities.of_lesson(status), place)


@page
def attempt(request: HttpRequest, class_id: int, assignment_id: int, number: int, place: str = "") -> HttpResponse:
    status = _status(request, class_id, assignment_id)
    found = next((each for each in status.attempts if each.number == number), None)
    if found is None or not status.assignment.is_quiz:
        raise Http404
    if request.method == "POST" and place == SUMMARY:
        found.hand_in()
        return redirect(status.assignment)
    activity = activities.of_quiz(status, found)
    if found is status.running:
        return _against_the_clock(request, activity, found, place)
    if place == SUMMARY and activity.rules.feedback:
        activity = activities.with_worth(activity, status, found)
    return pages.serve(request, activity, place)


def _against_the_clock(request: HttpRequest, activity: Activity, running: Attempt, place: str) -> HttpResponse:
    """If grading began meanwhile, a save may have missed it, and so is not acknowledged."""
    response = pages.serve(request, activity, place)
    if Attempt.objects.filter(pk=running.pk, taken=None).exists():
        return response
    if request.method != "POST":
        return redirect(request.path)
    return refusal_response(_("The quiz ended while this was being saved."))


def _status(request: HttpRequest, class_id: int, assignment_id: int) -> AssignmentStatus:
    seat = access.own_seat(request.user, class_id)
    return AssignmentStatus(access.assignment_in(seat.klass, assignment_id), seat)
