"""These views serve the gradebook, its files, and an assignment's marks and charts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from kschool.accounts.access import instructor_required, user_of
from kschool.classes.access import taught_assignment, taught_class
from kschool.classes.grades import export, regrading
from kschool.classes.grades.book import Gradebook
from kschool.classes.grades.charts import charts_of
from kschool.classes.grades.table import assignment_columns, class_columns, table
from kschool.classes.models import Assignment
from kschool.classes.views import report

_FILES = {
    "csv": (export.csv_file, "text/csv; charset=utf-8"),
    "xlsx": (export.xlsx_file, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def frame(assignment: Assignment, subtab: str = "") -> dict[str, object]:
    """This is the context of grades/base.html."""
    return {"klass": assignment.klass, "tab": "gradebook", "assignment": assignment, "subtab": subtab}


def fix_offered(request: HttpRequest, assignment: Assignment) -> dict[str, object]:
    """This is the context of grades/parts/fix.html."""
    return {
        "preview": assignment.regrades.filter(applied=None).first(),
        "newer": regrading.newer_edition(assignment, user_of(request)),
        "behind": len(regrading.behind(assignment)),
    }


@report
@instructor_required
def book(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = taught_class(request.user, class_id)
    whole = Gradebook(klass)
    context = {"klass": klass, "tab": "gradebook", "has_assignments": bool(whole.markers)}
    return render(request, "grades/book.html", context | table(request, whole, class_columns(whole)))


@report
@instructor_required
def download(request: HttpRequest, class_id: int, kind: str) -> HttpResponse:
    klass = taught_class(request.user, class_id)
    write, content_type = _FILES[kind]
    name = f"{slugify(klass.name, allow_unicode=True) or 'grades'}-{timezone.localdate(timezone=klass.zone)}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    return HttpResponse(write(Gradebook(klass)), content_type, headers=headers)


@report
@instructor_required
def assignment(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    found = taught_assignment(request.user, class_id, assignment_id)
    marks = Gradebook(found.klass, [found])
    context = frame(found, "marks") | fix_offered(request, found) | table(request, marks, assignment_columns(marks))
    return render(request, "grades/assignment.html", context)


@report
@instructor_required
def charts(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    found = taught_assignment(request.user, class_id, assignment_id)
    return render(request, "grades/charts.html", frame(found, "charts") | {"charts": charts_of(found)})
