"""One lesson or quiz: its parts, its publishing and its versions."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from kschool.accounts.access import instructor_required
from kschool.accounts.learners import learner_of
from kschool.course.exercise import Exercise
from kschool.course.questions import TYPES
from kschool.course.reading import Fault
from kschool.explain.yaml_edit import CannotEdit
from kschool.site.offload import offload
from kschool.studio import archives, drafts, from_playground, library, publishing
from kschool.studio.edits import Refused
from kschool.studio.form.widgets import LANGUAGE_NAMES
from kschool.studio.models import Draft, Version
from kschool.studio.outline import Outline, Part, data_of, title_of
from kschool.studio.views import own_draft, preview, site_language


class Row(NamedTuple):
    part: Part
    title: str
    kind: object
    proved: bool
    untranslated: list[tuple[str, str]]


@instructor_required
@require_safe
@never_cache
def overview(request: HttpRequest, pk: int) -> HttpResponse:
    return _overview(request, own_draft(request, pk))


@instructor_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def add(request: HttpRequest, pk: int) -> HttpResponse:
    draft, refusal = own_draft(request, pk), ""
    outline = Outline(draft.folder)
    kinds = {name: words for name, words in drafts.KINDS.items() if name in TYPES or not outline.is_quiz}
    places, known = from_playground.places(learner_of(request)), library.exercises_for(draft.owner)
    known |= {
        f"{draft.name}/{part.name}": Exercise(part.name, draft.folder.files[part.files[0]])
        for part in outline.parts
        if part.kind == "exercise" and part.files
    }
    if request.method == "POST":
        try:
            return redirect("studio:edit", pk, _add(request, draft, kinds, places, known))
        except (Refused, Fault) as refused:
            refusal = str(refused)
        except CannotEdit:
            refusal = _("The form cannot make this change. Make it in the YAML.")
    copies: dict[str, list[tuple[str, str]]] = {}
    for name, exercise in known.items():
        copies.setdefault(name.partition("/")[0], []).append((name, title_of("", exercise.text) or name))
    context = {"draft": draft, "outline": outline, "kinds": kinds, "places": places, "copies": copies.items()}
    return render(request, "studio/add.html", context | {"refusal": refusal}, status=422 if refusal else 200)


@instructor_required
@require_POST
def arrange(request: HttpRequest, pk: int) -> HttpResponse:
    draft = own_draft(request, pk)
    try:
        drafts.arrange(draft, request.POST.get("part", ""), request.POST.get("do", ""))
    except Refused as refusal:
        return _overview(request, draft, refusal=str(refusal))
    except CannotEdit:
        return _overview(request, draft, refusal=_("The form cannot make this change. Make it in the YAML."))
    return redirect(draft)


@instructor_required
@require_POST
def publish(request: HttpRequest, pk: int) -> HttpResponse:
    draft = own_draft(request, pk)
    outcome = publishing.publish(request, draft)
    if not isinstance(outcome, Version):
        return _overview(request, draft, problems=publishing.problems(outcome, draft.folder.files))
    message = _("Version %(number)d is published. Classes that have an earlier one keep it until you update them.")
    first = _("Version %(number)d is published. You can now assign it to a class.")
    messages.success(request, (message if outcome.number > 1 else first) % {"number": outcome.number})
    return redirect(draft)


@instructor_required
@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    """Its editions stay, so that what was assigned still works."""
    draft = own_draft(request, pk)
    preview.forget(request, draft)
    draft.delete()
    return redirect("studio:home")


@instructor_required
@require_safe
@never_cache
def export(request: HttpRequest, pk: int, number: int | None = None) -> HttpResponse:
    draft = own_draft(request, pk)
    folder = draft.folder if number is None else get_object_or_404(draft.versions, number=number).edition.unit.folder
    disposition = content_disposition_header(True, f"{draft.name}{f'-v{number}' if number else ''}.zip") or ""
    archive = archives.zipped(draft.name, folder.files)
    return HttpResponse(archive, "application/zip", headers={"Content-Disposition": disposition})


@instructor_required
@require_POST
def restore(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    draft = own_draft(request, pk)
    files = get_object_or_404(draft.versions, number=number).edition.unit.folder.files
    return _overwrite(request, draft, lambda: files, _("The draft is back at version %(number)d.") % {"number": number})


@instructor_required
@require_POST
def upload(request: HttpRequest, pk: int) -> HttpResponse:
    texts = partial(archives.read_one, request.FILES.getlist("files"))
    return _overwrite(request, own_draft(request, pk), texts, _("The files are in the draft."))


def _overwrite(request: HttpRequest, draft: Draft, texts: Callable[[], Mapping[str, str]], done: str) -> HttpResponse:
    try:
        kept = drafts.overwrite(draft, texts())
    except Refused as refusal:
        return _overview(request, draft, refusal=str(refusal))
    messages.success(request, done)
    if kept:
        messages.info(request, _("Your unpublished changes are kept in the studio as %(name)s.") % {"name": kept.name})
    return redirect(draft)


def _add(
    request: HttpRequest,
    draft: Draft,
    kinds: Mapping[str, object],
    places: Mapping[str, str],
    known: Mapping[str, Exercise],
) -> str:
    if (kind := request.POST.get("blank", "")) in kinds:
        return drafts.add_blank(draft, kind)
    if (name := request.POST.get("copy", "")) in known:
        return drafts.add_exercise(draft, name.partition("/")[2], known[name].text)
    if (place := request.POST.get("place", "")) in places and (kind := request.POST.get("as", "")) in (
        "yaml",
        "predict",
    ):
        timeline = from_playground.timeline_at(learner_of(request), place)
        return drafts.add_exercise(draft, "playground", offload(request, from_playground.exercise_from, timeline, kind))
    raise Http404


def _overview(request: HttpRequest, draft: Draft, **trouble: object) -> HttpResponse:
    outline = Outline(draft.folder)
    proofs = dict(draft.files.values_list("name", "proved"))
    rows = [_row(outline, part, proofs) for part in outline.parts]
    context = {"draft": draft, "outline": outline, "rows": rows, "versions": draft.versions.all()}
    return render(request, "studio/draft.html", context | trouble)


def _row(outline: Outline, part: Part, proofs: Mapping[str, str]) -> Row:
    files = sorted(part.files, key=lambda file: f".{site_language()}." not in file)
    if not files:
        return Row(part, part.name, _("Kept elsewhere") if "/" in part.name else _("Its file is missing"), False, [])
    text = outline.folder.files[files[0]]
    kind = str(data_of(text).get("type", "")) if part.kind == "exercise" else part.kind
    lacking = [name for name in outline.languages if part.kind != "exercise" and f"{part.name}.{name}.md" not in files]
    return Row(
        part._replace(files=files),
        title_of(files[0], text) or part.name,
        drafts.KINDS.get(kind, [kind])[0],
        proofs.get(files[0]) == publishing.proof_of(text, outline.languages),
        [(name, LANGUAGE_NAMES[name]) for name in lacking],
    )
