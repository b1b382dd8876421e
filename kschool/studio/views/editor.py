"""These views edit one file. The page sends the whole text with the form's edits, so a request is safe to repeat."""

from dataclasses import dataclass
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from pydantic import Field, TypeAdapter, ValidationError

from kschool.accounts.access import instructor_required
from kschool.course.figures import ENDING
from kschool.course.reading import too_long
from kschool.course.screens import is_exercise_file
from kschool.engine.limits import Limit, LimitExceeded
from kschool.site.offload import offload
from kschool.studio import publishing
from kschool.studio.edits import Edit, storable
from kschool.studio.form.widgets import LANGUAGE_NAMES
from kschool.studio.models import DraftFile
from kschool.studio.near_misses import offer
from kschool.studio.outline import Outline
from kschool.studio.revising import EditResult, FormContext, revise, unrevised
from kschool.studio.views import own_file, site_language
from kschool.workbench.revisions import Conflict, Precondition, refusal_response, with_revision

MOST_CHARACTERS = Limit.FILE_BYTES.value * 2
"""This is more than can load, so that a text which has grown too long is still kept."""


@dataclass(frozen=True, kw_only=True)
class Save(Precondition):
    text: str
    edits: Annotated[list[Edit], Field(max_length=20)]
    redraw: bool


_SAVE = TypeAdapter(Save)


@instructor_required
@require_safe
@never_cache
def edit(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    file = own_file(request, pk, name)
    outline = Outline(file.draft.folder)
    part, is_story = outline.part_of(name), name.endswith(".md")
    languages = (
        [name.split(".")[1]] if is_story else sorted(outline.languages, key=lambda each: each != site_language())
    )
    previews = [
        (LANGUAGE_NAMES[each], reverse("studio:preview-part", args=[pk, name, each, "try"])) for each in languages
    ]
    twins = [(each, LANGUAGE_NAMES.get(each.split(".")[1], _("Figure"))) for each in part.files] if part else []
    context = {"draft": file.draft, "outline": outline, "file": file, "is_story": is_story, "twins": twins}
    context |= {"previews": previews if part else [], **_revised(request, file, file.text, [], redraw=True).drawn}
    context["state"] = {"text": file.text, "revision": file.revision}
    return render(request, "studio/editor.html", context)


@instructor_required
@require_POST
def save(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    """In a conflict nothing is stored, but the edits are still made, so the author can carry on, then choose."""
    file = own_file(request, pk, name)
    try:
        asked = _SAVE.validate_json(request.body)
    except ValidationError:
        return refusal_response(_("The page is out of date. Reload it; your text is kept."))
    if len(asked.text) > MOST_CHARACTERS:
        return refusal_response(too_long())
    text, refused, drawn = _revised(request, file, storable(asked.text), asked.edits, redraw=asked.redraw)
    if len(text) > MOST_CHARACTERS:
        return refusal_response(too_long())
    answer: dict[str, Any] = {"text": text, "refused": refused, **drawn}
    try:
        if text != file.text and file.accepts(asked):
            file.store(text, asked)
    except Conflict as conflict:
        return conflict.response(**answer, theirs=file.text)
    return with_revision(JsonResponse(answer), file.revision)


@instructor_required
@require_POST
def check(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    draft = own_file(request, pk, name).draft
    problems = publishing.problems(request, publishing.check_file(request, draft, name), draft.folder.files)
    is_exercise = is_exercise_file(name)
    context: dict[str, Any] = {"problems": problems, "is_exercise": is_exercise}
    if is_exercise and not problems:
        review = publishing.near_misses(request, draft.folder.files[name])
        languages = Outline(draft.folder).languages
        context |= {"review": review, "near_misses": [offer(each, languages) for each in review.suggestions]}
    html = render_to_string("studio/verdict.html", context)
    is_shown_alone = is_exercise or name.endswith(ENDING)
    loads = not problems or (is_shown_alone and publishing.loads(request, name, draft.folder.files[name]))
    return JsonResponse({"html": html, "problems": [problem._asdict() for problem in problems], "loads": loads})


def _revised(request: HttpRequest, file: DraftFile, text: str, edits: list[Edit], *, redraw: bool) -> EditResult:
    """A file that is too much work for the form can still be edited as text."""
    outline = Outline(file.draft.folder)
    titles = outline.titles if redraw and file.name == outline.index else {}
    form_context = FormContext(outline.text, reverse("studio:board", args=[file.draft_id, file.name]), titles)
    try:
        return offload(request, revise, file.name, text, edits, form_context if redraw else None)
    except LimitExceeded:
        return unrevised(text, edits)
