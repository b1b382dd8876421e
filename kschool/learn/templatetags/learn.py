import math
import re

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_KEY = re.compile(r"( *(?:- )?)([\w./-]+)(?=:(?: |$))")


@register.filter
def keyed(line: str) -> SafeString | str:
    """This marks the key in a line of YAML."""
    if found := _KEY.match(line):
        return format_html('{}<span class="key">{}</span>{}', found[1], found[2], line[found.end() :])
    return line


@register.filter
def percent(share: float) -> str:
    """Only a full score reads as 100%."""
    return f"{min(round(share * 100), 99 + math.floor(share))}%"
