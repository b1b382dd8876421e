"""This view shows how firm each skill is, for the class and for each student."""

from statistics import fmean

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from kschool.classes.access import staffed_class
from kschool.classes.grades.table import PAGE_ROWS
from kschool.classes.sections import SectionFilter
from kschool.classes.views import report
from kschool.course.generator import SKILLS
from kschool.learn.models import Task
from kschool.practice.mastery import FIRM, Firmness, masteries


@report
def skills(request: HttpRequest, class_id: int) -> HttpResponse:
    """The students' own study and practice count, and their work for this class. Another class's does not."""
    klass = staffed_class(request.user, class_id)
    sections = SectionFilter(request, klass)
    seats = sections.seats.exclude(user=None).filter(claim_on=None)
    tasks = Task.objects.filter(Q(assignment=None) | Q(assignment__klass=klass), learner__user__seats__in=seats)
    found, learners = masteries(tasks), dict(seats.values_list("pk", "user__learner"))
    rows = [(seat, found[learners[seat.pk]].skills) for seat in seats]
    context = {
        "klass": klass,
        "tab": "skills",
        "sections": sections,
        "firm": FIRM,
        "skills": [_summary(name, [own[place] for _seat, own in rows]) for place, name in enumerate(SKILLS)],
        "page": Paginator(rows, PAGE_ROWS).get_page(request.GET.get("page")),
    }
    return render(request, "practice/class.html", context)


def _summary(name: str, students: list[Firmness]) -> dict[str, object]:
    begun = [each for each in students if each.is_begun]
    return {
        "name": SKILLS[name].name,
        "begun": len(begun),
        "firm": sum(each.is_firm for each in begun),
        "mean": fmean(each.points for each in begun) if begun else 0,
    }
