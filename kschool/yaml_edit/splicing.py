"""Makes a change by replacing as few characters as it can, found from the parser's marks."""

import json
from typing import Any, NamedTuple

from yaml import CollectionNode, MappingNode, Node, ScalarNode

from kschool.engine.problems import Path
from kschool.yaml_edit.changes import Remove, Rename, Set
from kschool.yaml_edit.writing import block_entry, flow


class CannotEdit(Exception):
    """The text is broken, or says the thing in a way that a small edit cannot change, such as through an alias."""


class _Entry(NamedTuple):
    part: str | int
    start: int
    """The index of the entry's key, or of its dash."""
    end: int
    value: Node


def splice(text: str, root: Node, change: Set | Remove | Rename) -> str:
    """The text has LF line ends and finishes with one."""
    holder, last = _node_at(text, root, change.path[:-1]), change.path[-1]
    entries = _entries(text, holder)
    entry = _find(entries, last)
    write = json.dumps if text.startswith('"', _entries(text, root)[0].start) else flow
    if isinstance(change, Set):
        if _is_flow(holder):
            if entry:
                return _replaced(text, entry, write(change.value))
            item = write(change.value) if isinstance(last, int) else f"{write(last)}: {write(change.value)}"
            return _add_to_flow(text, holder, entries, item)
        return _set_in_block(text, entry, change.value) if entry else _add_to_block(text, entries, last, change.value)
    if not entry:
        raise CannotEdit
    if isinstance(change, Rename):
        key = holder.value[entries.index(entry)][0]
        return text[: key.start_mark.index] + write(change.key) + text[key.end_mark.index :]
    return _remove_from_flow(text, entries, entry) if _is_flow(holder) else _remove_from_block(text, entry)


def lines_at(text: str, root: Node, path: Path) -> list[str]:
    """Return a block mapping's lines, without their common indentation. Anything else has none."""
    node = _node_at(text, root, path)
    if not isinstance(node, MappingNode) or node.flow_style:
        return []
    start = node.value[0][0].start_mark.index
    first, *rest = text[start : text.index("\n", end_of(text, node))].split("\n")
    margin = len(_before(text, start))
    return [first, *(line[:margin].lstrip() + line[margin:] for line in rest)]


def _node_at(text: str, root: Node, path: Path) -> Node:
    node = root
    for part in path:
        entry = _find(_entries(text, node), part)
        if not entry:
            raise CannotEdit
        node = entry.value
    return node


def _replaced(text: str, entry: _Entry, value: str) -> str:
    return text[: entry.value.start_mark.index] + value + text[entry.end :]


def _add_to_flow(text: str, holder: Node, entries: list[_Entry], item: str) -> str:
    if not entries:
        inside = holder.start_mark.index + 1
        return text[:inside] + item + text[inside:]
    last = entries[-1]
    before = _before(text, last.start)
    gap = " " if before.strip() else f"\n{before}"
    return f"{text[: last.end]},{gap}{item}{text[last.end :]}"


def _remove_from_flow(text: str, entries: list[_Entry], entry: _Entry) -> str:
    index = entries.index(entry)
    if index + 1 < len(entries):
        return text[: entry.start] + text[entries[index + 1].start :]
    return text[: entries[index - 1].end if index else entry.start] + text[entry.end :]


def _set_in_block(text: str, entry: _Entry, value: Any) -> str:
    written = entry.value.start_mark.index < entry.end
    one_word = written and isinstance(entry.value, ScalarNode) and not isinstance(value, dict | list)
    if one_word or (_is_flow(entry.value) and entry.value.value):
        return _replaced(text, entry, flow(value))
    first, *rest = block_entry(entry.part, value)
    line_end = text.index("\n", entry.end)
    below = _indented(rest, len(_before(text, entry.start)))
    return text[: entry.start] + first + text[entry.end : line_end] + below + text[line_end:]


def _add_to_block(text: str, entries: list[_Entry], part: str | int, value: Any) -> str:
    if not entries:
        raise CannotEdit
    line_end = text.index("\n", entries[-1].end)
    lines = _indented(block_entry(part, value), len(_before(text, entries[-1].start)))
    return text[:line_end] + lines + text[line_end:]


def _remove_from_block(text: str, entry: _Entry) -> str:
    before, after = _before(text, entry.start), text[text.index("\n", entry.end) + 1 :]
    if before.strip():  # It shares its line with a dash, which the next key takes over.
        return text[: entry.start] + after.lstrip()
    return text[: entry.start - len(before)] + after


def _entries(text: str, node: Node) -> list[_Entry]:
    if isinstance(node, ScalarNode):
        return []
    if isinstance(node, MappingNode):
        return [_Entry(key.value, key.start_mark.index, end_of(text, value), value) for key, value in node.value]
    entries = []
    for index, item in enumerate(node.value):
        start = item.start_mark.index
        if not _is_flow(node):
            start = text.rfind("-", 0, start)
            while "#" in _before(text, start):
                start = text.rfind("-", 0, start)
        entries.append(_Entry(index, start, end_of(text, item), item))
    return entries


def _find(entries: list[_Entry], part: str | int) -> _Entry | None:
    return next((entry for entry in entries if entry.part == part), None)


def end_of(text: str, node: Node) -> int:
    """The end is just after the last character, whereas a block's own mark lies beyond the comments that follow it."""
    while isinstance(node, CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
    end: int = node.end_mark.index
    while text[end - 1].isspace():
        end -= 1
    return end


def _is_flow(node: Node) -> bool:
    return isinstance(node, CollectionNode) and bool(node.flow_style)


def _before(text: str, index: int) -> str:
    return text[text.rfind("\n", 0, index) + 1 : index]


def _indented(lines: list[str], columns: int) -> str:
    return "".join(f"\n{' ' * columns}{line}" for line in lines)
