"""Work from free study goes on in a class's copy of the lesson. The original stays as it is."""

from contextlib import suppress

from django.db import IntegrityError, transaction

from kschool.course.exercise import Exercise
from kschool.course.lesson import Lesson
from kschool.learn.activity import Scope
from kschool.learn.models import Grade, Submission, Task
from kschool.learn.moving import move
from kschool.learn.progress import COURSE
from kschool.workbench.models import Work


def carry_over(user_id: int, lesson: Lesson, scope: Scope, *, with_checks: bool) -> None:
    """Each exercise that is not begun in the scope gets the saved answer and, if asked, its checks with their times."""
    exercises = {exercise.uid: exercise for exercise in lesson.exercises}
    own = Task.objects.filter(learner__user=user_id, name__in=exercises)
    for task in own.filter(scope=COURSE).exclude(name__in=own.filter(scope=scope.name).values("name")):
        with suppress(IntegrityError), transaction.atomic():  # Another tab may get there first.
            _copy(task, exercises[task.name], scope, with_checks)


def _copy(task: Task, exercise: Exercise, scope: Scope, with_checks: bool) -> None:
    kept = ("learner_id", "name", "snapshot_id", "seed", "values", "draft", "hints")
    copy = Task.objects.create(**scope.task_fields, **{name: getattr(task, name) for name in kept})
    for work in Work.objects.filter(task=task):
        Work.objects.create(learner=work.learner, key=copy.key, task=copy, document=work.document, updated=work.updated)
    if copy.snapshot_id != exercise.digest:
        move(copy, exercise)
        if not Task.objects.filter(pk=copy.pk, snapshot=exercise.digest).exists():
            transaction.set_rollback(True)  # The answer has no meaning in the class's version.
    elif with_checks:
        _copy_checks(task, copy)


def _copy_checks(task: Task, copy: Task) -> None:
    for number, check in enumerate(task.submissions.filter(snapshot=copy.snapshot_id), 1):
        grade = check.grade
        answer = {name: getattr(check, name) for name in ("snapshot_id", "seed", "values", "document", "created")}
        submission = Submission.objects.create(task=copy, number=number, **answer)
        verdict = {name: getattr(grade, name) for name in ("reason", "snapshot_id", "score", "document", "created")}
        Grade.objects.create(submission=submission, **verdict)
