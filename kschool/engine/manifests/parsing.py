"""Text to JSON values, as kubectl does it: a stream of JSON objects, or YAML split at its `---` lines."""

import json
import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, DocumentEndEvent, MappingStartEvent, ScalarEvent, SequenceStartEvent

from kschool.engine.limits import Limit, LimitExceeded, spend
from kschool.engine.problems import Problem

from .codes import Text
from .passage import Passage
from .scalars import NUMBER_STARTS, WORDS, Scalar, number, resolve
from .syntax import Unreadable, diagnose

_SEPARATOR = re.compile(r"\n---(.*)")
_SPACE = re.compile(r"[ \t\n]*")
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f]..)|.)", re.IGNORECASE)
_JSON = json.JSONDecoder(parse_float=number, parse_constant=number)
_NO_KEY, _MERGE = object(), object()
_TYPED_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null")}
_WORK_PER_NODE = 3
_DEEPEST = Limit.YAML_DEPTH.value


class Parsed(NamedTuple):
    value: Any
    passage: Passage
    problems: list[Problem]


def parse(text: str, *, merges_overwrite: bool = True, most_nodes: Limit = Limit.YAML_NODES) -> Iterator[Parsed]:
    """Yield each document that is not empty. One that is broken has an error, and None for a value."""
    Limit.IMPORT_BYTES.enforce(len(text))
    spend(len(text) // 32)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    builder = _Builder(merges_overwrite, most_nodes)
    if objects := _json_stream(text):
        for parsed in objects:
            builder.count(_size(parsed.value))
        yield from objects
        return
    parts, line = _SEPARATOR.split("\n" + text), 0
    after_separators = (each.strip() for each in ("", *parts[1::2], ""))
    rests = ["" if rest.startswith("#") else rest for rest in after_separators]
    for (rest, next_rest), part in zip(pairwise(rests), parts[::2], strict=True):
        spend(10)
        passage, problems = Passage(part.removesuffix("\n") + "\n", line), list[Problem]()
        line += part.count("\n") + 1
        try:
            if rest:
                raise Unreadable(Text.BAD_SEPARATOR, 0, f"invalid Yaml document separator: {rest}")
            # kubectl meets a bad separator while it reads the document above, and so loses that one too.
            value = None if next_rest else builder.build(passage, problems)
            if value is not None:
                yield Parsed(value, passage, problems)
        except (Unreadable, yaml.YAMLError, UnicodeEncodeError) as error:
            yield Parsed(None, passage, [diagnose(error, passage)])


def _json_stream(text: str) -> list[Parsed]:
    """Return nothing unless the whole text is JSON objects."""
    if not text.lstrip().startswith("{"):
        return []
    text = _ESCAPE.sub(lambda escape: r"\ufffd" if escape[1] else escape[0], text)  # Half a character is not text.
    objects, end, line = [], 0, 1
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        spend(10)
        start = end
        try:
            value, end = _JSON.raw_decode(text, space.end())
        except RecursionError:
            raise LimitExceeded(Limit.YAML_DEPTH) from None
        except ValueError:
            return []
        objects.append(Parsed(value, Passage(text[start:end], line), []))
        line += text.count("\n", start, end)
    return objects


def _size(value: Any) -> int:
    """Count the nodes in a JSON value, level by level."""
    size, depth, level = 0, 0, [value]
    while level:
        size += len(level)
        depth += 1
        below: list[Any] = []
        for each in level:
            if type(each) is dict:
                size += len(each)
                below += each.values()
            elif type(each) is list:
                below += each
            else:
                continue
            if depth > _DEEPEST:
                raise LimitExceeded(Limit.YAML_DEPTH)
        level = below
    return size


def _aliased_size(value: Any, depth: int, known: dict[tuple[int, int], tuple[Any, int]]) -> int:
    """Count the nodes that an alias repeats at this depth. A long text counts as many. No part is measured twice."""
    if not isinstance(value, dict | list):
        return 1 + len(value) // 8 if isinstance(value, str) else 1
    Limit.YAML_DEPTH.enforce(depth + 1)
    if (id(value), depth) not in known:
        spend(len(value))
        children = (*value, *value.values()) if isinstance(value, dict) else value
        known[id(value), depth] = value, 1 + sum(_aliased_size(child, depth + 1, known) for child in children)
    return known[id(value), depth][1]


class _Builder:
    """A builder makes values from libyaml's events, and counts the text's nodes with its aliases expanded."""

    def __init__(self, merges_overwrite: bool, most_nodes: Limit) -> None:
        self._merges_overwrite, self._most_nodes = merges_overwrite, most_nodes
        self._nodes = self._charged = 0

    def count(self, nodes: int) -> None:
        self._admit(nodes)
        spend((self._nodes - self._charged) * _WORK_PER_NODE)
        self._charged = self._nodes

    def _admit(self, nodes: int) -> None:
        """An alias is work only for whoever reads the value, so a bomb is refused before it is charged for."""
        self._nodes += nodes
        self._most_nodes.enforce(self._nodes)

    def build(self, passage: Passage, warnings: list[Problem]) -> Any:
        anchors: dict[str, Any] = {}
        outer: list[tuple[Any, Any, str | None]] = []
        root: list[Any] = []
        current: Any = root
        key: Any = None  # None in a list; in a mapping, the key that waits for its value.
        merged: set[tuple[int, str]] = set()
        sizes: dict[tuple[int, int], tuple[Any, int]] = {}
        value: Any
        nodes = 0
        for event in passage.events():
            kind = type(event)
            if kind is ScalarEvent:
                value = event.value
                if event.tag:
                    value = _plain(event) if event.tag in _TYPED_TAGS else value
                elif not event.style and (value[:1] in NUMBER_STARTS or value in WORDS or value == "<<"):
                    value = _MERGE if value == "<<" and key is _NO_KEY else _plain(event)
                if event.anchor:
                    anchors[event.anchor] = event.value if value is _MERGE else value
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                if len(outer) == _DEEPEST:
                    raise LimitExceeded(Limit.YAML_DEPTH)
                outer.append((current, key, event.anchor))
                current, key = ({}, _NO_KEY) if kind is MappingStartEvent else ([], None)
                continue
            elif kind is AliasEvent:
                if event.anchor not in anchors:
                    message = f"yaml: unknown anchor '{event.anchor}' referenced"
                    raise Unreadable(Text.UNKNOWN_ANCHOR, event.start_mark.line, message, event.anchor)
                value = anchors[event.anchor]
                self._admit(_aliased_size(value, len(outer), sizes))
            elif kind is DocumentEndEvent:
                if event.start_mark.index < len(passage.text):
                    warnings += _ignored_rest(event, passage)
                break
            else:
                value = current
                current, key, anchor = outer.pop()
                if anchor:
                    anchors[anchor] = value

            nodes += 1
            if nodes == 1000:
                self.count(nodes)
                nodes = 0
            if key is _NO_KEY:
                key = value if type(value) is str or value is _MERGE else _as_key(value, event)
                if key in current and (id(current), key) not in merged:
                    warnings.append(_duplicate(key, len(outer), passage.line_at(event.start_mark.line)))
            elif key is None:
                current.append(value)
            else:
                if key is _MERGE:
                    merged.update((id(current), name) for name in _merge(current, value, event, self._merges_overwrite))
                else:
                    current[key] = value
                key = _NO_KEY
        self.count(nodes)
        return root[0] if root else None


def _plain(event: Any) -> Scalar:
    value = resolve(event.value)
    if type(value) is float and not math.isfinite(value):
        raise Unreadable(Text.NEEDS_QUOTES, event.start_mark.line, f"json: unsupported value: {event.value}")
    return value


def _as_key(value: Any, event: Any) -> str:
    if isinstance(value, int | float):
        return json.dumps(value)
    raise Unreadable(Text.BAD_KEY, event.start_mark.line, "yaml: invalid map key")


def _merge(mapping: dict[str, Any], value: Any, event: Any, overwrite: bool) -> list[str]:
    """For kubectl, unlike standard YAML, `<<` overwrites the keys above it. The first of several sources wins."""
    sources = value if isinstance(value, list) else [value]
    if not all(isinstance(source, dict) for source in sources):
        message = "yaml: map merge requires map or sequence of maps as the value"
        raise Unreadable(Text.BAD_MERGE, event.start_mark.line, message)
    spend(len(mapping) + sum(map(len, sources)))
    for source in [*reversed(sources), {} if overwrite else dict(mapping)]:
        mapping.update(source)
    return [name for source in sources for name in source]


def _ignored_rest(end: Any, passage: Passage) -> list[Problem]:
    """kubectl ignores whatever follows the end of a document, up to the next `---`."""
    index = end.start_mark.line
    if not passage.written or passage.written[-1] < index + end.explicit:
        return []
    code, line = Text.ELLIPSIS if end.explicit else Text.IGNORED_REST, passage.line_at(index)
    return [Problem(code, severity="warning", line=line)]


def _duplicate(key: str, depth: int, line: int) -> Problem:
    """kubectl keeps the last value and says nothing."""
    spend(50)
    code = Text.MISSING_SEPARATOR if depth == 1 and key in ("apiVersion", "kind") else Text.DUPLICATE_KEY
    return Problem(code, {"field": key}, "warning", line=line)
