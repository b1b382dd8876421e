"""These functions grade a stored answer, and record it. None of this needs the student's browser."""

import json
from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Sum, TextField
from django.db.models.functions import Cast, Length
from django.http import HttpRequest
from django.utils import timezone

from kschool.course import results
from kschool.course.exercise import Exercise
from kschool.course.prose import Prose
from kschool.course.results import Answer, Result
from kschool.course.variants import Variant
from kschool.engine.limits import LimitExceeded
from kschool.explain.advice import limit_message
from kschool.learn.benches import PRACTICAL, answer_in, is_untouched
from kschool.learn.models import Grade, Submission, Task
from kschool.site.background import ProcessDied
from kschool.site.offload import offload
from kschool.workbench import quota
from kschool.workbench.models import Work


class NoAttemptsLeft(Exception):
    pass


class CheckOutcome(NamedTuple):
    result: Result
    submission: Submission | None
    """It is None for an answer that could not be read, which costs no attempt."""


class FinalAnswer(NamedTuple):
    answer: Answer
    result: Result
    fell_back: bool


def saved_draft(task: Task) -> Answer | None:
    return results.load(Answer, task.draft) if task.draft else None


def current_answer(task: Task) -> Answer | None:
    """The result is the answer as last saved, or None if none has been given."""
    if not task.pk:
        return None
    if task.question.type not in PRACTICAL:
        return saved_draft(task)
    work = Work.objects.filter(task=task).first()
    return answer_in(task.question.view, work.timeline) if work else None


def evaluate(exercise: Exercise, variant: Variant, answer: Answer, request: HttpRequest | None = None) -> Result:
    """Nothing is stored. Given a view's request, it may raise Busy. An answer past a limit is unreadable."""
    try:
        return offload(request, _grade, exercise, variant, answer)
    except LimitExceeded as exceeded:
        if (
            isinstance(exceeded, ProcessDied) and request is None
        ):  # Nobody is there to try again, and it would become a zero.
            raise
        return Result("unreadable", feedback=(Prose.made(partial(limit_message, exceeded)),))


def submit(task: Task, request: HttpRequest | None = None, *, attempts: int | None = None) -> CheckOutcome:
    """This grades a stored task's current answer, and records it. The same answer twice running counts once."""
    answer, received = current_answer(task) or Answer(), timezone.now()
    last = Submission.objects.filter(task=task).last()
    if last and _repeats(task, answer, last):
        return CheckOutcome(last.grade.result, last)
    number = last.number + 1 if last else 1
    if attempts is not None and number > attempts:
        raise NoAttemptsLeft
    result = evaluate(task.exercise, task.variant, answer, request)
    if not result.costs_attempt:
        return CheckOutcome(result, None)
    submission = _submission(task, answer, number, created=received)
    try:
        with transaction.atomic():
            submission.save()
            _first_grade(submission.pk, task, result).save()
            task.update()
    except IntegrityError:
        if not Submission.objects.filter(task=task, number=number).exists():
            raise
        return submit(task, request, attempts=attempts)  # Another request took this attempt.
    return CheckOutcome(result, submission)


def hand_in(tasks: Iterable[Task], request: HttpRequest | None = None) -> None:
    record({task: final_answer(task, request) for task in tasks if not task.handed_in})


def final_answer(task: Task, request: HttpRequest | None = None) -> FinalAnswer | None:
    """The final answer is the one given or, if it does not parse, the last that did. Nothing is stored."""
    given = current_answer(task)
    if given is None:
        return None
    for answer, fell_back in ((given, False), (saved_draft(task), True)):
        if answer is None or (task.question.type in PRACTICAL and is_untouched(task.question.view, answer)):
            break
        result = evaluate(task.exercise, task.variant, answer, request)
        if result.costs_attempt:
            return FinalAnswer(answer, result, fell_back)
    return None


@transaction.atomic
def record(finals: Mapping[Task, FinalAnswer | None]) -> None:
    """Tasks that are handed in already, or corrected since, are skipped. Queries are few, as a class may be waiting."""
    tasks = Task.objects.filter(pk__in=[task.pk for task in finals])
    versions = dict(tasks.filter(handed_in=False).select_for_update().values_list("pk", "snapshot"))
    waiting = {task.pk for task in finals if versions.get(task.pk) == task.snapshot_id}
    stored = Submission.objects.filter(task__in=waiting)
    last = {each.task_id: each for each in stored}
    new = {
        task: final
        for task, final in finals.items()
        if final and task.pk in waiting and not (task.pk in last and _repeats(task, final.answer, last[task.pk]))
    }
    Submission.objects.bulk_create(
        _submission(task, final.answer, last[task.pk].number + 1 if task.pk in last else 1, fell_back=final.fell_back)
        for task, final in new.items()
    )
    latest = dict(stored.values_list("task", "pk"))  # Before 3.35, SQLite does not return the keys of new rows.
    Grade.objects.bulk_create(_first_grade(latest[task.pk], task, final.result) for task, final in new.items())
    tasks.filter(pk__in=waiting).update(handed_in=True, updated=timezone.now())


def _repeats(task: Task, answer: Answer, last: Submission) -> bool:
    return last.document == results.dump(answer) and last.snapshot_id == task.snapshot_id


def _submission(task: Task, answer: Answer, number: int, **more: object) -> Submission:
    variant = {"snapshot": task.snapshot, "seed": task.seed, "values": task.values}
    document = results.dump(answer)
    if not (task.assignment_id or task.previewed_draft_id):
        _check_room(task, len(json.dumps(document)))
    return Submission(task=task, number=number, document=document, **variant, **more)


def _check_room(task: Task, size: int) -> None:
    """Outside a class there is no end to the attempts, so a learner's answers count toward their quota."""
    earlier = Submission.objects.filter(task__learner=task.learner_id, task__assignment=None)
    stored = earlier.aggregate(total=Sum(Length(Cast("document", TextField())), default=0))["total"]
    quota.check_personal_work(task.learner_id, size, growth=size, elsewhere=stored)


def _first_grade(submission_id: int, task: Task, result: Result) -> Grade:
    judged = {"snapshot": task.snapshot, "score": result.score, "document": results.dump(result)}
    return Grade(submission_id=submission_id, reason=Grade.Reason.GRADING, **judged)


def _grade(exercise: Exercise, variant: Variant, answer: Answer) -> Result:
    return exercise.question(variant).grade(answer)
