"""These functions build a learner's tasks, and store them once there is work."""

from collections.abc import Collection, Mapping

from django.db import transaction
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from kschool.accounts.learners import learner_of
from kschool.course.exercise import Exercise
from kschool.course.generator import distinct_pods
from kschool.course.lesson import Quiz
from kschool.course.slots import Slot
from kschool.learn.activity import Activity
from kschool.learn.benches import PRACTICAL
from kschool.learn.models import Snapshot, Task
from kschool.site import rows
from kschool.site.offload import offload
from kschool.workbench import quota
from kschool.workbench.models import Work

_MOST_REDRAWS = 20


def secret_seed(request: HttpRequest, *purpose: str) -> int:
    """A seed is stable for an account or else for the CSRF cookie, which every page sets. It is never the public 0."""
    if request.user.is_anonymous:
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


def task_for(request: HttpRequest, activity: Activity, exercise: Exercise) -> dict[str, Task]:
    """The result is the part of `tasks_of` that one exercise of a lesson has, which is all that an edit needs."""
    learner = learner_of(request)
    stored = rows.select(Task, learner=learner.pk, scope=activity.scope.name, name=exercise.uid) if learner else []
    for task in stored:
        if task.snapshot_id == exercise.digest:  # This spares a query, unless the exercise has changed since.
            task.snapshot = Snapshot(exercise.digest, exercise.text)
    return {task.name: task for task in stored}


def draw_quiz(request: HttpRequest, activity: Activity) -> list[Task]:
    """A visitor gets the same draw each time. Nothing is stored."""
    assert isinstance(activity.unit, Quiz)
    seed = secret_seed(request, activity.scope.name)
    drawn = activity.unit.draw(seed, activity.known, without=activity.withhold(activity.exercises))
    numbered = dict(enumerate(drawn, 1))
    generated = _fill(request, activity, {number: each for number, each in numbered.items() if isinstance(each, Slot)})
    return [generated.get(number) or build_task(request, activity, each, number) for number, each in numbered.items()]


def _fill(request: HttpRequest, activity: Activity, slots: Mapping[int, Slot]) -> dict[int, Task]:
    """Two seeds may give one question. It is then drawn again, if either of the two would be for marks."""
    others = Task.objects.exclude(attempt=None)
    if activity.scope.assignment_id:
        others = Task.objects.exclude(scope=activity.scope.name, learner__user=request.user.pk)
    types = [slot.recipe.type for slot in slots.values()]
    pods = dict(zip(slots, distinct_pods(secret_seed(request, activity.scope.name), types), strict=True))
    filled: dict[int, Task] = {}
    for turn in range(_MOST_REDRAWS):
        if not slots:
            break
        seeds = {
            number: secret_seed(request, activity.scope.name, slot.uid, str(turn)) for number, slot in slots.items()
        }
        for number, exercise in offload(request, _generate, slots, seeds, pods).items():
            filled[number] = _generated_task(activity, slots[number], number, seeds[number], exercise)
        same = others.filter(snapshot__in=[filled[number].snapshot_id for number in slots])
        taken = set(same.order_by().values_list("snapshot", flat=True))
        slots = {number: slot for number, slot in slots.items() if filled[number].snapshot_id in taken}
    return filled


def _generate(slots: Mapping[int, Slot], seeds: Mapping[int, int], pods: Mapping[int, str]) -> dict[int, Exercise]:
    return {number: slot.fill(seeds[number], pods[number]) for number, slot in slots.items()}


def _generated_task(activity: Activity, slot: Slot, position: int, seed: int, exercise: Exercise) -> Task:
    recipe = slot.recipe
    return Task(
        scope=activity.scope.name,
        name=slot.uid,
        position=position,
        snapshot=Snapshot(exercise.digest, exercise.text, is_generated=True),
        seed=seed,
        skill=recipe.skill,
        type=recipe.type,
        idea=recipe.idea,
        size=None if activity.scope.assignment_id else quota.in_blocks(len(exercise.text.encode())) + quota.BLOCK,
    )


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
        stored = next(each for each in _store_and_read(request, activity, together) if each.name == task.name)
        if task.question.type in PRACTICAL:  # The workbench saves the first edit before there is a task to tie it to.
            Work.objects.filter(learner=stored.learner_id, key=stored.key).update(task=stored)
    return stored


def store_quiz_tasks(request: HttpRequest, activity: Activity) -> list[Task]:
    """This stores the visitor's draw of a quiz, unless that is done."""
    return _store_and_read(request, activity, tasks_of(request, activity).values())


def _store_and_read(request: HttpRequest, activity: Activity, tasks: Collection[Task]) -> list[Task]:
    learner = learner_of(request, create=True)
    with transaction.atomic():
        store(request, activity, tasks)
        own = learner.tasks.filter(scope=activity.scope.name, name__in=[task.name for task in tasks])
        return list(own.select_related("snapshot"))


def store(request: HttpRequest, activity: Activity, tasks: Collection[Task]) -> None:
    """Where another request has stored a task first, that one is kept."""
    learner, now = learner_of(request, create=True), timezone.now()
    built = [task for task in tasks if not task.pk]
    for task in built:
        vars(task).update(activity.scope.task_fields, learner_id=learner.pk, created=now, updated=now)
    size = sum(task.size or 0 for task in built)
    if size:
        quota.check_personal_work(learner.pk, quota.BLOCK, growth=size)
    with transaction.atomic():
        snapshots = sorted((task.snapshot for task in built), key=str)  # One order of locks cannot deadlock.
        Snapshot.objects.bulk_create(snapshots, ignore_conflicts=True)
        Task.objects.bulk_create(built, ignore_conflicts=True)
