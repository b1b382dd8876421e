"""The little shell syntax that the terminal reads: words, quotes, pipes, redirections and here-documents."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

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


class Operator(str):
    """Unlike a quoted word with the same characters, it has a meaning."""


@dataclass(slots=True)
class Stage:
    """One program in a pipeline."""

    words: list[str] = field(default_factory=list)
    redirections: dict[str, str] = field(default_factory=dict)
    """Each operator with the word after it."""


@dataclass(slots=True)
class Pipeline:
    after: str = ";"
    """The operator that joins it to the pipeline before."""
    stages: list[Stage] = field(default_factory=lambda: [Stage()])


def tokens(line: str) -> Iterator[str]:
    """Words without their quotes, and operators, up to any comment. Nothing is expanded."""
    pieces: list[str] = []
    for token in _TOKEN.finditer(line):
        spend(2)
        kind = token.lastgroup or ""
        if kind == "unclosed":
            raise Failure(f"bash: unexpected EOF while looking for matching `{token[0]}'", error(Code.UNCLOSED_QUOTE))
        if kind == "substitution":
            raise Failure("", error(Code.SHELL_SYNTAX, syntax=token[0]))
        if kind in ("space", "operator"):
            if pieces:
                yield "".join(pieces)
            pieces = []
            if kind == "operator":
                yield Operator(token[0])
        elif not pieces and token[0].startswith("#"):
            return
        else:
            pieces.append(_ESCAPE_IN_QUOTES.sub(r"\1", token[kind]) if kind == "double" else token[kind])
    if pieces:
        yield "".join(pieces)


def parse(line: str) -> list[Pipeline]:
    pipelines, stream = [Pipeline()], tokens(line)
    for token in stream:
        stage = pipelines[-1].stages[-1]
        if not isinstance(token, Operator):
            stage.words.append(token)
        elif token == "&":
            raise Failure("", error(Code.SHELL_SYNTAX, syntax="&"))
        elif token == "2>&1":
            stage.redirections[token] = ""
        elif token not in ("|", ";", "&&", "||"):
            target = next(stream, Operator("newline"))
            if isinstance(target, Operator):
                raise _unexpected(target)
            stage.redirections[token.rstrip("-")] = target
        elif not stage.words:
            raise _unexpected(token)
        elif token == "|":
            pipelines[-1].stages.append(Stage())
        else:
            pipelines.append(Pipeline(token))
    if pipelines[-1] == Pipeline():
        pipelines.pop()
    elif not pipelines[-1].stages[-1].words:
        raise _unexpected("newline")
    return pipelines


def _unexpected(token: str) -> Failure:
    return Failure(f"bash: syntax error near unexpected token `{token}'")
