"""The form reads the parameters of one request from the page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from kschool.engine.limits import Limit
from kschool.workbench.board import Look

FILE_NAME = r"[\w][\w.\-]{0,99}"
_TEXT_PREFIX = "text:"


class ActionDenied(Exception):
    """The request is not carried out, for the reason given, in the learner's language."""


@dataclass(frozen=True, slots=True)
class Params:
    action: str = "view"
    texts: Mapping[str, str] = field(default_factory=dict)
    """These tabs were edited, and are applied before the action."""
    separate: bool = False
    """The edit is an action of its own, such as one change in the rule builder, and no part of a run of typing."""
    # What is being looked at.
    tab: str = ""
    selection: str = ""
    look: str = ""
    at: int | None = None
    """The board shows this many steps, or all for None."""
    everything: bool = False
    """The page sets this when it wants the text of every tab."""
    # The arguments of the actions.
    name: str = ""
    line: str = ""
    seconds: int | None = None
    index: int | None = None
    pod: str = ""
    node: str = ""
    before: str = ""


class ParamsForm(forms.Form):
    action = forms.CharField()
    separate = forms.BooleanField(required=False)
    tab = forms.CharField(required=False)
    selection = forms.CharField(required=False)
    look = forms.ChoiceField(choices=[(look.value, look.value) for look in Look], required=False)
    at = forms.IntegerField(min_value=0, required=False)
    everything = forms.BooleanField(required=False)
    name = forms.CharField(required=False)
    line = forms.CharField(
        max_length=Limit.FILE_BYTES.value,
        required=False,
        error_messages={"max_length": gettext_lazy("A command can have at most %(limit_value)d characters.")},
    )
    seconds = forms.IntegerField(min_value=1, max_value=24 * 3600, required=False)
    index = forms.IntegerField(min_value=0, required=False)
    pod = forms.CharField(required=False)
    node = forms.CharField(required=False)
    before = forms.CharField(max_length=Limit.FILE_BYTES.value, strip=False, required=False)

    def __init__(self, data: QueryDict) -> None:
        """A request sends few of the fields, and copying and cleaning the others would slow every edit."""
        sent = {name: each for name, each in self.base_fields.items() if each.required or name in data}
        vars(self)["base_fields"] = sent
        super().__init__(data)

    def params(self) -> Params:
        values: dict[str, Any] = {name: value for name, value in self.cleaned_data.items() if name in Params.__slots__}
        texts = {key.removeprefix(_TEXT_PREFIX): self.data[key] for key in self.data if key.startswith(_TEXT_PREFIX)}
        return Params(texts=texts, **values)
