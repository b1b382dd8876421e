"""All work belongs to a learner, who may or may not have an account."""

import hashlib
import secrets
import unicodedata
import uuid
from datetime import date, timedelta
from typing import Any, ClassVar, Self

from django.conf import settings
from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.utils import timezone


class Users(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))


class User(AbstractUser):
    """A user is someone who can sign in."""

    first_name = last_name = None  # type: ignore[assignment]
    name = models.CharField(max_length=80, blank=True)
    is_instructor = models.BooleanField(default=False)

    objects: ClassVar[Users] = Users()

    def __str__(self) -> str:
        return self.name or self.username

    def get_full_name(self) -> str:
        return str(self)

    get_short_name = get_full_name

    def lock(self) -> None:
        """Whoever else locks the account waits until this transaction ends."""
        User.objects.select_for_update().get(pk=self.pk)

    def change_password(self, password: str) -> None:
        self.set_password(password)
        self.save(update_fields=["password"])
        self.revoke_secrets()

    def revoke_secrets(self) -> None:
        """Whoever knew the old password may have made them."""
        for secrets_held in (self.resets, self.tokens, self.invitations):
            secrets_held.all().delete()

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """`Li Si`, `lisi` and `ｌｉｓｉ` are one name, whatever invisible characters came with a paste."""
        folded = unicodedata.normalize("NFKC", username).casefold()
        visible = (each for each in folded if not each.isspace() and unicodedata.category(each) != "Cf")
        return unicodedata.normalize("NFKC", "".join(visible))


class LearnerQuerySet(models.QuerySet["Learner"]):
    def expired(self) -> "LearnerQuerySet":
        """Select the learners with no account who have stayed away for longer than anonymous work is kept."""
        return self.filter(user=None, last_seen__lt=timezone.localdate() - timedelta(settings.ANONYMOUS_WORK_DAYS))


class Learner(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.OneToOneField(User, null=True, blank=True, on_delete=models.CASCADE, related_name="learner")
    created = models.DateTimeField(auto_now_add=True)
    last_seen = models.DateField(default=timezone.localdate, db_index=True)

    objects = LearnerQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.user or self.id)

    @property
    def began(self) -> date:
        return timezone.localdate(self.created)


class Secret(models.Model):
    """Whoever holds its text may do something. Only a digest is stored, so the text is shown once."""

    prefix = ""
    lifetime: ClassVar[timedelta | None] = None

    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)
    expires = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True
        ordering = ("-created",)

    @classmethod
    def issue(cls, **fields: Any) -> str:
        text = cls.prefix + secrets.token_hex(20)
        cls._default_manager.create(
            digest=_digest(text), expires=timezone.now() + cls.lifetime if cls.lifetime else None, **fields
        )
        return text

    @classmethod
    def live(cls) -> models.QuerySet[Self]:
        return cls._default_manager.exclude(expires__lte=timezone.now())

    @classmethod
    def find(cls, text: str) -> Self | None:
        return cls.live().filter(digest=_digest(text)).first()

    def consume(self) -> bool:
        """Of several requests that hold it at once, one gets True."""
        return bool(self.live().filter(pk=self.pk).delete()[0])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Invitation(Secret):
    """An invitation makes its holder an instructor."""

    lifetime = timedelta(days=7)

    inviter = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="invitations")
    """The link that a server prints has no inviter."""
    label = models.CharField(max_length=80, blank=True)

    def __str__(self) -> str:
        return self.label

    @classmethod
    def live(cls) -> models.QuerySet[Self]:
        founded = User.objects.filter(is_instructor=True).exists()
        return super().live().filter(inviter__is_active=True) if founded else super().live()

    def consume(self) -> bool:
        """Each server prints a link of its own, and the first that is used ends them all."""
        return super().consume() if self.inviter_id else bool(self.live().filter(inviter=None).delete()[0])


class Appointment(models.Model):
    """An instructor was invited by another, who can therefore remove them."""

    user = models.OneToOneField(User, models.CASCADE, related_name="appointment")
    inviter = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Appointment {self.pk}"


class Reset(Secret):
    """A reset lets its holder choose a new password for a student."""

    lifetime = timedelta(hours=24)

    user = models.ForeignKey(User, models.CASCADE, related_name="resets")

    def __str__(self) -> str:
        return f"Reset for {self.user}"

    @classmethod
    def live(cls) -> models.QuerySet[Self]:
        return super().live().filter(user__is_instructor=False, user__is_active=True)


class Token(Secret):
    """A token lets its holder use the API as its user."""

    prefix = "kschool_"

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=80)
    last_used = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return self.label


class RateLimitCounter(models.Model):
    """A row counts how often something was tried lately."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


class Departure(models.Model):
    """An account was deleted, and an instructor has yet to decide about the marks that it left on this seat."""

    seat = models.OneToOneField("classes.Seat", models.CASCADE, related_name="+")
    overrides = models.JSONField(default=list)
    """The overrides with these ids hold the marks."""

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"Departure {self.pk}"
