"""A room holds one question at a time. Votes name no one, and go with their question."""

import secrets
import uuid
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from kschool.accounts.models import Learner
from kschool.classes.models import Class, Seat
from kschool.classes.models.people import new_code

ROOM_LIFE = timedelta(hours=12)
"""A room lasts this long after its latest question."""
CODE_LENGTH = 6
ROUNDS = 2


def new_room_code() -> str:
    return new_code()[:CODE_LENGTH]


def new_room_token() -> str:
    return secrets.token_urlsafe(12)


def new_expiry() -> datetime:
    return timezone.now() + ROOM_LIFE


class RoomQuerySet(models.QuerySet["Room"]):
    def open(self) -> "RoomQuerySet":
        return self.filter(expires__gt=timezone.now())


class Room(models.Model):
    presenter = models.ForeignKey(Learner, models.CASCADE, related_name="rooms")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_room_code)
    """People type this, so wrong tries are limited."""
    token = models.CharField(max_length=16, unique=True, default=new_room_token)
    """The QR code and the phones' addresses hold this, which is too long to guess."""
    klass = models.ForeignKey(Class, models.SET_NULL, null=True, blank=True, related_name="+")
    """Participation is recorded for this class."""
    expires = models.DateTimeField(default=new_expiry, db_index=True)

    objects = RoomQuerySet.as_manager()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("present:phone", args=[self.token])

    @property
    def recorded_class(self) -> Class | None:
        """A class that has been archived since it was chosen takes no more records."""
        return self.klass if self.klass and not self.klass.archived else None


class Poll(models.Model):
    """A poll is a question put to a room: an exercise's variant, or else a pod of a timeline."""

    class State(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        REVEALED = "revealed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    room = models.OneToOneField(Room, models.CASCADE, related_name="poll")
    source = models.TextField()
    """`questions.Source` reads this."""
    offered = models.JSONField(default=list)
    multiple = models.BooleanField(default=False)
    origin = models.CharField(max_length=300, blank=True)
    """The presenter goes back to this path afterwards."""
    round = models.PositiveSmallIntegerField(default=1)
    state = models.CharField(max_length=8, choices=State, default=State.OPEN)

    def __str__(self) -> str:
        return self.stage

    @property
    def stage(self) -> str:
        return stage_name(self.id, self.round, self.state)

    @property
    def can_ask_again(self) -> bool:
        return self.state == self.State.CLOSED and self.round < ROUNDS


def stage_name(poll_id: uuid.UUID | None, round: int | None, state: str | None) -> str:
    """A page names the stage that it shows, so that a late vote or a second press cannot act on a newer one."""
    return f"{poll_id}.{round}.{state}" if poll_id else "waiting"


class Vote(models.Model):
    poll = models.ForeignKey(Poll, models.CASCADE, related_name="votes")
    round = models.PositiveSmallIntegerField()
    browser = models.CharField(max_length=32)
    picked = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("poll", "round", "browser"), name="one_vote_for_a_browser"),)

    def __str__(self) -> str:
        return f"Vote {self.pk}"


class Participation(models.Model):
    """A student voted on a question. This outlasts the room, and does not say how they voted."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    question = models.UUIDField()
    day = models.DateField()
    """This is the date in the class's time zone."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("seat", "question"), name="one_participation_in_a_question"),)

    def __str__(self) -> str:
        return f"Participation {self.pk}"
