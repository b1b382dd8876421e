from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def with_code(text: str) -> SafeString:
    """The filter escapes the text, and shows what stands between backticks as code."""
    pieces = enumerate(text.split("`"))
    return format_html_join("", "<{0}>{1}</{0}>", (("code" if index % 2 else "span", piece) for index, piece in pieces))
