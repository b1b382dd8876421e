"""The fields of each kind of goal, found by watching it read one. So a new kind gets its form with no more code."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from kschool.course.goals import CONDITIONS
from kschool.course.goals.terms import Count
from kschool.course.reading import Fields, Item, Origin, Value


@dataclass
class FieldSpec:
    many: bool = False
    is_count: bool = False
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class _ProbeValue(Value):
    """This value is always there, and notes how it is read."""

    spec: FieldSpec = field(default_factory=FieldSpec)

    def refuse(self, message: str) -> Any:
        return None

    def one_of(self, names: Collection[str]) -> str:
        self.spec.choices = tuple(names)
        return self.spec.choices[0]

    def items(self) -> list[Value]:
        self.spec.many = True
        return [self]


class _ProbeFields(Fields):
    def __init__(self) -> None:
        self.specs: dict[str, FieldSpec] = {}

    def get(self, name: str) -> Value:
        return _ProbeValue(Origin(""), 1, "1", spec=self.specs.setdefault(name, FieldSpec()))

    def optional(self, name: str, reader: Callable[[Value], Item], default: Item) -> Item:
        found = reader(self.get(name))
        self.specs[name].is_count = isinstance(found, Count)
        return found


@cache
def field_specs(condition: str) -> dict[str, FieldSpec]:
    """The field that has the condition's own name comes first."""
    fields = _ProbeFields()
    fields.get(condition)
    CONDITIONS[condition](fields)
    return fields.specs
