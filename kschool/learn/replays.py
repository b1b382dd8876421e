"""A replay puts a submission on the board, and explains it."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from kschool.course.prose import ANY_LANGUAGE, Prose
from kschool.course.questions.base import View
from kschool.course.questions.observed import Observed
from kschool.course.questions.predict import CORRIDOR
from kschool.course.results import Answer
from kschool.engine.steps import Step
from kschool.learn.activity import Link
from kschool.learn.benches import PRACTICAL, read_only_policy, replay_timeline, selected_pod
from kschool.learn.models import Submission
from kschool.learn.task_state import events_of, options_named
from kschool.site.offload import offload
from kschool.workbench import views as workbench
from kschool.workbench.config import WorkbenchConfig


class FormattedAnswer(NamedTuple):
    """This is an answer as a page prints it."""

    files: dict[str, list[tuple[str, bool]]]
    """Each file that differs from the starter has its lines, each with whether it is new."""
    steps: tuple[Step, ...]
    picks: list[Prose]


def format_answer(view: View, answer: Answer) -> FormattedAnswer:
    changed = {name: text for name, text in answer.files.items() if text != view.files.get(name)}
    picks = [option.text for option in options_named(view, answer.picked)]
    if view.type == "predict":
        picks = [Prose({ANY_LANGUAGE: "Pending" if node == CORRIDOR else f"`{node}`"}) for node in answer.picked]
    return FormattedAnswer(
        {name: _marked(view.files.get(name, ""), text) for name, text in changed.items()}, answer.steps, picks
    )


def replay_submission(
    request: HttpRequest,
    submission: Submission,
    back: Link,
    look: str = "school",
    panel: str = "",
    context: Mapping[str, object] | None = None,
) -> HttpResponse:
    """It gives a prediction's outcome away, so the caller authorises it. `?goal=N` shows how that goal was missed."""
    grade, answer, view = submission.grade, submission.answer, submission.question.view
    judge = grade.snapshot.exercise.question(submission.variant)
    goal, replay = None, judge.replay(answer)
    if "goal" in request.GET:
        goal = {str(number): each for number, each in enumerate(grade.result.goals, 1)}.get(request.GET["goal"])
        if goal is None or goal.show_me is None:
            raise Http404
        replay = goal.show_me
    events, played = events_of(judge), 1
    if "event" in request.GET:
        played = {str(number): number for number in range(1, len(events) + 1)}.get(request.GET["event"], 0)
        if not (played and isinstance(judge, Observed)):
            raise Http404
        replay = judge.replay_of(events[played - 1])
    own = {
        "events": events,
        "played": played,
        "view": view,
        "submission": submission,
        "given": None if view.type in PRACTICAL else format_answer(view, answer),
        "goal": goal,
        "show": f"?show={submission.number}&" if "show" in request.GET else "?",
        "back": back,
        "panel": panel,
    }
    context = {**(context or {}), **own}
    if view.type not in PRACTICAL and not view.cluster:
        return render(request, "learn/replay_question.html", context)
    timeline = replay_timeline(judge.view, replay, answer.files)
    subject = offload(request, selected_pod, grade.snapshot.exercise, submission.variant)
    bench = WorkbenchConfig(
        "replay", timeline, read_only_policy(replay.scheduler), look=view.look or look, selection=subject
    )
    return workbench.serve(request, bench, "learn/replay.html", context)


def _marked(before: str, after: str) -> list[tuple[str, bool]]:
    lines = after.splitlines()
    blocks = SequenceMatcher(None, before.splitlines(), lines).get_matching_blocks()
    kept = {index for block in blocks for index in range(block.b, block.b + block.size)}
    return [(line, index not in kept) for index, line in enumerate(lines)]
