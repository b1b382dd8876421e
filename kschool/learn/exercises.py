"""An exercise's screen. GET gives the page; a POST with `do` is ours, and any other is the workbench's."""

from functools import partial
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from kschool.course import results
from kschool.course.results import Answer, Result
from kschool.engine.limits import LimitExceeded
from kschool.learn import grading, live, tasks
from kschool.learn.benches import answer_in
from kschool.learn.models import Task
from kschool.learn.replays import replay_submission, written_out
from kschool.learn.sheet import Sheet
from kschool.learn.sitting import Link, Sitting
from kschool.learn.trail import Stop, Trail
from kschool.site.offload import Busy, offload
from kschool.workbench import views as workbench
from kschool.workbench.models import Work

_MOST_PICKS, _LONGEST_PICK = 100, 253
_PARTS = ("trail", "hints", "result", "actions")


class Refused(Exception):
    """Its text tells the student why."""


def serve(request: HttpRequest, trail: Trail, stop: Stop, task: Task) -> HttpResponse:
    sitting = trail.sitting
    sheet = Sheet(task, sitting.rules)
    look = sheet.view.look or sitting.unit.look
    if "show" in request.GET:
        return _replay(request, sheet, stop, look, trail.context(stop))
    if "do" in request.POST:
        try:
            return _act(request, sitting, stop, sheet)
        except Refused as refusal:
            return JsonResponse({"refusal": str(refusal)}, status=HTTPStatus.CONFLICT)
    if not (sheet.practical or sheet.view.cluster):
        return render(request, "learn/question.html", _context(request, trail, stop, sheet))
    context = {} if request.method == "POST" else _context(request, trail, stop, sheet)
    follow = partial(_follow_work, request, sitting, sheet) if sheet.practical and not sheet.closed else None
    return workbench.serve(request, live.bench_for(request, sheet, look), "learn/exercise.html", context, follow)


def _context(request: HttpRequest, trail: Trail, stop: Stop, sheet: Sheet) -> dict[str, object]:
    context = trail.context(stop) | {"sheet": sheet, "view": sheet.view, "version": tasks.fingerprint(sheet.task)}
    context |= {
        "plain_goals": live.goal_list(sheet.view),
        "given": written_out(sheet.view, Answer(picked=sheet.picked)),
    }
    if sheet.solution_due and (sheet.practical or not sheet.passed):
        solution = offload(request, live.solution_of, sheet.task.exercise, sheet.task.variant)
        context["solution"] = written_out(sheet.view, solution)
        context["why"] = None if sheet.passed else sheet.task.question.why
    return context


def _replay(request: HttpRequest, sheet: Sheet, stop: Stop, look: str, context: dict[str, object]) -> HttpResponse:
    submission = next((each for each in sheet.submissions if str(each.number) == request.GET["show"]), None)
    if submission is None or not sheet.can_replay:
        raise Http404
    return replay_submission(request, submission, Link(stop.url, _("Back to the exercise")), look, context=context)


def _follow_work(request: HttpRequest, sitting: Sitting, sheet: Sheet, work: Work) -> None:
    """Once the workbench has saved anything, the task is pinned, and its clock follows the work's."""
    if sheet.task.pk and work.updated <= sheet.task.updated:
        return
    task, changes = tasks.pin(request, sitting, sheet.task), {}
    if sheet.view.type == "yaml" and not sheet.rules.checking:
        answer = answer_in(sheet.view, work.timeline)
        if _parses(request, task, answer):
            changes["draft"] = results.dump(answer)
    task.note(**changes)


def _parses(request: HttpRequest, task: Task, answer: Answer) -> bool:
    try:
        return offload(request, live.parses, task.exercise, task.variant, answer)
    except (Busy, LimitExceeded):
        return False


def _act(request: HttpRequest, sitting: Sitting, stop: Stop, sheet: Sheet) -> HttpResponse:
    """Saves the picks that come with it, then checks or opens a hint."""
    action = request.POST["do"]
    if sheet.closed:
        raise Refused(sheet.closed)
    if request.POST.get("version") != tasks.fingerprint(sheet.task):
        raise Refused(_("This exercise has changed since the page was opened. Reload the page."))
    if action == "check" and not sitting.rules.checking:
        raise Refused(_("Answers here are graded when you hand them in."))
    task, unreadable = tasks.pin(request, sitting, sheet.task), None
    if action in ("save", "check") and not sheet.practical and not sheet.locked:
        picked = tuple(pick[:_LONGEST_PICK] for pick in request.POST.getlist("picked")[:_MOST_PICKS])
        known = request.POST.get("saved", sheet.saved)
        if not sitting.rules.checking and known != sheet.saved and picked != sheet.picked:
            raise Refused(_("You have changed this answer in another tab or on another device. Reload the page."))
        task.note(draft=results.dump(Answer(picked=picked)) if picked else None)
    if action == "hint" and sheet.next_hint and request.POST.get("number") == str(sheet.next_hint):
        task.note(hints=sheet.next_hint)
    if action == "check" and (sheet.practical or not sheet.passed):
        unreadable = _check(request, sitting, task)

    trail = Trail(sitting, tasks.tasks_of(request, sitting))
    after = Sheet(trail.tasks[task.name], sitting.rules)
    if action == "check" and not after.practical and after.locked:
        return JsonResponse({"reload": True})
    context = _context(request, trail, trail.find(stop.place) or stop, after) | {"unreadable": unreadable}
    parts = {"check": _PARTS, "hint": ("hints", "actions")}.get(action, ("trail",))
    rendered = {part: render_to_string(f"learn/parts/{part}.html", context) for part in parts}
    return JsonResponse({"parts": rendered, "saved": after.saved})


def _check(request: HttpRequest, sitting: Sitting, task: Task) -> Result | None:
    """Gives the result only if it is not recorded, because the answer could not be read."""
    try:
        checked = grading.submit(task, request, attempts=sitting.rules.attempts)
    except grading.NoAttemptsLeft:
        raise Refused(_("You have used all your attempts.")) from None
    return None if checked.submission else checked.result
