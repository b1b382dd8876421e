"""An instructor's lessons and quizzes, and the ways to start another."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from kschool.accounts.access import instructor_required, user_of
from kschool.accounts.once import once
from kschool.course.lesson import Lesson, Quiz
from kschool.studio import archives, drafts, library
from kschool.studio.edits import StudioError, storable
from kschool.studio.form.widgets import LANGUAGE_CHOICES
from kschool.studio.outline import Outline
from kschool.studio.views import site_language


class NewForm(forms.Form):
    title = forms.CharField(label=gettext_lazy("Title"), max_length=200)
    kind = forms.ChoiceField(
        label=gettext_lazy("Kind"),
        choices={"quiz": gettext_lazy("Quiz"), "lesson": gettext_lazy("Lesson")},
        widget=forms.RadioSelect,
        initial="quiz",
    )
    languages = forms.ChoiceField(label=gettext_lazy("Languages"), choices=LANGUAGE_CHOICES, widget=forms.RadioSelect)


@instructor_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    form = NewForm(request.POST or None, initial={"languages": site_language()}, label_suffix="")
    if not form.is_valid():
        return _page(request, form)
    kind = Quiz if form.cleaned_data["kind"] == "quiz" else Lesson
    title, languages = storable(form.cleaned_data["title"]), tuple(form.cleaned_data["languages"].split(", "))

    def create() -> str:
        draft = drafts.create(user_of(request), title, {kind.index: drafts.index_for(kind, title, languages)})
        return reverse("studio:add", args=[draft.pk])

    try:
        return redirect(once(request, create))
    except StudioError as refusal:
        return _page(request, form, str(refusal))


@instructor_required
@require_POST
def copy(request: HttpRequest) -> HttpResponse:
    units = {unit.id: unit for unit in library.units_for(user_of(request))}
    unit = units.get(request.POST.get("unit", ""))
    if unit is None:
        raise Http404
    try:
        return redirect(once(request, lambda: drafts.copy_of(unit, user_of(request)).get_absolute_url()))
    except StudioError as refusal:
        return _page(request, refusal=str(refusal))


@instructor_required
@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    try:
        found = archives.read(request.FILES.getlist("files"))
        return redirect(once(request, lambda: _create_all(request, found)))
    except StudioError as refusal:
        return _page(request, refusal=str(refusal))


def _create_all(request: HttpRequest, found: archives.ParsedUpload) -> str:
    made = [drafts.create(user_of(request), folder.name, folder.files) for folder in found.folders]
    messages.success(request, _("Imported: %(names)s.") % {"names": ", ".join(draft.name for draft in made)})
    if found.skipped:
        message = _("Left out, because no lesson or quiz can use them: %(names)s.")
        messages.warning(request, message % {"names": ", ".join(found.skipped)[:500]})
    return made[0].get_absolute_url() if len(made) == 1 else reverse("studio:home")


def _page(request: HttpRequest, form: NewForm | None = None, refusal: str = "") -> HttpResponse:
    user = user_of(request)
    own = user.drafts.prefetch_related("files", "versions__edition")
    context = {
        "form": form or NewForm(initial={"languages": site_language()}, label_suffix=""),
        "drafts": [(draft, Outline(draft.folder)) for draft in own],
        "units": library.units_for(user),
        "refusal": refusal,
    }
    return render(request, "studio/home.html", context, status=422 if refusal else 200)
