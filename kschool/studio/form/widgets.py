"""The controls from which forms are made. Each kind has a template in templates/studio/form."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any, NamedTuple, Self

from django.utils.translation import gettext as _

from kschool.course.prose import LANGUAGES
from kschool.engine.limits import spend
from kschool.studio.document import listed, mapped
from kschool.studio.edits import Route

MOST_ITEMS = 60
_WORK_PER_WIDGET = 100
LANGUAGE_NAMES = {"en": "English", "zh": "中文"}
LANGUAGE_CHOICES = LANGUAGE_NAMES | {", ".join(LANGUAGE_NAMES): " + ".join(LANGUAGE_NAMES.values())}
Choices = Mapping[str, object]


class AddButton(NamedTuple):
    label: object
    value: Any
    name: str = ""
    """An entry of a mapping is added under this name. A name that is taken gets a number."""


@dataclass(frozen=True)
class Widget:
    kind: str
    label: object = ""
    route: Route = ()
    how: str = ""
    value: Any = ""
    children: "list[Widget]" = field(default_factory=list)
    more: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        spend(_WORK_PER_WIDGET)

    @property
    def template(self) -> str:
        return f"studio/form/{self.kind}.html"

    @property
    def id(self) -> str:
        """The id stays the same when the form is drawn again, so that the focus can."""
        label = self.label if self.kind in ("button", "fold") else ""
        return f"f{zlib.crc32(f'{self.kind} {self.route} {self.how} {label}'.encode()):x}"

    @property
    def at(self) -> str:
        return json.dumps(self.route, separators=(",", ":"), ensure_ascii=False)


def row(*children: Widget) -> Widget:
    return Widget("row", children=list(children))


def section(label: str, *children: Widget, help: str = "") -> Widget:
    return Widget("section", label, children=list(children), more={"help": help})


@dataclass(frozen=True)
class BoundValue:
    """A place in a file, and what is written there."""

    data: Any
    languages: tuple[str, ...]
    route: Route = ()
    keep: bool = False
    """An item or a named entry stays when it is emptied, or its neighbours' routes would change."""

    def __getitem__(self, name: str) -> Self:
        return replace(self, data=mapped(self.data).get(name), route=(*self.route, name), keep=False)

    def has(self, *names: str) -> bool:
        return any(name in mapped(self.data) for name in names)

    def line(self, label: object, how: str = "text", **more: Any) -> Widget:
        """`more` may give `help`, an `example`, a list to `suggest` from, and `keep`."""
        return self._text("line", label, how, more)

    def code(self, label: object, how: str = "lines", **more: Any) -> Widget:
        return self._text("code", label, how, more)

    def prose(self, label: object, *, optional: bool = False, **more: Any) -> Widget:
        first = self.languages[0]
        texts = self.data if isinstance(self.data, dict) else {first: self.data or ""}
        if not all(isinstance(text, str) for text in texts.values()):
            return self.in_yaml(label)
        boxes = [
            Widget("box", LANGUAGE_NAMES[name], (*self.route, name), "prose", texts.get(name, "").strip(), more=codes)
            for name, code in LANGUAGES.items()
            if name in self.languages or name in texts
            for codes in [{"language": code, "with": json.dumps([first, "optional" if optional else "needed"])}]
        ]
        return Widget("prose", label, self.route, children=boxes, more=more)

    def select(self, label: object, choices: Choices, how: str = "text", chosen: str = "", **more: Any) -> Widget:
        value = chosen or self.data or ""
        if not isinstance(value, str):
            return self.in_yaml(label)
        options = [*choices.items(), *([] if value in choices else [(value, value)])]
        return Widget("select", label, self.route, how, value, more=more | {"options": options})

    def flag(self, label: object, writes: str = "true") -> Widget:
        """A tick writes `writes`, and without one the field is left out."""
        return Widget("flag", label, self.route, "text", self.data == writes, more={"writes": writes})

    def ticks(self, label: object, choices: Choices, **more: Any) -> Widget:
        """An item may be limited to some names, which only the YAML can change."""
        ticked: dict[str, Any] = {}
        for item in listed(self.data):
            ticked |= item if isinstance(item, dict) else {str(item): None}
        names = [*choices, *(name for name in ticked if name not in more.get("known", choices))]
        spend(_WORK_PER_WIDGET * len(names) // 4)
        boxes = [
            (name, choices.get(name, name), name in ticked, ", ".join(map(str, listed(ticked.get(name)))))
            for name in names
        ]
        return Widget("ticks", label, self.route, value=boxes, more=more)

    def button(self, label: object, how: str, value: Any = "") -> Widget:
        return Widget("button", label, self.route, how, json.dumps(value, ensure_ascii=False))

    def fold(self, label: str, *children: Widget, open: bool = False) -> Widget:
        return Widget("fold", label, self.route, value=open, children=list(children))

    def items(
        self, label: object, each: Callable[[Self], list[Widget]], *add_buttons: AddButton, **more: Any
    ) -> Widget:
        """`more` may give `help`, `ordered` to let items move, and a `menu` to hold the buttons."""
        items = listed(self.data)
        if len(items) > MOST_ITEMS:
            return self.in_yaml(label)
        places = [replace(self, data=item, route=(*self.route, index), keep=True) for index, item in enumerate(items)]
        buttons = [self.button(add_button.label, "append", add_button.value) for add_button in add_buttons]
        return self._list(
            label, [Widget("item", route=bound.route, children=each(bound)) for bound in places], buttons, more
        )

    def named(
        self, label: object, each: Callable[[Self, Widget], list[Widget]], *add_buttons: AddButton, **more: Any
    ) -> Widget:
        """`each` also gets the control for the entry's name. `more` may give its `name`, and `exact` for any text."""
        entries = mapped(self.data)
        if len(entries) > MOST_ITEMS or (self.data and not entries):
            return self.in_yaml(label)
        items = []
        for index, (name, data) in enumerate(entries.items()):
            bound = replace(self, data=data, route=(*self.route, (index,)), keep=True)
            kind, how = ("code", "exact-name") if more.get("exact") else ("line", "name")
            control = Widget(
                kind, more.get("name", _("Name")), bound.route, how, name, more={"suggest": more.get("suggest")}
            )
            items.append(Widget("item", route=bound.route, children=each(bound, control)))
        buttons = [
            self[_free(add_button.name, entries)].button(add_button.label, "put", add_button.value)
            for add_button in add_buttons
        ]
        return self._list(label, items, buttons, more)

    def in_yaml(self, label: object) -> Widget:
        return Widget("in_yaml", label, self.route)

    def _list(self, label: object, items: list[Widget], buttons: list[Widget], more: dict[str, Any]) -> Widget:
        items = [replace(item, more=more) for item in items]
        return Widget("list", label, self.route, children=items, more=more | {"buttons": buttons})

    def _text(self, kind: str, label: object, how: str, more: dict[str, Any]) -> Widget:
        data = self.data or ""
        if how == "pairs" and isinstance(data, dict):
            data = [f"{name}={value}" if isinstance(value, str) else None for name, value in data.items()]
        if how in ("words", "list", "pairs") and all(isinstance(word, str) for word in listed(data)):
            data = ("; " if how == "words" else ", ").join(listed(data))
        if not isinstance(data, str):
            return self.in_yaml(label)
        shown = data if how.startswith("exact") else data.rstrip("\n")
        return Widget(kind, label, self.route, how, shown, more={"keep": self.keep} | more)


def _free(name: str, taken: Iterable[str]) -> str:
    stem, dot, suffix = name.partition(".")
    names = chain(
        [name], (f"{stem.removesuffix('-1')}{'-' * ('-' in stem)}{number}{dot}{suffix}" for number in count(2))
    )
    return next(each for each in names if each not in taken)
