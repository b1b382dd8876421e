"""A draft as a student gets it, on the students' own pages. The work done there lasts until the draft changes."""

from dataclasses import replace
from datetime import datetime
from http import HTTPStatus

from csp.constants import SELF
from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST

from kschool.accounts.access import instructor_required
from kschool.accounts.learners import learner_of
from kschool.course.catalog import Course
from kschool.course.lesson import Lesson, Quiz
from kschool.course.prose import LANGUAGES
from kschool.course.screens import Folder
from kschool.learn import pages
from kschool.learn.activity import Activity, Link, Scope
from kschool.learn.models import Task
from kschool.learn.progress import is_handed_in, practice_activity
from kschool.site.errors import error_response
from kschool.studio import library
from kschool.studio.document import Document, listed, mapped
from kschool.studio.drafts import blank
from kschool.studio.models import Draft
from kschool.studio.outline import Outline, Part
from kschool.studio.views import own_draft, own_file
from kschool.workbench.models import Work

_DEAL = "studio-deal"
_ALONE = "try"


@instructor_required
def whole(request: HttpRequest, pk: int, place: str = "") -> HttpResponse:
    draft = own_draft(request, pk)
    course = Course([draft.folder])
    unit = course.lessons.get(draft.name) or course.quizzes.get(draft.name)
    if unit is None:
        return _unready(request, str(course.faults[0]))
    if not (unit.screens if isinstance(unit, Lesson) else unit.length):
        return _unready(request, _("There is nothing in it yet."))
    scope, back = _scope(request, draft, "all"), Link(draft.get_absolute_url(), _("Back to the studio"))
    activity = Activity(unit, scope, reverse("studio:preview", args=[pk]), back, banner="studio/banner.html")
    if isinstance(unit, Quiz):
        tasks = Task.objects.filter(learner=learner_of(request), scope=scope.name)
        rules = practice_activity(unit, course, 1, finished=bool(tasks) and is_handed_in(tasks)).rules
        activity = replace(activity, rules=rules, known=library.exercises_for(draft.owner))
    context = {"draft": draft, "again": reverse("studio:preview-again", args=[pk])}
    return pages.serve(request, replace(activity, context=context), place)


@xframe_options_sameorigin
@csp_replace({"frame-ancestors": [SELF]})  # type: ignore[arg-type]  # Its types allow no view with arguments.
@instructor_required
def part(request: HttpRequest, pk: int, name: str, language: str, place: str) -> HttpResponse:
    """One screen or question, for the editor's frame. It needs nothing else of the draft to be sound."""
    file = own_file(request, pk, name)
    draft, outline = file.draft, Outline(file.draft.folder)
    found = outline.part_of(name)
    if found is None or language not in LANGUAGES:
        raise Http404
    course = Course([_alone(outline, found)])
    if course.faults:
        return _unready(request, course.faults[0].message)
    here = request.path.removesuffix(f"{place}/")
    activity = Activity(course.lessons[draft.name], _scope(request, draft, str(file.pk)), here, Link(request.path, ""))
    with translation.override(LANGUAGES[language]):
        return pages.serve(request, activity, place)


@instructor_required
@require_POST
def again(request: HttpRequest, pk: int) -> HttpResponse:
    """The preview starts again as another student, who has other variants and has done nothing."""
    draft = own_draft(request, pk)
    request.session[_DEAL] = request.session.get(_DEAL, 0) + 1
    _forget_work(request, draft, before=timezone.now())
    return HttpResponse(status=HTTPStatus.NO_CONTENT) if "quietly" in request.GET else redirect("studio:preview", pk)


def _forget_work(request: HttpRequest, draft: Draft, before: datetime) -> None:
    learner = learner_of(request)
    Task.objects.filter(learner=learner, previewed_draft=draft, created__lt=before).delete()
    Work.objects.filter(learner=learner, previewed_draft=draft, updated__lt=before).delete()


def _scope(request: HttpRequest, draft: Draft, what: str) -> Scope:
    """Work is pinned to the text that it began with, so what is older than the draft is dropped."""
    if Task.objects.filter(learner=learner_of(request), previewed_draft=draft, created__lt=draft.updated).exists():
        _forget_work(request, draft, before=draft.updated)
    return Scope(f"preview/{draft.pk}/{what}/{request.session.get(_DEAL, 0)}", previewed_draft_id=draft.pk)


def _alone(outline: Outline, part: Part) -> Folder:
    """A lesson with this as its only screen."""
    entry = listed(outline.data.get("screens"))[int(part.path[-1])] if part.path and not outline.is_quiz else {}
    index = Document(blank(Lesson.index)).set(("screens",), [mapped(entry) | {part.kind: _ALONE}])
    for field in outline.data.keys() & ({"look", "glossary"} if part.kind == "recap" else {"look"}):
        index = index.set((field,), outline.data[field])
    files = {_ALONE + file.removeprefix(part.name): outline.folder.files[file] for file in part.files}
    return Folder(outline.folder.name, files | {Lesson.index: index.text})


def _unready(request: HttpRequest, cause: str) -> HttpResponse:
    return error_response(request, HTTPStatus.UNPROCESSABLE_ENTITY, cause, _("There is nothing to preview yet"))
