"""Read a text into documents that know their lines."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from kschool.engine.caching import MIB, memoize
from kschool.engine.limits import Limit, spend
from kschool.engine.problems import Path, Problem

from .codes import Shape, Text
from .kinds.scaling import in_served_version
from .parsing import parse
from .passage import Passage
from .recognition import decode
from .schema import Json


@dataclass(frozen=True, slots=True)
class Document:
    manifest: Json
    """The manifest is as written, or empty if it did not parse. Its types are right only if the document is `ok`."""
    passage: Passage
    prefix: Path = ()
    """An item of a List is at this path in its passage."""
    problems: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return not (self.problems and any(problem.severity == "error" for problem in self.problems))

    @property
    def simulated(self) -> bool:
        """A kind that is not simulated only gets a note."""
        return not (self.problems and any(problem.code is Shape.KIND_NOT_SIMULATED for problem in self.problems))

    def span(self, path: Path = ()) -> tuple[int, int]:
        """Return the first and last line of the deepest part of the path that exists."""
        return self.passage.span(self.prefix + path)

    def locate(self, problem: Problem) -> Problem:
        if problem.line:
            return problem
        spend(100)
        line, end_line = self.span(problem.path)
        value = str(problem.facts.get("value", ""))
        if isinstance(problem.code, Text) and value:
            line = self.passage.line_with(value.partition(" ")[0], line, end_line)  # The slip is below its field.
        return replace(problem, line=line)

    def having(self, problems: Iterable[Problem]) -> Self:
        """Return the document with these problems added and located."""
        located = tuple(map(self.locate, problems))
        return replace(self, problems=self.problems + located) if located else self


def read(text: str, *, lenient: bool = False) -> list[Document]:
    """Return the documents, raising nothing but LimitExceeded. `lenient` drops unknown fields, with a warning.

    The manifests may be shared with other callers, so must not be changed.
    """
    return list(_read(text, lenient))


# One edit is read for its problems, the board, the rules and each what-if, and each of them walks the result.
@memoize(2 * MIB, charge_every_call=True)
def _read(text: str, lenient: bool) -> list[Document]:
    documents = []
    for value, passage, problems in parse(text, most_nodes=Limit.EXPORT_VALUES if lenient else Limit.YAML_NODES):
        if value is None:
            documents.append(Document({}, passage, (), tuple(problems)))
            continue
        for item, prefix in _items(value, (), lenient):
            document = Document(item if isinstance(item, dict) else {}, passage, prefix)
            documents.append(document.having(problems + decode(item, lenient=lenient)))
            problems = []
    return documents


def _items(value: Any, prefix: Path, lenient: bool) -> Iterator[tuple[Any, Path]]:
    """Yield the objects in a List, or the value itself. The items of a PodList or the like need not say their kind."""
    kind = value.get("kind") if isinstance(value, dict) else None
    is_list = isinstance(kind, str) and kind.endswith("List") and (lenient or value.get("apiVersion"))
    if not (is_list and isinstance(value.get("items", ""), list | None)):
        yield in_served_version(value) if kind else value, prefix
        return
    for index, item in enumerate(value["items"] or ()):
        if isinstance(item, dict) and kind != "List" and "kind" not in item and "apiVersion" not in item:
            item = {"apiVersion": value.get("apiVersion"), "kind": str(kind).removesuffix("List"), **item}
        yield from _items(item, (*prefix, "items", index), lenient)
