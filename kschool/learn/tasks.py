"""These functions build a learner's tasks, and store them once there is work."""

from collections.abc import Collection

from django.db import transaction
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from kschool.accounts.learners import learner_of
from kschool.course.exercise import Exercise
from kschool.course.lesson import Quiz
from kschool.learn.activity import Activity
from kschool.learn.benches import PRACTICAL
from kschool.learn.models import Snapshot, Task
from kschool.workbench.models import Work


def secret_seed(request: HttpRequest, *purpose: str) -> int:
    """A seed is stable for an account or else for the CSRF cookie, which every page sets. It is never the public 0."""
    get_token(request)
    visitor = request.user.pk or request.META["CSRF_COOKIE"]
    digest = salted_hmac(__name__, repr((visitor, *purpose)), algorithm="sha256").digest()
    return int.from_bytes(digest) % (2**31 - 1) + 1


def tasks_of(request: HttpRequest, activity: Activity) -> dict[str, Task]:
    """The result has the visitor's stored tasks by exercise uid. A quiz has all its questions, stored or not."""
    learner, unit = learner_of(request), activity.unit
    stored = learner.tasks.filter(scope=activity.scope.name) if learner else Task.objects.none()
    stored = stored.select_related("snapshot").prefetch_related("submissions__grades")
    if isinstance(unit, Quiz):
        return {task.name: task for task in stored or draw_quiz(request, activity)}
    return {task.name: task for task in stored.filter(name__in=[exercise.uid for exercise in unit.exercises])}


def draw_quiz(request: HttpRequest, activity: Activity) -> list[Task]:
    """A visitor gets the same draw each time. Nothing is stored."""
    assert isinstance(activity.unit, Quiz)
    seed = secret_seed(request, activity.scope.name)
    drawn = activity.unit.draw(seed, activity.known, without=activity.withhold(activity.exercises))
    return [build_task(request, activity, exercise, position) for position, exercise in enumerate(drawn, 1)]


def build_task(request: HttpRequest, activity: Activity, exercise: Exercise, position: int = 0) -> Task:
    """The task is not stored yet."""
    variant = exercise.variant(secret_seed(request, activity.scope.name, exercise.uid))
    return Task(
        scope=activity.scope.name,
        name=exercise.uid,
        position=position,
        snapshot=Snapshot(exercise.digest, exercise.text),
        seed=variant.seed,
        values=variant.values,
    )


def fingerprint(task: Task) -> str:
    """A fingerprint tells whether a page shows this very question, without telling the seed."""
    return salted_hmac(__name__, f"{task.snapshot_id} {task.seed}", algorithm="sha256").hexdigest()[:16]


def ensure_stored(request: HttpRequest, activity: Activity, task: Task) -> Task:
    """The first work on a quiz stores all of its questions."""
    if task.pk:
        return task
    together = list(tasks_of(request, activity).values()) if isinstance(activity.unit, Quiz) else [task]
    with transaction.atomic():
        stored = next(each for each in store(request, activity, together) if each.name == task.name)
        if task.question.type in PRACTICAL:  # The workbench saves the first edit before there is a task to tie it to.
            Work.objects.filter(learner=stored.learner_id, key=stored.key).update(task=stored)
    return stored


def store_quiz_tasks(request: HttpRequest, activity: Activity) -> list[Task]:
    """This stores the visitor's draw of a quiz, unless that is done."""
    return store(request, activity, tasks_of(request, activity).values())


def store(request: HttpRequest, activity: Activity, tasks: Collection[Task]) -> list[Task]:
    """Where another request has stored a task first, that one is kept and returned."""
    learner, now = learner_of(request, create=True), timezone.now()
    built = [task for task in tasks if not task.pk]
    for task in built:
        vars(task).update(activity.scope.task_fields, learner_id=learner.pk, created=now, updated=now)
    with transaction.atomic():
        snapshots = sorted((task.snapshot for task in built), key=str)  # One order of locks cannot deadlock.
        Snapshot.objects.bulk_create(snapshots, ignore_conflicts=True)
        Task.objects.bulk_create(built, ignore_conflicts=True)
        own = learner.tasks.filter(scope=activity.scope.name, name__in=[task.name for task in tasks])
        return list(own.select_related("snapshot"))
