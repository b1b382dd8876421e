"""Edits a manifest inside a YAML text, keeping every other line and comment.

`document` is the number of any line of the manifest, and paths start at the manifest's root.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Self

import yaml

from kschool.engine.manifests import Json, read
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.yaml_edit.changes import Append, Change, Remove, Rename, Set, by_item, changed, resolved
from kschool.yaml_edit.comments import with_comments_of
from kschool.yaml_edit.splicing import CannotEdit, lines_at, splice
from kschool.yaml_edit.writing import Written

__all__ = [
    "Append",
    "CannotEdit",
    "Change",
    "Remove",
    "Rename",
    "Set",
    "as_written",
    "changed",
    "edit",
    "remove",
    "revise",
]

_BOM = "\ufeff"
_LINE_END = re.compile(r"\r\n?|\n")
_BEFORE_SEPARATOR = re.compile(r"^(?=---(?:\s|$))", re.MULTILINE)


def remove(text: str, document: int, path: Path) -> str:
    return edit(text, document, Remove(path))


def edit(text: str, document: int, change: Change) -> str:
    """Missing parents are made, and parents left empty go. What is removed takes the comments inside it along."""
    return _with_piece(text, document, lambda piece, line: _edit_piece(piece, line, change))


def revise(text: str, document: int, changes: Iterable[Change]) -> str:
    """Make the changes in a text that someone is working on, so that it keeps every one of its comments."""

    def revised(old: str, line: int) -> str:
        new = old
        for change in changes:
            for small in by_item(_Piece.of(new, line).manifest, change):
                new = _edit_piece(new, line, small)
        commented = old if new == old else with_comments_of(old, new)
        if _manifests(commented) != _manifests(new):
            raise CannotEdit
        return commented

    return _with_piece(text, document, revised)


def as_written(text: str, document: int, path: Path) -> Any:
    """Return the mapping at this path. Set or appended elsewhere, it keeps its own layout and comments."""
    pieces, index, line = _split(text, document)
    piece = _Piece.of(pieces[index], line)
    value, lines = value_at(piece.manifest, path), lines_at(pieces[index], piece.root, (*piece.path, *path))
    return Written(value, lines) if lines else value


class _Piece(NamedTuple):
    """A piece is one YAML document, perhaps a List, with the manifest that is being edited."""

    manifests: list[Json]
    position: int
    root: yaml.Node
    path: Path

    @classmethod
    def of(cls, text: str, line: int) -> Self:
        documents = read(text)
        index = max((index for index, document in enumerate(documents) if document.span(())[0] <= line), default=0)
        if not (documents and documents[index].manifest):
            raise CannotEdit
        try:
            root = yaml.compose(text, yaml.CSafeLoader)
        except yaml.YAMLError as error:
            raise CannotEdit from error
        assert root
        in_list = any(key.value == "kind" and str(kind.value).endswith("List") for key, kind in root.value)
        return cls([document.manifest for document in documents], index, root, ("items", index) if in_list else ())

    @property
    def manifest(self) -> Json:
        return self.manifests[self.position]


def _split(text: str, document: int) -> tuple[list[str], int, int]:
    """Return the pieces, with LF line ends, then the index of the one that has this line, and the line within it."""
    clean = _LINE_END.sub("\n", text.removeprefix(_BOM))
    pieces = _BEFORE_SEPARATOR.split(clean if clean.endswith("\n") else f"{clean}\n")
    for index, piece in enumerate(pieces):
        if document <= piece.count("\n"):
            return pieces, index, document
        document -= piece.count("\n")
    raise CannotEdit


def _with_piece(text: str, document: int, rewrite: Callable[[str, int], str]) -> str:
    pieces, index, line = _split(text, document)
    pieces[index] = rewrite(pieces[index], line)
    line_end = _LINE_END.search(text)
    edited = "".join(pieces).replace("\n", line_end[0] if line_end else "\n")
    return _BOM + edited if text.startswith(_BOM) else edited


def _edit_piece(text: str, line: int, change: Change) -> str:
    """The result is read back, so an edit never means more than was asked."""
    piece = _Piece.of(text, line)
    step = resolved(piece.manifest, change)
    if step is None:
        return text
    wanted = piece.manifests.copy()
    wanted[piece.position] = changed(piece.manifest, step)
    edited = splice(text, piece.root, step._replace(path=(*piece.path, *step.path)))
    if _manifests(edited) != wanted:
        raise CannotEdit
    return edited


def _manifests(text: str) -> list[Json]:
    return [document.manifest for document in read(text)]
