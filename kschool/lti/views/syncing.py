"""An instructor sees here what has gone to the platform, and decides which assignments do."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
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
        _set_stopped(course, request.POST["stop"], stopped=True)
        return redirect("lti:status", class_id)
    if "resume" in request.POST:
        _set_stopped(course, request.POST["resume"], stopped=False)
    if "add" in request.POST:
        _add_column(course, request.POST["add"])
    courses.sync_now(course)
    messages.success(request, _("The roster and the marks are on their way. Reload this page to follow them."))
    return redirect("lti:status", class_id)


def _set_stopped(course: Course, column_id: str, *, stopped: bool) -> None:
    chosen = [column.pk for column in course.columns.all() if str(column.pk) == column_id]
    course.columns.filter(pk__in=chosen).update(stopped=stopped)


def _add_column(course: Course, assignment_id: str) -> None:
    """It replaces those that were stopped, which the platform may no longer have."""
    for assignment in course.klass.assignments.select_related("edition"):
        if str(assignment.pk) == assignment_id and columns.out_of(assignment):
            own = course.columns.filter(assignment=assignment)
            own.filter(stopped=True).delete()
            if own.exists():
                own.filter(url="").update(ours_to_make=True)
            else:
                course.columns.create(assignment=assignment, ours_to_make=True)
