"""The fields of every kind, and of the scheduler's configuration: their names, types, enums and merge keys."""

import json
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, Literal

from kschool.engine.problems import Path

Json = dict[str, Any]
FieldShape = Literal["single", "list", "map"]

_SHAPES: dict[str, FieldShape] = {"": "single", "[": "list", "map[string": "map"}


@dataclass(slots=True)
class Field:
    name: str
    type: str
    """The type is as Go writes it, such as `int32`, `[]Container` or `map[string]Quantity`. `object` is any mapping."""
    required: bool = False
    always: bool = False
    """A stored object has this field even when it is empty."""
    enum: tuple[str, ...] = ()
    merge_key: str = ""
    strategy: str = ""
    """Its strategic merge patch strategy is `merge`, `retainKeys`, both with a comma, `replace`, or nothing."""
    element: str = field(init=False)
    """The element is the type without its `[]` or `map[string]`: a key of TYPES, or a scalar."""
    shape: FieldShape = field(init=False)

    def __post_init__(self) -> None:
        prefix, _, self.element = self.type.rpartition("]")
        self.shape = _SHAPES[prefix]
        self.enum = tuple(self.enum)


TYPES: dict[str, dict[str, Field]] = {
    type_name: {name: Field(name, **details) for name, details in fields.items()}
    for file in ("schema.json", "scheduler_schema.json")
    for type_name, fields in json.loads(files(__package__).joinpath(file).read_bytes()).items()
}
"""This maps each structure to its fields. A kind is the structure of the same name."""


def field_at(type_name: str, path: Path) -> Field | None:
    """Return the field that a path of names leads to. List indexes may be left out."""
    found = None
    for part in path:
        if isinstance(part, str):
            found = TYPES.get(type_name, {}).get(part)
            if found is None:
                return None
            type_name = found.element
    return found
