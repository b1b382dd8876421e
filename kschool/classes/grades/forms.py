from typing import Any

from django import forms
from django.core.validators import MaxValueValidator
from django.utils.translation import gettext_lazy as _

from kschool.classes.forms import NoLabelSuffixMixin


class OverrideForm(NoLabelSuffixMixin, forms.Form):
    points = forms.FloatField(label=_("Points"), min_value=0)
    comment = forms.CharField(
        label=_("Comment"),
        help_text=_("The student sees it with the mark."),
        max_length=2000,
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(self, out_of: int, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        points = self.fields["points"]
        points.label = _("Points, out of %(most)d") % {"most": out_of}
        points.validators.append(MaxValueValidator(out_of))
        points.widget.attrs["max"] = out_of
