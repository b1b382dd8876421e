"""Strict reading of authors' YAML. A value knows its line, and is text until it is asked for as something else."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NoReturn, TypeVar

import yaml
from django.utils.translation import gettext as _

from kschool.course.prose import ANY_LANGUAGE, LANGUAGES, WORK_PER_CHARACTER, Prose
from kschool.engine.limits import Limit, spend
from kschool.engine.manifests.slips import closest

FORMAT = 1
# Pages read lesson files as they go, outside the background process, so reading one has to be quick.
MOST_VALUES, LONGEST_PROSE, READING_UNITS = 20_000, 20_000, 400_000
_WORK_PER_VALUE, _WORK_PER_READ = 12, 30
Item = TypeVar("Item")
_TYPED = {f"tag:yaml.org,2002:{name}" for name in ("bool", "int", "float")}


@dataclass(unsafe_hash=True)
class Fault(Exception):
    """Something that an author has to mend."""

    file: str
    line: int
    message: str
    cheat: str = ""
    """The stock cheat that scores, if that is the fault."""

    def __post_init__(self) -> None:
        super().__init__(self.file, self.line, self.message)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


@dataclass
class Origin:
    file: str
    proses: list[tuple[int, Prose]] = field(default_factory=list)
    """All the prose read from the file so far, with its lines."""


def suggestion(typed: str, known: Iterable[str]) -> str:
    names = sorted(known)
    if close := closest(typed, names):
        return _("Did you mean `{name}`?").format(name=close)
    return _("Choose from: {names}.").format(names=", ".join(names)) if 0 < len(names) <= 30 else ""


@dataclass(frozen=True, slots=True)
class Value:
    origin: Origin
    line: int
    data: "str | list[Value] | dict[str, Value]"
    typed: bool = False
    """A value is typed if YAML would read it as a number or a truth value."""

    def fault(self, message: str) -> Fault:
        return Fault(self.origin.file, self.line, message.strip())

    def refuse(self, message: str) -> NoReturn:
        raise self.fault(message)

    def text(self) -> str:
        return self.data if isinstance(self.data, str) else self.refuse(_("Expected text here."))

    def number(self, least: int = 0, most: int = 100_000_000) -> int:
        if not (re.fullmatch("[0-9]{1,9}", self.text()) and least <= int(self.text()) <= most):
            self.refuse(_("Expected a whole number from {least} to {most}.").format(least=least, most=most))
        return int(self.text())

    def flag(self) -> bool:
        word = self.text().lower()
        return (word if word in ("true", "false") else self.one_of(("true", "false"))) == "true"

    def one_of(self, names: Collection[str]) -> str:
        if self.text() not in names:
            self.refuse(_("`{name}` is not known here.").format(name=self.data) + " " + suggestion(self.text(), names))
        return self.text()

    def items(self) -> "list[Value]":
        """A single item may stand for a list of one."""
        return self.data if isinstance(self.data, list) else [self]

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def entries(self) -> "dict[str, Value]":
        if self.data == "":
            return {}
        return self.data if isinstance(self.data, dict) else self.refuse(_("Expected `name: value` pairs here."))

    def pairs(self) -> dict[str, str]:
        return {name: value.text() for name, value in self.entries().items()}

    def prose(self) -> Prose:
        """Prose is written `{en: ..., zh: ...}`, or as one text for every language."""
        if isinstance(self.data, dict):
            prose = Prose(self.read(_translations))
        else:
            prose = Prose({ANY_LANGUAGE: self.text().strip()})
        if not prose:
            self.refuse(_("This text is empty."))
        spend(WORK_PER_CHARACTER * max(map(len, prose.texts.values())))  # A page will render it.
        return self.noted(prose)

    def noted(self, prose: Prose) -> Prose:
        """Prose that this value stands for, kept for the check of translations."""
        if max(map(len, prose.texts.values())) > LONGEST_PROSE:
            self.refuse(_("A text can have at most {count} characters.").format(count=f"{LONGEST_PROSE:,}"))
        self.origin.proses.append((self.line, prose))
        return prose

    def plain(self) -> Any:
        """The value as JSON, for a part of a manifest."""
        if isinstance(self.data, str):
            return yaml.safe_load(self.data) if self.typed else self.data
        if isinstance(self.data, list):
            return [item.plain() for item in self.data]
        return {name: value.plain() for name, value in self.data.items()}

    def read(self, reader: "Callable[[Fields], Item]") -> Item:
        """`reader` gets the value's fields, and any that it does not ask for is refused."""
        spend(_WORK_PER_READ)
        fields = Fields(self)
        result = reader(fields)
        for name, value in self.entries().items():
            if name not in fields.asked:
                value.refuse(_("Unknown field `{name}`.").format(name=name) + " " + suggestion(name, fields.asked))
        return result


