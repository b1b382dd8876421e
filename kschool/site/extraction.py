"""Finds the translatable strings of an area, and checks its translations against them."""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import write_po
from django.conf import settings
from django.utils.translation import templatize

from kschool.site import catalogues

# The first pattern that matches a source file's path names its area.
AREAS = {
    r"kschool/explain/advice/__init__\.py": "advice",
    r"kschool/explain/advice/(\w+)": r"advice-\1",
    r"kschool/explain/(what_if/|workloads|caveats)|kschool/workbench/what_ifs|templates/what_if/": "what_if",
    r"kschool/explain/(rules|fixes)/(\w*volume|storage|claim)": "volumes",
    r"kschool/workbench/(templatetags/)?board\b": "board",
    r"kschool/classes/grades/": "grades",
    r"kschool/course/generator/": "generator",
    r"kschool/cli/([a-z]\w*)": r"cli-\1",
    r"(?:kschool|templates)/(\w+)/": r"\1",
    r"": "site",
}
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
}
PLACEHOLDER = re.compile(r"\{\w+[^{}\s]*\}|%\(\w+\)[sd]|%[sd]")


def area_of(path: str) -> str:
    matches = ((re.match(pattern, path), name) for pattern, name in AREAS.items())
    return next(match.expand(name) for match, name in matches if match)


def sources() -> dict[str, list[Path]]:
    """Return the source files of each area."""
    root, found = settings.BASE_DIR, defaultdict(list)
    for path in sorted([*root.glob("kschool/**/*.py"), *root.glob("templates/**/*.*")]):
        found[area_of(path.relative_to(root).as_posix())].append(path)
    return dict(found)


def messages_in(paths: Iterable[Path]) -> Iterator[Message]:
    for path in paths:
        code = path.read_text(encoding="utf-8")
        if path.suffix not in (".py", ".jinja"):
            code = re.sub(r"(?m)^[ \t]+", "", templatize(code))  # A template's indentation is not Python's.
        method = "jinja2.ext:babel_extract" if path.suffix == ".jinja" else "python"
        options = {"newstyle_gettext": "true", "silent": "false"}
        found = extract(method, io.BytesIO(code.encode()), KEYWORDS, ["Translators:"], options)
        for _line, text, comments, context in found:
            yield Message(text, auto_comments=comments, context=context)


def update(path: Path, messages: Iterable[Message]) -> Catalog:
    """Rewrite a .po file to hold just these messages. A new one takes the translation that another area has for it."""
    old, elsewhere, new = catalogues.read(path), catalogues.merged(path.parent), catalogues.empty(path.parent)
    for message in messages:
        known = [catalog.get(message.id, message.context) for catalog in (old, elsewhere)]
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        message.string = next((each.string for each in known if each and all(catalogues.translations(each))), blank)
        new[message.id] = message
    save(path, new)
    return new


def save(path: Path, catalog: Catalog) -> None:
    """With no dates or line numbers, a file changes only when its words do."""
    header = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'
    header += f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    body = io.BytesIO()
    write_po(body, catalog, width=0, omit_header=True, no_location=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")
    draft.replace(path)


def faults(messages: Iterable[Message], catalog: Catalog, whole: Catalog) -> Iterator[str]:
    """`whole` is every area merged, in which a text has only one translation."""
    for message in messages:
        english = message.id if isinstance(message.id, str) else message.id[-1]
        found = catalog.get(message.id, message.context)
        texts = catalogues.translations(found) if found else []
        used = whole.get(message.id, message.context)
        if found is None or found.fuzzy or not all(texts):
            yield f"not translated: {english!r}"
        elif any(_placeholders(text) != _placeholders(english) or text.count("`") % 2 for text in texts):
            yield f"placeholders or backticks differ: {english!r}"
        elif used and used.string != found.string:
            yield f"another area translates it as {used.string!r}; agree, or give it a context: {english!r}"


def _placeholders(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text.replace("%%", "")))
