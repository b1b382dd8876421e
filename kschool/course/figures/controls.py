"""The controls of a figure. Each offers a few values, and a position gives the index of one value for each."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from kschool.course.goals.terms import Count
from kschool.course.prose import Prose
from kschool.course.reading import Fields, Value

STEP = "step"
"""A figure that plays steps has one more control, of this name."""
NAME = "[a-z][a-z0-9_]*"
MOST_VALUES = 101
OFF, ON = "off", "on"
_HARMLESS = re.compile(r"""[\w"][\w ./=:,"-]{0,79}""")

Position = tuple[int, ...]
Record = Mapping[str, str]
"""A value's parts go by what follows the control's name: `.field`, or nothing for a plain value."""


@dataclass(frozen=True)
class Control:
    name: str
    kind: str
    """The kind is `pick`, `slide`, `switch` or `step`."""
    records: tuple[Record, ...]
    start: int = 0
    label: Prose | None = None

    @classmethod
    def read(cls, name: str, value: Value) -> Self:
        if not re.fullmatch(NAME, name) or name == STEP:
            value.refuse(_("Name a control with small letters, digits and `_`. The name `step` is taken."))
        if isinstance(value.data, list):
            return cls(name, "pick", _records(value))
        return value.read(lambda fields: cls._from_fields(name, fields))

    @classmethod
    def _from_fields(cls, name: str, fields: Fields) -> Self:
        kind = fields.kind({kind: kind for kind in ("pick", "slide", "switch")})
        label = fields.optional("label", Value.prose, None)
        if kind == "switch":
            return cls(name, kind, ({"": OFF}, {"": ON}), int(fields[kind].one_of((OFF, ON)) == ON), label)
        is_range = kind == "slide" and isinstance(fields[kind].data, str)
        records = _range(fields) if is_range else _records(fields[kind])
        words = [_word(record) for record in records]
        start = fields.optional("start", lambda start: words.index(start.one_of(words)), 0)
        return cls(name, kind, records, start, label)

    @classmethod
    def of_steps(cls, count: int) -> Self:
        return cls(STEP, STEP, tuple({"": str(number)} for number in range(1, count + 1)))

    @property
    def words(self) -> list[str]:
        """A value goes by its text, and a record by its first field."""
        return [_word(record) for record in self.records]

    def index_at(self, written: str) -> int:
        """Anything but one of the control's indexes stands for its start."""
        indexes = {str(index): index for index in range(len(self.records))}
        return indexes.get(written, self.start)

    def matching(self, wanted: Value) -> set[int]:
        """Return the indexes of the values that a caption names, one by one or as a range of numbers."""
        words, found = self.words, set()
        for item in wanted.items():
            if item.text() not in words and re.fullmatch(r"[0-9]+(-[0-9]+|\+)", item.text()):
                count = Count.read(item)
                numbers = (re.match("[0-9]+", word) for word in words)
                found |= {index for index, number in enumerate(numbers) if number and count.admits(int(number[0]))}
            else:
                found.add(words.index(item.one_of(words)))
        return found


def _word(record: Record) -> str:
    return next(iter(record.values()))


def _range(fields: Fields) -> tuple[Record, ...]:
    found = re.fullmatch("([0-9]{1,9})-([0-9]{1,9})", fields["slide"].text())
    if not found:
        fields["slide"].refuse(_("Write a range as `1-100`, or list the values."))
    numbers = range(int(found[1]), int(found[2]) + 1, fields.optional("by", lambda by: by.number(1), 1))
    _check_count(len(numbers), fields["slide"])
    unit = fields.optional("unit", _harmless, "")
    return tuple({"": f"{number}{unit}"} for number in numbers)


def _records(listed: Value) -> tuple[Record, ...]:
    _check_count(len(listed.items()), listed)
    records = tuple(map(_record, listed.items()))
    if any(record.keys() != records[0].keys() for record in records):
        listed.refuse(_("These values must all have the same fields."))
    if len(set(map(_word, records))) < len(records):
        listed.refuse(_("Two of these values are the same."))
    return records


def _record(item: Value) -> Record:
    if isinstance(item.data, dict) and item.data:
        return {f".{name}": _harmless(part) for name, part in item.data.items()}
    return {"": _harmless(item)}


def _harmless(value: Value) -> str:
    if not _HARMLESS.fullmatch(value.text()):
        value.refuse(_('A value holds at most 80 letters, digits, spaces and `-_./=:,"`.'))
    return value.text()


def _check_count(count: int, source: Value) -> None:
    if not 2 <= count <= MOST_VALUES:
        source.refuse(_("A control needs from 2 to {count} values.").format(count=MOST_VALUES))
