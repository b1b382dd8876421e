"""Grading an assignment's answers again under its newest edition: a preview in the background, and then one commit."""

import logging
import time
from collections.abc import Iterator

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from kschool.accounts.models import User
from kschool.classes.grades.marks import exercises_of
from kschool.classes.grades.models import OptionalExercise, Regrade, Rescore
from kschool.classes.grades.preview import changes_of, made_optional
from kschool.classes.models import Assignment
from kschool.course import results
from kschool.course.answer_migration import answer_to_regrade, has_same_wording
from kschool.course.exercise import Exercise
from kschool.course.reading import Fault
from kschool.course.results import Result
from kschool.course.slots import Slot
from kschool.learn.grading import evaluate
from kschool.learn.models import Grade, Snapshot, Submission, Task
from kschool.learn.moving import move
from kschool.site import jobs
from kschool.site.background import ProcessDied
from kschool.studio.models import Edition

BATCH_SECONDS = 0.5
"""The worker grades quizzes too, so a regrade takes it for short batches."""
BATCH_ROWS = 100


class Unfinished(Exception):
    """Some answers of the preview are still to be judged, or it was discarded."""


def newer_edition(assignment: Assignment, user: User) -> Edition | None:
    """Any instructor of the class may take up a fix, as long as its author is one of them."""
    author = assignment.klass.instructors.filter(pk=assignment.edition.author_id or user.pk).first()
    newer = assignment.edition.newer(author) if author else None
    return newer if newer and type(newer.unit) is type(assignment.unit) else None


def behind(assignment: Assignment) -> dict[int, Exercise]:
    """Return the submissions that another version graded, each with the version that the assignment has."""
    exercises = _written(assignment)
    grades = Grade.objects.filter(submission__task__in=assignment.tasks.filter(name__in=exercises))
    rows = grades.values_list("submission", "submission__task__name", "snapshot")
    latest = {submission: (exercises[name], digest) for submission, name, digest in rows}
    kept = Rescore.objects.filter(regrade__assignment=assignment.pk, regrade__applied__isnull=False, score=None)
    settled = set(kept.filter(failed=False).values_list("submission", "snapshot"))
    return {
        submission: exercise
        for submission, (exercise, digest) in latest.items()
        if digest != exercise.digest and (submission, exercise.digest) not in settled
    }


@transaction.atomic
def begin(assignment: Assignment, user: User) -> Regrade:
    """A preview that is under way goes on, with new and failed answers, unless there is a still newer edition."""
    fixed = Assignment.objects.select_for_update().get(pk=assignment.pk)
    fixed.edition = newer_edition(fixed, user) or fixed.edition
    fixed.regrades.filter(applied=None).exclude(edition=fixed.edition).delete()
    regrade = fixed.regrades.get_or_create(applied=None, edition=fixed.edition)[0]
    regrade.rescores.filter(failed=True).update(done=False, failed=False)
    waiting, listed = behind(fixed), set(regrade.rescores.values_list("submission", flat=True))
    for exercise in set(waiting.values()):
        Snapshot.of(exercise)
    Rescore.objects.bulk_create(
        Rescore(regrade=regrade, submission_id=submission, snapshot_id=exercise.digest)
        for submission, exercise in sorted(waiting.items(), key=lambda item: item[1].id)
        if submission not in listed
    )
    Regrade.objects.filter(pk=regrade.pk).update(advanced=timezone.now())
    jobs.enqueue("preview_regrade", regrade.pk)
    return regrade


def preview_regrade(regrade_id: int) -> None:
    """This job grades answers in one short batch, and queues the next."""
    waiting = Rescore.objects.filter(regrade=regrade_id, done=False)
    rows = waiting.select_related("snapshot", "submission__snapshot")[:BATCH_ROWS]
    judged, until = {}, time.monotonic() + BATCH_SECONDS
    for row in rows:
        judged[row.pk] = _rescore(row)
        if time.monotonic() > until:
            break
    with transaction.atomic():
        for pk, found in judged.items():
            waiting.filter(pk=pk).update(done=True, **found)
        Regrade.objects.filter(pk=regrade_id).update(advanced=timezone.now())
        if waiting.exists():
            jobs.enqueue("preview_regrade", regrade_id)


