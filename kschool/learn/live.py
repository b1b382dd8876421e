"""The workbench of an exercise, and the engine's work for its page. What is offloaded here uses no database."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

from django.http import HttpRequest
from django.template.loader import render_to_string

from kschool.course.exercise import Exercise
from kschool.course.questions.base import View
from kschool.course.questions.practical import Practical
from kschool.course.results import Answer, Result
from kschool.course.variants import Variant
from kschool.engine.limits import Limit, LimitExceeded
from kschool.engine.simulation import SCHEDULER_FILE, Simulation
from kschool.learn.benches import answer_in, looking, replayed, start_of, subject_of
from kschool.learn.sheet import Sheet
from kschool.site.offload import offload
from kschool.workbench.bench import Bench, Policy
from kschool.workbench.board import Look, render_choices
from kschool.workbench.timeline import Timeline


def bench_for(request: HttpRequest, sheet: Sheet, look: str) -> Bench:
    task, view = sheet.task, sheet.view
    if sheet.practical:
        goals = partial(_goals, task.exercise, task.variant) if sheet.rules.feedback else None
        return Bench(task.key, start_of(view), _policy(sheet), goals, look)
    if sheet.outcome_due:
        timeline = replayed(view, task.question.replay(Answer()), {})
        subject = offload(request, subject_of, task.exercise, task.variant)
        return Bench(task.key, timeline, looking(view.scheduler), look=look, selection=subject)
    choices = partial(_choices, look, sheet.picked, sheet.locked) if view.type == "predict" else None
    return Bench(task.key, start_of(view), looking(view.scheduler, outcome=False), choices, look)


def goal_list(view: View, result: Result | None = None) -> str:
    context = {
        "goals": list(zip_longest(view.goals, result.goals if result else ())),
        "weighted": len({goal.points for goal in view.goals}) > 1,
        "broken": result.broken if result else (),
    }
    return render_to_string("learn/parts/goals.html", context)


def solution_of(exercise: Exercise, variant: Variant) -> Answer:
    return exercise.question(variant).solution


def parses(exercise: Exercise, variant: Variant, answer: Answer) -> bool:
    for text in answer.files.values():
        Limit.FILE_BYTES.enforce(len(text.encode()))
    return not _practical(exercise, variant).unreadable(answer)


def _policy(sheet: Sheet) -> Policy:
    """Commands cannot be given blind, so a kubectl question keeps its board even without feedback."""
    view = sheet.view
    commands = view.type == "kubectl"
    policy = Policy(
        cluster="read",
        scheduler="read" if view.scheduler else "hidden",
        new_files=commands,
        terminal="read" if view.live else "write",
        actions=commands,
        fixes=sheet.solution_due,
        outcome=sheet.rules.feedback or commands,
        closed=sheet.closed,
    )
    return replace(policy, scheduler="edit") if SCHEDULER_FILE in view.files and not commands else policy


def _goals(exercise: Exercise, variant: Variant, timeline: Timeline, simulation: Simulation) -> dict[str, str]:
    """Like the board, the goals follow the last text that was applied, and so do not flicker while one types."""
    question = _practical(exercise, variant)
    view = question.view
    answer = answer_in(view, timeline)
    if view.live:
        applied = {name: timeline.applied(name) or "" for name in answer.files}
        answer = Answer(applied | {SCHEDULER_FILE: timeline.start.scheduler})
    try:
        result = question.grade(answer, explore=False)
    except LimitExceeded as exceeded:
        if exceeded.limit is Limit.WORK:
            raise
        result = None
    return {"goals": goal_list(view, result)}


def _choices(
    look: str, picked: tuple[str, ...], locked: bool, timeline: Timeline, simulation: Simulation
) -> dict[str, str]:
    return {"board": render_choices(simulation, "picked", Look(look), next(iter(picked), None), disabled=locked)}


def _practical(exercise: Exercise, variant: Variant) -> Practical:
    question = exercise.question(variant)
    assert isinstance(question, Practical)
    return question
