"""These functions turn a question into the timeline that it starts with, and a timeline into an answer."""

from collections.abc import Mapping
from dataclasses import replace

from kschool.course.exercise import Exercise
from kschool.course.questions.base import View
from kschool.course.questions.observed import AboutPod
from kschool.course.results import Answer, Replay
from kschool.course.variants import Variant
from kschool.engine.simulation import SCHEDULER_FILE
from kschool.workbench.board import Selection
from kschool.workbench.config import Permissions
from kschool.workbench.timeline import File, Start, Timeline

PRACTICAL = ("yaml", "kubectl")
"""These types are answered on the workbench. The others are answered by picking."""


def starting_timeline(view: View) -> Timeline:
    files = [File(name, text, view.live) for name, text in view.files.items() if name != SCHEDULER_FILE]
    timeline = Timeline.of(Start(view.cluster, view.scheduler), files)
    return replace(timeline, steps=(*view.setup, *timeline.steps))


def replay_timeline(view: View, replay: Replay, files: Mapping[str, str]) -> Timeline:
    tabs = tuple(File(name, text, False) for name, text in {**view.files, **files}.items() if name != SCHEDULER_FILE)
    return Timeline(Start(view.cluster, replay.scheduler), tabs, replay.steps, picks=replay.picks)


def selected_pod(exercise: Exercise, variant: Variant) -> str:
    """The board selects the pod that a question asks about, if there is one. Finding it runs the engine."""
    question = exercise.question(variant)
    if not isinstance(question, AboutPod):
        return ""
    pod = question.ends[0][1]
    return str(Selection(pod=pod.key.address))


def answer_in(view: View, timeline: Timeline) -> Answer:
    if view.type == "kubectl":
        return Answer(steps=timeline.steps[len(view.setup) :])
    return Answer({name: timeline.texts.get(name, text) for name, text in view.files.items()})


def is_untouched(view: View, answer: Answer) -> bool:
    """Looking around, or editing and changing it back, leaves what was there from the start, which is no answer."""
    start = answer_in(view, starting_timeline(view))
    same_files = all(text.strip() == start.files.get(name, "").strip() for name, text in answer.files.items())
    return same_files and answer.steps == start.steps


def read_only_policy(scheduler: str, *, outcome: bool = True) -> Permissions:
    """Nothing can be changed on a workbench with these permissions."""
    return Permissions(scheduler="read" if scheduler else "hidden", read_only=True, outcome=outcome)
