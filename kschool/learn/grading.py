"""Grading a stored answer, and recording it. None of this needs the student's browser."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone

from kschool.course import results
from kschool.course.exercise import Exercise
from kschool.course.prose import Prose
from kschool.course.results import Answer, Result
from kschool.course.variants import Variant
from kschool.engine.limits import LimitExceeded, budget
from kschool.explain.advice import limit_message
from kschool.learn.benches import PRACTICAL, answer_in
from kschool.learn.models import Grade, Submission, Task
from kschool.site.offload import offload
from kschool.workbench.models import Work

T = TypeVar("T")


class NoAttemptsLeft(Exception):
    pass


class Checked(NamedTuple):
    result: Result
    submission: Submission | None
    """None for an answer that could not be read, which costs no attempt."""


def saved_draft(task: Task) -> Answer | None:
    return results.load(Answer, task.draft) if task.draft else None


def current_answer(task: Task) -> Answer | None:
    """As last saved; None if none has been given."""
    if not task.pk:
        return None
    if task.question.type not in PRACTICAL:
        return saved_draft(task)
    timeline = Work.objects.timeline_of(task.learner, task.key)
    return answer_in(task.question.view, timeline) if timeline else None


def evaluate(exercise: Exercise, variant: Variant, answer: Answer, request: HttpRequest | None = None) -> Result:
    """Stores nothing. In a view, pass the request, and it may raise Busy. An answer past a limit is unreadable."""
    try:
        return _bounded(partial(_grade, exercise, variant, answer), request)
    except LimitExceeded as exceeded:
        return Result("unreadable", feedback=(Prose.made(partial(limit_message, exceeded)),))


def submit(task: Task, request: HttpRequest | None = None, *, attempts: int | None = None) -> Checked:
    """Grade a stored task's current answer, and record it. The same answer twice running counts once."""
    return _submit(task, current_answer(task) or Answer(), request, attempts)


def hand_in(tasks: Iterable[Task], request: HttpRequest | None = None) -> None:
    """Submit each answer that was given; for one that does not parse, the last that did. It is safe to repeat."""
    for task in tasks:
        if task.handed_in:
            continue
        answer = current_answer(task)
        if answer and not _submit(task, answer, request).submission and (earlier := saved_draft(task)):
            _submit(task, earlier, request, fell_back=True)
        task.note(handed_in=True)


def _submit(
    task: Task, answer: Answer, request: HttpRequest | None, attempts: int | None = None, *, fell_back: bool = False
) -> Checked:
    document, received = results.dump(answer), timezone.now()
    last = Submission.objects.filter(task=task).last()
    if last and last.document == document and last.snapshot_id == task.snapshot_id:
        return Checked(last.grade.result, last)
    number = last.number + 1 if last else 1
    if attempts is not None and number > attempts:
        raise NoAttemptsLeft
    result = evaluate(task.exercise, task.variant, answer, request)
    if not result.costs_attempt:
        return Checked(result, None)
    posed = {"snapshot": task.snapshot, "seed": task.seed, "values": task.values, "created": received}
    try:
        with transaction.atomic():
            submission = task.submissions.create(number=number, document=document, fell_back=fell_back, **posed)
            judged = {"snapshot": task.snapshot, "score": result.score, "document": results.dump(result)}
            submission.grades.create(reason=Grade.Reason.GRADING, **judged)
            task.note()
    except IntegrityError:
        if not Submission.objects.filter(task=task, number=number).exists():
            raise
        return _submit(task, answer, request, attempts, fell_back=fell_back)  # Another request took this attempt.
    return Checked(result, submission)


def _grade(exercise: Exercise, variant: Variant, answer: Answer) -> Result:
    return exercise.question(variant).grade(answer)


def _bounded(job: Callable[[], T], request: HttpRequest | None) -> T:
    if request:
        return offload(request, job)
    with budget():
        return job()
