"""Stored work, and links that share it."""

import secrets
from typing import NamedTuple

from django.db import IntegrityError, models, transaction
from django.urls import reverse
from django.utils import timezone

from kschool.accounts.models import Learner
from kschool.workbench import storage
from kschool.workbench.timeline import Timeline

PLAYGROUND = "playground/"
"""Starts the key of any work in the playground."""


class Precondition(NamedTuple):
    """Says which page sent a request, and what that page knew."""

    revision: int = 0
    writer: str = ""
    sequence: int = 0
    """Counts the writer's requests."""


class Conflict(Exception):
    """Another tab or device has saved since this page last heard."""

    def __init__(self, revision: int) -> None:
        super().__init__(revision)
        self.revision = revision


class WorkQuerySet(models.QuerySet["Work"]):
    def of(self, learner: Learner | None, key: str) -> "Work | None":
        return self.filter(learner=learner, key=key).first() if learner else None

    def timeline_of(self, learner: Learner | None, key: str) -> Timeline | None:
        return work.timeline if (work := self.of(learner, key)) else None


class Work(models.Model):
    learner = models.ForeignKey(Learner, models.CASCADE, related_name="works")
    key = models.CharField(max_length=200)
    task = models.OneToOneField("learn.Task", models.CASCADE, null=True, blank=True, related_name="work")
    """This and the next three say what the work belongs to, and is deleted with. A playground's has none of them."""
    assignment = models.ForeignKey("classes.Assignment", models.CASCADE, null=True, blank=True, related_name="+")
    previewed_draft = models.ForeignKey("studio.Draft", models.CASCADE, null=True, blank=True, related_name="+")
    draft_file = models.ForeignKey("studio.DraftFile", models.CASCADE, null=True, blank=True, related_name="+")
    revision = models.PositiveIntegerField(default=0)
    writer = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(default=0)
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

    def check_precondition(self, precondition: Precondition) -> None:
        """A page that missed only the answer to its own save is not stale."""
        if precondition.revision != self.revision and not self._last_saved_by(precondition):
            raise Conflict(self.revision)

    def has_taken(self, precondition: Precondition) -> bool:
        """Whether this request was carried out already, or overtaken by a later one from the same page."""
        return self._last_saved_by(precondition) and precondition.sequence <= self.sequence

    def store(self, timeline: Timeline, precondition: Precondition) -> None:
        """Make the next revision, unless someone else has made it since this one was read."""
        read, self.revision = self.revision, self.revision + 1
        self.writer, self.sequence, self.updated = precondition.writer, precondition.sequence, timezone.now()
        self.document = storage.dump(timeline)
        changes = {name: getattr(self, name) for name in ("revision", "writer", "sequence", "updated", "document")}
        if self.pk is None:
            try:
                with transaction.atomic():
                    self.save()
            except IntegrityError:
                raise Conflict(self.revision) from None
        elif not Work.objects.filter(pk=self.pk, revision=read).update(**changes):
            raise Conflict(self.revision)

    def _last_saved_by(self, precondition: Precondition) -> bool:
        return bool(precondition.writer) and precondition.writer == self.writer


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Share(models.Model):
    """A timeline as it was when shared. Whoever opens the link works on a copy; deleting this ends the link."""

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
