"""Command-line flags, read as kubectl reads them."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from kschool.engine.kubectl.codes import nearest
from kschool.engine.kubectl.durations import parse_duration
from kschool.engine.kubectl.failure import Failure
from kschool.engine.manifests.go import quoted
from kschool.engine.manifests.selectors import integer
from kschool.engine.problems import Problem

_TRUE, _FALSE = ("1", "t", "T", "true", "TRUE", "True"), ("0", "f", "F", "false", "FALSE", "False")


class Flag(NamedTuple):
    name: str
    short: str = ""
    bare: str | None = None
    """The flag means this when it has no value. If None, it takes the next word."""
    check: Callable[[str], object] = str
    """The check raises ValueError for a value of the wrong type."""

    @property
    def spellings(self) -> tuple[str, ...]:
        return (f"-{self.short}", f"--{self.name}") if self.short else (f"--{self.name}",)


class UnknownFlag(Failure):
    def __init__(self, message: str, written: str, *problems: Problem) -> None:
        super().__init__(message, *problems)
        self.written = written


def _boolean(text: str) -> bool:
    if text not in _TRUE + _FALSE:
        raise ValueError(f"strconv.ParseBool: parsing {quoted(text)}: invalid syntax")
    return text in _TRUE


def _integer(text: str) -> int:
    value = integer(text)
    if value is None:
        raise ValueError(f"strconv.ParseInt: parsing {quoted(text)}: invalid syntax")
    return value


def _small_integer(text: str) -> int:
    value = _integer(text)
    if not -(2**31) <= value < 2**31:
        raise ValueError(f"strconv.ParseInt: parsing {quoted(text)}: value out of range")
    return value


def switch(name: str, short: str = "") -> Flag:
    return Flag(name, short, "true", _boolean)


def number(name: str, short: str = "") -> Flag:
    return Flag(name, short, check=_integer)


def int32(name: str, short: str = "") -> Flag:
    return Flag(name, short, check=_small_integer)


def duration(name: str) -> Flag:
    return Flag(name, check=parse_duration)


ALL = switch("all")
ALL_NAMESPACES = switch("all-namespaces", "A")
SELECTOR = Flag("selector", "l")
FIELD_SELECTOR = Flag("field-selector")
OVERWRITE = switch("overwrite")
FORCE = switch("force")
TIMEOUT = duration("timeout")
DRY_RUN = Flag("dry-run", bare="unchanged")
FILES = (Flag("filename", "f"), switch("recursive", "R"))
OUTPUT = (Flag("output", "o"), Flag("template"), switch("show-managed-fields"))
WRITING = (DRY_RUN, Flag("field-manager"), *OUTPUT)
RECORD = switch("record")
MARKING = (ALL, ALL_NAMESPACES, SELECTOR, FIELD_SELECTOR, OVERWRITE, switch("list"), RECORD, *FILES, *WRITING)
"""`label` and `annotate` share these flags."""
VALIDATE = Flag("validate", bare="strict")


@dataclass(slots=True)
class Flags:
    """These are the flags that were given, each with all its values."""

    given: dict[str, list[str]] = field(default_factory=dict)
    after_dashes: list[str] = field(default_factory=list)
    """These arguments followed `--`."""

    def __contains__(self, name: str) -> bool:
        return name in self.given

    def text(self, name: str, default: str = "") -> str:
        return self.given.get(name, [default])[-1]

    def on(self, name: str, default: bool = False) -> bool:
        return _boolean(self.text(name, str(default)))

    def number(self, name: str, default: int = 0) -> int:
        return _integer(self.text(name, str(default)))

    def seconds(self, name: str, default: str = "0") -> int:
        return math.ceil(parse_duration(self.text(name, default)))

    def each(self, name: str) -> list[str]:
        return self.given.get(name, [])

    def listed(self, name: str) -> list[str]:
        """Return the values of a flag that may be repeated, or hold a list with commas."""
        return [part for value in self.each(name) for part in value.split(",") if part]

    def require(self, *names: str) -> None:
        if missing := [f'"{name}"' for name in names if name not in self]:
            raise Failure(f"error: required flag(s) {', '.join(missing)} not set")


def parse(words: Iterable[str], known: Iterable[Flag]) -> tuple[list[str], Flags]:
    """Separate the arguments from the flags, which may come in any order. A Failure's message has no prefix."""
    by_name = {flag.name: flag for flag in known}
    by_letter = {flag.short: flag for flag in by_name.values()}
    args: list[str] = []
    flags, rest = Flags(), deque(words)

    def take(flag: Flag, value: str | None, written: str) -> None:
        value = flag.bare if value is None else value
        if value is None and not rest:
            raise Failure(f"flag needs an argument: {written}")
        value = rest.popleft() if value is None else value
        try:
            flag.check(value)
        except ValueError as fault:
            names = ", ".join(flag.spellings)
            raise Failure(f'invalid argument {quoted(value)} for "{names}" flag: {fault}') from None
        flags.given.setdefault(flag.name, []).append(value)

    while rest:
        word = rest.popleft()
        if word == "--":
            flags.after_dashes = list(rest)
            return args + flags.after_dashes, flags
        if word.startswith("--"):
            name, equals, value = word[2:].partition("=")
            if name.startswith("-") or not name:
                raise Failure(f"bad flag syntax: {word}")
            flag = by_name.get(name.replace("_", "-"))
            if flag is None:
                meant = nearest(f"--{name}", (f"--{each}" for each in by_name))
                raise UnknownFlag(f"unknown flag: --{name}", f"--{name}", *meant)
            take(flag, value if equals else None, word)
        elif word.startswith("-") and word != "-":
            for at, letter in enumerate(word[1:], 1):
                flag = by_letter.get(letter)
                if flag is None:
                    meant = nearest(word, (f"--{each}" for each in by_name))
                    written = f"-{word[at:]}"
                    raise UnknownFlag(f"unknown shorthand flag: '{letter}' in {written}", written, *meant)
                if word[at + 1 : at + 2] == "=" or flag.bare is None:
                    attached = word[at + 1 :]
                    take(flag, attached.removeprefix("=") if attached else None, f"'{letter}' in -{letter}")
                    break
                take(flag, None, word)
        else:
            args.append(word)
    return args, flags
