"""The editor of one file. Its page sends the whole text with the form's edits, so a request is safe to repeat."""

from dataclasses import dataclass
from http import HTTPStatus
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
from kschool.course.exercise import Exercise
from kschool.course.reading import Fault
from kschool.course.screens import Folder
from kschool.engine.limits import Limit
from kschool.site.middleware import body_length
from kschool.studio import publishing
from kschool.studio.edits import Edit, Refused, apply, storable
from kschool.studio.form import render_form
from kschool.studio.form.suggestions import suggestions
from kschool.studio.form.widgets import LANGUAGE_NAMES
from kschool.studio.models import DraftFile
from kschool.studio.outline import Outline, data_of
from kschool.studio.views import own_file, site_language
from kschool.workbench.models import Conflict, Stamp

MOST_CHARACTERS = Limit.FILE_BYTES.value * 2
"""More than loads, so that a text which has grown too long is still kept."""
Counter = Annotated[int, Field(ge=0, lt=2**31)]


@dataclass(frozen=True)
class Save:
    text: str
    edits: Annotated[list[Edit], Field(max_length=20)]
    redraw: bool
    revision: Counter
    writer: Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
    sequence: Counter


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
    twins = [(each, LANGUAGE_NAMES[each.split(".")[1]]) for each in part.files] if part and is_story else []
    context = {"draft": file.draft, "outline": outline, "file": file, "is_story": is_story, "twins": twins}
    context |= {"previews": previews if part else [], **_drawn(file, file.text, form=True)}
    context["state"] = {"text": file.text, "revision": file.revision}
    return render(request, "studio/editor.html", context)


@instructor_required
@require_POST
def save(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    """In a conflict nothing is stored, but the edits are still made, so the author can carry on, then choose."""
    file = own_file(request, pk, name)
    try:
        asked = _SAVE.validate_json(request.body) if body_length(request) <= 8 * MOST_CHARACTERS else None
    except ValidationError:
        return _refusal(_("The page is out of date. Reload it; your text is kept."))
    if asked is None or len(asked.text) > MOST_CHARACTERS:
        return _too_long()
    text, refused = storable(asked.text), {}
    for index, each in enumerate(asked.edits):
        try:
            text = apply(name, text, each)
        except Refused as refusal:
            refused[index] = str(refusal).replace("`", "")
    if len(text) > MOST_CHARACTERS:
        return _too_long()
    answer: dict[str, Any] = {"text": text, "refused": refused, **_drawn(file, text, form=asked.redraw)}
    try:
        if text != file.text:
            file.store(text, Stamp(asked.revision, asked.writer, asked.sequence))
    except Conflict:
        answer["theirs"] = file.text
    return JsonResponse(answer | {"revision": file.revision})


@instructor_required
@require_POST
def check(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    draft = own_file(request, pk, name).draft
    problems = publishing.problems(publishing.check_file(request, draft, name), draft.folder.files)
    is_exercise = name.endswith(".yaml") and name != draft.kind.index
    html = render_to_string("studio/verdict.html", {"problems": problems, "is_exercise": is_exercise})
    loads = not problems or (is_exercise and _loads(draft.folder.files[name]))
    return JsonResponse({"html": html, "problems": [problem._asdict() for problem in problems], "loads": loads})


def _loads(text: str) -> bool:
    """Whether an exercise can be shown, sound or not."""
    try:
        Exercise("", text).question()
    except Fault:
        return False
    return True


def _drawn(file: DraftFile, text: str, *, form: bool) -> dict[str, str]:
    lists = suggestions(data_of(text) if file.name.endswith(".yaml") else {})
    drawn: dict[str, str] = {"lists": render_to_string("studio/form/lists.html", {"lists": lists})}
    if form:
        languages = Outline(Folder("", {**file.draft.folder.files, file.name: text})).languages
        drawn["form"] = render_form(
            file.name, text, languages, reverse("studio:board", args=[file.draft_id, file.name])
        )
    return drawn


def _too_long() -> HttpResponse:
    return _refusal(_("The file is larger than {size} KiB.").format(size=Limit.FILE_BYTES.value // 1024))


def _refusal(message: str) -> HttpResponse:
    return JsonResponse({"refusal": message}, status=HTTPStatus.UNPROCESSABLE_ENTITY)
