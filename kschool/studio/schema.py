"""The fields of each kind of goal, found by watching it read one. So a new kind gets its form with no more code."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from kschool.course.goals import CONDITIONS
from kschool.course.goals.terms import Count
from kschool.course.reading import Fields, Item, Origin, Value


@dataclass
class Slot:
    many: bool = False
    is_count: bool = False
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Watched(Value):
    """It is always there, and notes how it is read."""

    slot: Slot = field(default_factory=Slot)

    def refuse(self, message: str) -> Any:
        return None

    def one_of(self, names: Collection[str]) -> str:
        self.slot.choices = tuple(names)
        return self.slot.choices[0]

    def items(self) -> list[Value]:
        self.slot.many = True
        return [self]


class _Watching(Fields):
    def __init__(self) -> None:
        self.slots: dict[str, Slot] = {}

    def get(self, name: str) -> Value:
        return _Watched(Origin(""), 1, "1", slot=self.slots.setdefault(name, Slot()))

    def optional(self, name: str, reader: Callable[[Value], Item], default: Item) -> Item:
        found = reader(self.get(name))
        self.slots[name].is_count = isinstance(found, Count)
        return found


@cache
def slots_of(condition: str) -> dict[str, Slot]:
    """Its own name comes first."""
    fields = _Watching()
    fields.get(condition)
    CONDITIONS[condition](fields)
    return fields.slots
