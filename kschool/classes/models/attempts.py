"""A student makes attempts at a quiz, and just one at a timed lesson. The clock is the server's."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from kschool.classes.models.assignments import Assignment
from kschool.classes.models.terms import Terms


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def running(self) -> "AttemptQuerySet":
        return self.filter(models.Q(ends=None) | models.Q(ends__gt=timezone.now()), handed_in=False, taken=None)


class Attempt(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts")
    number = models.PositiveSmallIntegerField()
    started = models.DateTimeField(default=timezone.now)
    ends = models.DateTimeField(null=True, blank=True)
    """It ends at the deadline or, if it is handed in, at that moment."""
    handed_in = models.BooleanField(default=False)
    """The student handed it in before time ran out."""
    paused = models.DurationField(default=timedelta)
    """A timed lesson had ended for this long before it was reopened."""
    final = models.BooleanField(default=False)
    """After it the student gave up their other attempts, to see the answers."""
    taken = models.DateTimeField(null=True, blank=True)
    """A worker last began to grade it at this time. Once that is set, no answer is accepted."""
    graded = models.BooleanField(default=False)
    faults = models.JSONField(null=True, blank=True)
    """Each question that could not be graded has the grader's error here, under its id."""

    objects = AttemptQuerySet.as_manager()

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=("assignment", "user", "number"), name="one_try_of_a_number"),)
        indexes = (models.Index(fields=("ends",), condition=models.Q(graded=False), name="ungraded_attempts"),)

    def __str__(self) -> str:
        return f"Attempt {self.number}"

    @property
    def scope(self) -> str:
        """This is the `Task.scope` of the attempt's tasks, in a quiz."""
        return f"assignment/{self.assignment_id}/{self.number}"

    @property
    def is_running(self) -> bool:
        return not self.handed_in and not self.taken and (self.ends is None or self.ends > timezone.now())

    def hand_in(self) -> None:
        """Only the first time counts. A worker grades it."""
        Attempt.objects.running().filter(pk=self.pk).update(handed_in=True, ends=timezone.now())

    def follow(self, terms: Terms) -> None:
        """A running clock follows new terms. Time that has been used is not taken back."""
        deadline = terms.deadline(self.started, self.paused)
        Attempt.objects.running().filter(pk=self.pk).update(ends=deadline and max(deadline, timezone.now()))

    def reopen(self, terms: Terms) -> None:
        """The clock of a timed lesson goes on from where it stopped, if the terms leave it any time."""
        now = timezone.now()
        if self.ends is None or self.ends > now:
            return
        paused = self.paused + (now - self.ends)
        deadline = terms.deadline(self.started, paused)
        if deadline is None or deadline > now:
            Attempt.objects.filter(pk=self.pk).update(ends=deadline, paused=paused, taken=None, graded=False)
