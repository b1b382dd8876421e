"""An instructor manages assignments on these pages."""

from collections.abc import Sequence
from functools import partial

from django.contrib import messages
from django.db import transaction
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.accounts.access import user_of
from kschool.accounts.models import User
from kschool.classes import access, activities
from kschool.classes.forms.assignments import AssignmentForm, ExtensionForm
from kschool.classes.grades.regrading import newer_edition
from kschool.classes.grades.work import class_tasks
from kschool.classes.models import Assignment, Class
from kschool.classes.retiming import retiming
from kschool.classes.sections import SectionFilter
from kschool.classes.views import action, learning, page, posted
from kschool.classes.views.confirming import is_revising, save_or_ask
from kschool.course.catalog import installed
from kschool.course.lesson import Lesson, Quiz
from kschool.learn import pages
from kschool.studio import library


def overview(request: HttpRequest, klass: Class) -> HttpResponse:
    sections = SectionFilter(request, klass)
    assignments = klass.assignments.select_related("edition").prefetch_related("section_dates")
    rows = [(each, each.terms_of_section(sections.chosen)) for each in assignments]
    joined = klass.seats.aggregate(count=Count("user"))["count"]
    return _tab(request, klass, "assignments", rows=rows, sections=sections, core=_core_left(klass), joined=joined)


def shelves_for(user: User) -> list[tuple[str, Sequence[Lesson | Quiz]]]:
    """The result has all that the user can assign, under headings."""
    units, built_in = library.units_for(user), list(library.installed_units().values())
    quizzes = [unit for unit in units if unit in built_in and isinstance(unit, Quiz)]
    shelves: dict[str, Sequence[Lesson | Quiz]] = {
        _("Your own"): [unit for unit in units if unit not in built_in],
        _("Generated quizzes: other questions for each student"): [quiz for quiz in quizzes if quiz.is_generated],
        _("Quizzes"): [quiz for quiz in quizzes if not quiz.is_generated],
        _("Lessons"): [unit for unit in units if unit in built_in and isinstance(unit, Lesson)],
    }
    return [(heading, shelf) for heading, shelf in shelves.items() if shelf]


@page
def assign(request: HttpRequest, class_id: int) -> HttpResponse:
    klass, user = access.taught_class(request.user, class_id), user_of(request)
    if "unit" not in request.GET:
        return _tab(request, klass, "library", shelves=shelves_for(user), assigned=_assigned(klass))
    try:
        assignment = Assignment.usual(klass, library.pin(user, request.GET["unit"]))
    except KeyError:
        raise Http404 from None
    with timezone.override(klass.zone):
        form = AssignmentForm(posted(request), instance=assignment)
        if not form.is_valid():
            return _tab(request, klass, "assign", form=form, assignment=assignment)
    form.save()
    messages.success(request, _("Assigned: %(title)s") % {"title": assignment})
    return redirect(klass)


@action
def assign_core(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    with transaction.atomic():
        klass.lock()
        for lesson in _core_left(klass):
            Assignment.usual(klass, library.pin(user_of(request), lesson.id)).save()
    messages.success(request, _("The core path is assigned. Open a lesson to give it dates."))
    return redirect(klass)


@page
def front(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    if not access.classes_staffed(request.user).filter(pk=class_id).exists():
        return learning.cover(request, class_id, assignment_id)
    assignment = access.assignment_in(access.class_for(request, class_id), assignment_id)
    with timezone.override(assignment.klass.zone):
        form = AssignmentForm(posted(request), instance=assignment)
        if not form.is_valid() or is_revising(request):
            return assignment_page(request, access.assignment_in(assignment.klass, assignment_id), form=form)
    warning = ""
    if form.undoes_release:
        warning = _("You closed it and released the answers. The new date opens it again, and takes the release back.")
    if question := save_or_ask(
        request, assignment, form.store, assignment.get_absolute_url(), warning, may_revise=True
    ):
        return question
    messages.success(request, _("Saved."))
    return redirect(assignment)


@action
def release(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    """The assignment's page has said what releasing does. Undoing it may let students answer who saw the answers."""
    assignment = access.taught_assignment(request.user, class_id, assignment_id)
    store = partial(assignment.save, update_fields=["released", "shown_regardless"])
    assignment.shown_regardless = "regardless" in request.POST and assignment.released is not None
    if "undo" in request.POST:
        assignment.released = None
        return save_or_ask(request, assignment, store, assignment.get_absolute_url()) or redirect(assignment)
    assignment.released = assignment.released or timezone.now()
    with retiming(assignment):
        store()
    return redirect(assignment)


@action
def delete(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = access.taught_assignment(request.user, class_id, assignment_id)
    assignment.delete()
    messages.success(request, _("Deleted: %(title)s") % {"title": assignment})
    return redirect(assignment.klass)


@page
def preview(request: HttpRequest, class_id: int, assignment_id: int, place: str = "") -> HttpResponse:
    assignment = access.staffed_assignment(request.user, class_id, assignment_id)
    return pages.serve(request, activities.preview(assignment), place)


def _assigned(klass: Class) -> set[str]:
    return set(klass.assignments.values_list("edition__uid", flat=True))


def _core_left(klass: Class) -> list[Lesson]:
    assigned = _assigned(klass)
    return [lesson for lesson in installed().lessons.values() if lesson.core and lesson.uid not in assigned]


def assignment_page(request: HttpRequest, assignment: Assignment, **filled: object) -> HttpResponse:
    klass = assignment.klass
    context = {
        "assignment": assignment,
        "form": AssignmentForm(instance=assignment),
        "terms": assignment.terms,
        "extension_form": ExtensionForm(assignment),
        "extensions": assignment.extensions.select_related("seat"),
        "newer": not klass.seen_by_assistant and newer_edition(assignment, user_of(request)),
        "begun": class_tasks(assignment).values("learner").distinct().count(),
        "working": assignment.attempt_set.running().count(),
    }
    with timezone.override(klass.zone):
        return _tab(request, klass, "assignment", **context | filled)


def _tab(request: HttpRequest, klass: Class, template: str, **context: object) -> HttpResponse:
    context |= {"klass": klass, "tab": "assignments", "now": timezone.now()}
    return render(request, f"classes/{template}.html", context)
