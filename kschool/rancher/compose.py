"""The settings in a Compose file, each knowing its line, so that whatever is not converted can be reported."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from kschool.engine.limits import spend
from kschool.engine.manifests.parsing import parse
from kschool.engine.manifests.passage import Passage
from kschool.engine.problems import Path, Problem
from kschool.rancher.codes import Approximated, Dropped, Refusal
from kschool.rancher.variables import interpolate

_SIZE = re.compile(r"(\d{1,18}(?:\.\d{1,9})?) ?(?:([kmgt])i?)?b?", re.IGNORECASE)
_NUMBER = re.compile(r"\d{1,9}(\.\d{1,9})?|\.\d{1,9}")
_WITHOUT_EFFECT = ("version", "name", "container_name")
_CATALOG_KEYS = (".catalog", "catalog")


@dataclass(slots=True)
class File:
    name: str
    passage: Passage
    problems: list[Problem]
    variables: dict[str, str]
    """Both files of a stack share these values."""
    taken: set[Path] = field(default_factory=set)
    """These settings were converted. The rest are reported as dropped."""
    refused: set[Path] = field(default_factory=set)
    """These settings have been reported for not being mappings."""


@dataclass(frozen=True, slots=True)
class Setting:
    """A setting is a value in a file, and is false when it is not there."""

    file: File
    path: Path
    value: Any
    """Its variables are filled in."""
    missing_variables: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> Self:
        """Asking for a setting counts as converting it."""
        self.file.taken.add((*self.path, key))
        return self._child(key, self._mapping().get(key))

    def has(self, key: str) -> bool:
        return key in self._mapping()

    def items(self) -> list[tuple[str, Self]]:
        return [(key, self[key]) for key in self._mapping() if not key.startswith("x-")]

    def entries(self) -> list[Self]:
        if not isinstance(self.value, list | None):
            self.report(Refusal.NOT_A_LIST)
            return []
        spend(20 * len(self.value or ()))
        return [self._child(index, value) for index, value in enumerate(self.value or ())]

    def pairs(self) -> dict[str, Self]:
        """Labels and environment variables are written as a mapping, or a list of `key=value`."""
        if not isinstance(self.value, list):
            return {key: self[key].as_typed() for key in self._mapping()}
        split = ((entry, *entry.written.partition("=")) for entry in self.entries())
        return {key: replace(entry, value=value if equals else None) for entry, key, equals, value in split}

    @property
    def written(self) -> str:
        if isinstance(self.value, str):
            return self.value
        return json.dumps(self.value) if self else ""

    @property
    def is_given(self) -> bool:
        """An optional variable can leave a setting empty, which counts as leaving it out."""
        return self.written != ""

    @property
    def is_true(self) -> bool:
        return self.written.lower() == "true"

    def text(self) -> str:
        """A variable with no value is left as it stands, and reported."""
        self.lacks_variable(Approximated.VARIABLE)
        return self.written

    def lacks_variable(self, code: StrEnum, but: Collection[str] = ()) -> bool:
        """Report with this code each variable that has no value, and say whether there was one."""
        names = [name for name in self.missing_variables if name not in but]
        for name in names:
            self.report(code, variable=name)
        return bool(names)

    def number(self, scale: int = 1) -> int:
        if self.lacks_variable(Refusal.NO_VALUE):
            return 0
        if _NUMBER.fullmatch(self.written) and (scale > 1 or self.written.isdigit()):
            return round(float(self.written) * scale)
        self.report(Refusal.BAD_NUMBER)
        return 0

    def size(self) -> int:
        """The size is in bytes. Docker's `m` is a mebibyte."""
        if self.lacks_variable(Refusal.NO_VALUE):
            return 0
        if size := _SIZE.fullmatch(self.written):
            return int(float(size[1]) * 1024 ** " kmgt".index((size[2] or " ").lower()))
        self.report(Refusal.BAD_SIZE)
        return 0

    def report(self, code: StrEnum, **facts: str | int) -> None:
        spend(20)
        line = self.file.passage.span(self.path)[0]
        facts = {"value": self.written if not isinstance(self.value, dict | list) else "…", **facts}
        problem = Problem(code, facts, path=self.path, file=self.file.name, line=line)
        if not isinstance(code, Refusal):
            problem = replace(problem, severity="warning" if isinstance(code, Dropped) else "note")
        self.file.problems.append(problem)

    def overrule(self, other: "Setting") -> None:
        """Both set the same thing, and this one is converted."""
        where = {"other": ".".join(map(str, self.path)), "file": self.file.name}
        other.report(Dropped.OVERRULED, **where, other_value=self.written)

    def report_the_rest(self) -> None:
        for key, value in self._mapping().items():
            if (*self.path, key) not in self.file.taken and key not in _WITHOUT_EFFECT and not key.startswith("x-"):
                replace(self, path=(*self.path, key), value=value).report(Dropped.SETTING)

    def _child(self, key: str | int, value: Any) -> Self:
        """Variables are filled in here and nowhere else, so no text is unescaped twice."""
        child = replace(self, path=(*self.path, key), value=value, missing_variables=())
        if not isinstance(value, str) or "$" not in value:
            return child
        result = interpolate(value, self.file.variables)
        for name, given in result.filled.items():
            child.report(Approximated.DEFAULT_VALUE if given else Approximated.EMPTY_VALUE, variable=name, value=given)
        return replace(child, value=result.text, missing_variables=tuple(result.missing))

    def as_typed(self) -> Self:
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
        if self and self.path not in self.file.refused:
            self.file.refused.add(self.path)
            self.report(Refusal.NOT_A_MAPPING)
        return {}


def documents_in(text: str, name: str, problems: list[Problem], variables: dict[str, str]) -> list[Setting]:
    """A Kubernetes manifest is no Compose file, and is passed over."""
    documents = []
    for value, passage, found in parse(text, merges_overwrite=False):
        problems += (replace(problem, file=name) for problem in found)
        if isinstance(value, dict) and not {"apiVersion", "kind"} <= value.keys():
            documents.append(Setting(File(name, passage, problems, variables), (), value))
    return documents


def services_in(documents: Iterable[Setting]) -> Iterator[tuple[str, Setting]]:
    """Version 1 of the format has its services at the top."""
    for root in documents:
        if root.value.keys() & {"services", "version"}:
            yield from root["services"].items()
            root.report_the_rest()
        else:
            yield from ((name, service) for name, service in root.items() if name != ".catalog")


def catalog_defaults(documents: Iterable[Setting]) -> Iterator[tuple[str, str]]:
    """A Rancher catalog asks a question for each variable. An optional one with no default is left empty."""
    catalogs = (root[key] for root in documents for key in _CATALOG_KEYS)
    for question in (question for catalog in catalogs for question in catalog["questions"].entries()):
        name = question["variable"].written
        if isinstance(question.value, dict):
            # A default is taken as it is typed: a dollar in it starts no variable.
            default = replace(question, path=(*question.path, "default"), value=question.value.get("default"))
            if default.is_given or not question["required"].is_true:
                yield name, default.as_typed().written
