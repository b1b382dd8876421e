"""These views show a class's staff who took part in live questions."""

from datetime import date
from typing import NamedTuple

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from kschool.classes.access import staffed_class
from kschool.classes.grades.spreadsheets import Value, as_csv
from kschool.classes.models import Seat
from kschool.classes.sections import SectionFilter
from kschool.classes.views import report
from kschool.present.models import Participation
from kschool.site.downloads import attachment


class _Table(NamedTuple):
    asked: dict[date, int]
    """Each day has its number of questions."""
    total: int
    rows: list[tuple[Seat, int, list[int]]]
    """A student has the number that they answered in all, and on each day."""


@report
def participation(request: HttpRequest, class_id: int) -> HttpResponse:
    sections = SectionFilter(request, staffed_class(request.user, class_id))
    context = {"klass": sections.klass, "tab": "live", "sections": sections}
    return render(request, "present/participation.html", context | _table(sections)._asdict())


@report
def download(request: HttpRequest, class_id: int) -> HttpResponse:
    sections = SectionFilter(request, staffed_class(request.user, class_id))
    table = _table(sections)
    days = [f"{day} ({count})" for day, count in table.asked.items()]
    rows: list[list[Value]] = [
        [_("Student ID"), pgettext("of a student", "Name"), f"{_('All days')} ({table.total})", *days]
    ]
    rows += ([seat.student_id, seat.name, total, *counts] for seat, total, counts in table.rows)
    name = slugify(f"{sections.klass.name} {sections.chosen} participation", allow_unicode=True)
    return attachment(f"{name}.csv", as_csv(rows))


def _table(sections: SectionFilter) -> _Table:
    """Sections may meet on different days, so only the questions that this one's students met are counted."""
    records = Participation.objects.filter(seat__in=sections.seats)
    asked = dict(records.values_list("day").annotate(Count("question", distinct=True)).order_by("day"))
    answered = {(seat, day): count for seat, day, count in records.values_list("seat", "day").annotate(Count("pk"))}
    rows = []
    for seat in sections.seats:
        counts = [answered.get((seat.pk, day), 0) for day in asked]
        rows.append((seat, sum(counts), counts))
    return _Table(asked, sum(asked.values()), rows)
