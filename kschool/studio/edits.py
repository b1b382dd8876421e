"""What a control of the form does to a file's text."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from kschool.course.goals import CONDITIONS
from kschool.course.prose import LANGUAGES
from kschool.course.reading import Fault, clean
from kschool.engine.problems import Path
from kschool.studio.document import Document, listed, mapped
from kschool.studio.near_misses import with_item, with_what_if
from kschool.studio.schema import field_specs
from kschool.studio.suggestions import with_names
from kschool.yaml_edit import CannotEdit

Route = tuple[str | int | tuple[int], ...]
"""A path in which `(2,)` is the third entry of a mapping, whose name may be changing as it is typed."""
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class StudioError(Exception):
    """The studio refuses a change, and this error's text tells the author why."""


@dataclass(frozen=True)
class Edit:
    how: str
    route: Route
    value: Any = ""
    keep: bool = False
    """With `keep`, the field stays when it is emptied."""


def only_in_yaml() -> StudioError:
    return StudioError(_("The form cannot make this change. Make it in the YAML."))


def storable(text: str) -> str:
    """The text with plain line ends, and without the characters that YAML or a database refuses."""
    return _UNSTORABLE.sub("\ufffd", re.sub("[\x85\u2028\u2029]", "\n", clean(text)))


def story_parts(text: str) -> dict[str, str]:
    heading, _newline, rest = text.lstrip().partition("\n")
    if not re.match("#( |$)", heading):
        heading, rest = "", text
    return {"title": heading[2:], "text": rest.strip("\n")}


def apply(file: str, text: str, edit: Edit) -> str:
    try:
        value = _typed(edit.value)
        if file.endswith(".md"):
            parts = story_parts(text) | {str(edit.route[0]): value}
            return f"# {parts['title'].strip()}\n\n{parts['text'].rstrip()}\n"
        document, path = _followed(Document(text), edit.route)
        if edit.how in _ACTIONS:
            return _ACTIONS[edit.how](document, path, value).text
        found = _READERS[edit.how](value)
        if found or edit.keep:
            return document.set(path, found).text
        return document.remove(path).text
    except (CannotEdit, Fault, LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise only_in_yaml() from None


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        return {storable(name): _typed(each) for name, each in value.items()}
    return list(map(_typed, value)) if isinstance(value, list) else storable(value)


def _followed(document: Document, route: Route) -> tuple[Document, Path]:
    path: Path = ()
    for part in route:
        if isinstance(part, int):
            document = document.listing(path)
        path = (*path, list(document.get(*path).keys())[part[0]] if isinstance(part, tuple) else part)
    return document, path


def whole_lines(text: str) -> str:
    return text.strip("\n").rstrip() + "\n" if text.strip() else ""


def _paragraphs(text: str) -> str:
    return whole_lines(text) if "\n" in text.strip() else text.strip()


def _words(text: str) -> str | list[str]:
    """A comma belongs to a label selector, and otherwise separates, as a semicolon always does."""
    groups = ([group] if re.search("[=!(]", group) else re.split("[,，、]", group) for group in re.split("[;；]", text))
    words = [word.strip() for group in groups for word in group if word.strip()]
    return words[0] if len(words) == 1 else words


def _list(text: str) -> list[str]:
    return [word.strip() for word in re.split("[,;，；、]", text) if word.strip()]


def _pairs(text: str) -> dict[str, str]:
    pairs = (re.match(r"(.*?)\s*(?:[=:：]\s*(.*))?$", word, re.DOTALL) for word in _list(text))
    return {pair[1]: pair[2] or "" for pair in pairs if pair}


def _prose(document: Document, path: Path, typed: list[str]) -> Document:
    """`typed` is the text, and the language in whose box a text for all languages is shown."""
    text, first, language = _paragraphs(typed[0]), typed[1], path[-1]
    old = document.get(*path[:-1])
    if not isinstance(old, dict) and old:
        return document.set(path[:-1], text if language == first else {first: old, language: text})
    if text:
        return document.set(path, text)
    document = document.remove(path)
    is_optional = typed[2:] == ["optional"]
    return document.remove(path[:-1]) if is_optional and not document.get(*path[:-1]) else document


def _untick(document: Document, path: Path, name: str) -> Document:
    document = document.listing(path)
    for index, item in reversed(list(enumerate(listed(document.get(*path))))):
        if item == name or name in mapped(item):
            document = _remove(document, (*path, index, name) if len(mapped(item)) > 1 else (*path, index), "")
    return document


def _name(document: Document, path: Path, name: str) -> Document:
    if not name.strip():
        raise StudioError(_("This needs a name."))
    if name != path[-1] and name in document.get(*path[:-1]):
        raise StudioError(_("`{name}` is given twice.").format(name=name))
    return document.rename(path, name)


def _remove(document: Document, path: Path, _value: object) -> Document:
    """A field goes with its last item."""
    is_last = len(document.get(*path[:-1])) == 1 and len(path) > 1 and isinstance(path[-2], str)
    needed = path[:-1] in (("screens",), ("pools",), ("solution",)) or path[-2:-1] in (("answer",), ("from",))
    return document.remove(path[:-1] if is_last and not needed else path)


def _condition(document: Document, path: Path, kind: str) -> Document:
    """The options that both kinds take in the same way stay."""
    new = field_specs(kind)
    old = next((name for name in mapped(document.get(*path)) if name in CONDITIONS), None)
    if not old:
        return document.set((*path, kind), "")
    for name, spec in field_specs(old).items():
        if name != old and new.get(name) != spec:
            document = document.remove((*path, name))
    return document.rename((*path, old), kind)


def _verdict(document: Document, path: Path, verdict: str) -> Document:
    old = "wrong" if verdict == "right" else "right"
    if old not in document.get(*path):
        return document
    return document.rename((*path, old), verdict).remove((*path, "why"))


def _spelled_out(document: Document, path: Path, _value: object) -> Document:
    """A figure's control that is only a list of values takes the long form, which has room for more fields."""
    values = document.get(*path)
    return document if isinstance(values, dict) else document.set(path, {"pick": listed(values)})


def in_languages(text: str, languages: tuple[str, ...]) -> str:
    """The text without its translations into other languages."""
    document = Document(text)
    for path, value in list(document.walk()):
        names = value.data.keys() if isinstance(value.data, dict) and path[:1] != ("variants",) else set()
        if names <= LANGUAGES.keys() and names & set(languages):
            for other in names - set(languages):
                document = document.remove((*path, other))
    return document.text


_READERS: dict[str, Callable[[Any], Any]] = {
    "text": str.strip,
    "exact": lambda value: value,
    "lines": whole_lines,
    "paragraphs": _paragraphs,
    "words": _words,
    "list": _list,
    "pairs": _pairs,
}
_ACTIONS: dict[str, Callable[[Document, Path, Any], Document]] = {
    "prose": _prose,
    "tick": with_item,
    "untick": _untick,
    "name": lambda document, path, name: _name(document, path, name.strip()),
    "exact-name": _name,
    "put": Document.set,
    "append": lambda document, path, example: document.append(path, with_names(example, document.data)),
    "remove": _remove,
    "up": lambda document, path, _value: document.swap(path[:-1], int(path[-1]) - 1),
    "condition": _condition,
    "verdict": _verdict,
    "spell-out": _spelled_out,
    "what-if": with_what_if,
    "accept": with_item,
}
