from django import template

from kschool.classes.grades.table import points_text

register = template.Library()
register.filter("points", points_text)


@register.filter
def percent_of(part: int, whole: int) -> str:
    """This gives a bar its length."""
    return f"{100 * part / (whole or 1):.1f}%"
