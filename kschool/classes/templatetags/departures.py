from django import template

from kschool.accounts.models import Departure, User
from kschool.classes.models import Class

register = template.Library()


@register.inclusion_tag("accounts/departures.html")
def departures(klass: Class, user: User) -> dict[str, object]:
    waiting = Departure.objects.filter(seat__klass=klass, seat__klass__instructors=user.pk)
    return {"klass": klass, "departures": waiting.select_related("seat")}
