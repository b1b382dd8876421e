"""An assignment sets a class a lesson or a quiz, which each student has on their own terms."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from kschool.classes.models.people import MOST_POINTS, Class, Seat
from kschool.classes.models.terms import Terms
from kschool.course.lesson import Lesson, Quiz, with_term
from kschool.explain.sentence import without_backticks
from kschool.site import rows
from kschool.studio.models import Edition

MOST_ATTEMPTS, MOST_MINUTES = 100, 7 * 24 * 60
USUAL_POINTS = 1
_ATTEMPTS = [MinValueValidator(1), MaxValueValidator(MOST_ATTEMPTS)]
_MINUTES = [MinValueValidator(1), MaxValueValidator(MOST_MINUTES)]


class Assignment(models.Model):
    class Counts(models.TextChoices):
        BEST = "best", _("The best")
        LAST = "last", _("The last")

    class Answers(models.TextChoices):
        CLOSED = "closed", _("When it has closed for everybody")
        FINISHED = "finished", _("As soon as each student has finished")
        AT = "at", _("At a set time")
        NEVER = "never", _("Only when I release them")

    klass = models.ForeignKey(Class, models.CASCADE, related_name="assignments")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="assignments")
    name = models.CharField(_("Title in this class"), max_length=100, blank=True)
    ordinal = models.PositiveSmallIntegerField(default=1)
    """It tells apart the assignments of one unit in one class, such as a quiz and its resit."""
    points = models.JSONField(default=dict, blank=True)
    """The exercises that an instructor has given points have them here, by uid."""
    weight = models.FloatField(
        _("Weight"), null=True, blank=True, validators=[MinValueValidator(0), MaxValueValidator(MOST_POINTS)]
    )
    """Without one, it weighs as much as its points."""
    droppable = models.BooleanField(_("May be dropped"), default=True)
    opens = models.DateTimeField(_("Opens"), null=True, blank=True)
    due = models.DateTimeField(_("Due"), null=True, blank=True)
    late_credit = models.PositiveSmallIntegerField(_("Late credit (%)"), default=0, validators=[MaxValueValidator(100)])
    former_late_credit = models.PositiveSmallIntegerField(default=0)
    """Once late work is no longer taken, that which came in keeps this credit."""
    late_until = models.DateTimeField(_("Late work until"), null=True, blank=True)
    attempts = models.PositiveSmallIntegerField(_("Attempts"), null=True, blank=True, validators=_ATTEMPTS)
    """This limits attempts at a quiz, or checks of each exercise of a lesson."""
    minutes = models.PositiveSmallIntegerField(_("Time limit (minutes)"), null=True, blank=True, validators=_MINUTES)
    counts = models.CharField(_("Which attempt counts"), max_length=4, choices=Counts, default=Counts.BEST)
    feedback = models.BooleanField(_("Live feedback"), default=False)
    answers = models.CharField(_("Show the answers"), max_length=8, choices=Answers, default=Answers.CLOSED)
    release_at = models.DateTimeField(_("Time to show them"), null=True, blank=True)
    released = models.DateTimeField(null=True, blank=True)
    """An instructor closed it and released its answers by hand at this time."""
    shown_regardless = models.BooleanField(default=False)
    """The instructor was told that some students can still answer, and chose to show the class the answers anyway."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        """A name that an instructor gave stays exact, because a platform finds its column by the heading."""
        return self.name or with_term(self.title, self.unit.term)

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            earlier = self.klass.assignments.filter(edition__uid=self.edition.uid)
            self.ordinal = max(earlier.values_list("ordinal", flat=True), default=0) + 1
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("classes:assignment", args=[self.klass_id, self.pk])

    @classmethod
    def usual(cls, klass: Class, edition: Edition) -> "Assignment":
        """The assignment is not saved. A quiz is a test, and a lesson is for learning."""
        if isinstance(edition.unit, Quiz):
            return cls(klass=klass, edition=edition, attempts=1, minutes=edition.unit.minutes)
        return cls(klass=klass, edition=edition, feedback=True, answers=cls.Answers.FINISHED)

    @property
    def unit(self) -> Lesson | Quiz:
        return self.edition.unit

    @property
    def title(self) -> str:
        """It lacks the unit's term, for a page that sets the two in different type."""
        title = without_backticks(self.unit.title)
        return self.name or (title if self.ordinal == 1 else f"{title} #{self.ordinal}")

    @property
    def has_own_title(self) -> bool:
        return bool(self.name) or self.ordinal > 1

    @property
    def has_own_points(self) -> bool:
        return any(points != USUAL_POINTS for points in self.points.values())

    @property
    def is_quiz(self) -> bool:
        return isinstance(self.unit, Quiz)

    @property
    def late_work_keeps(self) -> int:
        """Late work that has come in keeps this percentage of its score."""
        return self.late_credit or self.former_late_credit

    @property
    def scope(self) -> str:
        """This is the `Task.scope` of a lesson's tasks. Each attempt at a quiz has its own."""
        return f"assignment/{self.pk}"

    @property
    def terms(self) -> Terms:
        """These are the terms of a student with no section, no extension and no extra time."""
        return Terms(self)

    def is_reopened_by(self, moved: Iterable[datetime | None]) -> bool:
        """A due date that moves into the future would mean nothing while the assignment stayed closed by hand."""
        return self.released is not None and any(date and date > timezone.now() for date in moved)

    def terms_for(self, seat: Seat) -> Terms:
        """It makes no query if the seat's extensions are prefetched."""
        extension = next((each for each in rows.related(seat, "extensions") if each.assignment_id == self.pk), None)
        return Terms(self, seat.extra_time, extension, section_dates=self.dates_of(seat.section))

    def terms_of_section(self, section: str) -> Terms:
        return Terms(self, section_dates=self.dates_of(section))

    def dates_of(self, section: str) -> "SectionDates | None":
        return self._dates_by_section.get(section) if section else None

    @cached_property
    def _dates_by_section(self) -> dict[str, "SectionDates"]:
        return {each.section: each for each in self.section_dates.all()}

    @cached_property
    def last_close(self) -> datetime | None:
        """From this time no student can answer. It is None if that time never comes."""
        usual = self.terms.closes
        if usual is None:
            return None
        favoured = models.Q(extra_time__gt=0) | models.Q(extensions__assignment=self)
        seats = Seat.objects.filter(favoured, klass=self.klass_id).prefetch_related("extensions")
        others = [*map(self.terms_for, seats), *self.terms_of_sections]
        return max([usual, *(terms.closes or usual for terms in others)])

    @cached_property
    def terms_of_sections(self) -> list[Terms]:
        """Each section that has both students and its own dates has its terms here."""
        seated = Seat.objects.filter(klass=self.klass_id).values("section")
        return [Terms(self, section_dates=dates) for dates in self.section_dates.filter(section__in=seated)]

    @property
    def answers_time(self) -> datetime | None:
        """The whole class sees answers from then. It waits for the last extension, as classmates would pass them on."""
        if self.released or self.answers == self.Answers.NEVER or self.last_close is None:
            return self.released
        return max(self.last_close, self.release_at or self.last_close)

    @cached_property
    def is_outlasted(self) -> bool:
        """It has closed for the class or a section, but other dates or extra time let somebody go on."""
        now = timezone.now()
        closes = min(filter(None, [terms.closes for terms in (self.terms, *self.terms_of_sections)]), default=None)
        if closes is None or now < closes:
            return False
        return self.last_close is None or now < self.last_close or self.attempt_set.all().running().exists()

    @property
    def is_live(self) -> bool:
        """An assignment is live while some student can answer it."""
        now = timezone.now()
        if self.klass.archived or (self.last_close is not None and self.last_close <= now):
            return False
        return any(terms.opens is None or terms.opens <= now for terms in (self.terms, *self.terms_of_sections))


