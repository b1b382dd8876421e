"""Sentences and reasons as HTML."""

import json
from html import escape

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from kschool.course.prose import inline_code
from kschool.engine.steps import STDIN
from kschool.explain.model import DiffLine, EventText, Lines, Pointers, Reason
from kschool.explain.sentence import Sentence

register = template.Library()

MOST_POINTED = 60


@register.filter
def sentence(text: Sentence) -> SafeString:
    parts = (inline_code(part.text) if part.code else escape(part.text) for part in text.parts)
    return mark_safe("".join(parts))


@register.filter
def pointing(pointers: Pointers) -> SafeString:
    """These attributes light up lines and things on the board while the element is hovered over or has the focus."""
    things = {
        "nodes": pointers.nodes[:MOST_POINTED],
        "label": pointers.labels[:MOST_POINTED],
        "taint": [str(taint) for taint in pointers.taints[:MOST_POINTED]],
        "resource": pointers.resources[:MOST_POINTED],
        "address": [key.address for key in pointers.pods[:MOST_POINTED]],
    }
    attributes: str = _json("data-lines", pointers.lines)
    things = {kind: names for kind, names in things.items() if names}
    if things:
        attributes += _json("data-points", things) + ("" if pointers.lines else ' tabindex="0"')
    return mark_safe(attributes)


@register.filter
def said(reason: Reason) -> SafeString:
    """The reason's sentence is followed by a button that leads to its lines, if a tab has them."""
    lines = reason.pointers.lines
    if not lines or lines[0].file == STDIN:
        return sentence(reason.text)
    button = '{} <button type="button" class="lines" title="{}"{}>{}</button>'
    return format_html(button, sentence(reason.text), lines[0].file, _json("data-lines", lines), _span(lines))


@register.filter
def diff_html(lines: tuple[DiffLine, ...]) -> SafeString:
    """The elements follow one another with no space between them, because they go into a `<pre>`."""
    tags = {"+": "ins", "-": "del"}
    return format_html_join("", "<{0}>{1} {2}</{0}>", ((tags.get(sign, "span"), sign, text) for sign, text in lines))


@register.filter
def event_html(event: EventText) -> SafeString:
    """Each part of the message that has a gloss is marked."""
    parts = (f"<mark>{escape(text)}</mark>" if gloss else escape(text) for text, gloss in event.parts)
    return mark_safe("".join(parts))


def _span(spans: tuple[Lines, ...]) -> str:
    """The text names the first span, joined with those that follow straight on."""
    lines = spans[0]
    for each in spans[1:]:
        if each.file == lines.file and each.first == lines.last + 1:
            lines = lines._replace(last=each.last)
    text = _("line %(first)d") if lines.first == lines.last else _("lines %(first)d–%(last)d")
    return text % lines._asdict()


def _json(attribute: str, value: object) -> SafeString:
    return mark_safe(f' {attribute}="{escape(json.dumps(value, separators=(",", ":")))}"' if value else "")
