"""These functions find the question that a presenter's form names, among those that they may show."""

import secrets
from dataclasses import replace

from django.http import Http404, HttpRequest, QueryDict
from django.utils.translation import gettext as _

from kschool.accounts.learners import learner_of
from kschool.accounts.models import User
from kschool.course import generator
from kschool.course.catalog import installed
from kschool.course.exercise import Exercise
from kschool.course.figures import Figure
from kschool.course.lesson import Lesson, Quiz
from kschool.course.screens import ExerciseScreen
from kschool.course.variants import Variant
from kschool.learn import tasks
from kschool.learn.benches import starting_timeline
from kschool.learn.figures import home_figure
from kschool.learn.progress import lesson_activity
from kschool.learn.withholding import withheld_from_students
from kschool.present.folding import SLIDE_LINES
from kschool.present.questions import ASKABLE, CannotAsk, Source
from kschool.site.offload import offload
from kschool.studio import library
from kschool.workbench import places
from kschool.workbench.board import Look, Selection
from kschool.workbench.models import Work
from kschool.workbench.timeline import File, History, Start, Timeline

GENERATED_TYPES = {name: generator.TYPES[name] for name in generator.TYPES if name in ASKABLE}
_SEEDS = 2**31
_SLIDE_NODES = 5
_MOST_DRAWS = 8


def units_of(request: HttpRequest) -> dict[str, Lesson | Quiz]:
    """Anyone may ask from the open course. An instructor adds what they have published."""
    user = request.user
    if isinstance(user, User) and user.is_instructor:
        return {unit.id: unit for unit in library.units_for(user)}
    return library.installed_units()


def source_of(request: HttpRequest) -> Source:
    fields = request.POST
    if "skill" in fields:
        return _generated(fields)
    if "exercise" in fields:
        return _chosen(request, fields["exercise"])
    if "screen" in fields:
        return _of_screen(request, fields.get("unit", ""), fields["screen"])
    if "home" in fields:
        return _as_positioned(request, home_figure(), Look.SCHOOL)
    if "place" not in fields:
        raise CannotAsk(_("Choose a question first."))
    timeline = places.timeline_of(request, fields["place"])
    if timeline.start.imported:
        raise CannotAsk(_("An imported cluster cannot be shown to a room."))
    return _of_timeline(fields, timeline, Look.SCHOOL)


def check_not_withheld(exercise: Exercise | None) -> None:
    """This holds for instructors too, since the answer goes to everyone in the room."""
    if exercise and withheld_from_students([exercise]):
        raise CannotAsk(_("It is in a quiz that a class can still take, and comes back when that closes."))


def _generated(fields: QueryDict) -> Source:
    levels = {str(level): level for level in generator.LEVELS}
    skill, level, type = (fields.get(name, "") for name in ("skill", "level", "type"))
    if skill not in generator.SKILLS or level not in levels or type not in GENERATED_TYPES:
        raise CannotAsk(_("Choose a question first."))
    exercise = _small_enough(skill, levels[level], type)
    return replace(_of_exercise(exercise, exercise.variant(secrets.randbelow(_SEEDS)), Look.SCHOOL), is_generated=True)


def _small_enough(skill: str, level: int, type: str) -> Exercise:
    """Return a question that suits a slide, or else the nearest of a few. All test one idea, so none is left out."""
    drawn, idea = [], ""
    for _draw in range(_MOST_DRAWS):
        generated = generator.generate(secrets.randbelow(_SEEDS), skill, level, type, idea)
        if not any(_excess(generated.exercise)):
            return generated.exercise
        drawn.append(generated.exercise)
        idea = generated.misconception
    return min(drawn, key=_excess)


def _excess(exercise: Exercise) -> tuple[int, int]:
    """Return how many lines of YAML, and how many nodes, are more than a slide shows well."""
    view = exercise.question(exercise.variant(0)).view
    lines = sum(len(text.splitlines()) for text in view.files.values())
    nodes = view.cluster.splitlines().count("kind: Node")
    return max(0, lines - SLIDE_LINES), max(0, nodes - _SLIDE_NODES)


def _chosen(request: HttpRequest, name: str) -> Source:
    for unit in units_of(request).values():
        for exercise in unit.exercises:
            if exercise.id == name and exercise.type in ASKABLE:
                return _of_exercise(exercise, exercise.variant(secrets.randbelow(_SEEDS)), unit.look)
    raise Http404


def _of_exercise(exercise: Exercise, variant: Variant, look: str) -> Source:
    check_not_withheld(exercise)
    return Source(exercise.question(variant).look or look, exercise, variant)


def _of_screen(request: HttpRequest, name: str, place: str) -> Source:
    """A screen gives its own question, in the variant that the presenter sees, or else its board."""
    lesson = units_of(request).get(name)
    screen = next((each for each in lesson.screens if each.id == place), None) if isinstance(lesson, Lesson) else None
    if not isinstance(lesson, Lesson) or screen is None:
        raise CannotAsk(_("Only the open course and your own published lessons can be put to a room."))
    if not isinstance(screen, ExerciseScreen):
        if screen.figure is None:
            raise CannotAsk(_("Choose a question first."))
        return _as_positioned(request, screen.figure, lesson.look)
    exercise, activity = screen.exercise, lesson_activity(lesson, installed())
    check_not_withheld(exercise)
    task = tasks.tasks_of(request, activity).get(exercise.uid) or tasks.build_task(request, activity, exercise)
    if exercise.type in ASKABLE:
        return _of_exercise(exercise, task.variant, lesson.look)
    view = task.question.view
    timeline = Work.objects.timeline_of(learner_of(request), task.key) or starting_timeline(view)
    return _of_timeline(request.POST, timeline, view.look or lesson.look)


def _as_positioned(request: HttpRequest, figure: Figure, look: str) -> Source:
    position = figure.position_in(QueryDict(request.POST.get("position", "")))
    return offload(request, _of_figure, figure, position, look)


def _of_figure(figure: Figure, position: tuple[int, ...], look: str) -> Source:
    moment = figure.at(position)
    scene, pod = moment.scene, moment.subject(moment.run())
    files = tuple(File(name, text, False) for name, text in moment.files.items())
    timeline = Timeline(Start(scene.cluster, scene.scheduler), files, (*scene.setup, *moment.steps))
    return Source(moment.look or look, timeline=timeline, pod=pod.key.address if pod else "")


def _of_timeline(fields: QueryDict, timeline: Timeline, usual_look: str) -> Source:
    """The page says what it shows: the look, the selected pod, and the step if that is not the last."""
    at = fields.get("at", "")
    steps = timeline.steps[: int(at)] if at.isdecimal() and len(at) < 5 else timeline.steps
    timeline = replace(timeline, steps=steps, drafts={}, scrollback=(), history=History())
    look = next((each for each in Look if each == fields.get("look")), usual_look)
    return Source(look, timeline=timeline, pod=Selection.parse(fields.get("selection", "")).pod)
