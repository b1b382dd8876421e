"""kubectl's dialect of JSONPath, with `{range}` and escaped dots. Every step counts its work."""

import json
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.printers.layout import go_json, go_value
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted

Step = Callable[[Any], list[Any]]

_STRING = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
_NAME = r"(?:[^\s.,\[\]$@{}\\]|\\.)*+"
_TOKEN = re.compile(
    rf"""(?P<skip>[\s@$]+)
    |(?P<descend>\.\.)(?P<below>{_NAME})
    |\.(?P<field>{_NAME})
    |\[\?\((?P<filter>(?:{_STRING}|[^)"'])*+)\)\]
    |\[(?!\?\()(?P<subscript>[^\]\n]*+)\]
    |(?P<literal>{_STRING}|[+-]?[0-9]{{1,18}}(?:\.[0-9]+)?|true\b|false\b)
    |(?P<word>\w{_NAME})""",
    re.VERBOSE,
)
_SLICE = re.compile(r"(-?[0-9]{1,18})?(:(-?[0-9]{1,18})?(?::(-?[0-9]{1,18})?)?)?")
_COMPARISON = re.compile(r"([^!<>=]++)([!<>=]++)(.+)", re.DOTALL)
_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_GO_TYPES = {dict: "map[string]interface {}", str: "string", int: "int64", bool: "bool", float: "float64"}
_DEEPEST_RANGE = 32


class JsonPathError(Exception):
    pass


@dataclass(slots=True)
class Path:
    steps: list[Step | list[Step]] = field(default_factory=list)
    """A list is a union, such as `[0,2]`."""
    word: str = ""
    """The word is `range`, `end` or a mistake."""
    body: list["Path | str"] = field(default_factory=list)
    """A range repeats its body."""

    def find(self, root: object) -> list[Any]:
        if self.word not in ("", "range"):
            raise JsonPathError(
                "not in range, nothing to end" if self.word == "end" else f"unrecognized identifier {self.word}"
            )
        values = [root]
        for step in self.steps:
            alternatives = step if isinstance(step, list) else [step]
            spend(1 + len(values) * len(alternatives))
            values = [found for each in alternatives for value in values for found in each(value)]
        return values


def relaxed(expression: str) -> Path:
    """Read a path for columns or sorting, where the braces and the first dot may be left out."""
    bare = expression[1:-1] if expression[:1] + expression[-1:] == "{}" else expression
    if "{" in bare or "}" in bare:
        raise Failure(
            "error: unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or "
            "'{.name1.name2}'"
        )
    try:
        return _whole(f".{bare.removeprefix('.')}")
    except JsonPathError as fault:
        raise Failure(f"error: {fault}") from None


def printer(template: str, *, as_json: bool = False) -> Callable[[Json], str]:
    try:
        parts = _parse(template)
    except JsonPathError as fault:
        raise Failure(f"error: error parsing jsonpath {template}, {fault}") from None

    def render(manifest: Json) -> str:
        try:
            return "".join(_rendered(parts, manifest, as_json))
        except JsonPathError as fault:
            raise Failure(
                f"error: error executing jsonpath {quoted(template)}: Error executing template: {fault}. "
                f"Printing more information for debugging the template:\n\ttemplate was:\n\t\t{template}"
            ) from None

    return render


