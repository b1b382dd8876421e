"""A comment can mark a line of a figure, with all that is nested under it: `# if NAME`, `# unless NAME` or `# hide`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from kschool.course.figures.controls import NAME, ON

_MARK = re.compile(rf"(?<=\s)# (?:hide|(if|unless) ({NAME})(?:=(\S+))?) *$")


class Mark(NamedTuple):
    word: str
    """The word is `if`, `unless` or `hide`."""
    control: str = ""
    value: str = ""
    """A switch needs no value."""

    @property
    def is_switch(self) -> bool:
        """The reader sees such a line even while it is off, and turns it on there."""
        return self.word == "if" and not self.value

    def holds(self, words: Mapping[str, str]) -> bool:
        return self.word == "hide" or (words[self.control] == (self.value or ON)) == (self.word == "if")


class Line(NamedTuple):
    text: str
    """The text is without its mark."""
    mark: Mark | None = None
    under: tuple[Mark, ...] = ()
    """These marks govern the line: its own, and those of the lines that it is nested in."""

    def holds(self, words: Mapping[str, str]) -> bool:
        return all(mark.holds(words) for mark in self.under)


def marked_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    open_blocks: list[tuple[str, Mark]] = []
    for line in text.split("\n"):
        while open_blocks and not _is_nested(line, open_blocks[-1][0]):
            open_blocks.pop()
        found, mark = _MARK.search(line), None
        if found:
            line, mark = line[: found.start()].rstrip(), Mark(found[1] or "hide", found[2] or "", found[3] or "")
            open_blocks.append((line, mark))
        lines.append(Line(line, mark, tuple(each for _line, each in open_blocks)))
    return lines


def _is_nested(line: str, opener: str) -> bool:
    """The items of a list may stand level with its key."""
    depth, its_depth = (len(each) - len(each.lstrip()) for each in (line, opener))
    is_item, opens_item = (each.lstrip().startswith("- ") for each in (line, opener))
    return not line.strip() or depth > its_depth or (depth == its_depth and is_item and not opens_item)
