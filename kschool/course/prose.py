"""Markdown in one or more languages, and its safe HTML."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import Any, Self

from django.utils import translation
from django.utils.functional import Promise
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

from kschool.course.highlighting import highlighted
from kschool.engine.caching import MIB, memoize
from kschool.engine.limits import spend

LANGUAGES = {"en": "en", "zh": "zh-hans"}
"""The keys are the languages' names in lesson files, and the values are Django's."""
ANY_LANGUAGE = "any"
WORK_PER_CHARACTER = 5
_UNBROKEN = re.compile(r"(?<!\S)--?[a-zA-Z]|# \.\.\.")
"""The start of a flag, or an exercise's blank."""
_LONGEST_UNBROKEN = 16
_WIDE = re.compile("[\u3000-\u9fff\uff00-\uffef]")


@dataclass(frozen=True)
class Prose:
    """Prose reads in the active language, or in another if that one is missing. `str` gives the Markdown."""

    texts: dict[str, str]

    @classmethod
    def made(cls, words: Callable[[], object]) -> Self:
        """Our own words, in every language at once, so that a stored result suits whoever reads it."""
        texts = {}
        for language, code in LANGUAGES.items():
            with translation.override(code):
                texts[language] = str(words())
        return cls(texts)

    @classmethod
    def said(cls, template: Promise, **facts: object) -> Self:
        return cls.made(lambda: str(template).format(**facts))

    def __str__(self) -> str:
        language = (translation.get_language() or "en")[:2]
        return self.texts.get(language) or next(iter(self.texts.values()), "")

    def __bool__(self) -> bool:
        return any(self.texts.values())

    @property
    def html(self) -> SafeString:
        return render(str(self))

    @property
    def inline(self) -> SafeString:
        """HTML without a paragraph around it, for a heading or a label."""
        return render_inline(str(self))


def render(markdown: str) -> SafeString:
    return _render(markdown, False)


def render_inline(markdown: str) -> SafeString:
    return _render(markdown, True)


def inline_code(text: str) -> str:
    """A line may end after any hyphen, so a short name such as `room-1` is kept whole, and so is a flag's start."""
    code = escape(text)
    if "-" not in text and " " not in text:
        return f"<code>{code}</code>"
    if len(text) <= _LONGEST_UNBROKEN:
        return f'<code class="unbroken">{code}</code>'
    code = _UNBROKEN.sub(r'<span class="unbroken">\g<0></span>', code)
    return f"<code>{code}</code>"


@memoize(32 * MIB)
def _render(markdown: str, inline: bool) -> SafeString:
    spend(WORK_PER_CHARACTER * len(markdown))
    return SafeString(_renderer().renderInline(markdown) if inline else _renderer().render(markdown))


@cache
def _renderer() -> MarkdownIt:
    """Raw HTML stays text, and nothing is made that the pages' content security policy would block."""
    renderer = MarkdownIt("js-default", {"highlight": _highlight}).disable("image")
    renderer.add_render_rule("softbreak", _line_end)
    renderer.add_render_rule("code_inline", _code)
    for cell in ("th_open", "td_open"):
        renderer.add_render_rule(cell, lambda _self, tokens, index, *_: f"<{tokens[index].tag}>")
    return renderer


def _highlight(code: str, language: str, _attributes: str) -> str:
    """An empty result leaves a block of another language as it is."""
    return highlighted(code) if language in ("yaml", "yml") else ""


def _code(_self: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    return inline_code(tokens[index].content)


def _line_end(_self: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """Chinese has no spaces, so wrapping a line must not add one."""
    return "" if _WIDE.match(tokens[index - 1].content[-1:]) else "\n"
