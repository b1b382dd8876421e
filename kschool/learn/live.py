"""This sets up an exercise's workbench and runs the engine for its page. What is offloaded uses no database."""

from dataclasses import replace
from functools import partial

from django.http import HttpRequest

from kschool.course.exercise import Exercise
from kschool.course.questions.practical import Practical
from kschool.course.questions.use_kubectl import UseKubectl
from kschool.course.results import Answer
from kschool.course.variants import Variant
from kschool.engine.limits import Limit
from kschool.engine.simulation import SCHEDULER_FILE, Simulation
from kschool.engine.steps import Step
from kschool.learn.benches import answer_in, read_only_policy, replay_timeline, selected_pod, starting_timeline
from kschool.learn.goal_list import goal_list, verdicts_on
from kschool.learn.task_state import TaskState
from kschool.site.offload import offload
from kschool.workbench.board import Look, render_choices
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Timeline


def bench_for(request: HttpRequest, task_state: TaskState, look: str, assignment_id: int | None) -> WorkbenchConfig:
    task, view = task_state.task, task_state.view
    if task_state.practical:
        goals = partial(_goals, task.exercise, task.variant) if task_state.rules.feedback else None
        relations = {"task_id": task.pk, "assignment_id": assignment_id}  # The first edit comes before the task.
        bench = WorkbenchConfig(
            task.key, starting_timeline(view), _policy(task_state), goals, look, relations=relations
        )
        objections = partial(_objections, task.exercise, task.variant, task_state.rules.feedback)
        return replace(bench, objections=objections) if view.type == "kubectl" else bench
    if task_state.outcome_due:
        timeline = replay_timeline(view, task.question.replay(Answer()), {})
        subject = offload(request, selected_pod, task.exercise, task.variant)
        return WorkbenchConfig(task.key, timeline, read_only_policy(view.scheduler), look=look, selection=subject)
    choices = partial(_choices, look, task_state.picked, task_state.locked) if view.type == "predict" else None
    return WorkbenchConfig(
        task.key, starting_timeline(view), read_only_policy(view.scheduler, outcome=False), choices, look
    )


def solution_of(exercise: Exercise, variant: Variant) -> Answer:
    return exercise.question(variant).solution


def parses(exercise: Exercise, variant: Variant, answer: Answer) -> bool:
    for text in answer.files.values():
        Limit.FILE_BYTES.enforce_size(text)
    return not _practical(exercise, variant).unreadable(answer)


def _policy(task_state: TaskState) -> Permissions:
    """Commands cannot be given blind, so a kubectl question keeps its board even without feedback."""
    view = task_state.view
    commands = view.type == "kubectl"
    policy = Permissions(
        cluster="read",
        scheduler="read" if view.scheduler else "hidden",
        new_files=commands,
        terminal="read" if view.live else "write",
        actions=commands,
        fixes=task_state.solution_due,
        outcome=task_state.rules.feedback or commands,
        closed=task_state.closed,
    )
    return replace(policy, scheduler="edit") if SCHEDULER_FILE in view.files and not commands else policy


def _goals(exercise: Exercise, variant: Variant, timeline: Timeline) -> dict[str, str]:
    """Like the board, the goals follow the last text that was applied, and so do not flicker while one types."""
    question = _practical(exercise, variant)
    view = question.view
    answer = answer_in(view, timeline)
    if view.live:
        applied = {name: timeline.applied(name) or "" for name in answer.files}
        answer = Answer(applied | {SCHEDULER_FILE: timeline.start.scheduler})
    return {"goals": goal_list(question, verdicts_on(question, answer))}


def _objections(exercise: Exercise, variant: Variant, feedback: bool, before: Simulation, step: Step) -> list[str]:
    question = exercise.question(variant)
    assert isinstance(question, UseKubectl)
    return list(map(str, question.objections(before, step, advise=feedback)))


def _choices(look: str, picked: tuple[str, ...], locked: bool, timeline: Timeline) -> dict[str, str]:
    simulation = replay(timeline).simulation
    return {"board": render_choices(simulation, "picked", Look(look), next(iter(picked), None), disabled=locked)}


def _practical(exercise: Exercise, variant: Variant) -> Practical:
    question = exercise.question(variant)
    assert isinstance(question, Practical)
    return question
