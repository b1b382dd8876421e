from django import template

from kschool.classes.grades.totals import weight_of
from kschool.learn.activity import points_text

register = template.Library()
register.filter("points", points_text)
register.filter("weight", weight_of)


@register.filter
def percent_of(part: int, whole: int) -> str:
    """This gives a bar its length."""
    return f"{100 * part / (whole or 1):.1f}%"