@transaction.atomic
def apply(regrade: Regrade, user: User) -> None:
    """Apply all of the preview or none of it. A second call does nothing."""
    assignment = Assignment.objects.select_for_update().get(pk=regrade.assignment_id)
    current = assignment.regrades.filter(pk=regrade.pk).first()
    if current and current.applied:
        return
    if current is None or current.rescores.filter(done=False).exists():
        raise Unfinished
    current.record = [results.dump(change) for change in changes_of(current)]
    OptionalExercise.objects.bulk_create(made_optional(current), batch_size=500, ignore_conflicts=True)
    current.author, current.applied = user, timezone.now()
    current.save()
    Grade.objects.bulk_create(_grades(current), batch_size=500)
    current.rescores.update(document=None)
    assignment.edition = current.edition
    assignment.save(update_fields=["edition"])
    jobs.enqueue("move_tasks", assignment.pk, 0)


def move_tasks(assignment_id: int, after: int) -> None:
    """This job gives students the fixed exercises in place of the faulty ones, except in the middle of a quiz."""
    assignment = Assignment.objects.filter(pk=assignment_id).first()
    if assignment is None:
        return
    exercises = _written(assignment)
    tasks = assignment.tasks.filter(Q(handed_in=True) if assignment.is_quiz else Q(), name__in=exercises)
    tasks = tasks.exclude(snapshot__in=[each.digest for each in exercises.values()]).filter(pk__gt=after)
    until = time.monotonic() + BATCH_SECONDS
    for each in tasks.select_related("snapshot").graded().order_by("pk")[:BATCH_ROWS]:
        if not (assignment.is_quiz and _kept_its_grade(each, exercises[each.name])):
            move(each, exercises[each.name])
        after = each.pk
        if time.monotonic() > until:
            break
    if tasks.filter(pk__gt=after).exists():
        jobs.enqueue("move_tasks", assignment_id, after)


def _written(assignment: Assignment) -> dict[str, Exercise]:
    """A generated question has no other version than the one that its student got."""
    return {name: each for name, each in exercises_of(assignment).items() if not isinstance(each, Slot)}


def _kept_its_grade(task: Task, exercise: Exercise) -> bool:
    """The review of such an answer goes on showing the question that earned the grade."""
    return any(submission.grade.snapshot_id != exercise.digest for submission in task.submitted)


def _rescore(row: Rescore) -> dict[str, object]:
    """The result has the fields to store. An answer that fails holds up no other, and is offered again."""
    try:
        try:
            result = _grade_again(row.submission, row.snapshot.exercise)
        except ProcessDied:  # A new process starts, and the answer may not have been the cause.
            jobs.renew_lease()
            result = _grade_again(row.submission, row.snapshot.exercise)
    except Exception:
        logging.getLogger(__name__).exception("Could not regrade submission %s", row.submission_id)
        return {"failed": True}
    return {"score": result.score, "document": results.dump(result)} if result else {}


def _grade_again(submission: Submission, exercise: Exercise) -> Result | None:
    """Return None where a new grade would blame the student for the change."""
    try:
        asked, fixed = submission.question, exercise.question(submission.variant)
    except Fault:  # The new version has no place for the values that this student drew.
        return None
    answer = answer_to_regrade(submission.answer, asked, fixed)
    if answer is None:
        return None
    result = evaluate(exercise, submission.variant, answer)
    if not result.costs_attempt:
        return None
    if result.score < submission.grade.score and not has_same_wording(asked, fixed):
        return None
    return result


def _grades(regrade: Regrade) -> Iterator[Grade]:
    made = {"reason": Grade.Reason.REGRADE, "author": regrade.author, "created": regrade.applied}
    for row in regrade.rescores.exclude(score=None).values("submission_id", "snapshot_id", "score", "document"):
        yield Grade(**row, **made)
