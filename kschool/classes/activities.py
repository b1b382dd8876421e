"""These functions describe an assignment to the lesson pages, which serve it to one student."""

from dataclasses import replace
from functools import partial

from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.classes.grades.marks import WHOLE, marks_of, overridden
from kschool.classes.grades.points import Points, rounded
from kschool.classes.models import Assignment, Attempt
from kschool.classes.practice import withheld_from_review
from kschool.classes.status import AssignmentStatus
from kschool.learn import tasks
from kschool.learn.activity import Activity, Clock, Link, Rules, Scope, Worth, points_text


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
    if status.is_late and not status.is_over:
        notice = _("The due date has passed, so an answer that you check now earns %(share)d%% of its score.")
        rules = replace(rules, notice=notice % {"share": assignment.late_credit})
    url = reverse("classes:lesson", args=[assignment.klass_id, assignment.pk])
    return _with_clock(
        _activity(assignment, Scope(assignment.scope, assignment.pk), url, rules), status, status.running
    )


def of_quiz(status: AssignmentStatus, attempt: Attempt) -> Activity:
    assignment, running = status.assignment, attempt is status.running
    feedback = assignment.feedback and not assignment.unit.is_exam
    rules = Rules(checking=False, hints=False, feedback=feedback, answers="withheld")
    if not running:
        closed = _("This has been handed in.") if attempt.handed_in else _("Time is up.")
        rules = replace(rules, closed=closed, feedback=False)
        if (attempt.graded or attempt.faults) and status.sees_answers:
            overrides = overridden(status.seat, assignment, attempt.number)
            rules = replace(rules, feedback=True, answers="released", overrides=overrides)
    url = reverse("classes:attempt", args=[assignment.klass_id, assignment.pk, attempt.number])
    scope = Scope(attempt.scope, assignment.pk, attempt.pk)
    activity = _activity(assignment, scope, url, rules)
    if rules.answers == "released":
        activity = replace(activity, withhold=partial(withheld_from_review, assignment))
    return _with_clock(activity, status, attempt if running else None)


def with_worth(review: Activity, status: AssignmentStatus, attempt: Attempt) -> Activity:
    """An attempt's summary gives its points as the gradebook has them, and says why they differ from its scores."""
    assignment = status.assignment
    mark = marks_of(status.seat, [assignment])[assignment.pk]
    score = next((each for each in mark.attempt_scores + mark.held if each.attempt == attempt.number), None)
    if score is None:
        return review
    notes = []
    if score.late:
        late = _("This attempt was late, so it keeps %(share)d%% of the scores below.")
        notes.append(late % {"share": assignment.late_work_keeps})
    if rounded(sum(map(Points(assignment).of, score.earned))) != mark.out_of:
        notes.append(_("The quiz's questions have changed since, so the points are scaled to its new length."))
    numbers = {"points": points_text(mark.points), "most": mark.out_of}
    if WHOLE in mark.overrides:
        notes.append(_("An instructor has set your mark to %(points)s of %(most)s.") % numbers)
    elif score in mark.held:
        notes.append(_("An attempt does not count yet, because an answer could not be graded."))
    elif score is not mark.attempt_score:
        notes.append(_("Another attempt counts, so your mark is %(points)s of %(most)s.") % numbers)
    return replace(review, worth=Worth(score.points, mark.out_of, notes))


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
    points_of = Points(assignment).of if assignment.has_own_points else None
    return Activity(assignment.unit, scope, url, back, rules, assignment.edition.known, points_of=points_of)


def _with_clock(activity: Activity, status: AssignmentStatus, running: Attempt | None) -> Activity:
    if running is None:
        return activity
    assignment = status.assignment
    url = reverse("classes:clock", args=[assignment.klass_id, assignment.pk])
    clock = Clock(running.number, status.milliseconds_left, url, assignment.get_absolute_url())
    return activity.with_clock(clock)
