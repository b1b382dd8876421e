"""These forms edit all of a class's dates at once, and copy it. Views use them in the class's time zone."""

from datetime import date, datetime
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from kschool.classes import next_term
from kschool.classes.forms import NoLabelSuffixMixin, OnlyEditsMixin
from kschool.classes.forms.assignments import YEARS, MomentField, check_order, is_same_minute
from kschool.classes.models import Assignment, Class
from kschool.classes.templatetags.classes import local


class DatesForm(OnlyEditsMixin, NoLabelSuffixMixin, forms.Form):
    """It has the dates that one assignment uses, for the class or for one section."""

    opens = MomentField(label=_("Opens"), required=False)
    due = MomentField(label=_("Due"), required=False)
    late_until = MomentField(label=_("Late work until"), required=False)
    release_at = MomentField(label=_("Answers shown from"))

    def __init__(self, data: QueryDict | None, assignment: Assignment, section: str) -> None:
        super().__init__(data, prefix=self.prefix_of(assignment, section))
        self.assignment, self.section = assignment, section
        if section or not assignment.late_credit:
            del self.fields["late_until"]
        if section or assignment.answers != Assignment.Answers.AT:
            del self.fields["release_at"]
        stored = assignment.dates_of(section) if section else assignment
        self.initial = {name: getattr(stored, name, None) for name in self.fields}
        for name, field in self.fields.items():
            if section and getattr(assignment, name):
                field.help_text = _("The class: %(time)s") % {
                    "time": local(getattr(assignment, name), assignment.klass)
                }

    @staticmethod
    def prefix_of(assignment: Assignment, section: str) -> str:
        """A section's dates can then never be taken for the class's."""
        return f"{'section' if section else 'class'}-{assignment.pk}"

    def clean(self) -> dict[str, Any]:
        dates = self.cleaned_data
        if self.errors:
            return dates
        if self.section:
            check_order(self, {name: date or getattr(self.assignment, name) for name, date in dates.items()})
        elif self.assignment.late_credit and not dates["due"]:
            self.add_error("due", _("Late credit needs a due date."))
        else:
            check_order(self, dates)
        return dates

    @property
    def changes(self) -> dict[str, datetime | None]:
        return {name: date for name, date in self.cleaned_data.items() if not is_same_minute(date, self.initial[name])}

    @property
    def undoes_release(self) -> bool:
        return self.assignment.is_reopened_by([self.changes.get("due"), self.changes.get("late_until")])

    def store(self) -> None:
        if not self.changes:
            return
        row = Assignment.objects.filter(pk=self.assignment.pk)
        if self.undoes_release:
            row.update(released=None)
        if self.section:
            self.assignment.section_dates.update_or_create(section=self.section, defaults=self.changes)
            self.assignment.section_dates.filter(opens=None, due=None).delete()
        else:
            row.update(**self.changes)


class CopyForm(NoLabelSuffixMixin, forms.Form):
    name = forms.CharField(label=_("Class name"), max_length=100)
    first_day = forms.DateField(label=_("The first date moves to"), widget=forms.DateInput({"type": "date"}))

    def __init__(self, data: QueryDict | None, klass: Class, name: str = "") -> None:
        super().__init__(data, initial={"name": name or klass.name})
        self.klass, self.dates = klass, next_term.dates_to_move(klass)
        if not self.dates:
            del self.fields["first_day"]
            return
        about = _("In this class it is %(time)s. All the others move by as many days, and keep their time of day.")
        self.fields["first_day"].help_text = about % {"time": local(self.dates[0], klass)}

    def clean_first_day(self) -> date:
        day: date = self.cleaned_data["first_day"]
        if day.year not in YEARS or (day + (self.dates[-1] - self.dates[0])).year not in YEARS:
            raise forms.ValidationError(_("Check the year."))
        return day

    @property
    def days(self) -> int:
        if not self.dates:
            return 0
        day: date = self.cleaned_data["first_day"]
        return (day - self.dates[0].astimezone(self.klass.zone).date()).days
