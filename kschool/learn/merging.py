"""This joins the work of two learners who turn out to be one person. Every submission and every file survives."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from django.db.models import F

from kschool.accounts.models import Learner
from kschool.learn.activity import Scope
from kschool.learn.models import Submission, Task
from kschool.learn.progress import is_handed_in, practice_scope
from kschool.workbench import conflict_copies
from kschool.workbench.models import Work


def merge(source: Learner, target: Learner, **_signal: object) -> None:
    tasks = Task.objects.filter(learner__in=(source, target)).graded()
    _join_exercises(tasks.filter(practice_quiz="", attempt=None))
    _renumber_attempts(tasks.exclude(practice_quiz=""))
    conflict_copies.keep_the_later(source, target)


def _join_exercises(tasks: Iterable[Task]) -> None:
    """Their variants differ, so one stays whole: the one with the better score or, failing that, the later."""
    best: dict[str, Task] = {}
    for task in sorted(tasks, key=lambda each: (bool(each.submitted), each.score or 0, each.updated), reverse=True):
        kept = best.setdefault(task.key, task)
        if kept is task:
            continue
        for submission in reversed(kept.submitted):
            Submission.objects.filter(pk=submission.pk).update(number=F("number") + len(task.submitted))
        task.submissions.update(task=kept)
        latest = max(kept.updated, task.updated)  # Late answers are looked for by the task's clock.
        Task.objects.filter(pk=kept.pk).update(hints=max(kept.hints, task.hints), updated=latest)
        conflict_copies.make_copies(Work.objects.filter(task=task))
        task.delete()


def _renumber_attempts(tasks: Iterable[Task]) -> None:
    """Each quiz's attempts are numbered anew. Only the last can be carried on, so an unfinished one goes there."""
    quizzes: dict[str, dict[object, list[Task]]] = defaultdict(lambda: defaultdict(list))
    for task in tasks:
        quizzes[task.practice_quiz][task.learner_id, task.practice_attempt].append(task)
    for quiz, by_attempt in quizzes.items():
        attempts = sorted(by_attempt.values(), key=_unfinished_last)
        for number, attempt in enumerate(attempts, 1):  # Another attempt may still hold the number.
            _move(attempt, Scope(f"moving/{quiz}/{number}"))
        for number, attempt in enumerate(attempts, 1):
            _move(attempt, practice_scope(quiz, number))
        abandoned = [task for attempt in attempts[:-1] for task in attempt if not task.handed_in]
        conflict_copies.make_copies(Work.objects.filter(task__in=abandoned))


def _unfinished_last(attempt: list[Task]) -> tuple[bool, datetime]:
    return not is_handed_in(attempt), max(task.updated for task in attempt)


def _move(tasks: list[Task], scope: Scope) -> None:
    for task in tasks:
        vars(task).update(scope.task_fields)
        task.save(update_fields=scope.task_fields)
        Work.objects.filter(task=task).update(key=task.key)
