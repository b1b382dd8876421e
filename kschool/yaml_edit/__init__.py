"""Edits a manifest inside a YAML text, keeping every other line and comment.

`document` is the number of any line of the manifest, and paths start at the manifest's root.
"""

import re
from typing import Any

import yaml

from kschool.engine.manifests import read
from kschool.engine.problems import Path
from kschool.yaml_edit.changes import Append, Change, Remove, Set, changed, resolved
from kschool.yaml_edit.splicing import CannotEdit, splice

__all__ = [
    "Append",
    "CannotEdit",
    "Change",
    "Remove",
    "Set",
    "append",
    "changed",
    "edit",
    "remove",
    "set_value",
]

_BOM = "\ufeff"
_LINE_END = re.compile(r"\r\n?|\n")
_BEFORE_SEPARATOR = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)


def set_value(text: str, document: int, path: Path, value: Any) -> str:
    return edit(text, document, Set(path, value))


def append(text: str, document: int, path: Path, item: Any) -> str:
    return edit(text, document, Append(path, item))


def remove(text: str, document: int, path: Path) -> str:
    return edit(text, document, Remove(path))


def edit(text: str, document: int, change: Change) -> str:
    """Missing parents are made, and parents left empty go."""
    clean, line_end = _LINE_END.sub("\n", text.removeprefix(_BOM)), _LINE_END.search(text)
    pieces = _BEFORE_SEPARATOR.split(clean if clean.endswith("\n") else f"{clean}\n")
    for index, piece in enumerate(pieces):
        if document <= piece.count("\n"):
            pieces[index] = _edit_piece(piece, document, change)
            edited = "".join(pieces).replace("\n", line_end[0] if line_end else "\n")
            return _BOM + edited if text.startswith(_BOM) else edited
        document -= piece.count("\n")
    raise CannotEdit


def _edit_piece(text: str, line: int, change: Change) -> str:
    """A piece is one YAML document, perhaps a List. It is read back, so an edit never means more than was asked."""
    documents = read(text)
    wanted = [document.manifest for document in documents]
    index = max((index for index, document in enumerate(documents) if document.span(())[0] <= line), default=0)
    if not (wanted and wanted[index]):
        raise CannotEdit
    step = resolved(wanted[index], change)
    if step is None:
        return text
    wanted[index] = changed(wanted[index], step)
    try:
        root = yaml.compose(text, yaml.CSafeLoader)
    except yaml.YAMLError as error:
        raise CannotEdit from error
    assert root
    in_list = any(key.value == "kind" and str(kind.value).endswith("List") for key, kind in root.value)
    edited = splice(text, root, step._replace(path=("items", index, *step.path)) if in_list else step)
    if [document.manifest for document in read(edited)] != wanted:
        raise CannotEdit
    return edited
