"""The work of one save in the editor: the form's edits are made, and the form is drawn again. It uses no database."""

from typing import NamedTuple

from django.template.loader import render_to_string

from kschool.course.screens import Folder
from kschool.studio.edits import Edit, Refused, apply, only_in_yaml
from kschool.studio.form import render_form
from kschool.studio.outline import Outline, data_of
from kschool.studio.suggestions import suggestions


class Revised(NamedTuple):
    text: str
    refused: dict[int, str]
    """Why an edit was not made, by its place in the request."""
    drawn: dict[str, str]
    """HTML: the `lists` of suggestions, and perhaps the `form`."""


def revise(folder: Folder, name: str, edits: list[Edit], board_url: str) -> Revised:
    """`folder` needs only this file and the index. With no `board_url`, the form is not drawn."""
    text, refused = folder.files[name], {}
    for index, edit in enumerate(edits):
        try:
            text = apply(name, text, edit)
        except Refused as refusal:
            refused[index] = str(refusal).replace("`", "")
    lists = suggestions(data_of(text) if name.endswith(".yaml") else {})
    drawn: dict[str, str] = {"lists": render_to_string("studio/form/lists.html", {"lists": lists})}
    if board_url:
        languages = Outline(Folder("", {**folder.files, name: text})).languages
        drawn["form"] = render_form(name, text, languages, board_url)
    return Revised(text, refused, drawn)


def unrevised(text: str, edits: list[Edit]) -> Revised:
    form = render_to_string("studio/form/unreadable.html", {"too_large": True})
    return Revised(text, dict.fromkeys(range(len(edits)), str(only_in_yaml())), {"lists": "", "form": form})
