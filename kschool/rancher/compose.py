"""The settings in a Compose file, each knowing its line, so that whatever is not converted can be reported."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from kschool.engine.limits import spend
from kschool.engine.manifests.parsing import parse
from kschool.engine.manifests.passage import Passage
from kschool.engine.problems import Path, Problem
from kschool.rancher.codes import Approximated, Dropped, Refusal

_VARIABLE = re.compile(r"\$(?:\$|\{[^}]{0,200}\}|[A-Za-z_]\w*)")
_SIZE = re.compile(r"(\d{1,18}(?:\.\d{1,9})?) ?(?:([kmgt])i?)?b?", re.IGNORECASE)
_NUMBER = re.compile(r"\d{1,9}(\.\d{1,9})?|\.\d{1,9}")
_WITHOUT_EFFECT = ("version", "name", "container_name")


@dataclass(slots=True)
class File:
    name: str
    passage: Passage
    problems: list[Problem]
    taken: set[Path] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Setting:
    """A setting is a value in a file, and is false when it is not there."""

    file: File
    path: Path
    value: Any

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> Self:
        """Asking for a setting counts as converting it."""
        self.file.taken.add((*self.path, key))
        return replace(self, path=(*self.path, key), value=self._mapping().get(key))

    def items(self) -> list[tuple[str, Self]]:
        return [(key, self[key]) for key in self._mapping() if not key.startswith("x-")]

    def entries(self) -> list[Self]:
        if not isinstance(self.value, list | None):
            self.report(Refusal.NOT_A_LIST)
            return []
        spend(20 * len(self.value or ()))
        return [replace(self, path=(*self.path, index), value=value) for index, value in enumerate(self.value or ())]

    def pairs(self) -> dict[str, Self]:
        """Labels and environment variables are written as a mapping, or a list of `key=value`."""
        if not isinstance(self.value, list):
            return {key: self[key]._as_typed() for key in self._mapping()}
        split = ((entry, *entry.written.partition("=")) for entry in self.entries())
        return {key: replace(entry, value=value if equals else None) for entry, key, equals, value in split}

    @property
    def written(self) -> str:
        if isinstance(self.value, str):
            return self.value
        return json.dumps(self.value) if self else ""

    def text(self) -> str:
        """`$$` is a dollar. A variable is left as it stands, because its value is not in the file."""
        variables = [found for found in _VARIABLE.findall(self.written) if found != "$$"]
        if variables:
            self.report(Approximated.VARIABLE, variable=variables[0])
        return self.written.replace("$$", "$")

    def number(self, scale: int = 1) -> int:
        if _NUMBER.fullmatch(self.written) and (scale > 1 or self.written.isdigit()):
            return round(float(self.written) * scale)
        self.report(Refusal.BAD_NUMBER)
        return 0

    def size(self) -> int:
        """The size is in bytes. Docker's `m` is a mebibyte."""
        if size := _SIZE.fullmatch(self.written):
            return int(float(size[1]) * 1024 ** " kmgt".index((size[2] or " ").lower()))
        self.report(Refusal.BAD_SIZE)
        return 0

    def report(self, code: StrEnum, **facts: str | int) -> None:
        spend(20)
        line, end_line = self.file.passage.span(self.path)
        facts = {"value": self.written if not isinstance(self.value, dict | list) else "…", **facts}
        problem = Problem(code, facts, path=self.path, file=self.file.name, line=line, end_line=end_line)
        if not isinstance(code, Refusal):
            problem = replace(problem, severity="warning" if isinstance(code, Dropped) else "note")
        self.file.problems.append(problem)

    def report_the_rest(self) -> None:
        for key, value in self._mapping().items():
            if (*self.path, key) not in self.file.taken and key not in _WITHOUT_EFFECT and not key.startswith("x-"):
                replace(self, path=(*self.path, key), value=value).report(Dropped.SETTING)

    def _as_typed(self) -> Self:
        """YAML reads a bare `yes`, `010` or `1.10` as something that is written differently."""
        if isinstance(self.value, int | float):
            passage = self.file.passage
            line = passage.lines[passage.span(self.path)[1] - passage.first_line]
            if self.written not in re.findall(r"[\w.+-]+", line):
                self.report(Approximated.UNQUOTED)
        return self

    def _mapping(self) -> dict[str, Any]:
        if isinstance(self.value, dict):
            return self.value
        if self and (*self.path, "") not in self.file.taken:
            self.file.taken.add((*self.path, ""))
            self.report(Refusal.NOT_A_MAPPING)
        return {}


def services_in(text: str, name: str, problems: list[Problem]) -> Iterator[tuple[str, Setting]]:
    """Version 1 of the format has its services at the top."""
    for value, passage, found in parse(text, merges_overwrite=False):
        problems += (replace(problem, file=name) for problem in found)
        root = Setting(File(name, passage, problems), (), value)
        if isinstance(value, dict) and {"apiVersion", "kind"} <= value.keys():
            continue
        if isinstance(value, dict) and value.keys() & {"services", "version"}:
            yield from root["services"].items()
            root.report_the_rest()
        elif isinstance(value, dict):
            yield from root.items()
