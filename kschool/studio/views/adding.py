"""The ways to add a screen or a question: a blank, a copy, or the state of a playground."""

from collections.abc import Mapping

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from kschool.accounts.access import instructor_required
from kschool.accounts.learners import learner_of
from kschool.course.exercise import Exercise
from kschool.course.identity import Identity
from kschool.course.lesson import with_term
from kschool.course.questions import TYPES
from kschool.course.reading import Fault
from kschool.engine.limits import LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.offload import offload
from kschool.studio import drafts, from_playground, library
from kschool.studio.edits import StudioError, in_languages, only_in_yaml, storable
from kschool.studio.models import Draft
from kschool.studio.outline import Outline, title_of
from kschool.studio.views import own_draft
from kschool.yaml_edit import CannotEdit

ExercisesByFolder = dict[str, tuple[str, dict[str, Exercise]]]
"""Each folder has its title, and its exercises by id."""


@instructor_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def add(request: HttpRequest, pk: int) -> HttpResponse:
    draft, refusal = own_draft(request, pk), ""
    outline = Outline(draft.folder)
    kinds = {name: words for name, words in drafts.KINDS.items() if name in TYPES or not outline.is_quiz}
    places, by_folder = from_playground.places(learner_of(request)), _exercises_by_folder(draft, outline)
    if request.method == "POST":
        try:
            kind = request.POST.get("blank", "")
            if kind in kinds:
                return redirect("studio:edit", pk, drafts.add_blank(draft, kind))
            name, text, original = _exercise(request, places, by_folder)
            text = offload(request, in_languages, storable(text), outline.languages)
            return redirect("studio:edit", pk, drafts.add_exercise(draft, name, text, original))
        except StudioError as refused:
            refusal = str(refused)
        except Fault as fault:
            refusal = fault.message
        except LimitExceeded as exceeded:
            refusal = limit_message(exceeded)
        except CannotEdit:
            refusal = str(only_in_yaml())
    copies = [
        (title, [(name, title_of("", exercise.text) or name) for name, exercise in exercises.items()])
        for title, exercises in by_folder.values()
        if exercises
    ]
    context = {"draft": draft, "outline": outline, "kinds": kinds, "places": places, "copies": copies}
    return render(request, "studio/add.html", context | {"refusal": refusal}, status=422 if refusal else 200)


def _exercises_by_folder(draft: Draft, outline: Outline) -> ExercisesByFolder:
    """The draft's own exercises are offered as they are now."""
    units = library.units_for(draft.owner)
    by_folder = {unit.id: (unit.full_title, {each.id: each for each in unit.exercises}) for unit in units}
    own = {}
    for part in outline.parts:
        if part.kind == "exercise" and part.files:
            file, exercise_id = part.files[0], f"{draft.name}/{part.name}"
            own[exercise_id] = Exercise(exercise_id, draft.folder.files[file], file, draft.folder.identity(file))
    return by_folder | {draft.name: (with_term(outline.title, outline.term), own)}


def _exercise(
    request: HttpRequest, places: Mapping[str, str], by_folder: ExercisesByFolder
) -> tuple[str, str, Identity | None]:
    """This gives the name and text of the exercise that is asked for and, for a copy, the original's identity."""
    copy, place, kind = (request.POST.get(name, "") for name in ("copy", "place", "as"))
    folder, _slash, name = copy.partition("/")
    if folder in by_folder and copy in by_folder[folder][1]:
        original = by_folder[folder][1][copy]
        return name, original.text, original.identity
    if place in places and kind in ("yaml", "predict"):
        timeline = from_playground.timeline_at(learner_of(request), place)
        return "playground", offload(request, from_playground.exercise_from, timeline, kind), None
    raise Http404
