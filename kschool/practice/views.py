"""The Practice page and its questions. An address names its question, so nothing is stored until there is work."""

import secrets
from functools import cache
from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from kschool.course.catalog import installed
from kschool.course.generator import LEVELS, SKILLS
from kschool.course.generator.rules import QUESTIONS
from kschool.course.lesson import Quiz, read_unit
from kschool.course.screens import Folder
from kschool.course.slots import Recipe, Slot
from kschool.learn import exercises, tasks
from kschool.learn.activity import Activity, Link, Rules, Scope
from kschool.learn.navigation import Navigation
from kschool.learn.progress import SKILL_PRACTICE, Progress
from kschool.practice.choosing import RECIPES, next_recipe, proposed_mix
from kschool.practice.mastery import FIRM, own_mastery

MIX, SAMPLES = "mix", "samples"
"""An address has one of these, or the picked skills with `+` between them."""
_DEAL_LENGTH = 12
_CHECKS_OF_A_TASK = 3
_ONE_QUESTION = "{format: 1, title: {en: Practice, zh: 刷题}, summary: Practice, minutes: 1, pools: [generate: 1]}"


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    course, mastery = installed(), own_mastery(request)
    progress = Progress(request, course)
    context = {
        "rows": [(each, course.lessons.get(each.skill.lesson)) for each in mastery.skills],
        "mix": [SKILLS[skill] for skill in proposed_mix(mastery)],
        "firm": FIRM,
        "quizzes": [(quiz, progress.best(quiz)) for quiz in course.quizzes.values() if quiz.is_generated],
    }
    return render(request, "practice/home.html", context)


@require_safe
@never_cache
def next_question(request: HttpRequest) -> HttpResponse:
    picked = [skill for skill in SKILLS if skill in request.GET.getlist("skill")]
    return _deal("+".join(picked) or MIX, next_recipe(own_mastery(request), picked, Random()).code)


@require_safe
@never_cache
def sample(request: HttpRequest, recipe: str) -> HttpResponse:
    if recipe not in RECIPES:
        raise Http404
    return _deal(SAMPLES, recipe)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def question(request: HttpRequest, choice: str, recipe: str, deal: str) -> HttpResponse:
    if recipe not in RECIPES or len(deal) > _DEAL_LENGTH:
        raise Http404
    found = RECIPES[recipe]
    activity = Activity(
        _quiz_of(found),
        Scope(f"{SKILL_PRACTICE}{recipe}/{deal}"),
        request.path,
        _onward(choice, recipe),
        Rules(attempts=1 if found.type in QUESTIONS else _CHECKS_OF_A_TASK, answers="finished"),
        banner="practice/parts/banner.html",
        alone=f"{SKILLS[found.skill].name} · {LEVELS[found.level]}",
    )
    navigation = Navigation(activity, tasks.tasks_of(request, activity))
    [item] = navigation.nav_items
    return exercises.serve(request, navigation, item, navigation.tasks[item.exercise])


def _deal(choice: str, recipe: str) -> HttpResponse:
    return redirect("practice:question", choice, recipe, secrets.token_hex(_DEAL_LENGTH // 2))


def _onward(choice: str, recipe: str) -> Link:
    if choice == SAMPLES:
        return Link(reverse("practice:sample", args=[recipe]), _("Another sample"))
    picked = [skill for skill in SKILLS if skill in choice.split("+")]
    return Link(reverse("practice:next", query={"skill": picked}), _("Next question"))


@cache
def _quiz_of(recipe: Recipe) -> Quiz:
    quiz = read_unit(Folder("practice", {Quiz.index: _ONE_QUESTION}))
    assert isinstance(quiz, Quiz)
    quiz.slots = (Slot.of(recipe),)
    return quiz
