"""An author's YAML as data, changed by edits that keep every other line and comment.

As in the lesson reader, every value is text. Unlike in a manifest, a parent that is left empty stays.
"""

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self

import yaml

from kschool.course.reading import Fault, Value, parse
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.yaml_edit import CannotEdit, Remove, Set, changed
from kschool.yaml_edit.changes import resolved
from kschool.yaml_edit.splicing import end_of, splice
from kschool.yaml_edit.writing import flow

_STAND_IN = "kschool-text-"


class Document:
    """A text that is not YAML raises Fault. An edit gives a new document, or raises CannotEdit."""

    def __init__(self, text: str, file: str = "") -> None:
        self.text = text if text.endswith("\n") else f"{text}\n"
        self.root = parse(self.text, file)
        self.root.entries()
        self.data: dict[str, Any] = _data(self.root)

    def get(self, *path: str | int) -> Any:
        return value_at(self.data, path)

    def set(self, path: Path, value: Any) -> Self:
        """Missing parents are made."""
        if self.get(*path) == value:
            return self
        step = resolved(self.data, Set(path, value))
        assert isinstance(step, Set)
        wanted, blocks = changed(self.data, step), list[str]()
        with suppress(CannotEdit):
            spliced = self._splice(step._replace(value=_written(step.value, blocks)))
            return self._becoming(_with_blocks(spliced, blocks), wanted)
        return self._becoming(self._splice(step._replace(value=_written(step.value))), wanted)

    def append(self, path: Path, value: Any) -> Self:
        items = listed(self.get(*path))
        if not items:
            return self.set(path, [value])
        return self.listing(path).set((*path, len(items)), value)

    def remove(self, path: Path) -> Self:
        if self.get(*path) is None:
            return self
        parent = self.get(*path[:-1])
        if len(parent) == 1 and path[:-1]:
            return self.set(path[:-1], type(parent)())
        return self._becoming(self._splice(Remove(path)), changed(self.data, Remove(path)))

    def rename(self, path: Path, name: str) -> Self:
        parent = self.get(*path[:-1])
        key = self._node(path[:-1]).value[list(parent).index(path[-1])][0]
        renamed = {name if old == path[-1] else old: item for old, item in parent.items()}
        text = self.text[: key.start_mark.index] + flow(name) + self.text[end_of(self.text, key) :]
        return self._becoming(text, changed(self.data, Set(path[:-1], renamed)) if path[:-1] else renamed)

    def swap(self, path: Path, index: int) -> Self:
        """The item at this index changes places with the next."""
        items, text = list(self.get(*path)), self.text
        if not 0 <= index < len(items) - 1:
            return self
        items[index : index + 2] = items[index + 1], items[index]
        nodes = self._node(path).value[index : index + 2]
        (start, end), (later, last) = ((node.start_mark.index, end_of(text, node)) for node in nodes)
        swapped = text[:start] + text[later:last] + text[end:later] + text[start:end] + text[last:]
        with suppress(CannotEdit):
            return self._becoming(swapped, changed(self.data, Set(path, items)))
        return self.set(path, items)

    def listing(self, path: Path) -> Self:
        """A single item may stand for a list of one; here the list is written out."""
        found = self.get(*path)
        return self if found is None or isinstance(found, list) else self.set(path, listed(found))

    def walk(self) -> Iterator[tuple[Path, Value]]:
        """Every value, parents first."""
        waiting: list[tuple[Path, Value]] = [((), self.root)]
        while waiting:
            path, value = waiting.pop()
            yield path, value
            if not isinstance(value.data, str):
                parts = value.data.items() if isinstance(value.data, dict) else enumerate(value.data)
                waiting += reversed([((*path, part), child) for part, child in parts])

    def _node(self, path: Path) -> Any:
        node: Any = yaml.compose(self.text, yaml.CSafeLoader)
        for part in path:
            node = node.value[part] if isinstance(part, int) else next(v for k, v in node.value if k.value == part)
        return node

    def _splice(self, step: Set | Remove) -> str:
        return splice(self.text, self._node(()), step)

    def _becoming(self, text: str, wanted: object) -> Self:
        """The result is read back, so an edit never means more than was asked."""
        with suppress(Fault):
            edited = type(self)(text)
            if edited.data == wanted:
                return edited
        raise CannotEdit


def listed(found: Any) -> list[Any]:
    if isinstance(found, list):
        return found
    return [] if found in (None, "") else [found]


def mapped(found: Any) -> dict[str, Any]:
    return found if isinstance(found, dict) else {}


def _data(value: Value) -> Any:
    if isinstance(value.data, dict):
        return {name: _data(each) for name, each in value.data.items()}
    return value.data if isinstance(value.data, str) else list(map(_data, value.data))


def _written(value: Any, blocks: list[str] | None = None) -> Any:
    """Numbers and truth values lose their quotes. Texts of whole lines move to `blocks`, and leave a stand-in."""
    if isinstance(value, dict):
        return {name: _written(each, blocks) for name, each in value.items()}
    if isinstance(value, list):
        return [_written(each, blocks) for each in value]
    if blocks is not None and value == value.strip() + "\n":
        blocks.append(value)
        return f"{_STAND_IN}{len(blocks) - 1}"
    if re.fullmatch("0|[1-9][0-9]{0,8}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


def _with_blocks(text: str, blocks: list[str]) -> str:
    for index, block in reversed(list(enumerate(blocks))):
        stand_in = f"{_STAND_IN}{index}"
        line = re.search(rf"^([ -]*)([^\n{{\[]*:\s+|){stand_in}( +#.*| *)$", text, re.MULTILINE)
        if line:
            body = textwrap.indent(block, " " * (len(line[1]) + 2 * bool(line[2])))
            text = f"{text[: line.start()]}{line[1]}{line[2]}|{line[3]}\n{body}{text[line.end() + 1 :]}"
        else:
            text = text.replace(stand_in, flow(block))
    return text
