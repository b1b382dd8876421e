from datetime import datetime

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from kschool.accounts.links import absolute, is_local
from kschool.classes import enrolment, practice
from kschool.classes.models import Class

register = template.Library()
register.filter(is_local)
register.filter(practice.is_held_back)


@register.filter
def local(moment: datetime | None, klass: Class) -> str:
    """The time is in the class's time zone, with the year only if it is not this one."""
    if not moment:
        return ""
    moment = moment.astimezone(klass.zone)
    this_year = moment.year == timezone.localtime(timezone=klass.zone).year
    # Translators: these are Django's date formats.
    return formats.date_format(moment, _("D j M, H:i") if this_year else _("j M Y, H:i"))


@register.simple_tag
def join_link(request: HttpRequest, klass: Class) -> str:
    return absolute(request, reverse("classes:join", args=[klass.code]))


@register.inclusion_tag("classes/parts/claims.html")
def waiting_claims(klass: Class) -> dict[str, object]:
    rows = enrolment.waiting_claims(klass)
    uncontested = [each.claims[0].pk for each in rows if not each.is_contested]
    return {"klass": klass, "rows": rows, "uncontested": uncontested}
