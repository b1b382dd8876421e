"""An assignment, as the lesson pages serve it to one student."""

from dataclasses import replace

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.classes.grades.marks import overridden
from kschool.classes.models import Assignment, Attempt
from kschool.classes.standing import Standing
from kschool.learn import tasks
from kschool.learn.sitting import Link, Rules, Sitting


def of_lesson(standing: Standing) -> Sitting:
    assignment = standing.assignment
    rules = Rules(
        closed=_("This assignment has closed.") if standing.is_over else "",
        attempts=standing.terms.attempts,
        feedback=standing.sees_results,
        answers="earned" if assignment.answers == Assignment.Answers.FINISHED else "withheld",
        overrides=overridden(standing.seat, assignment) if standing.sees_results else {},
    )
    if standing.sees_answers:
        rules = replace(rules, answers="released")
    url = reverse("classes:lesson", args=[assignment.klass_id, assignment.pk])
    return _with_clock(_sitting(assignment, assignment.scope, url, rules), standing, standing.running)


def of_quiz(standing: Standing, attempt: Attempt) -> Sitting:
    assignment, running = standing.assignment, attempt is standing.running
    rules = Rules(checking=False, hints=False, feedback=assignment.feedback, answers="withheld")
    if not running:
        closed = _("This has been handed in.") if attempt.handed_in else _("Time is up.")
        rules = replace(rules, closed=closed, feedback=False)
        if (attempt.graded or attempt.faults) and standing.sees_answers:
            overrides = overridden(standing.seat, assignment, attempt.number)
            rules = replace(rules, feedback=True, answers="released", overrides=overrides)
    url = reverse("classes:attempt", args=[assignment.klass_id, assignment.pk, attempt.number])
    return _with_clock(_sitting(assignment, attempt.scope, url, rules), standing, attempt if running else None)


def preview(assignment: Assignment) -> Sitting:
    """For an instructor: every question can be checked, and nothing counts."""
    url = reverse("classes:preview", args=[assignment.klass_id, assignment.pk])
    return _sitting(assignment, f"preview/{assignment.edition_id}", url, Rules())


def start(request: HttpRequest, standing: Standing) -> None:
    """The questions are drawn before the clock starts. Two requests at once start one attempt."""
    assignment = standing.assignment
    key = {"assignment": assignment, "user": standing.seat.user, "number": len(standing.attempts) + 1}
    if assignment.is_quiz:
        tasks.begin(request, of_quiz(standing, Attempt(**key)))
    now = timezone.now()
    Attempt.objects.get_or_create(defaults={"started": now, "ends": standing.terms.deadline(now)}, **key)


def _sitting(assignment: Assignment, scope: str, url: str, rules: Rules) -> Sitting:
    back = Link(assignment.get_absolute_url(), _("Back to the assignment"))
    return Sitting(assignment.unit, scope, url, back, rules, assignment.edition.known)


def _with_clock(sitting: Sitting, standing: Standing, running: Attempt | None) -> Sitting:
    if running is None:
        return sitting
    return replace(sitting, banner="classes/clock.html", context={"standing": standing})
