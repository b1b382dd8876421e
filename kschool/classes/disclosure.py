"""A person's download has their marks, and tells no result sooner than their pages would."""

from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from kschool.accounts.download import find_summaries, find_unreleased
from kschool.accounts.holdings import Person, Table
from kschool.classes.access import seats_held
from kschool.classes.grades.marks import exercises_of, marks_of
from kschool.classes.models import Assignment, Override, Rescore
from kschool.classes.practice import withheld_from_practice, withheld_from_review
from kschool.classes.status import AssignmentStatus
from kschool.course.exercise import Exercise
from kschool.learn.models import Grade, Task


@receiver(find_unreleased)
def _unreleased(person: Person, **_signal: object) -> dict[Table, Q]:
    tasks = Task.objects.filter(learner=person.learner) if person.learner else Task.objects.none()
    practised = tasks.filter(assignment=None, skill="").order_by().values_list("name", "snapshot__text").distinct()
    in_quizzes = withheld_from_practice([Exercise(name, text) for name, text in practised])
    grades = Q(submission__task__assignment=None, submission__task__name__in=in_quizzes)
    overrides = Q(pk__in=[])
    statuses = {status.assignment.pk: status for status in _statuses(person)}
    theirs = Q(pk__in=statuses) | Q(pk__in=tasks.values("assignment"))
    if person.user:
        theirs |= Q(pk__in=Override.objects.filter(user=person.user).values("assignment"))
    for assignment in Assignment.objects.filter(theirs).select_related("edition"):
        status = statuses.get(assignment.pk)
        if not _sees_results(assignment, status):
            grades |= Q(submission__task__assignment=assignment)
            sees_total = status and status.has_opened and status.sees_total
            overrides |= Q(assignment=assignment) & (~Q(exercise="") if sees_total else Q())
        elif assignment.is_quiz:
            withheld = withheld_from_review(assignment, exercises_of(assignment).values())
            grades |= Q(submission__task__assignment=assignment, submission__task__name__in=withheld)
            overrides |= Q(assignment=assignment, exercise__in=withheld)
    return {Grade: grades, Rescore: grades | Q(regrade__applied=None), Override: overrides}


@receiver(find_summaries)
def _marks(person: Person, **_signal: object) -> dict[str, list[dict[str, object]]]:
    rows: list[dict[str, object]] = []
    for status in _statuses(person):
        if status.has_opened and status.sees_total:
            assignment = status.assignment
            mark = marks_of(status.seat, [assignment])[assignment.pk]
            names = {"class": status.seat.klass.name, "assignment_id": assignment.pk, "assignment": str(assignment)}
            rows.append({**names, "state": mark.state, "points": mark.points, "out_of": mark.out_of})
    return {"marks": rows} if rows else {}


def _statuses(person: Person) -> list[AssignmentStatus]:
    seats = seats_held(person.user) if person.user else ()
    return [AssignmentStatus(each, seat) for seat in seats for each in seat.klass.assignments.select_related("edition")]


def _sees_results(assignment: Assignment, status: AssignmentStatus | None) -> bool:
    """Someone who has left the class waits until nobody in it can answer."""
    if status:
        return status.has_opened and status.sees_results
    shown = assignment.answers_time
    return shown is not None and shown <= timezone.now() and not assignment.is_outlasted
