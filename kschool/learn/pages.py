"""One view for every screen of any lesson or quiz, under any address."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from kschool.course.lesson import Lesson
from kschool.course.reading import Fault
from kschool.course.screens import Converter, ExerciseScreen, Story
from kschool.learn import converter, exercises, grading, tasks
from kschool.learn.benches import looking
from kschool.learn.sheet import Sheet
from kschool.learn.sitting import Sitting
from kschool.learn.trail import SUMMARY, Stop, Trail
from kschool.site.errors import error_response
from kschool.workbench import views as workbench
from kschool.workbench.bench import Bench
from kschool.workbench.board import portrait
from kschool.workbench.timeline import Start, Timeline


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def serve(request: HttpRequest, sitting: Sitting, place: str = "") -> HttpResponse:
    """The caller has checked that this visitor may open the sitting. With no place, it leads to where they left off."""
    try:
        return _screen(request, sitting, place)
    except Fault as fault:
        where = {"file": fault.file.rpartition("/")[2], "line": fault.line, "message": fault.message}
        message = _("Its author has to mend %(file)s, line %(line)d: %(message)s") % where
        return error_response(request, HTTPStatus.UNPROCESSABLE_ENTITY, message, _("This exercise has a fault"))


def _screen(request: HttpRequest, sitting: Sitting, place: str) -> HttpResponse:
    trail = Trail(sitting, tasks.tasks_of(request, sitting))
    if not place:
        return redirect(trail.resume.url)
    if (stop := trail.find(place)) is None:
        raise Http404
    if not isinstance(sitting.unit, Lesson):
        if place == SUMMARY:
            return _summary(request, trail, stop)
        return exercises.serve(request, trail, stop, trail.tasks[stop.exercise])
    screen = sitting.unit.screens[trail.stops.index(stop)]
    if isinstance(screen, ExerciseScreen):
        task = trail.tasks.get(stop.exercise) or tasks.deal(request, sitting, screen.exercise)
        return exercises.serve(request, trail, stop, task)
    return _story(request, trail, stop, screen)


def _story(request: HttpRequest, trail: Trail, stop: Stop, story: Story) -> HttpResponse:
    sitting = trail.sitting
    context = trail.context(stop) | {"story": story, "cast": [portrait(name) for name in story.cast]}
    if isinstance(story, Converter):
        return converter.serve(request, sitting, story, context)
    if story.kind == "recap" and isinstance(sitting.unit, Lesson):
        context["terms"] = sitting.unit.glossary
        context["undone"] = [each for each in trail.stops if each.exercise and each.state in ("", "missed")]
    if (scene := story.board) is None:
        return render(request, "learn/story.html", context)
    timeline = Timeline(Start(scene.cluster, scene.scheduler), steps=scene.setup)
    bench = Bench(stop.url, timeline, looking(scene.scheduler), look=sitting.unit.look)
    return workbench.serve(request, bench, "learn/story_board.html", context)


def _summary(request: HttpRequest, trail: Trail, stop: Stop) -> HttpResponse:
    rules = trail.sitting.rules
    if request.method == "POST":
        if not rules.closed:
            grading.hand_in(tasks.begin(request, trail.sitting), request)
        return redirect(stop.url)
    sheets = [Sheet(task, rules) for task in trail.tasks.values()]
    is_open = not all(sheet.closed for sheet in sheets)
    points = sum(sheet.score or 0 for sheet in sheets)
    context = {
        "rows": list(zip(trail.stops, sheets, strict=False)),
        "open": is_open,
        "closed": sheets[0].closed,
        "unanswered": sum(not each.state for each in trail.stops[:-1]),
        "scored": rules.feedback and (not is_open or rules.checking),
        "points": round(points, 2),
        "share": points / len(sheets),
    }
    return render(request, "learn/summary.html", trail.context(stop) | context)
