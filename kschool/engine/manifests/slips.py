"""Recognise slips of the keyboard and the clipboard, so that a problem names its cause and not its symptom."""

import difflib
import re
from collections.abc import Iterable

from kschool.engine.limits import spend

from .codes import Text

_CHARACTERS = {
    Text.ODD_SPACE: re.compile("[\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff]"),
    Text.FULL_WIDTH_COLON: re.compile("："),
    Text.CURLY_QUOTES: re.compile("[“”‘’]"),
    Text.FULL_WIDTH_PUNCTUATION: re.compile("[，－–—［］【】｛｝＃]"),
}
_PASTED = {
    Text.COMMAND: re.compile(r"(\S{0,60} ?\S{0,60}[$#%>] )?(sudo )?(kubectl|k|helm|minikube|cat) [^:]|EOF$"),
    Text.CODE_FENCE: re.compile("```"),
    Text.ELLIPSIS: re.compile(r"(\.\.\.+|…+)$"),
}
_RUN_TOGETHER = {
    Text.NO_SPACE_AFTER_DASH: re.compile(r"-[A-Za-z]"),
    Text.NO_SPACE_AFTER_COLON: re.compile(r"(- )?[\w./-]+:[^\s:]"),
    Text.EQUALS_SIGN: re.compile(r"(- )?[\w./-]+ ?="),
}


def odd_character(text: str) -> Text | None:
    """Find a character that looks like YAML's punctuation or spacing, and is not."""
    return next((code for code, pattern in _CHARACTERS.items() if pattern.search(text)), None)


def pasted(line: str) -> Text | None:
    """Find something that came along from a terminal or a web page."""
    return next((code for code, pattern in _PASTED.items() if pattern.match(line.strip())), None)


def slip(line: str) -> Text | None:
    """Say why text that was meant as a `key: value` or a list item was not read as one."""
    run_together = (code for code, pattern in _RUN_TOGETHER.items() if pattern.match(line.strip()))
    return pasted(line) or odd_character(line) or next(run_together, None)


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str:
    """Return the choice that was probably meant, or "". Case is ignored."""
    by_lower = {choice.lower(): choice for choice in choices}
    spend(20 * len(by_lower))
    matches = difflib.get_close_matches(word[:100].lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else ""
