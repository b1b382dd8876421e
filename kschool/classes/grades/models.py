"""These models hold what instructors do to marks. Nothing here changes a submission or an earlier grade."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from kschool.classes.models.assignments import Assignment
from kschool.classes.models.people import Seat
from kschool.learn.models import Record, Snapshot, Submission
from kschool.studio.models import Edition


class OverrideQuerySet(models.QuerySet["Override"]):
    def current(self) -> "OverrideQuerySet":
        """Like work, one that was made for an account does not pass to the seat's next claimant."""
        return self.filter(models.Q(user=None) | models.Q(user=models.F("seat__user")))


class Override(Record):
    """An override sets points that no late credit or regrade touches. The latest for the same thing counts."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="overrides")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="overrides")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+")
    attempt = models.PositiveSmallIntegerField(default=0)
    """For a question of a quiz, this is the attempt's number."""
    exercise = models.CharField(max_length=121, blank=True)
    """This is the exercise's `uid`, or empty for the whole assignment."""
    points = models.FloatField(null=True, blank=True)
    """For an exercise they are out of 1, whatever it is worth. None takes the override back."""
    comment = models.TextField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    objects = OverrideQuerySet.as_manager()

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"Override {self.pk}"


class Regrade(models.Model):
    """A regrade moves an assignment to a newer edition. Until applied it is a preview, on which no mark depends."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="regrades")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    """This instructor applied it."""
    advanced = models.DateTimeField(default=timezone.now)
    """A worker last stored results at this time."""
    applied = models.DateTimeField(null=True, blank=True)
    record = models.JSONField(default=list)
    """It lists the marks that were changed, as they were then."""

    class Meta:
        ordering = ("-id",)
        constraints = (
            models.UniqueConstraint(fields=("assignment",), condition=models.Q(applied=None), name="one_preview"),
        )

    def __str__(self) -> str:
        return f"Regrade {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("grades:regrade", args=[self.assignment.klass_id, self.assignment_id, self.pk])


class Rescore(models.Model):
    """A rescore is one answer of a regrade. The rows that are not done are the work that is left."""

    regrade = models.ForeignKey(Regrade, models.CASCADE, related_name="rescores")
    submission = models.ForeignKey(Submission, models.CASCADE, related_name="+")
    snapshot = models.ForeignKey(Snapshot, models.PROTECT, related_name="+")
    """This version is to judge it."""
    done = models.BooleanField(default=False)
    score = models.FloatField(null=True, blank=True)
    """It is None if that version cannot judge the answer, which then keeps its grade."""
    failed = models.BooleanField(default=False)
    """The grader failed on it, so the next regrade tries it again."""
    document = models.JSONField(null=True, blank=True)
    """It holds the result until that becomes a grade."""

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"Rescore {self.pk}"


class OptionalExercise(models.Model):
    """A regrade added or removed it after the student had begun the lesson, so it cannot lower their mark."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    exercise = models.CharField(max_length=121)
    """This is the exercise's `uid`."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("assignment", "user", "exercise"), name="optional_once"),)

    def __str__(self) -> str:
        return self.exercise
