"""One lesson or quiz: its parts, its publishing and its versions."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from kschool.accounts.access import instructor_required
from kschool.course.figures import ENDING
from kschool.site.downloads import attachment
from kschool.studio import archives, drafts, importing, publishing
from kschool.studio.edits import StudioError, only_in_yaml
from kschool.studio.form.widgets import LANGUAGE_NAMES
from kschool.studio.models import Draft, Version
from kschool.studio.outline import Outline, Part, field_of, title_of
from kschool.studio.views import own_draft, site_language
from kschool.yaml_edit import CannotEdit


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
@require_POST
def arrange(request: HttpRequest, pk: int) -> HttpResponse:
    draft = own_draft(request, pk)
    try:
        drafts.arrange(draft, request.POST.get("part", ""), request.POST.get("do", ""))
    except StudioError as refusal:
        return _overview(request, draft, refusal=str(refusal))
    except CannotEdit:
        return _overview(request, draft, refusal=str(only_in_yaml()))
    figure = request.POST.get("part", "").partition(" ")[2] + ENDING
    if request.POST.get("do") == "add-figure" and draft.files.filter(name=figure).exists():
        return redirect("studio:edit", pk, figure)
    return redirect(draft)


@instructor_required
@require_POST
def publish(request: HttpRequest, pk: int) -> HttpResponse:
    draft = own_draft(request, pk)
    outcome = publishing.publish(request, draft)
    if not isinstance(outcome, Version):
        return _overview(request, draft, problems=publishing.problems(request, outcome, draft.folder.files))
    message = _("Version %(number)d is published. Classes that have an earlier one keep it until you update them.")
    first = _("Version %(number)d is published. You can now assign it to a class.")
    messages.success(request, (message if outcome.number > 1 else first) % {"number": outcome.number})
    return redirect(draft)


@instructor_required
@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    """The draft's editions stay, so that what was assigned still works."""
    draft = own_draft(request, pk)
    draft.delete()
    return redirect("studio:home")


@instructor_required
@require_safe
@never_cache
def export(request: HttpRequest, pk: int, number: int | None = None) -> HttpResponse:
    draft = own_draft(request, pk)
    folder = draft.folder if number is None else get_object_or_404(draft.versions, number=number).edition.folder
    name = draft.name if number is None else f"{draft.name}-v{number}"
    return attachment(f"{name}.zip", archives.zipped(draft.name, folder.exported()))


@instructor_required
@require_POST
def restore(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    draft = own_draft(request, pk)
    folder = get_object_or_404(draft.versions, number=number).edition.folder
    done = _("The draft is back at version %(number)d.") % {"number": number}
    return _overwrite(request, draft, lambda: drafts.overwrite(draft, folder), done)


@instructor_required
@require_POST
def upload(request: HttpRequest, pk: int) -> HttpResponse:
    """The preview carries what was read, signed, so nothing is stored until it is confirmed."""
    draft, salt = own_draft(request, pk), f"import {pk}"
    try:
        if "upload" in request.POST:
            folder = archives.OneFolder(*signing.loads(request.POST["upload"], salt=salt))
        else:
            folder = archives.read_one(request.FILES.getlist("files"))
        planned = importing.Import(draft, folder)
    except signing.BadSignature:
        raise BadRequest from None
    except StudioError as refusal:
        return _overview(request, draft, refusal=str(refusal))
    changes, is_confirmed = planned.changes, "upload" in request.POST
    if is_confirmed and not changes:  # It was sent twice.
        return redirect(draft)
    if request.POST.get("shown") == planned.digest:
        done = _("The files are in the draft.")
        return _overwrite(request, draft, lambda: drafts.overwrite(draft, planned.after), done)
    context = {
        "draft": draft,
        "outline": Outline(draft.folder),
        "planned": planned,
        "changes": changes,
        "is_stale": is_confirmed,
        "signed": signing.dumps(folder, salt=salt, compress=True),
    }
    return render(request, "studio/import.html", context)


def _overwrite(request: HttpRequest, draft: Draft, overwrite: Callable[[], Draft | None], done: str) -> HttpResponse:
    try:
        kept = overwrite()
    except StudioError as refusal:
        return _overview(request, draft, refusal=str(refusal))
    messages.success(request, done)
    if kept:
        messages.info(request, _("Your unpublished changes are kept in the studio as %(name)s.") % {"name": kept.name})
    return redirect(draft)


def _overview(request: HttpRequest, draft: Draft, **errors: object) -> HttpResponse:
    outline = Outline(draft.folder)
    proofs = dict(draft.files.values_list("name", "proved"))
    rows = [_row(outline, part, proofs) for part in outline.parts]
    context = {"draft": draft, "outline": outline, "rows": rows, "versions": draft.versions.all()}
    return render(request, "studio/draft.html", context | errors)


def _row(outline: Outline, part: Part, proofs: Mapping[str, str]) -> Row:
    files = sorted(part.files, key=lambda file: f".{site_language()}." not in file)
    if not files:
        return Row(part, part.name, _("Kept elsewhere") if "/" in part.name else _("Its file is missing"), False, [])
    text = outline.folder.files[files[0]]
    kind = str(field_of(text, "type")) if part.kind == "exercise" else part.kind
    lacking = [name for name in outline.languages if part.kind != "exercise" and f"{part.name}.{name}.md" not in files]
    return Row(
        part._replace(files=files),
        title_of(files[0], text) or part.name,
        drafts.KINDS.get(kind, [kind])[0],
        proofs.get(files[0]) == publishing.proof_of(text, outline.languages),
        [(name, LANGUAGE_NAMES[name]) for name in lacking],
    )
