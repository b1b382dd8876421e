"""An instructor edits all the dates of a term, copies the class for the next, and archives it."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.accounts.access import instructor_required
from kschool.accounts.once import once
from kschool.classes import access, next_term
from kschool.classes.forms.dates import CopyForm, DatesForm
from kschool.classes.models import Class
from kschool.classes.sections import SectionFilter
from kschool.classes.views import action, page, posted
from kschool.classes.views.confirming import is_revising, save_or_ask


@page
def dates(request: HttpRequest, class_id: int) -> HttpResponse:
    """The form names its section, as another tab may have chosen another since."""
    klass, data = access.taught_class(request.user, class_id), posted(request)
    sections = SectionFilter(request, klass)
    assignments = list(klass.assignments.select_related("edition").prefetch_related("section_dates"))
    if data is not None:
        sections.choose(data.get("section", ""))
        if sections.chosen != data.get("section", ""):
            messages.error(request, _("That section has no students any more, so nothing was saved."))
            return redirect(request.path)
        assignments = [each for each in assignments if f"{DatesForm.prefix_of(each, sections.chosen)}-due" in data]
    with timezone.override(klass.zone):
        rows = [DatesForm(data, each, sections.chosen) for each in assignments]
        is_faulty = any(row.errors for row in rows)
        if data is None or is_faulty or is_revising(request):
            context = {"klass": klass, "tab": "assignments", "sections": sections, "rows": rows, "is_faulty": is_faulty}
            return render(request, "classes/dates.html", context)
    return _save_dates(request, klass, rows)


def _save_dates(request: HttpRequest, klass: Class, rows: list[DatesForm]) -> HttpResponse:
    def store() -> None:
        for row in rows:
            row.store()

    reopened = " · ".join(str(row.assignment) for row in rows if row.undoes_release)
    warning = ""
    if reopened:
        warning = _("The new dates open these again, and take their release back: %(titles)s") % {"titles": reopened}
    if question := save_or_ask(request, klass, store, request.path, warning, title=_("Dates"), may_revise=True):
        return question
    messages.success(request, _("Saved."))
    return redirect(klass)


@page
@instructor_required
def copy(request: HttpRequest, class_id: int) -> HttpResponse:
    """A copy is a new class, which only the site's instructors can make."""
    klass = access.taught_class(request.user, class_id)
    form = CopyForm(posted(request), klass)
    if not form.is_valid():
        return render(request, "classes/copy.html", {"klass": klass, "tab": "settings", "form": form})

    def make() -> str:
        return reverse("classes:dates", args=[next_term.copy_class(klass, form.cleaned_data["name"], form.days).pk])

    its_dates = once(request, make)
    messages.success(request, _("This is the copy. Check its dates against the new term's holidays."))
    return redirect(its_dates)


@action
def archive(request: HttpRequest, class_id: int) -> HttpResponse:
    klass, back = access.taught_class(request.user, class_id), reverse("classes:settings", args=[class_id])
    change, title = next_term.archive, _("Archive the class")
    if "undo" in request.POST:
        change, title = next_term.restore, _("Bring the class back")
    return save_or_ask(request, klass, partial(change, klass), back, title=title) or redirect(back)
