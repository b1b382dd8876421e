"""YAML as HTML, with its keys and comments marked."""

import re
from html import escape

from django.utils.safestring import SafeString, mark_safe

_TOKEN = re.compile(
    r"""(?P<quoted>"[^"\n]*")|(?P<comment>(?<!\S)\#.*)|(?P<key>(?<![^\s{,])[\w./-]+(?=:(?:\s|$)))|[\w./-]+|[^\w./-]"""
)


def highlighted(text: str) -> SafeString:
    return mark_safe("\n".join(map(_line, text.split("\n"))))


def wrappable(line: str) -> SafeString:
    """The line is highlighted for a narrow box, in which the longest words may break between their two halves."""
    marked = _line(line).replace("IgnoredDuringExecution", "<wbr>IgnoredDuringExecution")
    return mark_safe(marked.replace(".io/", ".io/<wbr>").replace(".kubernetes.", ".<wbr>kubernetes."))


def _line(line: str) -> str:
    parts, may_be_key = [], True
    for token in _TOKEN.finditer(line):
        text, kind = token[0], token.lastgroup
        is_marked = kind == "comment" or (kind == "key" and may_be_key)
        parts.append(f'<span class="{kind}">{escape(text)}</span>' if is_marked else escape(text))
        if text not in (" ", "-"):
            may_be_key = text in ("{", ",")
    return "".join(parts)
