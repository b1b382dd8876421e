"""The API server's kinds of field error, and the checks that many fields share."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from kschool.engine.limits import spend
from kschool.engine.problems import Path, Problem

from ..codes import Rule
from ..go import quoted
from ..refusals import BULLET
from ..schema import Json
from ..slips import closest, odd_character
from . import formats

_MOST_PROBLEMS = 200
_FORMAT_CODES = {
    formats.dns_subdomain: Rule.BAD_NAME,
    formats.dns_label: Rule.BAD_SHORT_NAME,
    formats.service_name: Rule.BAD_SHORT_NAME,
    formats.qualified_name: Rule.BAD_LABEL_KEY,
    formats.label_value: Rule.BAD_LABEL_VALUE,
    formats.port_name: Rule.BAD_PORT_NAME,
    formats.percentage: Rule.BAD_PERCENTAGE,
    formats.ip_address: Rule.BAD_ADDRESS,
    formats.cidr: Rule.BAD_ADDRESS,
    formats.relative_path: Rule.BAD_PATH,
}


class MapKey(str):
    """This marks a map's key in a path, which Kubernetes writes in brackets."""

    __slots__ = ()


class Errors(list[Problem]):
    """Each method takes the path that Kubernetes names. Where that is not the place to mend, `at` gives the place."""

    def add(self, path: Path, text: str, code: StrEnum, /, at: Path = (), **facts: Any) -> None:
        spend(30 + len(text) // 16)
        if len(self) < _MOST_PROBLEMS:
            named = "".join(f"[{part}]" if isinstance(part, int | MapKey) else f".{part}" for part in path)[1:]
            where = tuple(part if isinstance(part, int) else str(part) for part in at or path)
            field = next((part for part in reversed(where) if isinstance(part, str)), "")
            problem = Problem(code, {"field": field, **facts}, path=where, message=f"{named}: {text}")
            if self and (self[-1].code, self[-1].path) == (code, where):  # One mistake, several complaints.
                spend(len(self[-1].message) // 256)
                problem = replace(self[-1], message=self.pop().message + BULLET + problem.message)
            self.append(problem)

    def required(self, path: Path, detail: str = "", code: StrEnum = Rule.REQUIRED, **facts: Any) -> None:
        self.add(path, f"Required value: {detail}" if detail else "Required value", code, **facts)

    def forbidden(self, path: Path, detail: str, code: StrEnum = Rule.NOT_ALLOWED, **facts: Any) -> None:
        self.add(path, f"Forbidden: {detail}", code, **facts)

    def invalid(self, path: Path, value: Any, detail: str, code: StrEnum, /, **facts: Any) -> None:
        shown = value if isinstance(value, str) else _printed(value)
        self.add(
            path, f"Invalid value: {_printed(value)}: {detail}".removesuffix(": "), code, **{"value": shown, **facts}
        )

    def duplicate(self, path: Path, value: Any, **facts: Any) -> None:
        self.add(path, f"Duplicate value: {_printed(value)}", Rule.DUPLICATE, **{"value": str(value), **facts})

    def unique(self, path: Path, value: Any, seen: set[Any]) -> None:
        if value in seen:
            self.duplicate(path, value)
        seen.add(value)

    def choice(self, path: Path, value: str, choices: Sequence[str], detail: str = "", at: Path = ()) -> None:
        """With a `detail`, Kubernetes calls the value invalid and does not list the choices."""
        if value in choices:
            return
        suggestion = closest(value, choices, cutoff=0.75)
        code = odd_character(value) or (Rule.MISSPELT_VALUE if suggestion else Rule.UNSUPPORTED)
        supported = f"Unsupported value: {quoted(value)}: supported values: {', '.join(map(quoted, choices))}"
        text = f"Invalid value: {quoted(value)}: {detail}" if detail else supported
        self.add(path, text, code, at, value=value, suggestion=suggestion, choices=", ".join(filter(None, choices)))

    def required_choice(self, path: Path, value: str | None, choices: Sequence[str]) -> None:
        if value:
            self.choice(path, value, choices)
        else:
            self.required(path, code=Rule.UNSUPPORTED, choices=", ".join(choices))

    def optional_choice(self, parent: Json, path: Path, name: str, choices: Sequence[str]) -> None:
        if name in parent:
            self.choice((*path, name), parent[name], choices)

    def text(self, path: Path, value: str, form: formats.Format, at: Path = ()) -> None:
        for complaint in form(value):
            code = odd_character(value) or _FORMAT_CODES.get(form, Rule.BAD_KEY_NAME)
            if "no more than" in complaint:
                self.invalid(path, value, complaint, Rule.TOO_LONG, at=at, most=complaint.split()[-2])
            else:
                self.invalid(path, value, complaint, code if value else Rule.REQUIRED, at=at)

    def required_text(self, path: Path, value: str | None, form: formats.Format) -> None:
        if not value:
            self.required(path)
        elif form(value):
            self.text(path, value, form)

    def present(self, parent: Json, path: Path, *names: str) -> None:
        for name in names:
            if not parent.get(name):
                self.required((*path, name))

    def between(self, path: Path, value: int, low: int, high: int, detail: str = "", at: Path = ()) -> None:
        if not low <= value <= high:
            detail = detail or f"must be between {low} and {high}, inclusive"
            self.invalid(path, value, detail, Rule.OUT_OF_RANGE, low=low, high=high, at=at)

    def at_least(self, path: Path, value: int, low: int, detail: str = "") -> None:
        if value < low:
            self.invalid(path, value, detail or f"must be greater than or equal to {low}", Rule.TOO_SMALL, low=low)

    def not_negative(self, parent: Json, path: Path, *names: str) -> None:
        for name in names:
            if name in parent:
                self.at_least((*path, name), parent[name], 0)

    def port(self, path: Path, port: int | str) -> None:
        if isinstance(port, str):
            self.text(path, port, formats.port_name)
        else:
            self.between(path, port, 1, 65535)

    def one_of(self, parent: Json, path: Path, names: Collection[str], what: str) -> str | None:
        """Require exactly one of these fields, and return the first that is given."""
        given = [name for name in names if name in parent]
        if not given:
            self.required(path, f"must specify a {what} type", Rule.ONE_OF, choices=", ".join(names))
        for name in given[1:]:
            self.forbidden((*path, name), f"may not specify more than 1 {what} type", Rule.CONFLICT, other=given[0])
        return given[0] if given else None

    def immutable(self, old: Json, new: Json, path: Path, names: Iterable[str]) -> None:
        for name in names:
            if old.get(name) != new.get(name):
                self.invalid((*path, name), new.get(name), "field is immutable", Rule.IMMUTABLE)


def _printed(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
