"""Puts the values of variables into words and here-documents, as bash does under `set -u`."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kschool.engine.kubectl.codes import Code, error, nearest
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.shell import Quoting, Word
from kschool.engine.limits import spend

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_VARIABLE = rf"\$(?P<name>{NAME.pattern})|\$\{{(?P<braced>{NAME.pattern})\}}"
_IN_WORD = re.compile(rf"""\\(?P<escaped>[\\"$`])|{_VARIABLE}|(?P<unread>\$[({{0-9?$!#@*]|`)""")
_IN_HERE_DOCUMENT = re.compile(rf"\\(?P<escaped>[\\$`])|{_VARIABLE}|(?P<unread>\$\{{)")
_BLANKS = re.compile(r"[ \t\n]+")


class _Piece(NamedTuple):
    text: str
    splits: bool = False
    """It is the value of a variable outside quotes."""


def is_assignment(word: Word) -> bool:
    quoting, start = word.parts[0]
    name, equals, _ = start.partition("=")
    return quoting is Quoting.NONE and bool(equals and NAME.fullmatch(name))


def fields(word: Word, variables: Mapping[str, str]) -> list[str]:
    """A value outside quotes is split at its blanks, so one word may become several, or none."""
    found: list[list[str]] = [[]]
    for text, splits in _pieces(word, variables):
        first, *others = _BLANKS.split(text) if splits else [text]
        if first or not splits:
            found[-1].append(first)
        found += ([each] if each else [] for each in others)
    return ["".join(pieces) for pieces in found if pieces]


def unsplit(word: Word, variables: Mapping[str, str]) -> str:
    """An assignment stays one word."""
    return "".join(piece.text for piece in _pieces(word, variables))


def here_document(text: str, variables: Mapping[str, str]) -> str:
    return _IN_HERE_DOCUMENT.sub(lambda found: _value(found, variables), text)


def _pieces(word: Word, variables: Mapping[str, str]) -> Iterator[_Piece]:
    for quoting, text in word.parts:
        if quoting is Quoting.SINGLE:
            yield _Piece(text)
        elif quoting is Quoting.DOUBLE:
            yield _Piece(_IN_WORD.sub(lambda found: _value(found, variables), text))
        else:
            yield from _unquoted_pieces(text, variables)


def _unquoted_pieces(text: str, variables: Mapping[str, str]) -> Iterator[_Piece]:
    done = 0
    for found in _IN_WORD.finditer(text):
        if found.start() > done:
            yield _Piece(text[done : found.start()])
        yield _Piece(_value(found, variables), splits=True)
        done = found.end()
    if text[done:]:
        yield _Piece(text[done:])


def _value(found: re.Match[str], variables: Mapping[str, str]) -> str:
    if found["escaped"]:
        return found["escaped"]
    if found["unread"]:
        raise Failure("", error(Code.SHELL_SYNTAX, syntax=found[0]))
    name = found["name"] or found["braced"]
    if name not in variables:
        advice = (error(Code.UNSET_VARIABLE, name=name), *nearest(name, variables))
        raise Failure(f"bash: {name}: unbound variable", *advice)
    spend(2 + len(variables[name]))
    return variables[name]
