"""One view serves every screen of any lesson or quiz, under any address."""

from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from kschool.course.exercise import Exercise
from kschool.course.lesson import Lesson
from kschool.course.reading import Fault
from kschool.course.screens import Converter, ExerciseScreen, Recap, Story
from kschool.learn import converter, examples, exercises, figures, grading, tasks
from kschool.learn.activity import Activity, Worth
from kschool.learn.benches import read_only_policy
from kschool.learn.models import Task
from kschool.learn.navigation import SUMMARY, Navigation, NavItem
from kschool.learn.task_state import TaskState
from kschool.site.errors import error_response
from kschool.workbench import views as workbench
from kschool.workbench.board import portrait
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.revisions import refusal_response
from kschool.workbench.timeline import Start, Timeline


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def serve(request: HttpRequest, activity: Activity, place: str = "") -> HttpResponse:
    """The caller has checked that the visitor may open the activity. With no place, it leads to where they left off."""
    try:
        return _screen(request, activity, place)
    except Fault as fault:
        where = {"file": fault.file.rpartition("/")[2], "line": fault.line, "message": fault.message}
        message = _("Its author has to fix %(file)s, line %(line)d: %(message)s") % where
        return error_response(request, HTTPStatus.UNPROCESSABLE_ENTITY, message, _("This exercise has a fault"))


def _screen(request: HttpRequest, activity: Activity, place: str) -> HttpResponse:
    navigation = Navigation(activity, _needed_tasks(request, activity, place), is_shown=request.method != "POST")
    if not (navigation.tasks or isinstance(activity.unit, Lesson)):
        return render(request, "learn/withheld.html", {"unit": activity.unit, "onward": activity.onward})
    if not place:
        return redirect(navigation.resume.url)
    item = navigation.find(place)
    if item is None:
        raise Http404
    if not isinstance(activity.unit, Lesson):
        if place == SUMMARY:
            return _summary(request, navigation, item)
        return _exercise(request, navigation, item, navigation.tasks[item.exercise])
    screen = activity.unit.screens[navigation.nav_items.index(item)]
    if isinstance(screen, ExerciseScreen):
        task = navigation.tasks.get(screen.exercise.uid) or tasks.build_task(request, activity, screen.exercise)
        return _exercise(request, navigation, item, task)
    return _story(request, navigation, item, screen)


def _needed_tasks(request: HttpRequest, activity: Activity, place: str) -> dict[str, Task]:
    """What is sent to one exercise of a lesson does not depend on the others."""
    if request.method == "POST" and isinstance(activity.unit, Lesson):
        for screen in activity.unit.screens:
            if screen.id == place and isinstance(screen, ExerciseScreen):
                return tasks.task_for(request, activity, screen.exercise)
    return tasks.tasks_of(request, activity)


def _exercise(request: HttpRequest, navigation: Navigation, item: NavItem, task: Task) -> HttpResponse:
    """Every hint, check, replay and board of an exercise passes here, so one that is withheld gives nothing away."""
    activity = navigation.activity
    versions = [each for each in activity.exercises if each.uid == task.name]
    if not activity.withhold(versions or [Exercise(task.name, task.snapshot.text)]):
        return exercises.serve(request, navigation, item, task)
    if request.method == "POST":
        return refusal_response(_("It is in a quiz that a class can still take, and comes back when that closes."))
    return render(request, "learn/withheld.html", navigation.context(item))


def _story(request: HttpRequest, navigation: Navigation, item: NavItem, story: Story) -> HttpResponse:
    activity = navigation.activity
    context = navigation.context(item) | {"story": story, "cast": [portrait(name) for name in story.cast]}
    if isinstance(story, Converter):
        return converter.serve(request, activity, story, context)
    if isinstance(story, Recap) and story.example and "example" in request.POST:
        return examples.open_in_playground(request, story.example)
    if story.figure:
        context["figure"] = figures.of_story(request, activity.unit, story.id, story.figure, item.url)
        if figures.is_asked_for(request):
            return HttpResponse(context["figure"])
    if story.kind == "recap" and isinstance(activity.unit, Lesson):
        context["terms"] = activity.unit.glossary
        context["undone"] = [each for each in navigation.nav_items if each.exercise and each.state in ("", "missed")]
    scene = story.board
    if scene is None:
        return render(request, "learn/story.html", context)
    timeline = Timeline(Start(scene.cluster, scene.scheduler), steps=scene.setup)
    bench = WorkbenchConfig(item.url, timeline, read_only_policy(scene.scheduler), look=activity.unit.look)
    return workbench.serve(request, bench, "learn/story_board.html", context)


def _summary(request: HttpRequest, navigation: Navigation, item: NavItem) -> HttpResponse:
    activity = navigation.activity
    rules = activity.rules
    if request.method == "POST":
        if request.POST.get("scope", activity.scope.name) != activity.scope.name:
            messages.warning(request, _("That page showed an earlier try, so nothing was handed in."))
        elif not rules.closed:
            grading.hand_in(tasks.store_quiz_tasks(request, activity), request)
        return redirect(item.url)
    task_states = [TaskState(task, rules) for task in navigation.tasks.values()]
    is_open = not all(task_state.closed for task_state in task_states)
    points = sum(task_state.score or 0 for task_state in task_states if task_state.task.name not in navigation.withheld)
    context = {
        "rows": list(zip(navigation.nav_items, task_states, strict=False)),
        "open": is_open,
        "closed": task_states[0].closed,
        "unanswered": sum(not each.has_answer for each in navigation.nav_items[:-1]),
        "falls_back": any(each.falls_back for each in navigation.nav_items),
        "scored": rules.feedback and (not is_open or rules.checking),
        "worth": activity.worth or Worth(points, len(task_states) - len(navigation.withheld)),
        "set_aside": navigation.withheld,
        "scope": activity.scope.name,
        "withheld": len(activity.withhold(activity.exercises)),
    }
    return render(request, "learn/summary.html", navigation.context(item) | context)