class SectionDates(models.Model):
    """A section has these dates in place of the class's. One that is empty is the class's."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="section_dates")
    section = models.CharField(max_length=100)
    opens = models.DateTimeField(null=True, blank=True)
    due = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("section",)
        constraints = (models.UniqueConstraint(fields=("assignment", "section"), name="one_row_for_a_section"),)

    def __str__(self) -> str:
        return self.section


class Extension(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extensions")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="extensions", verbose_name=_("Student"))
    due = models.DateTimeField(_("Due"), null=True, blank=True)
    minutes = models.PositiveSmallIntegerField(_("More minutes"), null=True, blank=True, validators=_MINUTES)
    attempts = models.PositiveSmallIntegerField(_("More attempts"), null=True, blank=True, validators=_ATTEMPTS)

    class Meta:
        ordering = ("seat",)
        constraints = (models.UniqueConstraint(fields=("assignment", "seat"), name="one_extension_for_a_seat"),)

    def __str__(self) -> str:
        return f"Extension {self.pk}"


class PastDueDate(models.Model):
    """A student had this due date, or none, until it was changed. Work that met it stays on time."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="past_due_dates")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    due = models.DateTimeField(null=True, blank=True)
    until = models.DateTimeField()

    class Meta:
        ordering = ("until", "id")

    def __str__(self) -> str:
        return f"Past due date {self.pk}"
