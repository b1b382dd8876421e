"""Tells a slip of the keyboard from a different word."""

import re
from difflib import SequenceMatcher

_SHORTEST = 3
"""In a shorter word, one letter makes another word."""


def resembles(written: str, meant: str) -> bool:
    """Numbered names, such as `zone-a` and `zone-b` or `node1` and `node2`, differ on purpose."""
    if not written or written == meant:
        return False
    written, meant = written.lower(), meant.lower()
    if written == meant or written.rpartition("/")[2] == meant.rpartition("/")[2]:
        return True
    if _stem(written) == _stem(meant):
        return False
    edits = (each for each in SequenceMatcher(None, written, meant).get_opcodes() if each[0] != "equal")
    letters = sum(max(end - start, meant_end - meant_start) for _kind, start, end, meant_start, meant_end in edits)
    return sorted(written) == sorted(meant) or (letters == 1 and len(meant) >= _SHORTEST)


def _stem(word: str) -> str:
    return re.sub(r"[-_.]?[0-9]+[a-z]?|[-_.][a-z]$", "", word)
