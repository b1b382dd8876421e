"""These models store learners' work, and the links that share it."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from kschool.accounts.models import Learner
from kschool.workbench import storage
from kschool.workbench.revisions import Precondition, Revisioned
from kschool.workbench.timeline import Timeline

PLAYGROUND = "playground/"
"""This starts the key of any work in the playground."""


class WorkQuerySet(models.QuerySet["Work"]):
    def of(self, learner: Learner | None, key: str) -> "Work | None":
        return self.filter(learner=learner, key=key).first() if learner else None

    def timeline_of(self, learner: Learner | None, key: str) -> Timeline | None:
        work = self.of(learner, key)
        return work.timeline if work else None


class Work(Revisioned):
    """A work is one learner's timeline on one workbench."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="works")
    key = models.CharField(max_length=200)
    task = models.OneToOneField("learn.Task", models.CASCADE, null=True, blank=True, related_name="work")
    """This and the next three say what the work belongs to, and is deleted with. A playground's has none of them."""
    assignment = models.ForeignKey("classes.Assignment", models.CASCADE, null=True, blank=True, related_name="+")
    previewed_draft = models.ForeignKey("studio.Draft", models.CASCADE, null=True, blank=True, related_name="+")
    draft_file = models.ForeignKey("studio.DraftFile", models.CASCADE, null=True, blank=True, related_name="+")
    updated = models.DateTimeField(default=timezone.now)
    document = models.TextField()

    objects = WorkQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("learner", "key"), name="one_work_for_each_bench"),)

    def __str__(self) -> str:
        return self.key

    @property
    def timeline(self) -> Timeline:
        return storage.load(self.document)

    def store(self, timeline: Timeline, precondition: Precondition) -> None:
        self.save_revision(precondition, document=storage.dump(timeline), updated=timezone.now())


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Share(models.Model):
    """A share holds a timeline as it was. Whoever opens the link works on a copy; deleting this ends the link."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    learner = models.ForeignKey(Learner, models.CASCADE, related_name="shares")
    created = models.DateTimeField(default=timezone.now)
    document = models.TextField()

    class Meta:
        ordering = ("-created",)

    def __str__(self) -> str:
        return f"Share {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("workbench:place", args=[self.token])

    @property
    def timeline(self) -> Timeline:
        return storage.load(self.document)
