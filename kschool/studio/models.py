"""Drafts, which change as they are typed, and editions, which never do."""

import hashlib
import json
import secrets
from collections.abc import Mapping
from functools import cached_property, lru_cache

from django.conf import settings
from django.db import models, transaction
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from kschool.accounts.models import User
from kschool.course.exercise import Exercise
from kschool.course.lesson import Lesson, Quiz, read_unit
from kschool.course.screens import Folder
from kschool.learn.models import Record
from kschool.workbench.models import Conflict, Stamp


class Draft(models.Model):
    """The folder of one lesson or quiz. Only its owner sees it."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="drafts")
    name = models.CharField(max_length=60)
    updated = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-updated",)
        constraints = (models.UniqueConstraint(fields=("owner", "name"), name="one_draft_of_each_name"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("studio:draft", args=[self.pk])

    @cached_property
    def folder(self) -> Folder:
        return Folder(self.name, {file.name: file.text for file in self.files.all()})

    @property
    def kind(self) -> type[Lesson] | type[Quiz]:
        return Lesson if Lesson.index in self.folder.files else Quiz

    @property
    def boards(self) -> str:
        """Starts the keys of the work on its exercises' clusters."""
        return f"studio/{self.pk}/"

    @property
    def latest(self) -> "Version | None":
        return next(iter(self.versions.all()), None)

    @property
    def is_published(self) -> bool:
        """As it stands."""
        return (latest := self.latest) is not None and latest.edition.files == self.folder.files

    def touch(self) -> None:
        """Inside a transaction, this also keeps other writers of the draft waiting."""
        self.updated = timezone.now()
        Draft.objects.filter(pk=self.pk).update(updated=self.updated)
        vars(self).pop("folder", None)

    @transaction.atomic
    def write(self, texts: Mapping[str, str | None]) -> None:
        """None deletes a file. An editor that has one of them open meets a conflict when it next saves."""
        self.touch()
        for name, text in texts.items():
            if text is None:
                self.files.filter(name=name).delete()
            elif not self.files.filter(name=name).update(text=text, revision=F("revision") + 1, writer=""):
                # Not from 0, which an editor still open on a deleted file of this name may hold.
                self.files.create(name=name, text=text, revision=secrets.randbelow(2**30))


class DraftFile(models.Model):
    draft = models.ForeignKey(Draft, models.CASCADE, related_name="files")
    name = models.CharField(max_length=80)
    text = models.TextField()
    revision = models.PositiveIntegerField(default=0)
    writer = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(default=0)
    proved = models.CharField(max_length=64, blank=True)
    """A digest of what last passed the check."""

    class Meta:
        ordering = ("name",)
        constraints = (models.UniqueConstraint(fields=("draft", "name"), name="one_file_of_each_name"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("studio:edit", args=[self.draft_id, self.name])

    @transaction.atomic
    def store(self, text: str, stamp: Stamp) -> None:
        """Raises Conflict if another page has saved since. A page that missed the answer to its own save may go on."""
        self.draft.touch()
        current = Q(revision=stamp.revision)
        if stamp.writer:
            current |= Q(writer=stamp.writer, sequence__lt=stamp.sequence)
        changes = {"text": text, "revision": F("revision") + 1, "writer": stamp.writer, "sequence": stamp.sequence}
        stored = DraftFile.objects.filter(current, pk=self.pk).update(**changes)
        self.refresh_from_db(fields=list(changes))
        if not stored:
            raise Conflict(self.revision)


class Edition(Record):
    """A lesson's or quiz's files as they were, with every exercise that it draws from other folders."""

    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=60)
    """The unit's id."""
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    """Nobody, for the installed course."""
    document = models.TextField()
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of(cls, unit: Lesson | Quiz, known: Mapping[str, Exercise], author: User | None) -> "Edition":
        """The same content gives the same row."""
        pools = unit.pooled(known) if isinstance(unit, Quiz) else []
        drawn = {each.id: each.text for pool in pools for each in pool if each not in unit.exercises}
        document = json.dumps({"files": dict(unit.folder.files), "drawn": drawn}, sort_keys=True)
        digest = hashlib.sha256(f"{author and author.pk} {unit.id} {document}".encode()).hexdigest()
        content = {"name": unit.id, "author": author, "document": document}
        return cls.objects.get_or_create(digest=digest, defaults=content)[0]

    @property
    def files(self) -> dict[str, str]:
        return dict(json.loads(self.document)["files"])

    @property
    def unit(self) -> Lesson | Quiz:
        return _read(self.name, self.document)[0]

    @property
    def known(self) -> Mapping[str, Exercise]:
        """Its own exercises and those that it draws on, by id."""
        return _read(self.name, self.document)[1]

    def newer(self, user: User) -> "Edition | None":
        """What `user` would get by assigning the same unit now, if that differs. Only its author gets an author's."""
        from kschool.studio.library import pin  # The library is made of these models.

        try:
            current = pin(user, self.name)
        except KeyError:
            return None
        return current if current != self and current.author_id == self.author_id else None


@lru_cache(maxsize=256)
def _read(name: str, document: str) -> tuple[Lesson | Quiz, dict[str, Exercise]]:
    stored = json.loads(document)
    unit = read_unit(Folder(name, stored["files"]))
    drawn = [Exercise(key, text, f"{key}.yaml") for key, text in stored["drawn"].items()]
    return unit, {exercise.id: exercise for exercise in (*drawn, *unit.exercises)}


class Version(Record):
    """A draft as it was published."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="versions")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-number",)
        constraints = (models.UniqueConstraint(fields=("draft", "number"), name="one_version_of_each_number"),)

    def __str__(self) -> str:
        return f"{self.draft} {self.number}"
