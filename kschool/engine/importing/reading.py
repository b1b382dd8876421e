"""Finds the objects in an export. Each is trimmed as soon as it is read, so the whole is never held as values."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from kschool.engine.importing.codes import BadExport, Code
from kschool.engine.limits import Limit, LimitExceeded, spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.parsing import parse

Trim = Callable[[Json], Json | None]

PIECE_LENGTH = 1 << 20
_LIST = re.compile(r"^items: *\n( *)- ", re.MULTILINE)
_SPACE = re.compile(r"\s*(?:---\s+)?")
"""A downloaded import has `---` between its objects."""


class _Trimmed(NamedTuple):
    manifest: Json | None


def objects_in(text: str, trim: Trim) -> list[Json]:
    """Return what `trim` makes of each object of a List, or of a series of objects and Lists."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    values = _json_values(text, trim) if re.match(r"\s*\{", text) else _yaml_values(text)
    return [manifest for value in values for manifest in _objects(value, trim) if manifest]


def _objects(value: Any, trim: Trim) -> Iterator[Json | None]:
    if isinstance(value, _Trimmed):
        yield value.manifest
    elif isinstance(value, dict) and isinstance(value.get("items"), list):
        for item in value["items"]:
            yield from _objects(item, trim)
    elif isinstance(value, dict):
        yield trim(value)


def _json_values(text: str, trim: Trim) -> Iterator[Any]:
    def early(value: Json) -> Any:
        """A StatefulSet's claim template looks like an object, but has no uid."""
        is_stored = "apiVersion" in value and isinstance(value.get("metadata"), dict) and "uid" in value["metadata"]
        return _Trimmed(trim(value)) if is_stored and "items" not in value else value

    values = sum(map(text.count, ",[{"))
    Limit.EXPORT_VALUES.enforce(values)
    spend(values + len(text) // 64)
    decoder, end = json.JSONDecoder(object_hook=early, parse_float=str, parse_constant=str), 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        spend(10)
        try:
            value, end = decoder.raw_decode(text, space.end())
        except RecursionError:
            raise LimitExceeded(Limit.YAML_DEPTH) from None
        except ValueError as error:
            line = text.count("\n", 0, getattr(error, "pos", space.end())) + 1
            raise BadExport(Code.BROKEN_JSON, line=line) from None
        yield value


def _yaml_values(text: str) -> Iterator[Any]:
    for lines_before, piece in _pieces(text):
        for value, _, problems in parse(piece):
            if value is None:
                raise BadExport(Code.BROKEN_YAML, line=lines_before + problems[0].line)
            yield value


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """A long List is cut between its items, and each later piece is given the `items:` line again."""
    found = _LIST.search(text)
    boundary = f"\n{found[1]}- apiVersion:" if found else "\n---"
    start, lines, opening = 0, 0, ""
    while (cut := text.find(boundary, start + PIECE_LENGTH) + 1) > 0:
        yield lines - len(opening.splitlines()), opening + text[start:cut]
        start, lines, opening = cut, lines + text.count("\n", start, cut), "items:\n" if found else ""
    yield lines - len(opening.splitlines()), opening + text[start:]
