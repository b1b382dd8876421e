"""Variants of an exercise: values drawn from a seed, and put in place of `$names` in its text."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from kschool.course.reading import Fault, Value, suggestion, too_long
from kschool.engine.limits import Limit

_NAME = "[a-z][a-z0-9_]*"
PLACEHOLDER = re.compile(rf"\$(?:\$|({_NAME})(\.{_NAME})?)")
_HARMLESS = re.compile(r"\w[\w ./=-]*")


@dataclass(frozen=True)
class Variant:
    """Seed 0 takes the values in the order in which they are written."""

    seed: int = 0
    values: dict[str, str] = field(default_factory=dict)


def shuffled(count: int, *seed: object) -> list[int]:
    """An order of `count` things that no Python version or platform changes."""
    return sorted(range(count), key=lambda index: hashlib.sha256(repr((*seed, index)).encode()).digest())


def draw(variants: Mapping[str, Value], seed: int) -> Variant:
    """Names that share a list, as in `a, b: [x, y, z]`, are dealt different items of it."""
    values: dict[str, str] = {}
    for heading, listed in variants.items():
        names, items = [name.strip() for name in heading.split(",")], listed.items()
        if not all(re.fullmatch(_NAME, name) for name in names):
            listed.refuse(_("Name a variable with small letters, digits and `_`."))
        if len(items) < len(names):
            listed.refuse(_("There are fewer values than variables."))
        parts = [_parts(item) for item in items]
        if any(part.keys() != parts[0].keys() for part in parts):
            listed.refuse(_("These values must all have the same fields."))
        order = shuffled(len(items), seed, heading) if seed else range(len(items))
        for name, index in zip(names, order, strict=False):
            values |= {name + suffix: text for suffix, text in parts[index].items()}
    return Variant(seed, values)


def _parts(item: Value) -> dict[str, str]:
    parts = {f".{name}": part for name, part in item.data.items()} if isinstance(item.data, dict) else {"": item}
    for part in parts.values():
        if not _HARMLESS.fullmatch(part.text()):
            part.refuse(_("A variable's value may hold only letters, digits, spaces and `-_./=`."))
    return {suffix: part.text() for suffix, part in parts.items()}


def substitute(text: str, values: Mapping[str, str], file: str) -> str:
    room = Limit.FILE_BYTES.value

    def within_room(found: re.Match[str]) -> str:
        nonlocal room
        value = value_of(found)
        room -= len(value)
        if room < 0:
            raise Fault(file, 1, too_long())
        return value

    def value_of(found: re.Match[str]) -> str:
        if not found[1]:
            return "$"
        if found[1] in values:
            return values[found[1]] + (found[2] or "")
        name = found[0][1:]
        if name in values:
            return values[name]
        message = _("Unknown variable `${name}`.").format(name=name) + " " + suggestion(name, values)
        raise Fault(file, text.count("\n", 0, found.start()) + 1, message)

    return PLACEHOLDER.sub(within_room, text) if values else text
