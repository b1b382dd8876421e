from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def age(moment: datetime) -> str:
    """Django's own `timesince` says "0 minutes" during the first."""
    return _("less than a minute") if timezone.now() - moment < timedelta(minutes=1) else timesince(moment, depth=1)


@register.filter
def with_code(text: str) -> SafeString:
    """The filter escapes the text, and shows what stands between backticks as code."""
    pieces = enumerate(text.split("`"))
    return format_html_join("", "<{0}>{1}</{0}>", (("code" if index % 2 else "span", piece) for index, piece in pieces))
