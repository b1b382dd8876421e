from typing import Any

from django import forms


class NoLabelSuffixMixin(forms.BaseForm):
    """No colon follows a label."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


class OnlyEditsMixin(forms.BaseForm):
    """A field that was left as the page showed it keeps what is stored now, which another tab may have changed."""

    def __getitem__(self, name: str) -> forms.BoundField:
        self.fields[name].show_hidden_initial = True
        return super().__getitem__(name)

    def full_clean(self) -> None:
        """Django cleans a disabled field from its initial value."""
        untouched = [each.field for each in self if self.is_bound and not each.field.disabled and _is_untouched(each)]
        for field in untouched:
            field.disabled = True
        super().full_clean()
        for field in untouched:
            field.disabled = False


def _is_untouched(bound: forms.BoundField) -> bool:
    return bound.html_initial_name in bound.form.data and bound.name not in bound.form.changed_data
