"""All work belongs to a learner, who may or may not have an account."""

import uuid
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone


class User(AbstractUser):
    """Someone who can sign in."""


class LearnerQuerySet(models.QuerySet["Learner"]):
    def expired(self) -> "LearnerQuerySet":
        """Those with no account who have stayed away for longer than anonymous work is kept."""
        return self.filter(user=None, last_seen__lt=timezone.localdate() - timedelta(settings.ANONYMOUS_WORK_DAYS))


class Learner(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.OneToOneField(User, null=True, blank=True, on_delete=models.CASCADE, related_name="learner")
    created = models.DateTimeField(auto_now_add=True)
    last_seen = models.DateField(default=timezone.localdate, db_index=True)

    objects = LearnerQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.user or self.id)
