"""What the search finds in the first variant is written with the exercise's variables, so that it suits them all."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from kschool.course.exercise import Exercise
from kschool.course.prose import LANGUAGES
from kschool.course.variants import substitute

_LAST_WORD = re.compile(r"(\w+)\W*$")


class Variables:
    def __init__(self, exercise: Exercise) -> None:
        values = exercise.variant(0).values
        self._names: dict[str, list[str]] = {}
        """Each value has the variables that take it, those meant for prose last."""
        for name in sorted(values, key=lambda name: name.partition(".")[2] in LANGUAGES):
            self._names.setdefault(values[name], []).append(name)
        self._contexts = {
            (word, name) for name in values for word in re.findall(rf"(\w+)[^\w$]*\${re.escape(name)}\b", exercise.text)
        }
        """Each variable stands after these words in the exercise."""
        longest_first = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
        self._value = re.compile(rf"(?<![\w./-])(?:{longest_first})(?![\w/-]|\.\w)")

    def put_in(self, data: Any) -> Any:
        return _each_text(data, self._with_variables) if self._names else data

    def filled(self, data: Any, values: Mapping[str, str]) -> Any:
        return _each_text(data, lambda text, _field: substitute(text, values, ""))

    def _with_variables(self, text: str, field: str) -> str:
        """A number may be there by chance, so it gives way to a variable only where the exercise has that variable."""
        text = text.replace("$", "$$")

        def variable(found: re.Match[str]) -> str:
            before = _LAST_WORD.search(f"{field} {text[: found.start()]}"[-80:])
            names = self._names[found[0]]
            in_context = [name for name in names if before and (before[1], name) in self._contexts]
            if found[0].isdecimal() and not in_context:
                return found[0]
            return f"${(in_context or names)[0]}"

        return self._value.sub(variable, text)


def _each_text(data: Any, change: Callable[[str, str], str], field: str = "") -> Any:
    """`change` gets each text, number and key, with the name of the field that holds it."""
    if isinstance(data, dict):
        return {change(name, field): _each_text(part, change, name) for name, part in data.items()}
    if isinstance(data, list):
        return [_each_text(item, change, field) for item in data]
    changed = change(str(data), field)
    return data if changed == str(data) else changed
