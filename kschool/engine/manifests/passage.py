"""The text of one document. Where its fields are is worked out only when somebody asks."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from kschool.engine.caching import cached_property, memoized_property
from kschool.engine.limits import spend
from kschool.engine.problems import Path


@dataclass(slots=True)
class _Place:
    first: int
    last: int
    children: dict[str | int, "_Place"] = field(default_factory=dict)


@dataclass(frozen=True)
class Passage:
    text: str
    first_line: int

    def events(self) -> Iterator[Any]:
        """Return libyaml's events, from the first node on."""
        parser = yaml.CBaseLoader(self.text)
        for _ in ("stream start", "document start"):
            parser.get_event()
        return iter(parser.get_event, None)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def written(self) -> list[int]:
        """These are the indexes of the lines that are neither blank nor comments."""
        return [index for index, line in enumerate(self.lines) if line.strip(" \t")[:1] not in ("", "#")]

    def line_at(self, index: int) -> int:
        """Return the number that a line of this passage has in the whole text."""
        return max(1, self.first_line + min(index, len(self.lines) - 1 - self.text.endswith("\n")))

    def line_with(self, word: str, first: int, last: int) -> int:
        """Return the first of these lines that has the word, or else the first of them all."""
        spend(last - first)
        return next((line for line in range(first, last + 1) if word in self.lines[line - self.first_line]), first)

    def span(self, path: Path) -> tuple[int, int]:
        place = self._root
        for part in path:
            if part not in place.children:
                break
            place = place.children[part]
        return self.line_at(place.first), self.line_at(place.last)

    @memoized_property
    def _root(self) -> _Place:
        """A field's place starts at its key. What an alias brings in is placed at the alias."""
        spend(30 + len(self.text) // 8)
        written = self.written or [0]
        with suppress(yaml.YAMLError, UnicodeEncodeError, StopIteration, RecursionError):
            events = self.events()
            return self._place(next(events), events)
        return _Place(written[0], written[-1])

    def _place(self, event: Any, events: Iterator[Any]) -> _Place:
        place = _Place(event.start_mark.line, event.end_mark.line)
        if not isinstance(event, yaml.CollectionStartEvent):
            if event.end_mark.column == 0 and place.last > place.first:  # A block scalar ends on the next line.
                place.last -= 1
            return place
        for inner in events:
            if type(inner) in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
                break
            child = self._place(inner, events)
            if isinstance(event, yaml.MappingStartEvent):
                key_line, child = child.first, self._place(next(events), events)
                child.first = key_line
                place.children[getattr(inner, "value", "")] = child
            else:
                place.children[len(place.children)] = child
            place.last = child.last
        if event.flow_style:
            place.last = inner.start_mark.line
        return place
