from typing import Any

from django import forms
from django.core.validators import MaxValueValidator
from django.utils.translation import gettext_lazy as _

from kschool.classes.forms import NoLabelSuffixMixin, OnlyEditsMixin
from kschool.classes.grades.points import Item, Points, rounded
from kschool.classes.models import Assignment, Class
from kschool.classes.models.people import MOST_POINTS
from kschool.learn.activity import round_half_up


class OverrideForm(NoLabelSuffixMixin, forms.Form):
    points = forms.FloatField(label=_("Points"), min_value=0)
    comment = forms.CharField(
        label=_("Comment"),
        help_text=_("The student sees it with the mark."),
        max_length=2000,
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(self, out_of: float, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        points = self.fields["points"]
        points.label = _("Points, out of %(most)s") % {"most": out_of}
        points.validators.append(MaxValueValidator(out_of))
        points.widget.attrs["max"] = out_of


class NumberField(forms.FloatField):
    """It keeps two decimal places, and shows a whole number without any."""

    def clean(self, value: Any) -> float | None:
        number = super().clean(value)
        return None if number is None else rounded(round_half_up(number))

    def prepare_value(self, value: Any) -> Any:
        return rounded(value) if isinstance(value, float) else value


class PointsForm(OnlyEditsMixin, forms.Form):
    """A field is named after an exercise's uid, so a page from before a regrade gives no points to another."""

    def __init__(self, assignment: Assignment, *args: Any) -> None:
        super().__init__(*args)
        self.assignment = assignment
        self.items = {f"points-{item.exercises[0].uid}": item for item in Points(assignment).items}
        for name, item in self.items.items():
            self.fields[name] = NumberField(min_value=0, max_value=MOST_POINTS, initial=item.points)
            self.fields[name].widget.attrs["data-times"] = item.drawn

    @property
    def rows(self) -> list[tuple[Item, forms.BoundField]]:
        return [(item, self[name]) for name, item in self.items.items()]

    def clean(self) -> dict[str, Any]:
        if not self.errors and not any(self.cleaned_data.values()):
            message = _("Give at least one question points. To leave it all out of the total, give it the weight 0.")
            raise forms.ValidationError(message)
        return self.cleaned_data

    def store(self) -> None:
        """A whole mark that was set by hand keeps its share of the maximum."""
        assignment = Assignment.objects.get(pk=self.assignment.pk)
        before = Points(assignment).out_of
        for name, item in self.items.items():
            assignment.points |= {exercise.uid: self.cleaned_data[name] for exercise in item.exercises}
        assignment.save(update_fields=["points"])
        after = Points(assignment).out_of
        if not before or before == after:
            return
        latest = {each.seat_id: each for each in assignment.overrides.current().filter(exercise="")}
        for each in latest.values():
            if each.points:
                same = {"seat": each.seat, "user": each.user, "comment": each.comment, "author": each.author}
                assignment.overrides.create(points=each.points * after / before, **same)


class WeightForm(OnlyEditsMixin, forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Assignment
        fields = ("weight", "droppable")
        field_classes = {"weight": NumberField}  # noqa: RUF012

    def __init__(self, data: Any, instance: Assignment) -> None:
        super().__init__(data, instance=instance, prefix=str(instance.pk))
        self.out_of = Points(instance).out_of
        self.fields["weight"].widget.attrs |= {"placeholder": self.out_of, "min": 0, "data-times": 1}
        for field in self.fields.values():
            field.widget.attrs["aria-label"] = f"{field.label}: {instance}"


class WeightsForm(OnlyEditsMixin, NoLabelSuffixMixin, forms.ModelForm):  # type: ignore[type-arg]
    """It has the class's rules for the total, and a row for each assignment."""

    class Meta:
        model = Class
        fields = ("total_out_of", "drop_lowest", "absence_is_zero")
        field_classes = {"total_out_of": NumberField}  # noqa: RUF012
        help_texts = {  # noqa: RUF012
            "total_out_of": _("Empty: the sum of the weights."),
            "drop_lowest": _("Among those that may be dropped. The others of them take over the weight."),
            "absence_is_zero": _("It then counts in averages, and is exported as 0."),
        }

    def __init__(self, data: Any, klass: Class) -> None:
        super().__init__(data, instance=klass)
        assignments = list(klass.assignments.select_related("edition"))
        if data is not None:  # One that was assigned after the page was drawn stays as it is.
            assignments = [each for each in assignments if f"{each.pk}-weight" in data]
        self.rows = [WeightForm(data, instance=each) for each in assignments]

    def clean(self) -> dict[str, Any]:
        if any(row.errors for row in self.rows):
            raise forms.ValidationError(_("Nothing was saved. Correct what is marked below."))
        droppable = sum(row.instance.droppable and row.instance.weight != 0 for row in self.rows)
        if self.cleaned_data.get("drop_lowest", 0) >= max(droppable, 1):
            self.add_error(
                "drop_lowest", _("Drop fewer than the %(count)d that may be dropped.") % {"count": droppable}
            )
        return self.cleaned_data

    def store(self) -> None:
        Class.objects.filter(pk=self.instance.pk).update(**self.cleaned_data)
        for row in self.rows:
            Assignment.objects.filter(pk=row.instance.pk).update(**row.cleaned_data)
