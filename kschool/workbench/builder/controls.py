"""What the form is made of. Each control knows what it shows, and the changes that using it makes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.workbench.forms import ActionDenied
from kschool.yaml_edit import Change, Remove, Set

MOST_OPTIONS = 200
MOST_TICKS = 8
_WORK_PER_CONTROL = 300


class Option(NamedTuple):
    value: str
    label: str
    chosen: bool


@dataclass(frozen=True, slots=True)
class Control:
    id: str
    kind: Literal["menu", "open-menu", "ticks", "number", "add", "remove"]
    """An open menu and a set of ticks also take text that is not on offer."""
    label: str
    changes: Callable[[list[str]], Sequence[Change]]
    """The function takes what was entered. Paths start at the pod's spec."""
    options: Sequence[Option] = ()
    value: str = ""
    others: Sequence[str] = ()
    """These values are on offer beyond the options that are shown."""


@dataclass(frozen=True, slots=True)
class Rule:
    """A rule is a box in the form. Its rows must all hold."""

    path: Path
    head: Sequence[Control] = ()
    rows: Sequence[Sequence[Control]] = ()
    foot: Sequence[Control] = ()
    caption: str = ""
    extras: Sequence[str] = ()
    """Fields that the form keeps, and has no control for."""
    alternative: bool = False
    """Whether it is enough that either this rule or the one before it holds."""


class Section(NamedTuple):
    id: str
    title: str
    help: str
    rules: Sequence[Rule]
    controls: Sequence[Control]


@dataclass(slots=True)
class RuleForm:
    """A form makes the controls for one pod's spec, and remembers them by id."""

    spec: Json
    as_written: Callable[[Path], Any]
    """This gives a part of the spec that is to be moved, with its layout and comments."""
    controls: dict[str, Control] = field(default_factory=dict)

    def at(self, path: Path) -> Any:
        return value_at(self.spec, path)

    def text(self, path: Path) -> str:
        value = self.at(path)
        return "" if value is None else str(value)

    def items(self, path: Path) -> list[Path]:
        return [(*path, index) for index in range(len(self.at(path) or ()))]

    def menu(
        self, path: Path, label: str, options: Mapping[str, str], current: str, changes: Callable[[str], list[Change]]
    ) -> Control:
        def chosen(values: list[str]) -> list[Change]:
            return changes(values[0]) if values[0] in options and values[0] != current else []

        shown = {**options, current: options.get(current, current)}
        return self._add(path, "menu", label, chosen, [Option(*each, each[0] == current) for each in shown.items()])

    def open_menu(
        self,
        path: Path,
        label: str,
        choices: Iterable[str],
        current: str,
        changes: Callable[[str], list[Change]],
        blank: str = "",
    ) -> Control:
        """`blank` is what choosing nothing is called, where that is allowed."""

        def entered(values: list[str]) -> list[Change]:
            return changes(values[0]) if values[0] != current and (values[0] or blank) else []

        values = dict.fromkeys([*[""] * bool(blank), *list(choices)[:MOST_OPTIONS], current])
        options = [Option(value, value or blank or '""', value == current) for value in values]
        return self._add(path, "open-menu", label, entered, options)

    def word(self, path: Path, label: str, choices: Iterable[str], blank: str = "") -> Control:
        """The field holds one word, and goes when it is blank."""
        return self.open_menu(path, label, choices, self.text(path), lambda word: [put(path, word)], blank)

    def ticks(self, path: Path, label: str, choices: Sequence[str]) -> Control:
        """The field holds a list of words. The ones that it has stay in their order."""
        current = [value or "" for value in self.at(path) or ()]

        def ticked(values: list[str]) -> list[Change]:
            *boxes, typed = values
            words = [*boxes, *typed.replace("，", ",").replace(",", " ").split()]
            if not words:
                raise ActionDenied(
                    _("The condition needs at least one value. Tick another first, or remove the condition.")
                )
            return [Set(path, list(dict.fromkeys([*(each for each in current if each in words), *words])))]

        options = [
            Option(each, each or '""', each in current) for each in dict.fromkeys([*choices[:MOST_TICKS], *current])
        ]
        return self._add(path, "ticks", label, ticked, options, others=choices[MOST_TICKS:MOST_OPTIONS])

    def number(
        self, path: Path, label: str, as_value: Callable[[int], Any] = int, *, optional: bool = False
    ) -> Control:
        def entered(values: list[str]) -> list[Change]:
            if optional and not values[0]:
                return [Remove(path)]
            try:
                return [Set(path, as_value(int(values[0])))]
            except ValueError:
                raise ActionDenied(_("That field takes a whole number.")) from None

        return self._add(path, "number", label, entered, value=self.text(path))

    def add(self, name: Path, label: str, *changes: Change) -> Control:
        return self._add(name, "add", label, lambda values: changes)

    def remove(self, path: Path, label: str) -> Control:
        return self._add(path, "remove", label, lambda values: [Remove(path)])

    def _add(
        self, path: Path, kind: Any, label: str, changes: Any, options: Sequence[Option] = (), **rest: Any
    ) -> Control:
        spend(_WORK_PER_CONTROL + 20 * len(options))
        control = Control("-".join(("rule", kind, *map(str, path))), kind, label, changes, options, **rest)
        self.controls[control.id] = control
        return control


def put(path: Path, word: str) -> Change:
    return Set(path, word) if word else Remove(path)
