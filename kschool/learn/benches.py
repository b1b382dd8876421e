"""Between questions and the workbench: the timeline that a question starts with, and the answer in a timeline."""

from collections.abc import Mapping
from dataclasses import replace

from kschool.course.questions.base import View
from kschool.course.results import Answer, Replay
from kschool.engine.simulation import SCHEDULER_FILE
from kschool.workbench.bench import Policy
from kschool.workbench.timeline import File, Start, Timeline

PRACTICAL = ("yaml", "kubectl")
"""The types that are answered on the workbench. The others are answered by picking."""


def start_of(view: View) -> Timeline:
    files = [File(name, text, view.live) for name, text in view.files.items() if name != SCHEDULER_FILE]
    timeline = Timeline.of(Start(view.cluster, view.scheduler), files)
    return replace(timeline, steps=(*view.setup, *timeline.steps))


def replayed(view: View, replay: Replay, files: Mapping[str, str]) -> Timeline:
    tabs = tuple(File(name, text, False) for name, text in {**view.files, **files}.items() if name != SCHEDULER_FILE)
    return Timeline(Start(view.cluster, replay.scheduler), tabs, replay.steps, picks=replay.picks)


def answer_in(view: View, timeline: Timeline) -> Answer:
    if view.type == "kubectl":
        return Answer(steps=timeline.steps[len(view.setup) :])
    return Answer({name: timeline.texts.get(name, text) for name, text in view.files.items()})


def looking(scheduler: str, *, outcome: bool = True, fixes: bool = False) -> Policy:
    """For a bench on which nothing can be changed."""
    return Policy(scheduler="read" if scheduler else "hidden", read_only=True, outcome=outcome, fixes=fixes)