class Fields:
    def __init__(self, value: Value) -> None:
        self.value = value
        self.asked: set[str] = set()

    def get(self, name: str) -> Value | None:
        self.asked.add(name)
        return self.value.entries().get(name)

    def __getitem__(self, name: str) -> Value:
        return self.get(name) or self.lacks([name])

    def optional(self, name: str, reader: Callable[[Value], Item], default: Item) -> Item:
        value = self.get(name)
        return reader(value) if value else default

    def each(self, name: str) -> list[Value]:
        return self.optional(name, Value.items, [])

    def entries(self, name: str) -> dict[str, Value]:
        return self.optional(name, Value.entries, dict[str, Value]())

    def pairs(self, name: str) -> dict[str, str]:
        return self.optional(name, Value.pairs, dict[str, str]())

    def kind(self, readers: Mapping[str, Item]) -> Item:
        """The reader named by the first of its fields that names one."""
        return next((readers[name] for name in self.value.entries() if name in readers), None) or self.lacks(readers)

    def lacks(self, names: Collection[str]) -> NoReturn:
        for name, value in self.value.entries().items():
            if name not in self.asked and closest(name, names):
                value.refuse(_("Unknown field `{name}`.").format(name=name) + " " + suggestion(name, names))
        self.value.refuse(_("Missing field: {names}.").format(names=" | ".join(f"`{name}`" for name in names)))

    def check_format(self) -> None:
        if self["format"].text() != str(FORMAT):
            self["format"].refuse(_("This version of kschool reads `format: {format}`.").format(format=FORMAT))


def _translations(fields: Fields) -> dict[str, str]:
    texts = {name: fields.optional(name, Value.text, "").strip() for name in LANGUAGES}
    return {name: text for name, text in texts.items() if text}


def clean(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def too_long() -> str:
    return _("The file is larger than {size} KiB.").format(size=Limit.FILE_BYTES.value // 1024)


def parse(text: str, file: str) -> Value:
    if len(text.encode(errors="replace")) > Limit.FILE_BYTES.value:
        raise Fault(file, 1, too_long())
    spend(len(text) // 8)
    try:
        _count_values(text, file)
        root = yaml.compose(text, yaml.CSafeLoader)
    except (yaml.YAMLError, RecursionError, UnicodeError) as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", None) or error
        rest = "".join(text.splitlines()[mark.line : mark.line + 1]) if mark else ""
        if rest:
            cause = f"{cause}, {rest[:60]!r}"  # The repr shows a tab or a no-break space for what it is.
        raise Fault(file, mark.line + 1 if mark else 1, _("Not valid YAML: {cause}.").format(cause=cause)) from None
    if root is None:
        raise Fault(file, 1, _("The file is empty."))
    return _convert(root, Origin(file), root.start_mark.line + 1, set(), 0)


def _count_values(text: str, file: str) -> None:
    """The values are counted before any is built."""
    values = (event for event in yaml.parse(text, yaml.CSafeLoader) if isinstance(event, yaml.NodeEvent))
    for count, event in enumerate(values, 1):
        spend(_WORK_PER_VALUE)
        if count > MOST_VALUES:
            message = _("A file can hold at most {count} names and values.").format(count=f"{MOST_VALUES:,}")
            raise Fault(file, event.start_mark.line + 1 if event.start_mark else 1, message)


def _convert(node: yaml.Node, origin: Origin, line: int, seen: set[int], depth: int) -> Value:
    if id(node) in seen or depth > Limit.YAML_DEPTH.value:
        raise Fault(origin.file, line, _("Lesson files take no YAML aliases, and no nesting this deep."))
    seen.add(id(node))
    if isinstance(node, yaml.ScalarNode):
        typed = node.tag in _TYPED and re.fullmatch(r"true|false|-?[0-9]{1,18}(\.[0-9]+)?", node.value) is not None
        return Value(origin, line, node.value, typed)
    if isinstance(node, yaml.SequenceNode):
        items = [_convert(item, origin, item.start_mark.line + 1, seen, depth + 1) for item in node.value]
        return Value(origin, line, items)
    entries = {}
    for key_node, item in node.value:
        key = _convert(key_node, origin, key_node.start_mark.line + 1, seen, depth + 1)
        if key.text() in entries:
            key.refuse(_("`{name}` is given twice.").format(name=key.data))
        entries[key.text()] = _convert(item, origin, key.line, seen, depth + 1)
    return Value(origin, line, entries)
