"""This view shows a class's staff who took part in live questions."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kschool.classes.access import staffed_class
from kschool.classes.sections import SectionFilter
from kschool.classes.views import report
from kschool.present.models import Participation


@report
def participation(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = staffed_class(request.user, class_id)
    records = Participation.objects.filter(seat__klass=klass)
    asked = dict(records.values_list("day").annotate(Count("question", distinct=True)).order_by("day"))
    answered = {(seat, day): count for seat, day, count in records.values_list("seat", "day").annotate(Count("pk"))}
    sections, rows = SectionFilter(request, klass), []
    for seat in sections.seats:
        counts = [answered.get((seat.pk, day), 0) for day in asked]
        rows.append((seat, sum(counts), counts))
    context = {"klass": klass, "tab": "live", "asked": asked, "total": sum(asked.values()), "rows": rows}
    return render(request, "present/participation.html", context | {"sections": sections})
