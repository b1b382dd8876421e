"""The work of one save in the editor: the form's edits are made, and the form is drawn again. It uses no database."""

from typing import NamedTuple

from django.template.loader import render_to_string

from kschool.course.screens import INDEXES
from kschool.explain.sentence import without_backticks
from kschool.studio.edits import Edit, StudioError, apply, only_in_yaml
from kschool.studio.form import render_form
from kschool.studio.outline import data_of, languages_of
from kschool.studio.suggestions import suggestions


class EditResult(NamedTuple):
    text: str
    refused: dict[int, str]
    """The reason for each edit that was not made, by its place in the request."""
    drawn: dict[str, str]
    """The HTML of the `lists` of suggestions, and perhaps the `form`."""


class FormContext(NamedTuple):
    index_text: str
    board_url: str
    titles: dict[str, str]


def revise(name: str, text: str, edits: list[Edit], form_context: FormContext | None) -> EditResult:
    """The form is drawn only if its context is given."""
    refused = {}
    for index, edit in enumerate(edits):
        try:
            text = apply(name, text, edit)
        except StudioError as refusal:
            refused[index] = without_backticks(refusal)
    lists = suggestions(data_of(text) if name.endswith(".yaml") else {})
    drawn: dict[str, str] = {"lists": render_to_string("studio/form/lists.html", {"lists": lists})}
    if form_context:
        languages = languages_of(data_of(text if name in INDEXES else form_context.index_text))
        drawn["form"] = render_form(name, text, languages, form_context.board_url, form_context.titles)
    return EditResult(text, refused, drawn)


def unrevised(text: str, edits: list[Edit]) -> EditResult:
    form = render_to_string("studio/form/unreadable.html", {"too_large": True})
    return EditResult(text, dict.fromkeys(range(len(edits)), str(only_in_yaml())), {"lists": "", "form": form})
