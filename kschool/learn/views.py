"""These views serve the open course, which needs no account."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from kschool.course.catalog import Course, installed
from kschool.course.reading import Fault
from kschool.course.screens import ExerciseScreen
from kschool.learn import exams, figures, pages, tasks
from kschool.learn.activity import Activity
from kschool.learn.assigned import assigned_to
from kschool.learn.progress import Progress, is_handed_in, lesson_activity, practice_activity
from kschool.learn.withholding import guarded
from kschool.workbench.board import portrait
from kschool.workbench.revisions import refusal_response

T = TypeVar("T")


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    course = installed()
    cast = {name.replace("-", "_"): portrait(name) for name in ("zhang-san", "li-si", "xiao-ming")}
    context = {"figure": figures.of_home(request), "first_edit": _first_edit(course), "cast": cast}
    return render(request, "learn/home.html", _overview(Progress(request, course)) | context)


@require_safe
@never_cache
def course_map(request: HttpRequest) -> HttpResponse:
    course = installed()
    progress = Progress(request, course)
    quizzes = [(quiz, progress.best(quiz)) for quiz in course.quizzes.values() if not quiz.is_generated]
    context = {
        "quizzes": [(quiz, best) for quiz, best in quizzes if not quiz.is_exam],
        "exams": [(quiz, best) for quiz, best in quizzes if quiz.is_exam],
        "to_do": progress.to_do(),
    }
    return render(request, "learn/map.html", _overview(progress) | context)


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    lessons = [lesson for lesson in installed().lessons.values() if lesson.glossary]
    return render(request, "learn/glossary.html", {"lessons": lessons})


def lesson(request: HttpRequest, name: str, place: str = "") -> HttpResponse:
    """A student who can answer it for a class goes to the class's copy. An old tab still saves, so no text is lost."""
    course = installed()
    found = _one(course.lessons, name)
    activity = guarded(request, lesson_activity(found, course))
    if request.method == "POST" and request.POST.get("do") != "check":
        return pages.serve(request, activity, place)
    assigned = next(iter(assigned_to(request, found.uid)), None)
    if assigned is None:
        return pages.serve(request, activity, place)
    if not assigned.is_open:
        practice = replace(activity, banner="learn/parts/practice_only.html", context={"assigned": assigned})
        return pages.serve(request, practice, place)
    if request.method == "POST":
        return refusal_response(_("Your class has this lesson as an assignment. Reload the page to go on for marks."))
    return redirect(assigned.url_of(place))


@never_cache
def quiz(request: HttpRequest, name: str, place: str = "") -> HttpResponse:
    course = installed()
    found = _one(course.quizzes, name)
    attempts = Progress(request, course).attempts(found)
    if found.is_exam and not attempts:
        return _exam_cover(request, guarded(request, practice_activity(found, course, 1, finished=False)))
    if found.is_exam:
        exams.hand_in_if_overdue(request, found, attempts[-1])
    finished = bool(attempts) and is_handed_in(attempts[-1])
    activity = practice_activity(found, course, len(attempts) or 1, finished=finished)
    if found.is_exam:
        clock = exams.clock_of(found, attempts[-1])
        if "clock" in request.GET:
            return JsonResponse({"running": clock and clock.attempt, "left": clock and clock.milliseconds_left})
        activity = activity.with_clock(clock) if clock else activity
    return pages.serve(request, guarded(request, activity), place)


@require_POST
def again(request: HttpRequest, name: str) -> HttpResponse:
    course = installed()
    found = _one(course.quizzes, name)
    attempts = Progress(request, course).attempts(found)
    can_start = is_handed_in(attempts[-1]) if attempts else found.is_exam
    if can_start:
        activity = practice_activity(found, course, len(attempts) + 1, finished=False)
        tasks.store_quiz_tasks(request, guarded(request, activity))
    return redirect("learn:quiz", name)


def _exam_cover(request: HttpRequest, activity: Activity) -> HttpResponse:
    """No task is shown or stored before the clock starts."""
    if request.method == "POST":
        return refusal_response(_("The exam has not started. Reload the page."))
    drawn = tasks.draw_quiz(request, activity)
    context = {"exam": activity.unit, "count": len(drawn), "onward": activity.onward, **activity.context}
    if not drawn:
        return render(request, "learn/withheld.html", {"unit": activity.unit, "onward": activity.onward})
    return render(request, "learn/exam.html", context)


def _one(units: Mapping[str, T], name: str) -> T:
    if name not in units:
        raise Http404
    return units[name]


def _overview(progress: Progress) -> dict[str, object]:
    lessons = progress.lessons()
    core = [each.lesson for each in lessons if each.lesson.core]
    return {
        "lessons": lessons,
        "next_up": progress.next_up(lessons),
        "begun": any(each.begun for each in lessons),
        "passed": sum(each.passed for each in lessons),
        "exercises": sum(len(each.lesson.exercises) for each in lessons),
        "core": len(core),
        "core_hours": math.ceil(sum(lesson.minutes for lesson in core) / 30) / 2,
    }


def _first_edit(course: Course) -> str:
    """The result is the address of the course's first YAML exercise."""
    for each in course.lessons.values():
        for screen in each.screens:
            with suppress(Fault):
                if isinstance(screen, ExerciseScreen) and screen.exercise.type == "yaml":
                    return reverse("learn:lesson", args=[each.id, screen.id])
    return reverse("workbench:playground")
