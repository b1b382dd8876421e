"""These functions describe an assignment to the lesson pages, which serve it to one student."""

from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.classes.grades.marks import overridden
from kschool.classes.models import Assignment, Attempt
from kschool.classes.status import AssignmentStatus
from kschool.learn import tasks
from kschool.learn.activity import Activity, Link, Rules, Scope


def of_lesson(status: AssignmentStatus) -> Activity:
    assignment = status.assignment
    rules = Rules(
        closed=_("This assignment has closed.") if status.is_over else "",
        attempts=status.terms.attempts,
        feedback=status.sees_results,
        answers="earned" if assignment.answers == Assignment.Answers.FINISHED else "withheld",
        overrides=overridden(status.seat, assignment) if status.sees_results else {},
    )
    if status.sees_answers:
        rules = replace(rules, answers="released")
    url = reverse("classes:lesson", args=[assignment.klass_id, assignment.pk])
    return _with_clock(
        _activity(assignment, Scope(assignment.scope, assignment.pk), url, rules), status, status.running
    )


def of_quiz(status: AssignmentStatus, attempt: Attempt) -> Activity:
    assignment, running = status.assignment, attempt is status.running
    rules = Rules(checking=False, hints=False, feedback=assignment.feedback, answers="withheld")
    if not running:
        closed = _("This has been handed in.") if attempt.handed_in else _("Time is up.")
        rules = replace(rules, closed=closed, feedback=False)
        if (attempt.graded or attempt.faults) and status.sees_answers:
            overrides = overridden(status.seat, assignment, attempt.number)
            rules = replace(rules, feedback=True, answers="released", overrides=overrides)
    url = reverse("classes:attempt", args=[assignment.klass_id, assignment.pk, attempt.number])
    scope = Scope(attempt.scope, assignment.pk, attempt.pk)
    return _with_clock(_activity(assignment, scope, url, rules), status, attempt if running else None)


def preview(assignment: Assignment) -> Activity:
    """An instructor can check every question, and nothing counts."""
    url = reverse("classes:preview", args=[assignment.klass_id, assignment.pk])
    return _activity(assignment, Scope(f"preview/{assignment.edition_id}"), url, Rules())


def start(request: HttpRequest, status: AssignmentStatus) -> None:
    """The questions are drawn before the clock starts. Two requests at once start one attempt."""
    assignment = status.assignment
    key = {"assignment": assignment, "user": status.seat.user, "number": len(status.attempts) + 1}
    drawn = tasks.draw_quiz(request, of_quiz(status, Attempt(**key))) if assignment.is_quiz else []
    with transaction.atomic():
        now = timezone.now()
        times = {"started": now, "ends": status.terms.deadline(now)}
        attempt, is_new = Attempt.objects.get_or_create(defaults=times, **key)
        if is_new and drawn:
            tasks.store(request, of_quiz(status, attempt), drawn)


def _activity(assignment: Assignment, scope: Scope, url: str, rules: Rules) -> Activity:
    back = Link(assignment.get_absolute_url(), _("Back to the assignment"))
    return Activity(assignment.unit, scope, url, back, rules, assignment.edition.known)


def _with_clock(activity: Activity, status: AssignmentStatus, running: Attempt | None) -> Activity:
    if running is None:
        return activity
    return replace(activity, banner="classes/clock.html", context={"status": status})
