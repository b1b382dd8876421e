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
class Command:
    """A command is one program in a pipeline."""

    words: list[str] = field(default_factory=list)
    redirections: dict[str, str] = field(default_factory=dict)
    """This maps each operator to the word after it."""


@dataclass(slots=True)
class Pipeline:
    after: str = ";"
    """This operator joins it to the pipeline before."""
    commands: list[Command] = field(default_factory=lambda: [Command()])


def tokens(line: str) -> Iterator[str]:
    """Yield the words, without their quotes, and the operators, up to any comment. Nothing is expanded."""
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
        command = pipelines[-1].commands[-1]
        if not isinstance(token, Operator):
            command.words.append(token)
        elif token == "&":
            raise Failure("", error(Code.SHELL_SYNTAX, syntax="&"))
        elif token == "2>&1":
            command.redirections[token] = ""
        elif token not in ("|", ";", "&&", "||"):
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
