"""Strict decoding: every field is one that its structure has, and holds a value of the right type."""

import json
import re
from enum import StrEnum
from typing import Any

from kschool.engine.limits import spend
from kschool.engine.problems import Path, Problem

from . import quantity
from .codes import Shape, Text
from .go import json_type, quoted
from .misplaced import explain_unknown
from .refusals import RequestStage
from .schema import TYPES, Field, Json
from .slips import closest, odd_character, slip

_MOST_PROBLEMS = 100
_INTEGER_BITS = {"int32": 31, "int64": 63, "IntOrString": 31}
_GO_TYPES = {"boolean": "bool", "IntOrString": "int32", "Time": "string", "byte": "[]uint8", "object": "map"}
_AS_IT_IS = {
    ("string", str), ("IntOrString", str), ("boolean", bool), ("object", dict), ("float32", int), ("float32", float)
}  # fmt: skip
"""A field of each type takes any value of this Python type."""
_TIME = re.compile(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?(Z|[+-]\d\d:\d\d)")
_BASE64 = re.compile(r"([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_HUMAN_QUANTITY = re.compile(r"([0-9.]{1,20}) ?(?:([kmgt])i?b?|(?:v?cpu|core)s?|c)", re.IGNORECASE)


class Decoder:
    """A decoder collects the problems of one object. A lenient one deletes unknown fields, and warns of them."""

    def __init__(self, kind: str, *, lenient: bool = False) -> None:
        self.problems: list[Problem] = []
        self._kind, self._lenient, self._refusals = kind, lenient, 0

    @property
    def ok(self) -> bool:
        return not self._refusals

    def structure(self, value: Json, owner: str, path: Path) -> None:
        fields, unknown = TYPES[owner], []
        for name, child in value.items():
            field = fields.get(name)
            if field is None:
                unknown.append(name)
            elif child is None or (field.type == "string" and type(child) is str):
                continue
            elif field.shape == "single":
                self._element(child, field, owner, (*path, name))
            elif type(child) is (list if field.shape == "list" else dict):
                text = field.element == "string"
                for key, item in child.items() if isinstance(child, dict) else enumerate(child):
                    if item is None:
                        self._no_value(name, (*path, name, key))
                    elif not (text and type(item) is str):
                        self._element(item, field, owner, (*path, name, key))
            else:
                self._mismatch(child, field, owner, (*path, name), whole=True)
        for name in sorted(unknown):
            self._unknown(value, name, owner, path)

    def _element(self, value: Any, field: Field, owner: str, path: Path) -> None:
        element, found = field.element, type(value)
        if found is dict and element in TYPES:
            self.structure(value, element, path)
        elif element == "Quantity":
            self._quantity(value, path)
        elif found is int and element in _INTEGER_BITS:
            bound = 1 << _INTEGER_BITS[element]
            if not -bound <= value < bound:
                self._mismatch(value, field, owner, path)
        elif found is str and element == "Time":
            if not _TIME.fullmatch(value):
                self._refuse(Shape.EXPECTED_TIME, path, f'parsing time "{value}" as "2006-01-02T15:04:05Z07:00"', value)
        elif found is str and element == "byte":
            if not _BASE64.fullmatch(value.replace("\n", "")):
                self._refuse(Shape.EXPECTED_BASE64, path, "illegal base64 data", value)
        elif (element, found) not in _AS_IT_IS:
            self._mismatch(value, field, owner, path)

    def _no_value(self, name: str, path: Path) -> None:
        if name in ("nodeSelector", "matchLabels", "requests"):
            spend(50)
            self.problems.append(Problem(Shape.NO_VALUE, {"field": path[-1]}, "warning", path))

    def _quantity(self, value: Any, path: Path) -> None:
        try:
            size = quantity.parse(value if type(value) in (str, int, float) else "")
        except ValueError as error:
            if meant := _HUMAN_QUANTITY.fullmatch(str(value)):
                suggestion = meant[1] + _unit_for(path[-1], meant[2])
                self._refuse(Shape.MISSPELT_QUANTITY, path, str(error), value, suggestion=suggestion)
            else:
                self._refuse(odd_character(str(value)) or Shape.BAD_QUANTITY, path, str(error), value)
            return
        if path[-1] == "memory" and str(value).endswith("m") and 0 < size < 1000 and "Ratio" not in str(path[-2]):
            self.problems.append(
                Problem(Shape.MILLIBYTES, {"value": value, "meant": f"{value[:-1]}Mi"}, "warning", path)
            )

    def _mismatch(self, value: Any, field: Field, owner: str, path: Path, *, whole: bool = False) -> None:
        """`whole` says that the list or map itself is wrong, not one of its elements."""
        wanted = f"v1.{field.element}" if field.element in TYPES else _GO_TYPES.get(field.element, field.element)
        found = json_type(value)
        if found == "number" and field.element in _INTEGER_BITS and not whole:
            found = f"number {value}"
        if whole:
            wanted = "v1.ResourceList" if field.element == "Quantity" else field.type.replace(field.element, wanted)
        names = path if whole or field.shape == "single" else path[:-1]
        dotted = ".".join(part for part in names if isinstance(part, str))
        message = f"json: cannot unmarshal {found} into Go struct field {owner}.{dotted} of type {wanted}"
        example = next((name for name, inner in TYPES.get(field.element, {}).items() if inner.required), "")
        example = example or next(iter(TYPES.get(field.element, ())), "")
        code = _expected(value, field, path, whole)
        shown = next(iter(value)) if isinstance(code, Text) and isinstance(value, dict) else value
        self._refuse(
            code, path, message, shown, field=field.name, example=example, found=json_type(value), wanted=wanted
        )

    def _refuse(self, code: StrEnum, path: Path, message: str, value: Any, **facts: str) -> None:
        spend(50)
        self._refusals += 1
        if self._refusals <= _MOST_PROBLEMS:
            stage = RequestStage.CLIENT_DECODING if path[0] == "metadata" else RequestStage.DECODING
            shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            self.problems.append(stage.problem(code, path, message, **{"field": path[-1], "value": shown, **facts}))

    def _unknown(self, parent: Json, name: str, owner: str, path: Path) -> None:
        spend(50)
        where = (*path, name)
        if self._lenient:
            del parent[name]
            self.problems.append(Problem(Shape.DROPPED_FIELD, {"field": name}, "warning", where))
        elif self._refusals < _MOST_PROBLEMS:
            self._refusals += 1
            code, facts = explain_unknown(self._kind, path, owner, name, parent)
            message = f"unknown field {quoted(Problem(code, path=where).field_path)}"
            self.problems.append(RequestStage.STRICT_DECODING.problem(code, where, message, field=name, **facts))


def _unit_for(resource: str | int, letter: str | None) -> str:
    """Return the suffix that Kubernetes has for a unit that was written as `MB`, `g` or the like."""
    if not letter:
        return ""
    return "m" if resource == "cpu" else f"{letter.upper()}i"


def _expected(value: Any, field: Field, path: Path, whole: bool) -> StrEnum:
    if whole or field.element in TYPES or field.element == "object":
        first = next(iter(value), "") if isinstance(value, dict) else value
        code = slip(first) if isinstance(first, str) and field.type != "[]string" else None
        if code:
            return code
        if isinstance(value, str) and field.type[:2] != "[]" and re.fullmatch(r"[\w./-]+ \S+", value):
            return Text.MISSING_COLON
        if whole:
            return Shape.EXPECTED_LIST if field.shape == "list" else Shape.EXPECTED_MAP
        return Shape.EXPECTED_FIELDS
    if field.element == "boolean":
        return Shape.EXPECTED_BOOLEAN
    if field.element in (*_INTEGER_BITS, "float32"):
        return Shape.NUMBER_TOO_LARGE if type(value) is int else Shape.EXPECTED_INTEGER
    if isinstance(value, int | float):
        return Shape.UNQUOTED_BOOLEAN if isinstance(value, bool) else Shape.UNQUOTED_NUMBER
    is_selector = field.shape == "map" and closest(str(path[-1]), ("matchLabels", "matchExpressions"))
    return Shape.NEEDLESS_MATCH_LABELS if is_selector else Shape.EXPECTED_TEXT
