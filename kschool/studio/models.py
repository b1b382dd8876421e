"""Drafts, which change as they are typed, and editions, which never do."""

import hashlib
import json
import secrets
from collections.abc import Mapping
from functools import cached_property

from django.conf import settings
from django.db import models, transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from kschool.accounts.models import User
from kschool.course.exercise import Exercise
from kschool.course.identity import Identity, new_uid
from kschool.course.lesson import Lesson, Quiz, read_unit
from kschool.course.screens import Folder, is_exercise_file
from kschool.engine.caching import MIB, Cache
from kschool.engine.manifests import Json
from kschool.learn.models import Record
from kschool.workbench.revisions import Precondition, Revisioned


class Draft(models.Model):
    """The folder of one lesson or quiz. Only its owner sees it."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="drafts")
    name = models.CharField(max_length=60)
    uid = models.CharField(max_length=60, default=new_uid)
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
        files = self.files.all()
        identities = {file.name: Identity(file.uid, file.copy_of) for file in files if file.uid}
        return Folder(self.name, {file.name: file.text for file in files}, uid=self.uid, identities=identities)

    @property
    def kind(self) -> type[Lesson] | type[Quiz]:
        return Lesson if Lesson.index in self.folder.files else Quiz

    @property
    def latest(self) -> "Version | None":
        return next(iter(self.versions.all()), None)

    @property
    def is_published(self) -> bool:
        """A draft is published if it has not changed since its latest version."""
        latest = self.latest
        return latest is not None and latest.edition.folder.exported() == self.folder.exported()

    def touch(self) -> None:
        """Inside a transaction, this also keeps other writers of the draft waiting."""
        self.updated = timezone.now()
        Draft.objects.filter(pk=self.pk).update(updated=self.updated)
        vars(self).pop("folder", None)

    @transaction.atomic
    def write(self, texts: Mapping[str, str | None], identities: Mapping[str, Identity] | None = None) -> None:
        """None deletes a file. An editor that has one of them open meets a conflict when it next saves.

        Unless `identities` says otherwise, an exercise keeps its identity, and a new file gets a new one.
        """
        self.touch()
        for name, text in texts.items():
            if text is None:
                self.files.filter(name=name).delete()
            elif not self.files.filter(name=name).update(text=text, revision=F("revision") + 1, writer=""):
                # Not from 0, which an editor still open on a deleted file of this name may hold.
                revision = secrets.randbelow(2**30)
                self.files.create(
                    name=name, text=text, revision=revision, uid=new_uid() if is_exercise_file(name) else ""
                )
        for name, identity in (identities or {}).items():
            self.files.filter(name=name).update(**identity._asdict())


class DraftFile(Revisioned):
    draft = models.ForeignKey(Draft, models.CASCADE, related_name="files")
    name = models.CharField(max_length=80)
    uid = models.CharField(max_length=121, blank=True)
    """An exercise's identity is kept out of its text, so that no edit or paste can change it."""
    copy_of = models.CharField(max_length=121, blank=True)
    text = models.TextField()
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
    def store(self, text: str, precondition: Precondition) -> None:
        self.draft.touch()
        self.save_revision(precondition, text=text)


class Edition(Record):
    """A lesson's or quiz's files as they were, with every exercise that it draws from other folders."""

    digest = models.CharField(max_length=64)
    uid = models.CharField(max_length=60)
    """All the editions of one lesson or quiz have its `uid`."""
    name = models.CharField(max_length=60)
    """The unit's folder had this name."""
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    """The installed course has no author."""
    document = models.TextField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("digest", "uid"), name="one_edition_of_each_content"),)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of(cls, unit: Lesson | Quiz, known: Mapping[str, Exercise], author: User | None) -> "Edition":
        """The same content gives the same row."""
        pools = unit.pooled(known) if isinstance(unit, Quiz) else []
        drawn = [each for pool in pools for each in pool if each not in unit.exercises]
        stored: dict[str, object] = {"files": dict(unit.folder.files), "drawn": {each.id: each.text for each in drawn}}
        identities = {
            each.id: each.identity for each in (*unit.exercises, *drawn) if each.identity != Identity(each.id)
        }
        if identities:
            stored["identities"] = identities
        document = json.dumps(stored, sort_keys=True)
        digest = hashlib.sha256(f"{author and author.pk} {unit.id} {document}".encode()).hexdigest()
        content = {"name": unit.id, "author": author, "document": document}
        return cls.objects.get_or_create(digest=digest, uid=unit.uid, defaults=content)[0]

    @property
    def folder(self) -> Folder:
        return _folder(self.name, self.uid, json.loads(self.document))

    @property
    def unit(self) -> Lesson | Quiz:
        return _read(self.name, self.uid, self.document)[0]

    @property
    def known(self) -> Mapping[str, Exercise]:
        """The unit's own exercises and those that it draws on, by id."""
        return _read(self.name, self.uid, self.document)[1]

    def newer(self, user: User) -> "Edition | None":
        """This is what `user` would get by assigning the unit now, if that differs and has the same author."""
        from kschool.studio import library  # The library is made of these models.

        # An author's export may be installed too, with the same uid.
        units = library.published_by(user) if self.author_id else library.installed_units()
        name = next((name for name, unit in units.items() if unit.uid == self.uid), None)
        if name is None:
            return None
        current = library.pin(user, name)
        return current if current != self and current.author_id == self.author_id else None


def _stored_identities(stored: Json) -> dict[str, Identity]:
    """The keys are exercise ids. An exercise that is missing here goes by its name."""
    return {key: Identity(*fields) for key, fields in stored.get("identities", {}).items()}


def _folder(name: str, uid: str, stored: Json) -> Folder:
    own = {key: identity for key, identity in _stored_identities(stored).items() if key.startswith(f"{name}/")}
    identities = {f"{key.partition('/')[2]}.yaml": identity for key, identity in own.items()}
    return Folder(name, stored["files"], uid=uid, identities=identities)


_Read = tuple[Lesson | Quiz, dict[str, Exercise]]
_editions: Cache[_Read] = Cache(32 * MIB)
_BYTES_PER_CHARACTER = 4


def _read(name: str, uid: str, document: str) -> _Read:
    """Even the largest edition is kept, as every request of its class needs it."""
    key = name, uid, document
    found = _editions.get(key)
    if found is None:
        found = _parse(*key)
        _editions.set(key, found, min(_BYTES_PER_CHARACTER * len(document), _editions.max_bytes // 2))
    return found


def _parse(name: str, uid: str, document: str) -> _Read:
    stored = json.loads(document)
    unit = read_unit(_folder(name, uid, stored))
    identities = _stored_identities(stored)
    drawn = [Exercise(key, text, f"{key}.yaml", identities.get(key)) for key, text in stored["drawn"].items()]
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