def _rendered(parts: list[Path | str], value: object, as_json: bool) -> Iterator[str]:
    for part in parts:
        if isinstance(part, str):
            spend(1 + len(part) // 2)
            yield part
        elif part.word == "range":
            for item in part.find(value):
                yield from _rendered(part.body, item, as_json)
        else:
            found = part.find(value)
            yield f"{go_json(found, indent=4)}\n" if as_json else " ".join(map(_text, found))


def _text(value: object) -> str:
    text = go_json(value) if value is None or isinstance(value, dict | list) else go_value(value)
    spend(len(text) // 2)
    return text


def _parse(template: str) -> list[Path | str]:
    open_bodies: list[list[Path | str]] = [[]]
    position = 0
    while (start := template.find("{", position)) >= 0:
        open_bodies[-1].append(template[position:start])
        path, position = _path(template, start + 1)
        if template[position : position + 1] != "}":
            raise _stuck(template[position:])
        position += 1
        if path.word == "end" and open_bodies[1:]:
            open_bodies.pop()
            continue
        open_bodies[-1].append(path)
        if path.word == "range":
            open_bodies.append(path.body)
        if len(open_bodies) > _DEEPEST_RANGE:
            raise JsonPathError("ranges are nested too deeply")
    open_bodies[-1].append(template[position:])
    return open_bodies[0]


def _whole(text: str) -> Path:
    path, end = _path(text, 0)
    if end < len(text):
        raise _stuck(text[end:])
    return path


def _stuck(rest: str) -> JsonPathError:
    for start, fault in (("[?(", "filter"), ("[", "array"), ('"', "quoted string"), ("'", "quoted string")):
        if rest.startswith(start):
            return JsonPathError(f"unterminated {fault}")
    return JsonPathError(
        f"unrecognized character in action: U+{ord(rest[0]):04X} '{rest[0]}'" if rest else "unclosed action"
    )


def _path(text: str, position: int) -> tuple[Path, int]:
    """Return as much of a path as starts here, and where it ends."""
    path = Path()
    while token := _TOKEN.match(text, position):
        spend(5)
        position, kind = token.end(), token.lastgroup or ""
        if kind == "word":
            path.word = path.word or token[kind]
        elif kind == "below":
            path.steps += [_descend, _field(token[kind])] if token[kind] else [_descend]
        elif kind == "subscript":
            path.steps.append([_subscript(part.strip()) for part in token[kind].split(",")])
        elif kind != "skip":
            path.steps.append(_STEPS[kind](token[kind]))
    return path, position


def _children(value: object) -> list[Any]:
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value)]
    children = list(value) if isinstance(value, list) else []
    spend(len(children))
    return children


def _descend(value: object) -> list[Any]:
    spend(2)
    children = _children(value)
    return [value, *(found for child in children for found in _descend(child))] if children else []


def _field(written: str) -> Step:
    if written == "*":
        return _children
    name = written.replace("\\", "")
    return lambda value: [value[name]] if isinstance(value, dict) and name in value else []


def _literal(written: str) -> Step:
    try:
        value = json.loads(f'"{written[1:-1]}"' if written[0] == "'" else written.removeprefix("+"), strict=False)
    except ValueError:
        raise JsonPathError(f"unquote string {written} error invalid syntax") from None
    return lambda _: [value]


def _subscript(written: str) -> Step:
    if len(written) > 1 and written[0] == written[-1] == "'" and "[" not in written:
        return _whole(f".{written[1:-1]}").find
    bounds = _SLICE.fullmatch(":" if written == "*" else written)
    if not bounds:
        raise JsonPathError(f"invalid array index {written}")
    first, is_range, last, stride = int(bounds[1] or 0), bounds[2], bounds[3], int(bounds[4] or 1)

    def take(value: object) -> list[Any]:
        items = _array(value, "is not array or slice")
        start = first + len(items) * (first < 0)
        if not is_range:
            end = start + 1
        elif last is None:
            end = len(items)
        else:
            end = int(last) + len(items) * (int(last) < 0)
        for index in (start, end - 1) if start != end else ():
            if not 0 <= index < len(items):
                raise JsonPathError(f"array index out of bounds: index {index}, length {len(items)}")
        if stride <= 0:
            raise JsonPathError("step must be > 0")
        spend(max(end - start, 0))
        return items[start:end:stride]

    return lambda value: [] if value is None else take(value)


def _array(value: object, complaint: str) -> list[Any]:
    if not isinstance(value, list):
        raise JsonPathError(f"{_GO_TYPES.get(type(value), '<nil>')} {complaint}")
    return value


def _filter(written: str) -> Step:
    parts = _COMPARISON.fullmatch(written)
    left, right = (_whole(parts[1]), _whole(parts[3])) if parts else (_whole(written), None)

    def holds(item: object) -> bool:
        spend(2)
        if not (parts and right):
            return bool(left.find(item))
        ours, theirs = left.find(item), right.find(item)
        if not (ours and theirs):
            return False
        if ours[1:] or theirs[1:]:
            raise JsonPathError("can only compare one element at a time")
        if parts[2] not in _OPERATORS:
            raise JsonPathError(f"unrecognized filter operator {parts[2]}")
        if type(ours[0]) is not type(theirs[0]) or not isinstance(ours[0], str | int | float):
            raise JsonPathError("incompatible types for comparison")
        return _OPERATORS[parts[2]](ours[0], theirs[0])

    return lambda value: list(filter(holds, _array(value, "is not array or slice and cannot be filtered")))


_STEPS: dict[str, Callable[[str], Step]] = {
    "field": _field,
    "filter": _filter,
    "literal": _literal,
}
