from typing import Any

from django import forms


class NoLabelSuffixMixin(forms.BaseForm):
    """No colon follows a label."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
