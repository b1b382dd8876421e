"""The lines that an edit changes, with a little of what surrounds them."""

from difflib import SequenceMatcher
from itertools import takewhile

from kschool.explain.model import DiffLine

CONTEXT = 2


def diff(old: str, new: str) -> tuple[DiffLine, ...]:
    before, after = old.splitlines(), new.splitlines()
    # Matching costs more than the square of a repetitive file's length, so the ends that agree are cut off first.
    head = max(_agreeing(before, after) - CONTEXT, 0)
    tail = max(_agreeing(before[head:][::-1], after[head:][::-1]) - 2 * CONTEXT, 0)
    before, after = before[head : len(before) - tail], after[head : len(after) - tail]
    lines: list[DiffLine] = []
    for group in SequenceMatcher(None, before, after).get_grouped_opcodes(CONTEXT):
        lines.append(DiffLine("…", ""))
        for kind, start, end, new_start, new_end in group:
            lines += (DiffLine(" " if kind == "equal" else "-", line) for line in before[start:end])
            if kind != "equal":
                lines += (DiffLine("+", line) for line in after[new_start:new_end])
    return tuple(lines[1:])


def _agreeing(first: list[str], second: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, first, second)))
