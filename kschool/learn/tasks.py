"""Dealing exercises to a learner, and pinning them once there is work."""

from django.db import transaction
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.crypto import salted_hmac

from kschool.accounts.learners import learner_of
from kschool.accounts.models import Learner
from kschool.course.exercise import Exercise
from kschool.course.lesson import Quiz
from kschool.learn.activity import Activity
from kschool.learn.models import Snapshot, Task


def secret_seed(request: HttpRequest, *purpose: str) -> int:
    """Stable for an account or, without one, for the cookie that every page sets anyway. Never 0, which is public."""
    get_token(request)
    visitor = request.user.pk or request.META["CSRF_COOKIE"]
    digest = salted_hmac(__name__, repr((visitor, *purpose)), algorithm="sha256").digest()
    return int.from_bytes(digest) % (2**31 - 1) + 1


def tasks_of(request: HttpRequest, activity: Activity) -> dict[str, Task]:
    """The visitor's stored tasks by exercise id; for a quiz, all of their questions in order, stored or not."""
    learner, unit = learner_of(request), activity.unit
    stored = learner.tasks.filter(scope=activity.scope).select_related("snapshot") if learner else Task.objects.none()
    stored = stored.prefetch_related("submissions__grades")
    if not isinstance(unit, Quiz):
        return {task.name: task for task in stored.filter(name__in=[exercise.id for exercise in unit.exercises])}
    if stored:
        return {task.name: task for task in stored}
    drawn = unit.draw(secret_seed(request, activity.scope), activity.known)
    return {each.id: build_task(request, activity, each, position) for position, each in enumerate(drawn, 1)}


def build_task(request: HttpRequest, activity: Activity, exercise: Exercise, position: int = 0) -> Task:
    """A task that is not stored yet."""
    variant = exercise.variant(secret_seed(request, activity.scope, exercise.id))
    return Task(
        scope=activity.scope,
        name=exercise.id,
        position=position,
        snapshot=Snapshot(exercise.digest, exercise.text),
        seed=variant.seed,
        values=variant.values,
    )


def fingerprint(task: Task) -> str:
    """Tells whether a page shows this very question, without telling the seed."""
    return salted_hmac(__name__, f"{task.snapshot_id} {task.seed}", algorithm="sha256").hexdigest()[:16]


def ensure_stored(request: HttpRequest, activity: Activity, task: Task) -> Task:
    """The task, stored. The first work on a quiz pins all of its questions."""
    if task.pk:
        return task
    if isinstance(activity.unit, Quiz):
        return next(each for each in store_quiz_tasks(request, activity) if each.name == task.name)
    return _store(learner_of(request, create=True), task)


def store_quiz_tasks(request: HttpRequest, activity: Activity) -> list[Task]:
    """Store the visitor's draw of a quiz, unless that is done."""
    learner = learner_of(request, create=True)
    tasks = tasks_of(request, activity).values()
    with transaction.atomic():
        return [task if task.pk else _store(learner, task) for task in tasks]


def _store(learner: Learner, task: Task) -> Task:
    dealt = {name: getattr(task, name) for name in ("position", "seed", "values")}
    dealt["snapshot"] = Snapshot.of(task.exercise)
    return Task.objects.get_or_create(learner=learner, scope=task.scope, name=task.name, defaults=dealt)[0]
