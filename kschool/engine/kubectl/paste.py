"""Finds the commands in text that was typed, or copied from a web page with its prompts and output."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.shell import Operator, tokens
from kschool.engine.limits import spend

_SPACES = str.maketrans(
    dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ") | dict.fromkeys("\ufeff\u200b\u200e\u2060", "")
)
_PUNCTUATION = str.maketrans("‘’“”„‐‑−｜", '\'\'"""---|')
_LONG_DASH = re.compile(r"(?<=\s)(?:[–—]{2}|-[–—]|[–—](?=[a-z]{2})(?!o(?:wide|yaml|json|name)))")
_DASH = re.compile("[–—]")
_SURROGATE = re.compile("[\\ud800-\\udfff]")
_STRAIGHT_OR_NOT = re.compile(r"""'[^']*+'|"[^"]*+"|[^'"]+""")
_PROMPT = re.compile(
    r"""(?:\([\w.-]{1,40}\)\ )?
    (?: \[[^\]]{1,100}\]\ ?[#$%]                           # [root@master ~]#
      | [\w.-]{1,64}@[\w.-]{1,64}+[^#$%]{0,100}[#$%]       # user@host:~$
      | PS\ [^>]{1,100}> | [A-Z]:\\[^>]{0,100}>
      | (?:[\w.-]{1,40}[ :])?(?:~[\w/.-]{0,100}\ ?)?(?:[$%❯➜>](?=\s|$)|\$(?=kubectl))
      | (?:[\w.-]{1,40}[ :]~[\w/.-]{0,100}\ ?)\#
    )\s*""",
    re.VERBOSE,
)
_ROOT_PROMPT = re.compile(r"#\s*(?=kubectl\s)")
_KUBECTL = re.compile(r"(?:sudo\s+)?(?:kubectl|k)\s")


class Entry(NamedTuple):
    line: str
    here_document: tuple[str, ...] = ()
    """The last of these lines is the closing word."""

    def __str__(self) -> str:
        return "\n".join((self.line, *self.here_document))


def split(pasted: str) -> list[str]:
    """Return the single commands in the text, each with its here-document."""
    return [str(entry) for entry in entries(pasted)]


def entries(pasted: str) -> list[Entry]:
    """Where some lines have a prompt, the others are taken to be output, unless they call kubectl."""
    spend(len(pasted) // 4)
    lines = re.split(r"\r\n|\r|\n", _SURROGATE.sub("\ufffd", pasted).translate(_SPACES))
    first_here_document = next((at for at, line in enumerate(lines) if "<<" in line), len(lines))
    starts = [line.strip() for line in lines[: first_here_document + 1]]
    spend(5 * len(lines))
    prompt, rest, found = _PROMPT, deque(lines), []
    # `# kubectl ...` is root's prompt, unless it stands among plain commands, where it is one commented out.
    if not any(_KUBECTL.match(line) or _PROMPT.match(line) for line in starts):
        prompt = _ROOT_PROMPT
    prompted = any(prompt.match(line) for line in starts if not line.startswith(">"))
    while rest:
        line = rest.popleft().strip()
        if before := prompt.match(line):
            line = line[before.end() :]
        elif prompted and not _KUBECTL.match(line):
            continue
        if line.startswith("#"):
            continue
        entry = _entry(line, rest)
        if entry.line:
            found.append(entry)
    return found


def _entry(line: str, rest: deque[str]) -> Entry:
    """Take from `rest` the lines that continue this one."""
    while True:
        spend(len(line) // 4)
        line = _STRAIGHT_OR_NOT.sub(_straightened, line)
        if line.endswith("\\") and rest:
            line = line[:-1] + rest.popleft().removeprefix("> ").rstrip()
        elif rest and (_is_open(line) or line.endswith(("|", "&&"))):
            line += "\n" + rest.popleft().rstrip()
        else:
            break
    closing = _closing_word(line)
    if closing is None:
        return Entry(line.strip())
    body = list(takewhile(lambda text: text.removeprefix(">").strip() != closing, _drain(rest)))
    if all(text.startswith(">") for text in body):
        body = [text[2:] for text in body]
    return Entry(line.strip(), (*body, closing))


def _straightened(part: re.Match[str]) -> str:
    """Typographers' quotes and dashes become plain ones, except inside quotes that were plain already."""
    if part[0][0] in "'\"":
        return part[0]
    return _DASH.sub("-", _LONG_DASH.sub("--", part[0].translate(_PUNCTUATION)))


def _drain(rest: deque[str]) -> Iterator[str]:
    while rest:
        yield rest.popleft()


def _is_open(line: str) -> bool:
    """Say whether the line ends inside quotes."""
    try:
        deque(tokens(line), maxlen=0)
    except Failure as failure:
        return bool(failure.message)
    return False


def _closing_word(line: str) -> str | None:
    try:
        pairs = pairwise(tokens(line))
        return next((word for token, word in pairs if isinstance(token, Operator) and token.startswith("<<")), None)
    except Failure:
        return None
