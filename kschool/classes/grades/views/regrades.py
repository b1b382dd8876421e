"""An instructor starts a regrade, watches it, and applies or discards its preview."""

from datetime import timedelta

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.accounts.access import user_of
from kschool.classes.access import taught_assignment
from kschool.classes.grades import preview, regrading
from kschool.classes.grades.models import Regrade
from kschool.classes.grades.views.books import fix_offered, frame
from kschool.classes.views import page
from kschool.course import results

STALLED_AFTER = timedelta(seconds=20)


@page
def regrades(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request.user, class_id, assignment_id)
    if request.method == "POST":
        return redirect(regrading.begin(assignment, user_of(request)))
    applied = assignment.regrades.exclude(applied=None).select_related("author")
    context = frame(assignment, "regrades") | fix_offered(request, assignment) | {"applied": applied}
    return render(request, "grades/regrades.html", context)


@page
def regrade(request: HttpRequest, class_id: int, assignment_id: int, regrade_id: int) -> HttpResponse:
    assignment = taught_assignment(request.user, class_id, assignment_id)
    found = get_object_or_404(assignment.regrades, pk=regrade_id)
    if request.method == "POST":
        return _decide(request, found)
    counts = found.rescores.aggregate(
        total=Count("pk"),
        judged=Count("pk", filter=Q(done=True)),
        kept=Count("pk", filter=Q(done=True, score=None, failed=False)),
    )
    context = frame(assignment, "regrades") | counts | {"regrade": found}
    if counts["judged"] < counts["total"]:
        context["stalled"] = timezone.now() - found.advanced > STALLED_AFTER
        return render(request, "grades/regrading.html", context)
    context |= {
        "kept_by": preview.kept_by(found, failed=False),
        "failed_for": preview.kept_by(found, failed=True),
        "counting_removed": preview.counting_removed(found),
    }
    if found.applied:
        changes = [results.load(preview.Change, each) for each in found.record]
    else:
        changes, context["differences"] = preview.changes_of(found), preview.differences(found)
        context["sitting"] = preview.sitting(found)
    gains = [change.gain for change in changes]
    context |= {"changes": changes, "rises": sum(gain > 0 for gain in gains), "falls": sum(gain < 0 for gain in gains)}
    return render(request, "grades/regrade.html", context)


def _decide(request: HttpRequest, found: Regrade) -> HttpResponse:
    assignment = found.assignment
    if "discard" in request.POST:
        if assignment.regrades.filter(pk=found.pk, applied=None).delete()[0]:
            messages.success(request, _("The preview is discarded. No mark has changed."))
        return redirect("grades:regrades", assignment.klass_id, assignment.pk)
    try:
        regrading.apply(found, user_of(request))
    except regrading.Unfinished:
        messages.error(request, _("The preview is not ready, so nothing was applied."))
    return redirect(found)
