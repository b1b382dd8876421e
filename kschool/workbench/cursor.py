"""The cursor's place in a manifest is judged from the text before it, which is rarely complete YAML."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import yaml

from kschool.engine.limits import Limit

_MARK = "kschool-cursor"
_AFTER_KEY = re.compile(r": +[\"']?$")


class Cursor(NamedTuple):
    kind: str
    path: tuple[str | int, ...]
    """The path leads to the value being typed, or to the mapping whose key is. Every list index is 0."""
    at_key: bool
    siblings: dict[str, str]
    """These are the keys so far of the innermost mapping with any, and their values where those are scalars."""


@dataclass(slots=True)
class _Level:
    is_list: bool
    key: str | None = None
    seen: dict[str, str] = field(default_factory=dict)

    def finish(self, value: str) -> None:
        if self.key is not None:
            self.seen[self.key], self.key = value, None


def cursor_after(before: str) -> Cursor | None:
    """There is no cursor in a comment, or after something that does not parse. A new list item counts as a key."""
    document = re.split(r"(?m)^---.*\n", before)[-1]
    text = document.rstrip("\"'") + _MARK + ("" if _AFTER_KEY.search(document) else ": ")
    levels: list[_Level] = []
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, Loader=yaml.CSafeLoader):
            if isinstance(event, yaml.CollectionStartEvent):
                levels.append(_Level(isinstance(event, yaml.SequenceStartEvent)))
            elif isinstance(event, yaml.CollectionEndEvent):
                levels.pop()
            if not 0 < len(levels) <= Limit.YAML_DEPTH.value:
                if levels:
                    break
            elif isinstance(event, yaml.CollectionEndEvent | yaml.AliasEvent):
                levels[-1].finish("")
            elif isinstance(event, yaml.ScalarEvent):
                if event.value == _MARK:
                    return _cursor(levels)
                if levels[-1].key is None and not levels[-1].is_list:
                    levels[-1].key = event.value
                else:
                    levels[-1].finish(event.value)
    return None


def _cursor(levels: list[_Level]) -> Cursor:
    path = tuple(0 if level.is_list else level.key or "" for level in levels if level.is_list or level.key is not None)
    siblings = next((level.seen for level in reversed(levels) if level.seen), {})
    return Cursor(levels[0].seen.get("kind", ""), path, levels[-1].key is None, siblings)
