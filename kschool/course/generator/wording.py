"""Text that takes its language only when the exercise is written out, and then takes each in turn."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from django.utils import translation
from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import pgettext_lazy

from kschool.course.prose import Prose
from kschool.course.reading import FORMAT
from kschool.engine.manifests import Json, dump

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Text: TypeAlias = "StrOrPromise"


def say(template: Text, **facts: object) -> Text:
    return format_lazy(template, **facts)


def sentences(*parts: Text) -> Text:
    """A line's end becomes a space in English, and nothing in Chinese."""
    return _joined("\n", parts)


def paragraphs(*parts: Text) -> Text:
    return _joined("\n\n", parts)


def bullets(items: Iterable[Text]) -> Text:
    return _joined("\n", [format_lazy("- {}", item) for item in items])


def finding(name: str, reason: Text) -> Text:
    return say(pgettext_lazy("finding", "`{name}`: {reason}"), name=name, reason=reason)


def findings(reasons: Iterable[tuple[str, Text]]) -> Text:
    return bullets(once_each(reasons, finding))


def once_each(texts: Iterable[tuple[str, Text]], about: Callable[[str, Text], Text]) -> list[Text]:
    """Each text is said `about` the first name that has it, and the other names follow."""
    alike: dict[str, tuple[list[str], Text]] = {}
    with translation.override(None):
        for name, text in texts:
            alike.setdefault(str(text), ([], text))[0].append(name)
    return [sentences(about(first, text), _likewise(others)) for (first, *others), text in alike.values()]


def _likewise(names: Sequence[str]) -> Text:
    if not names:
        return ""
    return say(pgettext_lazy("finding", "The same goes for {names}."), names=series([f"`{name}`" for name in names]))


def takeaway(truth: Text) -> Text:
    """The label keeps a general truth from being read as the cause in this one case."""
    return say(pgettext_lazy("takeaway", "Key point: {truth}"), truth=truth)


def series(items: Sequence[Text]) -> Text:
    """Return the items with commas between them, and "and" before the last."""
    if len(items) == 1:
        return items[0]
    first, *middle, last = items
    for item in middle:
        first = format_lazy("{}{}{}", first, pgettext_lazy("in a list", ", "), item)
    return say(pgettext_lazy("in a series", "{some} and {last}"), some=first, last=last)


def either(words: Sequence[str]) -> Text:
    """Return the words as code, with "or" between them."""
    text: Text = f"`{words[0]}`"
    for word in words[1:]:
        text = say(pgettext_lazy("two values", "{one} or {other}"), one=text, other=f"`{word}`")
    return text


def _joined(separator: str, parts: Sequence[Text]) -> Text:
    given = [part for part in parts if isinstance(part, Promise) or part]
    return format_lazy(separator.join(["{}"] * len(given)), *given) if given else ""


def lesson_file(fields: Json) -> str:
    """Empty fields are left out."""
    filled = {name: value for name, value in fields.items() if isinstance(value, Promise) or value}
    return dump([_in_every_language({"format": FORMAT, **filled, "look": "plain"})], sort_keys=False)


def _in_every_language(value: Any) -> Any:
    if isinstance(value, Promise):
        return Prose.made(lambda: value).texts
    if isinstance(value, dict):
        return {name: _in_every_language(part) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return [_in_every_language(item) for item in value]
    return value
