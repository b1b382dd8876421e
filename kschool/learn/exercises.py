"""This view serves an exercise. GET gives the page; a POST with `do` is ours, and any other is the workbench's."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.course import results
from kschool.course.results import Answer, Result
from kschool.engine.limits import LimitExceeded
from kschool.learn import exams, grading, live, tasks
from kschool.learn.activity import Activity, Link
from kschool.learn.benches import answer_in
from kschool.learn.goal_list import goal_list
from kschool.learn.models import Task
from kschool.learn.navigation import Navigation, NavItem
from kschool.learn.replays import format_answer, replay_submission
from kschool.learn.task_state import TaskState
from kschool.site.offload import Busy, offload
from kschool.workbench import views as workbench
from kschool.workbench.models import Work
from kschool.workbench.revisions import Conflict, Precondition, refusal_response, with_revision

_MOST_PICKS, _LONGEST_PICK = 100, 253
_PARTS = ("navigation", "hints", "result", "actions")


class ActionRefused(Exception):
    """Its text tells the student why."""


def serve(request: HttpRequest, navigation: Navigation, item: NavItem, task: Task) -> HttpResponse:
    activity = navigation.activity
    task_state = TaskState(task, activity.rules)
    look = task_state.view.look or activity.unit.look
    if "show" in request.GET:
        return _replay(request, task_state, item, look, navigation.context(item))
    if "do" in request.POST:
        try:
            return _act(request, activity, item, task_state)
        except ActionRefused as refusal:
            return refusal_response(str(refusal))
        except Conflict as conflict:
            return conflict.response()
    if not (task_state.practical or task_state.view.cluster):
        return render(request, "learn/question.html", _context(request, navigation, item, task_state))
    context = {} if request.method == "POST" else _context(request, navigation, item, task_state)
    can_save = task_state.practical and not task_state.closed
    follow = partial(_follow_work, request, activity, task_state) if can_save else None
    bench = live.bench_for(request, task_state, look, activity.scope.assignment_id)
    if activity.unit.is_exam and task_state.practical and not activity.rules.feedback:
        bench = exams.under_exam_conditions(bench, task)
    return workbench.serve(request, bench, "learn/exercise.html", context, follow)


def _context(request: HttpRequest, navigation: Navigation, item: NavItem, task_state: TaskState) -> dict[str, object]:
    context = navigation.context(item) | {
        "task_state": task_state,
        "view": task_state.view,
        "version": tasks.fingerprint(task_state.task),
        "plain_goals": goal_list(task_state.task.question),
        "given": format_answer(task_state.view, Answer(picked=task_state.picked)),
    }
    if task_state.solution_due and (task_state.practical or not task_state.passed):
        solution = offload(request, live.solution_of, task_state.task.exercise, task_state.task.variant)
        context["solution"] = format_answer(task_state.view, solution)
        context["right_picks"] = solution.picked
        context["why"] = None if task_state.passed else task_state.task.question.why
    elif task_state.passed and not task_state.override:
        context["right_picks"] = task_state.picked
    return context


def _replay(
    request: HttpRequest, task_state: TaskState, item: NavItem, look: str, context: dict[str, object]
) -> HttpResponse:
    submission = next((each for each in task_state.submissions if str(each.number) == request.GET["show"]), None)
    if submission is None or not task_state.can_replay:
        raise Http404
    return replay_submission(request, submission, Link(item.url, _("Back to the exercise")), look, context=context)


def _follow_work(request: HttpRequest, activity: Activity, task_state: TaskState, work: Work) -> None:
    """Once the workbench has saved anything, the task is stored, and its clock follows the work's."""
    if task_state.task.pk and work.updated <= task_state.task.updated:
        return
    task, changes = tasks.ensure_stored(request, activity, task_state.task), {}
    if task_state.view.type == "yaml" and not task_state.rules.checking:
        answer = answer_in(task_state.view, work.timeline)
        if _parses(request, task, answer):
            changes["draft"] = results.dump(answer)
    if changes or task.updated < work.updated:
        task.update(**changes)


def _parses(request: HttpRequest, task: Task, answer: Answer) -> bool:
    try:
        return offload(request, live.parses, task.exercise, task.variant, answer)
    except (Busy, LimitExceeded):
        return False


def _act(request: HttpRequest, activity: Activity, item: NavItem, task_state: TaskState) -> HttpResponse:
    """An action saves the picks that come with it, then checks or opens a hint."""
    action = request.POST["do"]
    if task_state.closed:
        raise ActionRefused(task_state.closed)
    if request.POST.get("version") != tasks.fingerprint(task_state.task):
        raise ActionRefused(_("This exercise has changed since the page was opened. Reload the page."))
    if action == "check" and not activity.rules.checking:
        raise ActionRefused(_("Answers here are graded when you hand them in."))
    task, unreadable = tasks.ensure_stored(request, activity, task_state.task), None
    precondition = Precondition.from_form(request)
    revision = precondition.revision  # A page whose picks were not compared stays as stale as it was.
    if action in ("save", "check") and not task_state.practical and not task_state.locked:
        picked = tuple(pick[:_LONGEST_PICK] for pick in request.POST.getlist("picked")[:_MOST_PICKS])
        if picked != task_state.picked and task.accepts(precondition):
            draft = results.dump(Answer(picked=picked)) if picked else None
            task.save_revision(precondition, draft=draft, updated=timezone.now())
        revision = task.revision
    if action == "hint" and task_state.next_hint and request.POST.get("number") == str(task_state.next_hint):
        task.update(hints=task_state.next_hint)
    if action == "check" and (task_state.practical or not task_state.passed):
        unreadable = _check(request, activity, task)

    navigation = Navigation(activity, tasks.tasks_of(request, activity))
    after = TaskState(navigation.tasks[task.name], activity.rules)
    if action == "check" and not after.practical and after.locked:
        return with_revision(JsonResponse({"reload": True}), revision)
    context = _context(request, navigation, navigation.find(item.place) or item, after) | {"unreadable": unreadable}
    parts = {"check": _PARTS, "hint": ("hints", "actions")}.get(action, ("navigation",))
    rendered = {part: render_to_string(f"learn/parts/{part}.html", context) for part in parts}
    return with_revision(JsonResponse({"parts": rendered}), revision)


def _check(request: HttpRequest, activity: Activity, task: Task) -> Result | None:
    """The result is returned only if it is not recorded, because the answer could not be read."""
    try:
        checked = grading.submit(task, request, attempts=activity.rules.attempts)
    except grading.NoAttemptsLeft:
        raise ActionRefused(_("You have used all your attempts.")) from None
    return None if checked.submission else checked.result
