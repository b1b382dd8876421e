"""A class has a seat for each of its students."""

import secrets
import unicodedata
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Length, Upper
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

_UNMISTAKABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
MOST_POINTS = 10_000


def new_code() -> str:
    return "".join(secrets.choice(_UNMISTAKABLE) for _place in range(8))


def tidied(text: str) -> str:
    """A code or a student ID comes out the same, whatever the spacing and width in which it was typed."""
    return "".join(filter(str.isprintable, unicodedata.normalize("NFKC", text))).replace(" ", "")


def bare(student_id: str) -> str:
    """This is what is left of an ID once a spreadsheet has dropped its leading zeros."""
    return student_id.upper().lstrip("0")


def roster_order(path: str = "") -> tuple[Length, str]:
    """Every list of seats has this order. Shorter IDs come first, so that 9 is before 10."""
    return Length(f"{path}student_id"), f"{path}student_id"


class Class(models.Model):
    class Joining(models.TextChoices):
        ANYONE = "anyone", _("Anyone who has the code")
        ROSTER = "roster", _("Only students on the roster")
        NOBODY = "nobody", _("Nobody")

    name = models.CharField(_("Class name"), max_length=100)
    code = models.CharField(max_length=8, unique=True, default=new_code)
    time_zone = models.CharField(_("Time zone"), max_length=64, default="UTC")
    joining = models.CharField(_("Who may join"), max_length=6, choices=Joining, default=Joining.ANYONE)
    instructors = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="classes")
    assistants = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="assisted_classes", blank=True)
    total_out_of = models.FloatField(
        _("Total out of"), null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(MOST_POINTS)]
    )
    drop_lowest = models.PositiveSmallIntegerField(_("Lowest marks to drop"), default=0)
    absence_is_zero = models.BooleanField(_("Count absence as zero"), default=False)
    archived = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    seen_by_assistant = False
    """`access` sets this, so that pages leave out what the viewer would be refused."""

    class Meta:
        ordering = ("-created",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classes:class", args=[self.pk])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def claims(self) -> models.QuerySet["Seat"]:
        """These claims wait to be confirmed."""
        return Seat.with_claims.filter(klass=self, claim_on__isnull=False, user__isnull=False)

    @property
    def sections(self) -> list[str]:
        return list(self.seats.exclude(section="").order_by("section").values_list("section", flat=True).distinct())

    def lock(self) -> None:
        """Whoever else locks the class waits until this transaction ends, so its seats change one at a time."""
        Class.objects.select_for_update().get(pk=self.pk)

    def seat_with(self, student_id: str) -> "Seat | None":
        """The result is the seat with this very ID, or else the only one that differs by leading zeros."""
        alike = [
            seat
            for seat in self.seats.filter(student_id__iendswith=student_id.lstrip("0"))
            if bare(seat.student_id) == bare(student_id)
        ]
        exact = (seat for seat in alike if len(seat.student_id) == len(student_id))
        return next(exact, alike[0] if len(alike) == 1 else None)


class RosterManager(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet["Seat"]:
        return super().get_queryset().filter(claim_on=None).order_by(*roster_order())


class Seat(models.Model):
    """A seat is a row of the roster. Work belongs to the claiming account, and never passes to the next claimant.

    Until a claim is confirmed, the account has a seat of its own that holds only what it typed. Such a seat is in no
    roster or gradebook, and only `with_claims` finds it.
    """

    klass = models.ForeignKey(Class, models.CASCADE, related_name="seats")
    student_id = models.CharField(_("Student ID"), max_length=40)
    name = models.CharField(pgettext_lazy("of a student", "Name"), max_length=150, blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats")
    extra_time = models.PositiveSmallIntegerField(_("Extra time (%)"), default=0, validators=[MaxValueValidator(400)])
    claim_on = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    """The account says that this row is its own, and nobody has confirmed that yet."""
    personal_code = models.CharField(max_length=8, default=new_code)
    """It confirms a claim on this row while the row is free."""
    is_self_made = models.BooleanField(default=False)
    """The student typed an ID that was on no roster, and nobody has confirmed it. A claim that began so keeps this."""
    section = models.CharField(_("Section"), max_length=100, blank=True)
    email = models.CharField(max_length=254, blank=True)
    login = models.CharField(max_length=254, blank=True)
    canvas_id = models.CharField(max_length=254, blank=True)
    """These three come from the roster, and serve only to name the student in a file for a learning platform."""

    objects = RosterManager()
    with_claims = models.Manager["Seat"]()

    class Meta:
        ordering = ("student_id",)
        constraints = (
            models.UniqueConstraint(
                models.F("klass"), Upper("student_id"), condition=models.Q(claim_on=None), name="one_seat_for_an_id"
            ),
            models.UniqueConstraint(fields=("klass", "user"), name="one_seat_for_an_account"),
        )

    def __str__(self) -> str:
        return self.name or self.student_id

    @property
    def is_claim(self) -> bool:
        return self.claim_on_id is not None
