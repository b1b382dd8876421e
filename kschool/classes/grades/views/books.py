"""These views serve the gradebook, its files, and an assignment's marks and charts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.text import slugify

from kschool.accounts.access import user_of
from kschool.classes.access import staffed_assignment, staffed_class
from kschool.classes.grades import export, platform_files, regrading
from kschool.classes.grades.book import Gradebook
from kschool.classes.grades.charts import charts_of
from kschool.classes.grades.table import assignment_columns, class_columns, table
from kschool.classes.models import Assignment
from kschool.classes.sections import SectionFilter
from kschool.classes.views import report
from kschool.site.downloads import attachment

_FILES = {
    "csv": (export.csv_file, ".csv"),
    "xlsx": (export.xlsx_file, ".xlsx"),
    "moodle": (platform_files.moodle_file, "-moodle.csv"),
    "canvas": (platform_files.canvas_file, "-canvas.csv"),
}


def frame(assignment: Assignment, subtab: str = "") -> dict[str, object]:
    """This is the context of grades/base.html."""
    return {"klass": assignment.klass, "tab": "gradebook", "assignment": assignment, "subtab": subtab}


def fix_offered(request: HttpRequest, assignment: Assignment) -> dict[str, object]:
    """This is the context of grades/parts/fix.html."""
    if assignment.klass.seen_by_assistant:
        return {}
    return {
        "preview": assignment.regrades.filter(applied=None).first(),
        "newer": regrading.newer_edition(assignment, user_of(request)),
        "behind": len(regrading.behind(assignment)),
    }


@report
def book(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = staffed_class(request.user, class_id)
    sections = SectionFilter(request, klass)
    whole = Gradebook(klass, of=sections.seats)
    context = {"klass": klass, "tab": "gradebook", "sections": sections, "has_assignments": bool(whole.markers)}
    return render(request, "grades/book.html", context | table(request, whole, class_columns(whole)))


@report
def download(request: HttpRequest, class_id: int, kind: str) -> HttpResponse:
    klass = staffed_class(request.user, class_id)
    write, ending = _FILES[kind]
    sections = SectionFilter(request, klass)
    stem = slugify(f"{klass.name} {sections.chosen}", allow_unicode=True) or "grades"
    name = f"{stem}-{timezone.localdate(timezone=klass.zone)}{ending}"
    return attachment(name, write(Gradebook(klass, of=sections.seats)))


@report
def assignment(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    found = staffed_assignment(request.user, class_id, assignment_id)
    sections = SectionFilter(request, found.klass)
    marks = Gradebook(found.klass, [found], sections.seats)
    context = frame(found, "marks") | fix_offered(request, found) | table(request, marks, assignment_columns(marks))
    return render(request, "grades/assignment.html", context | {"sections": sections})


@report
def charts(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    found = staffed_assignment(request.user, class_id, assignment_id)
    sections = SectionFilter(request, found.klass)
    context = {"charts": charts_of(found, sections.chosen), "sections": sections}
    return render(request, "grades/charts.html", frame(found, "charts") | context)
