"""These models hold what a learner was asked, what they answered, and how it was graded."""

from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from kschool.accounts.models import Learner
from kschool.course import results
from kschool.course.exercise import Exercise
from kschool.course.questions.base import Question
from kschool.course.results import Answer, Result
from kschool.course.variants import Variant
from kschool.site import rows
from kschool.workbench.revisions import Revisioned


class Record(models.Model):
    """A record is written once, and never changed."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"A {type(self).__name__} is never changed")
        super().save(*args, **kwargs)


class Snapshot(Record):
    """A snapshot keeps one version of an exercise's text."""

    digest = models.CharField(max_length=64, primary_key=True)
    text = models.TextField()
    is_generated = models.BooleanField(default=False)
    """Such a text is one learner's own, and is deleted after their work."""

    def __str__(self) -> str:
        return self.digest

    @property
    def exercise(self) -> Exercise:
        return Exercise(self.digest, self.text)

    @classmethod
    def of(cls, exercise: Exercise) -> "Snapshot":
        return cls.objects.get_or_create(digest=exercise.digest, defaults={"text": exercise.text})[0]


class ExerciseVariant(models.Model):
    """These fields identify one variant of one version of an exercise."""

    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="+")
    seed = models.PositiveIntegerField()
    values = models.JSONField(default=dict)

    class Meta:
        abstract = True

    @property
    def exercise(self) -> Exercise:
        return self.snapshot.exercise

    @property
    def variant(self) -> Variant:
        return Variant(self.seed, self.values)

    @cached_property
    def question(self) -> Question:
        return self.exercise.question(self.variant)


class TaskQuerySet(models.QuerySet["Task"]):
    def graded(self) -> "TaskQuerySet":
        """With this, `submitted`, `score` and `passed` make no query for each task."""
        return self.prefetch_related("submissions__grades")


class Task(ExerciseVariant, Revisioned):
    """A task is an exercise as one learner has it. It is stored with their first work, and no later edit reaches it."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="tasks")
    scope = models.CharField(max_length=78)
    """A learner has an exercise once in each scope, which also seeds its variant. Nothing parses it."""
    assignment = models.ForeignKey("classes.Assignment", models.CASCADE, null=True, blank=True, related_name="tasks")
    attempt = models.ForeignKey("classes.Attempt", models.CASCADE, null=True, blank=True, related_name="tasks")
    """Only the questions of an assigned quiz have one."""
    previewed_draft = models.ForeignKey("studio.Draft", models.CASCADE, null=True, blank=True, related_name="+")
    """An author is trying out this draft in the studio."""
    practice_quiz = models.CharField(max_length=121, blank=True)
    """In free practice, this is the quiz's `uid`."""
    practice_attempt = models.PositiveIntegerField(default=0)
    """In free practice, attempts at a quiz are numbered from 1."""
    name = models.CharField(max_length=121)
    """This is the exercise's `uid`, which is its `folder/name` only if it has no other."""
    position = models.PositiveSmallIntegerField(default=0)
    """A quiz numbers its questions from 1."""
    skill = models.CharField(max_length=30, blank=True)
    """Only a generated question has one, and with it the `type` and `idea` of its recipe."""
    type = models.CharField(max_length=30, blank=True)
    idea = models.CharField(max_length=60, blank=True)
    size = models.PositiveIntegerField(null=True, blank=True)
    """Outside a class, a generated question counts for this many bytes in the quota."""
    draft = models.JSONField(null=True, blank=True)
    """It holds the options picked or, for YAML that is graded only when handed in, the last text that parsed.

    The task's revision counts the changes of its picks.
    """
    hints = models.PositiveSmallIntegerField(default=0)
    """This many hints are open."""
    handed_in = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    objects = TaskQuerySet.as_manager()

    class Meta:
        ordering = ("position", "id")
        constraints = (models.UniqueConstraint(fields=("learner", "scope", "name"), name="one_task_in_each_scope"),)
        indexes = (
            models.Index(fields=("learner", "size"), condition=models.Q(size__isnull=False), name="sized_tasks"),
        )

    def __str__(self) -> str:
        return self.key

    @property
    def key(self) -> str:
        """This is the `Work.key` of the task's saved timeline."""
        return f"{self.scope}/{self.name}"

    @property
    def submitted(self) -> list["Submission"]:
        """The oldest submission comes first."""
        return rows.related(self, "submissions") if self.pk else []

    @property
    def score(self) -> float | None:
        """A task scores what its best submission does."""
        return max((submission.grade.score for submission in self.submitted), default=None)

    @property
    def passed(self) -> bool:
        return self.score == 1

    def update(self, **changes: object) -> None:
        """It stores these fields and no others, which another tab may be changing."""
        changes["updated"] = timezone.now()
        rows.update(Task, changes, id=self.pk)
        vars(self).update(changes)


class Submission(Record, ExerciseVariant):
    task = models.ForeignKey(Task, models.CASCADE, related_name="submissions")
    number = models.PositiveIntegerField()
    document = models.JSONField()
    fell_back = models.BooleanField(default=False)
    """The last draft did not parse, so this is the last one that did."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=("task", "number"), name="one_submission_for_each_attempt"),)

    def __str__(self) -> str:
        return f"Submission {self.number}"

    @property
    def answer(self) -> Answer:
        return results.load(Answer, self.document)

    @property
    def grade(self) -> "Grade":
        """The latest grade is the one that counts."""
        latest: Grade = rows.related(self, "grades")[-1]
        return latest


class Grade(Record):
    class Reason(models.TextChoices):
        GRADING = "grading"
        REGRADE = "regrade"

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="grades", db_index=False)
    reason = models.CharField(max_length=8, choices=Reason)
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="+")
    """This version judged the answer."""
    score = models.FloatField()
    """This repeats the result's score, from 0 to 1."""
    document = models.JSONField()
    """It holds the result, with each goal's verdict and the engine's version."""
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)
        indexes = (models.Index(fields=("submission", "id", "score"), name="scores_without_documents"),)

    def __str__(self) -> str:
        return f"{self.score:.0%}"

    @cached_property
    def result(self) -> Result:
        return results.load(Result, self.document)
