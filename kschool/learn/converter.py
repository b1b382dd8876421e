"""The converter turns Compose files into manifests as the student types, and puts them on the board."""

from collections.abc import Mapping, Sequence

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from kschool.accounts.learners import learner_of
from kschool.course.scene import Scene
from kschool.course.screens import Converter
from kschool.engine.limits import Limit, LimitExceeded
from kschool.engine.manifests import Json, dump
from kschool.engine.steps import Apply
from kschool.explain.advice import advise, limit_message
from kschool.explain.advice.compose import HEADINGS
from kschool.learn.activity import Activity
from kschool.rancher import COMPOSE_FILE, RANCHER_FILE, convert
from kschool.site.offload import offload
from kschool.workbench.board import Display, Look, Selection, render_board
from kschool.workbench.diagnostics import MAX_DIAGNOSTICS, Diagnostic
from kschool.workbench.models import Work
from kschool.workbench.replay import replay
from kschool.workbench.revisions import Conflict, Precondition, refusal_response, with_revision
from kschool.workbench.timeline import File, Start, Timeline

_FILES = (COMPOSE_FILE, RANCHER_FILE)
_PLAIN_NODES = [{"apiVersion": "v1", "kind": "Node", "metadata": {"name": f"host-{number}"}} for number in (1, 2, 3)]


def serve(request: HttpRequest, activity: Activity, screen: Converter, context: Mapping[str, object]) -> HttpResponse:
    key = f"{activity.scope.name}/{activity.unit.id}/{screen.id}"
    work = Work.objects.of(learner_of(request), key) or Work(key=key, **activity.scope.work_fields)
    starter = {name: screen.files.get(name, "") for name in _FILES}
    saved = {file.name: file.text for file in work.timeline.files} if work.pk else starter
    if request.method != "POST":
        shown = _show(request, activity, screen, saved)
        state = {"texts": saved, "starter": starter, "problems": shown["problems"], "revision": work.revision}
        return render(request, "learn/converter.html", {**context, "parts": shown["parts"], "state": state})

    texts = {name: request.POST.get(name, saved[name]) for name in _FILES}
    precondition = Precondition.from_form(request)
    if activity.rules.closed:  # The student may still try things out, and nothing is stored.
        return with_revision(JsonResponse(_show(request, activity, screen, texts)), precondition.revision)
    try:
        if texts != saved and work.accepts(precondition):
            _save(request, work, texts, precondition)
    except LimitExceeded as exceeded:
        return refusal_response(limit_message(exceeded))
    except Conflict as conflict:
        return conflict.response(theirs=saved)
    return with_revision(JsonResponse(_show(request, activity, screen, texts)), work.revision)


def _save(request: HttpRequest, work: Work, texts: Mapping[str, str], precondition: Precondition) -> None:
    Limit.CLUSTER_BYTES.enforce(sum(map(len, texts.values())))
    work.learner_id = work.learner_id or learner_of(request, create=True).id
    work.store(Timeline(Start(""), tuple(File(name, text, False) for name, text in texts.items())), precondition)


def _show(request: HttpRequest, activity: Activity, screen: Converter, texts: Mapping[str, str]) -> Json:
    scene = screen.board or Scene(dump(_PLAIN_NODES))
    try:
        return offload(request, _convert, texts, scene, activity.unit.look, request.POST.get("selection", ""))
    except LimitExceeded as exceeded:
        report = _report([Diagnostic(limit_message(exceeded))])
        return {"parts": {"report": report}, "problems": {}}


def _convert(texts: Mapping[str, str], scene: Scene, look: str, selection: str) -> Json:
    conversion = convert(texts[COMPOSE_FILE], texts[RANCHER_FILE])
    steps = (*scene.setup, Apply(conversion.text, "manifests.yaml")) if conversion.text else scene.setup
    now = replay(Timeline(Start(scene.cluster, scene.scheduler), steps=steps))
    display = Display(Look(look), fixes=False, actions=False, ties=False)
    shown = render_board(now.simulation, now.outcome, Selection.parse(selection), display)
    problems = sorted(conversion.problems, key=lambda each: each.severity != "error")
    found = [Diagnostic(advise(each), each.severity, each.file, each.line) for each in problems]
    marks = {name: [each.mark for each in found[:MAX_DIAGNOSTICS] if each.file == name] for name in _FILES}
    manifests = render_to_string("learn/parts/manifests.html", {"text": conversion.text})
    parts = {"report": _report(found), "manifests": manifests, "board": shown.board, "why": shown.why}
    return {"parts": parts, "problems": marks}


def _report(diagnostics: Sequence[Diagnostic]) -> str:
    rows = [(each.severity, HEADINGS[each.severity], each.file, each.line, each.text) for each in diagnostics]
    return render_to_string("learn/parts/report.html", {"rows": rows})
