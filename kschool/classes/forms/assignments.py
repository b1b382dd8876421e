"""These forms edit an assignment. Views use them in the class's time zone."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from kschool.classes.forms import NoLabelSuffixMixin, OnlyEditsMixin
from kschool.classes.models import Assignment, Extension, Seat
from kschool.classes.models.assignments import MOST_ATTEMPTS, MOST_MINUTES

YEARS = range(2000, 2200)
DATES = ("opens", "due", "late_until", "release_at")
"""An assignment's dates come in this order."""


class MomentField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    default_error_messages = {  # noqa: RUF012
        "ambiguous_timezone": _("The clocks change then, so this time comes twice or never. Choose another hour.")
    }

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except forms.ValidationError as error:
            raise forms.ValidationError(self.error_messages[error.code or "invalid"], error.code) from None

    def validate(self, value: datetime | None) -> None:
        if value and value.year not in YEARS:
            raise forms.ValidationError(_("Check the year."))

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return not is_same_minute(self.to_python(data), initial)
        except forms.ValidationError:
            return True


def is_same_minute(one: datetime | None, other: datetime | None) -> bool:
    """A page shows no seconds."""
    if one is None or other is None:
        return one is other
    return one.timestamp() // 60 == other.timestamp() // 60


def check_order(form: forms.BaseForm, dates: Mapping[str, Any]) -> None:
    last = None
    for name, date in [(name, dates[name]) for name in DATES if dates.get(name)]:
        if last and (date < dates[last] or date == dates.get("opens")):
            form.add_error(name, _("This has to come after “%(other)s”.") % {"other": form.fields[last].label})
        last = name


class AssignmentForm(OnlyEditsMixin, NoLabelSuffixMixin, forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Assignment
        fields = (
            *("opens", "due", "minutes", "attempts", "answers", "release_at"),
            *("late_credit", "late_until", "counts", "feedback", "name"),
        )
        field_classes = dict.fromkeys(DATES, MomentField)
        help_texts = {  # noqa: RUF012
            "name": _("Empty: its own. It heads its column in the gradebook."),
            "opens": _("Empty: at once."),
            "due": _("Empty: open until you close it."),
            "minutes": _("Empty: no limit."),
            "late_credit": _("The share of its score that late work earns. 0: none is taken from now on."),
            "late_until": _("Empty: until you close it."),
            "release_at": _("No work is taken after it."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.is_quiz:
            self.fields["answers"].help_text = _("Students who see them early can pass them on to the others.")
            attempts = _("Each has a new draw. Empty: no limit.")
            feedback = _("YAML questions show the board and tick their goals as the student types.")
        else:
            attempts = _("Checks of each exercise. Empty: no limit.")
            feedback = _("Goals tick as the student types, and each check shows its result.")
        self.fields["attempts"].help_text, self.fields["feedback"].help_text = attempts, feedback
        if self.instance.unit.is_exam:
            self.fields["feedback"].disabled = True
            self.fields["feedback"].help_text = _("An exam has no board and no live goals until the review.")

    @property
    def is_unusual(self) -> bool:
        """Unusual settings are shown, where they would otherwise be folded away."""
        assignment = self.instance
        is_last = assignment.counts != Assignment.Counts.BEST
        return bool(self.errors or assignment.late_credit or assignment.has_own_title or is_last)

    @property
    def undoes_release(self) -> bool:
        dates = {name: self.cleaned_data[name] for name in ("due", "late_until")}
        assignment: Assignment = self.instance
        return assignment.is_reopened_by(
            date for name, date in dates.items() if not is_same_minute(date, self.initial[name])
        )

    def store(self) -> None:
        """It saves the settings of an assignment that exists, and not its edition, which a regrade may be changing."""
        changes = dict(self.cleaned_data)
        if self.initial["late_credit"]:
            changes["former_late_credit"] = self.initial["late_credit"]
        if self.undoes_release:
            changes["released"] = None
        Assignment.objects.filter(pk=self.instance.pk).update(**changes)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("answers") != Assignment.Answers.AT:
            data["release_at"] = None
        elif not data.get("release_at") and "release_at" not in self.errors:
            self.add_error("release_at", _("Give the time, or choose another way to show the answers."))
        if data.get("late_until") and not data.get("late_credit"):
            self.add_error("late_credit", _("Give the credit that late work earns, or empty its date."))
        if data.get("late_credit") and not data.get("due") and "due" not in self.errors:
            self.add_error("due", _("Late credit needs a due date."))
        check_order(self, data)
        return data


class SeatField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Seat) -> str:
        return f"{obj.student_id} {obj.name}"


class ExtensionForm(NoLabelSuffixMixin, forms.ModelForm):  # type: ignore[type-arg]
    """It offers only what the assignment limits."""

    class Meta:
        model = Extension
        fields = ("seat", "due", "minutes", "attempts")
        field_classes = {"seat": SeatField, "due": MomentField}  # noqa: RUF012

    def __init__(self, assignment: Assignment, *args: Any) -> None:
        super().__init__(*args, prefix="extension")
        self.assignment = assignment
        self.fields["seat"].queryset = assignment.klass.seats.all()  # type: ignore[attr-defined]
        limits = {
            "due": assignment.due or assignment.terms.closes or assignment.section_dates.exclude(due=None).exists(),
            "minutes": assignment.minutes,
            "attempts": assignment.attempts or assignment.attempt_set.filter(final=True).exists(),
        }
        for name, limit in limits.items():
            if not limit:
                del self.fields[name]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        terms = self.assignment.terms_of_section(data["seat"].section)
        if not any(data.get(name) for name in ("due", "minutes", "attempts")):
            raise forms.ValidationError(_("Give a later date, more minutes or more attempts."))
        usual = min(filter(None, [terms.due, terms.closes]), default=None)
        earlier = self._earlier()
        if data.get("due") and not usual:
            self.add_error("due", _("This student has no due date, so a later one gives them nothing."))
        elif data.get("due") and usual and data["due"] <= usual:
            self.add_error("due", _("This has to be later than for the rest of the class."))
        elif data.get("due") and earlier.due and data["due"] < earlier.due:
            self.add_error("due", _("This student already has a later date. To shorten it, withdraw that first."))
        for name, most in (("minutes", MOST_MINUTES), ("attempts", MOST_ATTEMPTS)):
            if (data.get(name) or 0) + (getattr(earlier, name) or 0) > most:
                self.add_error(name, _("A student's grants may add up to %(most)d at most.") % {"most": most})
        return data

    def grant(self) -> None:
        """Minutes and attempts add to the student's earlier extension. A timed lesson that has ended goes on."""
        data, extension = self.cleaned_data, self._earlier()
        extension.due = data.get("due") or extension.due
        for name in ("minutes", "attempts"):
            if data.get(name):
                setattr(extension, name, (getattr(extension, name) or 0) + data[name])
        extension.save()
        attempts = self.assignment.attempt_set.filter(user=data["seat"].user_id)
        if data.get("attempts"):
            attempts.update(final=False)
        if not self.assignment.is_quiz:
            extension.refresh_from_db()  # Its date is then in UTC, in which sums are right where the clocks change.
            for attempt in attempts:
                attempt.reopen(replace(self.assignment.terms_for(data["seat"]), extension=extension))

    def _earlier(self) -> Extension:
        """The result is the student's extension as it is stored, or else an empty one."""
        owner = {"assignment": self.assignment, "seat": self.cleaned_data["seat"]}
        return Extension.objects.filter(**owner).first() or Extension(**owner)
