"""An instructor says what each question and each assignment is worth."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from kschool.classes.access import taught_assignment, taught_class
from kschool.classes.grades.forms import PointsForm, WeightsForm
from kschool.classes.grades.views.books import frame
from kschool.classes.views import page, posted
from kschool.classes.views.confirming import is_revising, save_or_ask


@page
def weights(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = taught_class(request.user, class_id)
    form = WeightsForm(posted(request), klass)
    if not form.is_valid() or is_revising(request):
        return render(request, "grades/weights.html", {"klass": klass, "tab": "gradebook", "form": form})
    if question := save_or_ask(request, klass, form.store, request.path, title=_("Weights"), may_revise=True):
        return question
    messages.success(request, _("Saved."))
    return redirect("grades:book", class_id)


@page
def points(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request.user, class_id, assignment_id)
    form = PointsForm(assignment, posted(request))
    if not form.is_valid() or is_revising(request):
        return render(request, "grades/points.html", frame(assignment, "points") | {"form": form})
    if question := save_or_ask(request, assignment, form.store, request.path, may_revise=True):
        return question
    messages.success(request, _("Saved."))
    return redirect("grades:assignment", class_id, assignment_id)
