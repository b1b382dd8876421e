"""Joins the course work of two learners who turn out to be one person. Every submission and every file survives."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import F

from kschool.accounts.models import Learner
from kschool.learn.models import Submission, Task
from kschool.learn.progress import COURSE, PRACTICE, is_handed_in
from kschool.workbench import aside
from kschool.workbench.models import Work, WorkQuerySet


def merge(source: Learner, target: Learner, **_signal: object) -> None:
    tasks = Task.objects.filter(learner__in=(source, target)).graded()
    _join_exercises(tasks.filter(scope=COURSE))
    _renumber_attempts(tasks.filter(scope__startswith=f"{PRACTICE}/"))
    aside.keep_the_later(source, target)


def _join_exercises(tasks: Iterable[Task]) -> None:
    """Their variants differ, so one stays whole: the one with the better score or, failing that, the later."""
    best: dict[str, Task] = {}
    for task in sorted(tasks, key=lambda each: (bool(each.submitted), each.score or 0, each.updated), reverse=True):
        if (kept := best.setdefault(task.name, task)) is task:
            continue
        for submission in reversed(kept.submitted):
            Submission.objects.filter(pk=submission.pk).update(number=F("number") + len(task.submitted))
        task.submissions.update(task=kept)
        Task.objects.filter(pk=kept.pk).update(hints=max(kept.hints, task.hints))
        aside.set_aside(_work_on(task))
        task.delete()


def _renumber_attempts(tasks: Iterable[Task]) -> None:
    """Each quiz's tries are numbered anew. Only the last can be carried on, so an unfinished one goes there."""
    quizzes: dict[str, dict[object, list[Task]]] = defaultdict(lambda: defaultdict(list))
    for task in tasks:
        quizzes[task.scope.split("/")[1]][task.learner_id, task.scope].append(task)
    for quiz, by_attempt in quizzes.items():
        attempts = sorted(
            by_attempt.values(), key=lambda each: (not is_handed_in(each), max(task.updated for task in each))
        )
        for folder in ("moving", PRACTICE):  # In two steps, since another try may still hold the number.
            for number, one in enumerate(attempts, 1):
                for task in one:
                    _move(task, f"{folder}/{quiz}/{number}")
        for task in (task for one in attempts[:-1] for task in one if not task.handed_in):
            aside.set_aside(_work_on(task))


def _move(task: Task, scope: str) -> None:
    work, task.scope = _work_on(task), scope
    work.update(key=task.key)
    task.save(update_fields=["scope"])


def _work_on(task: Task) -> WorkQuerySet:
    return Work.objects.filter(learner=task.learner_id, key=task.key)
