"""The little shell syntax that the terminal reads: words, quotes, aliases, pipes, redirections and here-documents."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple, Self

from kschool.engine.kubectl.codes import Code, error
from kschool.engine.kubectl.failure import Failure
from kschool.engine.limits import spend

PLACEHOLDER = re.compile(r"<\w[\w .:/-]{0,60}(?<! )>")
_TOKEN = re.compile(
    rf"""(?P<space>\s+)
    |(?P<placeholder>(?-x:{PLACEHOLDER.pattern}))
    |(?P<comparison>(?<=\w)[<>]=?[0-9]++(?![\w.-]))  # `-l size>3` is never meant to write a file called 3.
    |(?P<operator>(?<!\S)2>&1|(?<!\S)2>|&&|\|\||>>|<<-?|[|;<>&])
    |'(?P<single>[^']*+)'
    |"(?P<double>(?:[^"\\]|\\.)*+)"
    |\\(?P<escaped>.?)
    |(?P<substitution>\$\(|`)
    |(?P<unclosed>['"])
    |(?P<plain>[^\s'"\\|;<>&`$]+|\$)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE_IN_QUOTES = re.compile(r'\\([\\"$`])')
_SEPARATORS = ("|", ";", "&&", "||")
_DEEPEST_ALIAS = 32


class Quoting(Enum):
    NONE = auto()
    DOUBLE = auto()
    SINGLE = auto()
    """A character after a backslash counts as one in single quotes."""


_QUOTING = {"double": Quoting.DOUBLE, "single": Quoting.SINGLE, "escaped": Quoting.SINGLE}


class Part(NamedTuple):
    quoting: Quoting
    text: str


class Word(str):
    """A word is its text without quotes, and with nothing expanded. Its parts keep what expansion needs."""

    parts: tuple[Part, ...]

    @classmethod
    def of(cls, parts: list[Part]) -> Self:
        joined = []
        for quoting, run in groupby(parts, key=lambda part: part.quoting):
            texts = [part.text for part in run]
            joined += [Part(quoting, text) for text in (["".join(texts)] if quoting is Quoting.NONE else texts)]
        word = cls("".join(map(_unescaped, joined)))
        word.parts = tuple(joined)
        return word

    @property
    def is_quoted(self) -> bool:
        return any(part.quoting is not Quoting.NONE for part in self.parts)


def _unescaped(part: Part) -> str:
    return _ESCAPE_IN_QUOTES.sub(r"\1", part.text) if part.quoting is Quoting.DOUBLE else part.text


class Operator(str):
    """Unlike a quoted word with the same characters, it has a meaning."""


@dataclass(slots=True)
class Command:
    """A command is one program in a pipeline."""

    words: list[Word] = field(default_factory=list)
    redirections: dict[str, Word] = field(default_factory=dict)
    """This maps each operator to the word after it."""


@dataclass(slots=True)
class Pipeline:
    after: str = ";"
    """This operator joins it to the pipeline before."""
    commands: list[Command] = field(default_factory=lambda: [Command()])


def tokens(line: str) -> Iterator[Word | Operator]:
    """Yield the words, without their quotes, and the operators, up to any comment. Nothing is expanded."""
    pieces: list[Part] = []
    for token in _TOKEN.finditer(line):
        spend(2)
        kind = token.lastgroup or ""
        if kind == "unclosed":
            raise Failure(f"bash: unexpected EOF while looking for matching `{token[0]}'", error(Code.UNCLOSED_QUOTE))
        if kind == "substitution":
            raise Failure("", error(Code.SHELL_SYNTAX, syntax=token[0]))
        if kind in ("space", "operator"):
            if pieces:
                yield Word.of(pieces)
            pieces = []
            if kind == "operator":
                yield Operator(token[0])
        elif not pieces and token[0].startswith("#"):
            return
        else:
            pieces.append(Part(_QUOTING.get(kind, Quoting.NONE), token[kind]))
    if pieces:
        yield Word.of(pieces)


def _with_aliases(line: str, aliases: Mapping[str, str], within: tuple[str, ...] = ()) -> Iterator[Word | Operator]:
    """An alias stands for a command's first word, or for the word after an alias that ends in a space.

    It is not expanded again `within` itself.
    """
    spend(len(line) // 4)
    may_be_alias = True
    for token in tokens(line):
        is_alias = may_be_alias and isinstance(token, Word) and not token.is_quoted and token in aliases
        if is_alias and token not in within and len(within) < _DEEPEST_ALIAS:
            yield from _with_aliases(aliases[token], aliases, (*within, token))
            may_be_alias = aliases[token].endswith((" ", "\t", *_SEPARATORS))
        else:
            yield token
            may_be_alias = isinstance(token, Operator) and token in _SEPARATORS


def parse(line: str, aliases: Mapping[str, str]) -> list[Pipeline]:
    pipelines, stream = [Pipeline()], _with_aliases(line, aliases)
    for token in stream:
        command = pipelines[-1].commands[-1]
        if not isinstance(token, Operator):
            command.words.append(token)
        elif token == "&":
            raise Failure("", error(Code.SHELL_SYNTAX, syntax="&"))
        elif token == "2>&1":
            command.redirections[token] = Word.of([])
        elif token not in _SEPARATORS:
            target = next(stream, Operator("newline"))
            if isinstance(target, Operator):
                raise _unexpected(target)
            command.redirections[token.rstrip("-")] = target
        elif not command.words:
            raise _unexpected(token)
        elif token == "|":
            pipelines[-1].commands.append(Command())
        else:
            pipelines.append(Pipeline(token))
    if pipelines[-1] == Pipeline():
        pipelines.pop()
    elif not pipelines[-1].commands[-1].words:
        raise _unexpected("newline")
    return pipelines


def _unexpected(token: str) -> Failure:
    return Failure(f"bash: syntax error near unexpected token `{token}'")
