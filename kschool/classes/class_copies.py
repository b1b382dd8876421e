"""The open course leads a class's students to their class's copy of a lesson, and brings their work along."""

from datetime import UTC, datetime

from django.urls import reverse

from kschool.accounts.models import User
from kschool.classes import access
from kschool.classes.models import Assignment
from kschool.classes.status import AssignmentStatus, statuses_of
from kschool.classes.templatetags.classes import local
from kschool.course.lesson import Lesson
from kschool.learn.activity import Scope
from kschool.learn.assigned import Assigned
from kschool.learn.carrying import carry_over

_NEVER = datetime.max.replace(tzinfo=UTC)


def assigned(user: User, uid: str | None, **_signal: object) -> list[Assigned]:
    seats = list(access.seats_held(user).filter(klass__archived=False))
    if not seats:
        return []
    assignments = Assignment.objects.filter(klass__in=[seat.klass_id for seat in seats]).select_related("edition")
    statuses = statuses_of(list(assignments.filter(edition__uid=uid) if uid else assignments), seats)
    for status in statuses:
        bring_in_own_study(status)
    statuses.sort(key=lambda status: (not status.is_open, status.terms.due or _NEVER))
    return [_described(status) for status in statuses]


def bring_in_own_study(status: AssignmentStatus) -> None:
    """Checks count too where the class's rules are those of free study. Else they would get round a limit."""
    assignment, user_id = status.assignment, status.seat.user_id
    if user_id and isinstance(assignment.unit, Lesson) and status.is_open and not status.can_start:
        is_free = assignment.feedback and assignment.attempts is None and assignment.minutes is None
        carry_over(user_id, assignment.unit, Scope(assignment.scope, assignment.pk), with_checks=is_free)


def _described(status: AssignmentStatus) -> Assigned:
    assignment, klass = status.assignment, status.seat.klass
    return Assigned(
        unit=assignment.unit,
        class_name=klass.name,
        url=assignment.get_absolute_url(),
        lesson_url=reverse("classes:lesson", args=[klass.pk, assignment.pk]),
        id=assignment.pk,
        scope=assignment.scope,
        is_open=status.is_open,
        is_over=status.is_over,
        is_late=status.is_late,
        is_handed_in=assignment.is_quiz and bool(status.attempts) and not status.running,
        due=local(status.terms.due, klass),
        shows_results=status.sees_results,
    )
