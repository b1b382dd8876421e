import math

from django import template

from kschool.course.highlighting import highlighted

register = template.Library()

register.filter("highlighted", highlighted)


@register.filter
def percent(share: float) -> str:
    """Only a full score reads as 100%."""
    return f"{min(round(share * 100), 99 + math.floor(share))}%"
