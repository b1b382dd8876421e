"""These models store learners' work, and the links that share it."""

import secrets
from dataclasses import replace
from datetime import date, timedelta

from django.conf import settings
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from kschool.accounts.models import Learner
from kschool.site import rows
from kschool.site.errors import NoRoom
from kschool.workbench import quota, storage, texts
from kschool.workbench.revisions import Precondition, Revisioned
from kschool.workbench.texts import Text, TextUse
from kschool.workbench.timeline import History, Timeline

PLAYGROUND = "playground/"
"""This starts the key of any work in the playground."""
IMPORT_PREFIX = "import-"
"""This starts the place of an imported cluster."""


class WorkManager(models.Manager["Work"]):
    def of(self, learner: Learner | None, key: str) -> "Work | None":
        return rows.first(Work, learner=learner.pk, key=key) if learner else None

    def timeline_of(self, learner: Learner | None, key: str) -> Timeline | None:
        work = self.of(learner, key)
        return work.timeline if work else None


class Work(Revisioned):
    """A work is one learner's timeline on one workbench."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="works")
    key = models.CharField(max_length=200, db_index=True)
    task = models.OneToOneField("learn.Task", models.CASCADE, null=True, blank=True, related_name="work")
    """This and the next three say what the work belongs to, and is deleted with. A playground's has none of them."""
    assignment = models.ForeignKey("classes.Assignment", models.CASCADE, null=True, blank=True, related_name="+")
    previewed_draft = models.ForeignKey("studio.Draft", models.CASCADE, null=True, blank=True, related_name="+")
    draft_file = models.ForeignKey("studio.DraftFile", models.CASCADE, null=True, blank=True, related_name="+")
    updated = models.DateTimeField(default=timezone.now)
    document = models.TextField()
    start_document = models.TextField(blank=True)
    """A copy that is its learner's own keeps where it began, since Reset outlives the link."""
    size = models.PositiveIntegerField(null=True, blank=True, db_index=True)
    """The documents count this much toward the quota. It is None for the work of a class or a draft."""

    objects = WorkManager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("learner", "key"), name="one_work_for_each_bench"),)

    def __str__(self) -> str:
        return self.key

    @property
    def timeline(self) -> Timeline:
        return storage.load(self.document, texts.read)

    @property
    def start(self) -> Timeline:
        return replace(storage.load(self.start_document, texts.read), scrollback=(), history=History())

    def store(self, timeline: Timeline, precondition: Precondition) -> None:
        """Where there is no room, the history makes way, or deleting a large text would free nothing."""
        try:
            self._store(storage.dump_apart(timeline), precondition)
        except NoRoom:
            self._store(storage.dump_apart(replace(timeline, history=History())), precondition)

    def keep_start(self, start: Timeline) -> None:
        dumped = storage.dump_apart(start)
        with transaction.atomic():
            if Work.objects.filter(pk=self.pk, start_document="").update(start_document=dumped.document):
                _use_texts(dumped.texts, work=self)
        self.start_document = dumped.document

    def _store(self, dumped: storage.Dumped, precondition: Precondition) -> None:
        """Most edits are one UPDATE: their long texts are the same, and they need no further block."""
        changes: dict[str, object] = {"document": dumped.document, "updated": timezone.now()}
        held = storage.digests_in(self.document) | storage.digests_in(self.start_document)
        dropped = held - dumped.texts.keys() - storage.digests_in(self.start_document)
        added = {digest: content for digest, content in dumped.texts.items() if digest not in held}
        size = quota.in_blocks(len(dumped.document) + len(self.start_document))
        whole = size + sum(map(len, dumped.texts.values()))
        if not self._is_personal():
            quota.check_class_work(whole)
        elif size != self.size or added:
            growth = size - (self.size or 0) + sum(map(len, texts.unstored(added).values()))
            growth -= texts.total_size(Text.objects.filter(digest__in=dropped))
            if growth > 0:
                quota.check_personal_work(self.learner_id, whole, growth)
            changes["size"] = size
        if not (added or dropped):
            self.save_revision(precondition, **changes)
            return
        with transaction.atomic():
            self.save_revision(precondition, **changes)
            self.text_uses.filter(text__in=dropped).delete()
            _use_texts(added, work=self)

    def _is_personal(self) -> bool:
        if self.pk:
            return self.size is not None
        if self.assignment_id or self.previewed_draft_id or self.draft_file_id:
            return False
        return not (self.task and self.task.previewed_draft_id)


def _use_texts(contents: dict[str, bytes], **user: models.Model) -> None:
    texts.add(texts.unstored(contents))
    TextUse.objects.bulk_create(TextUse(text_id=digest, **user) for digest in contents)


def new_token() -> str:
    return secrets.token_urlsafe(16)


class ShareQuerySet(models.QuerySet["Share"]):
    def embeddable(self) -> "ShareQuerySet":
        """A real cluster's names do not belong on other sites. No text can match, as its quotes are escaped."""
        return self.exclude(document__contains='"imported": true')

    @transaction.atomic
    def revoke(self) -> None:
        """The copies that nobody has changed go with their links."""
        keys = [PLAYGROUND + token for token in self.values_list("token", flat=True)]
        Work.objects.filter(key__in=keys, start_document="").delete()
        self.delete()


class Share(models.Model):
    """A share holds a timeline as it was. Whoever opens the link works on a copy; deleting this ends the link."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    learner = models.ForeignKey(Learner, models.CASCADE, related_name="shares")
    created = models.DateTimeField(default=timezone.now)
    document = models.TextField()
    size = models.PositiveIntegerField(default=0, db_index=True)
    place = models.CharField(max_length=200, blank=True)
    """The link was made from this place in the playground, and is revoked when that is deleted."""
    title = models.CharField(max_length=100, blank=True, default="")
    caption = models.CharField(max_length=500, blank=True, default="")

    objects = ShareQuerySet.as_manager()

    class Meta:
        ordering = ("-created",)

    def __str__(self) -> str:
        return f"Share {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("workbench:place", args=[self.token])

    @property
    def last_day(self) -> date | None:
        """A link goes with its maker's work, which only an account keeps for good."""
        if self.learner.user_id:
            return None
        return self.learner.last_seen + timedelta(settings.ANONYMOUS_WORK_DAYS)

    @property
    def timeline(self) -> Timeline:
        return storage.load(self.document, texts.read)

    @transaction.atomic
    def store(self, dumped: storage.Dumped) -> None:
        self.document, self.size = dumped.document, quota.in_blocks(len(dumped.document))
        growth = self.size + sum(map(len, texts.unstored(dumped.texts).values()))
        quota.check_personal_work(self.learner_id, self.size + sum(map(len, dumped.texts.values())), growth)
        self.save()
        _use_texts(dumped.texts, share=self)
