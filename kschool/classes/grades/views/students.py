"""These views explain one student's mark, override it, and put the answers on the board."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from kschool.accounts.access import user_of
from kschool.classes.access import assignment_in, own_seat, seat_in, staffed_assignment
from kschool.classes.grades.breakdown import MarkBreakdown
from kschool.classes.grades.forms import OverrideForm
from kschool.classes.grades.marks import exercises_of
from kschool.classes.grades.views.books import frame
from kschool.classes.grades.work import seat_tasks
from kschool.classes.practice import withheld_from_review
from kschool.classes.sections import SectionFilter
from kschool.classes.status import AssignmentStatus
from kschool.classes.views import page, posted, report
from kschool.learn.activity import Link
from kschool.learn.models import Submission
from kschool.learn.replays import replay_submission


@report
def work(request: HttpRequest, class_id: int, assignment_id: int, seat_id: int) -> HttpResponse:
    assignment = staffed_assignment(request.user, class_id, assignment_id)
    seat = seat_in(assignment.klass, seat_id)
    previous, following = SectionFilter(request, assignment.klass).neighbours(seat)
    context = {"breakdown": MarkBreakdown(seat, assignment), "seat": seat, "previous": previous, "next": following}
    return render(request, "grades/work.html", frame(assignment) | context)


@report
def mine(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    seat = own_seat(request.user, class_id)
    assignment = assignment_in(seat.klass, assignment_id)
    status = AssignmentStatus(assignment, seat)
    if not status.has_opened:
        raise Http404
    context: dict[str, object] = {
        "klass": seat.klass,
        "assignment": assignment,
        "breakdown": MarkBreakdown(seat, assignment) if status.sees_total else None,
        "withheld": not status.sees_results,
    }
    if status.sees_results and assignment.is_quiz:
        context["set_aside"] = withheld_from_review(assignment, exercises_of(assignment).values())
    return render(request, "grades/mine.html", context)


@page
def override(request: HttpRequest, class_id: int, assignment_id: int, seat_id: int) -> HttpResponse:
    """It overrides the whole mark or, with `?exercise=ID&attempt=N`, one exercise."""
    assignment = staffed_assignment(request.user, class_id, assignment_id)
    seat = seat_in(assignment.klass, seat_id)
    breakdown, exercise = MarkBreakdown(seat, assignment), request.GET.get("exercise", "")
    attempt, line = breakdown.find(request.GET.get("attempt", "0"), exercise) if exercise else (0, None)
    if exercise and line is None:
        raise Http404
    current = breakdown.mark.overrides.get((attempt, exercise))
    initial = {"points": breakdown.points_of(current), "comment": current.comment} if current else {}
    form = OverrideForm(line.out_of if line else breakdown.mark.out_of, posted(request), initial=initial)
    back = reverse("grades:work", args=[class_id, assignment_id, seat_id])
    made = {"seat": seat, "user": seat.user, "attempt": attempt, "exercise": exercise, "author": user_of(request)}
    if "remove" in request.POST:
        if current:
            assignment.overrides.create(**made)
        messages.success(request, _("The override is taken back."))
    elif form.is_valid():
        points = form.cleaned_data["points"]
        if line and line.out_of:
            points /= line.out_of
        assignment.overrides.create(**made, points=points, comment=form.cleaned_data["comment"])
        messages.success(request, _("The points are set."))
    else:
        context = {"seat": seat, "form": form, "line": line, "current": current, "back": back, "mark": breakdown.mark}
        return render(request, "grades/override.html", frame(assignment) | context)
    return redirect(back)


@page
def replay(request: HttpRequest, class_id: int, assignment_id: int, seat_id: int, submission_id: int) -> HttpResponse:
    assignment = staffed_assignment(request.user, class_id, assignment_id)
    seat = seat_in(assignment.klass, seat_id)
    submission = get_object_or_404(Submission, pk=submission_id, task__in=seat_tasks(assignment, seat))
    back = Link(reverse("grades:work", args=[class_id, assignment_id, seat_id]), _("Back to the mark"))
    context = frame(assignment) | {"seat": seat, "banner": "grades/parts/banner.html"}
    return replay_submission(request, submission, back, assignment.unit.look, "grades/parts/graded.html", context)
