"""Tells a slip of the keyboard from a different word."""

import re
from difflib import SequenceMatcher

_SIMILAR = 0.8


def resembles(written: str, meant: str) -> bool:
    """Numbered names, such as `zone-a` and `zone-b` or `node1` and `node2`, differ on purpose."""
    if not written or written == meant:
        return False
    written, meant = written.lower(), meant.lower()
    if written == meant or written.rpartition("/")[2] == meant.rpartition("/")[2]:
        return True
    if _stem(written) == _stem(meant):
        return False
    return sorted(written) == sorted(meant) or SequenceMatcher(None, written, meant).ratio() >= _SIMILAR


def _stem(word: str) -> str:
    return re.sub(r"[-_.]?[0-9]+[a-z]?|[-_.][a-z]$", "", word)
