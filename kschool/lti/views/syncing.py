"""An instructor sees here what has gone to the platform, and decides which assignments do."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.classes import access
from kschool.classes.views import action, report
from kschool.lti import columns, courses
from kschool.lti.models import Course
from kschool.lti.report import Report


@report
def status(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = access.staffed_class(request.user, class_id)
    reports = [Report(course) for course in klass.platform_courses.select_related("platform")]
    if not reports:
        raise Http404
    with timezone.override(klass.zone):
        return render(request, "lti/status.html", {"klass": klass, "tab": "gradebook", "reports": reports})


@action
def change(request: HttpRequest, class_id: int, course_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    course = get_object_or_404(klass.platform_courses, pk=course_id)
    if "unlink" in request.POST:
        courses.unlink(course)
        messages.success(request, _("The course is unlinked. Its marks stay as they are."))
        return redirect("grades:book", class_id)
    if "stop" in request.POST:
        for column in course.columns.all():
            if str(column.pk) == request.POST["stop"]:
                column.delete()
        return redirect("lti:status", class_id)
    if "add" in request.POST:
        _add_column(course, request.POST["add"])
    courses.sync_now(course)
    messages.success(request, _("The roster and the marks are on their way. Reload this page to follow them."))
    return redirect("lti:status", class_id)


def _add_column(course: Course, assignment_id: str) -> None:
    for assignment in course.klass.assignments.select_related("edition"):
        if str(assignment.pk) == assignment_id and columns.out_of(assignment):
            own = course.columns.filter(assignment=assignment)
            if own.exists():
                own.filter(url="").update(ours_to_make=True)
            else:
                course.columns.create(assignment=assignment, ours_to_make=True)
