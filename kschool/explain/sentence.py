"""Translated text with code in it. Only a template can say what is code, so a student's text cannot forge it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec import Struct

_MARKS = re.compile(r"`([^`]+)`|\{(\w+)\}")
_SPACED_CHINESE = re.compile("[\u4e00-\u9fff] [\u4e00-\u9fff]")
LONGEST_LIST = 4


class Part(Struct, frozen=True, gc=False):
    text: str
    code: bool = False


class Sentence(Struct, frozen=True):
    parts: tuple[Part, ...] = ()

    def __str__(self) -> str:
        return "".join(part.text for part in self.parts)

    def __bool__(self) -> bool:
        return bool(self.parts)


Value = str | int | Sentence


def say(template: str, /, **values: Value) -> Sentence:
    """Fill in the `{names}` of a translated template. A string is shown as code, and so is text in backticks."""
    parts: list[Part] = []
    for piece in _pieces(template):
        parts += _parts(values[piece]) if isinstance(piece, str) else (piece,)
    return Sentence(tuple(parts) if template.isascii() else _closed_up(parts))


def _closed_up(parts: list[Part]) -> tuple[Part, ...]:
    """A Chinese template spaces off a name, but the words that fill it in may be Chinese too."""
    for index in range(1, len(parts)):
        before, after = parts[index - 1], parts[index]
        if not (before.code or after.code) and _SPACED_CHINESE.search(before.text[-2:] + after.text[:2]):
            parts[index - 1 : index + 1] = Part(before.text.rstrip()), Part(after.text.lstrip())
    return tuple(parts)


@cache
def _pieces(template: str) -> tuple[Part | str, ...]:
    """Split a template into its fixed parts and, between them, the names to fill in. No user writes a template."""
    pieces: list[Part | str] = []
    end = 0
    for mark in _MARKS.finditer(template):
        pieces += (Part(template[end : mark.start()]), mark[2] or Part(mark[1], code=True))
        end = mark.end()
    pieces.append(Part(template[end:]))
    return tuple(piece for piece in pieces if piece != Part(""))


def without_backticks(text: object) -> str:
    """Return the text for a place that cannot show code, such as a tooltip, a heading in a file or a plain message."""
    return str(text).replace("`", "")


def joined(values: Iterable[Value], separator: str) -> Sentence:
    return Sentence(tuple(part for value in values for part in (Part(separator), *_parts(value)))[1:])


def paragraph(*sentences: Sentence) -> Sentence:
    """The sentences follow one another, spaced as the language wants."""
    first, *rest = [sentence for sentence in sentences if sentence] or [Sentence()]
    return say(pgettext("two sentences", "{first} {second}"), first=first, second=paragraph(*rest)) if rest else first


def listed(values: Sequence[Value], *, either: bool = False) -> Sentence:
    """A short list reads `a`, `b` and `c`, and a long one ends with a count."""
    comma = pgettext("in a list", ", ")
    if len(values) > LONGEST_LIST:
        shown = LONGEST_LIST - 1
        return say(_("{some} and {count} more"), some=joined(values[:shown], comma), count=len(values) - shown)
    if len(values) < 2:
        return joined(values, comma)
    template = _("{some} or {last}") if either else _("{some} and {last}")
    return say(template, some=joined(values[:-1], comma), last=values[-1])


def _parts(value: Value) -> tuple[Part, ...]:
    if isinstance(value, Sentence):
        return value.parts
    if isinstance(value, str):
        return (Part(value or '""', code=True),)
    return (Part(str(value)),)
