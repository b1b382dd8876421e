"""Compose's variables, filled in from the defaults that the files themselves give."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from kschool.engine.limits import spend

_TOKEN = re.compile(
    r"""\$\$
      | \$(?P<bare>[A-Za-z_]\w*)
      | \$\{(?P<braced>[A-Za-z_]\w*)\}
      | \$\{(?P<opened>[A-Za-z_]\w*)(?P<operator>:?[-+?])
      | \}
      | [^$}]+ | \$""",
    re.VERBOSE | re.ASCII,
)


@dataclass(slots=True)
class Interpolation:
    parts: list[str] = field(default_factory=list)
    filled: dict[str, str] = field(default_factory=dict)
    """These variables were given these values."""
    missing: list[str] = field(default_factory=list)
    """These variables have no value, and stand in the text as they were written."""

    @property
    def text(self) -> str:
        return "".join(self.parts)

    def add(self, text: str) -> None:
        spend(1 + len(text))
        self.parts.append(text)

    def add_variable(self, name: str, value: str | None, written: str) -> None:
        if value is None:
            self.missing.append(name)
            self.add(written)
        else:
            self.filled[name] = value
            self.add(value)

    def extend(self, inner: "Interpolation") -> None:
        spend(len(inner.filled) + len(inner.missing))
        self.add(inner.text)
        self.filled |= inner.filled
        self.missing += inner.missing


def interpolate(text: str, values: Mapping[str, str]) -> Interpolation:
    """`$$` is a dollar. `${A:-default}`, `${A:+replacement}` and `${A:?error}` follow the shell, and may nest."""
    current = Interpolation()
    enclosing: list[tuple[Interpolation, re.Match[str]]] = []
    for token in _TOKEN.finditer(text):
        name = token["bare"] or token["braced"]
        if name:
            current.add_variable(name, values.get(name), token[0])
        elif token["opened"]:
            enclosing.append((current, token))
            current = Interpolation()
        elif token[0] == "}" and enclosing:
            outer, opening = enclosing.pop()
            _apply_operator(outer, opening["opened"], opening["operator"], current, values)
            current = outer
        else:
            current.add("$" if token[0] == "$$" else token[0])
    for outer, opening in reversed(enclosing):
        outer.add_variable(opening["opened"], None, opening[0])
        outer.extend(current)
        current = outer
    return current


def _apply_operator(
    result: Interpolation, name: str, operator: str, word: Interpolation, values: Mapping[str, str]
) -> None:
    """With a colon, the operator takes an empty variable for one that is not set."""
    value = values.get(name)
    if value == "" and operator.startswith(":"):
        value = None
    takes_word = operator.endswith("-") if value is None else operator.endswith("+")
    if takes_word:
        if not word.missing:
            result.filled[name] = word.text
        result.extend(word)
    elif operator.endswith("+"):
        result.add_variable(name, "", "")
    else:
        result.add_variable(name, value, f"${{{name}}}")
