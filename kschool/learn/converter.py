"""The screen that turns Compose files into manifests as the student types, and puts them on the board."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus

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
from kschool.workbench.diagnostics import MAX_DIAGNOSTICS
from kschool.workbench.models import Conflict, Precondition, Work
from kschool.workbench.replay import replay
from kschool.workbench.timeline import File, Start, Timeline

_FILES = (COMPOSE_FILE, RANCHER_FILE)
_PLAIN_NODES = [{"apiVersion": "v1", "kind": "Node", "metadata": {"name": f"host-{number}"}} for number in (1, 2, 3)]


def serve(request: HttpRequest, activity: Activity, screen: Converter, context: Mapping[str, object]) -> HttpResponse:
    if request.POST.get("action") == "complete":  # The editor asks, but knows only the fields of manifests.
        return JsonResponse({"options": []})
    key = f"{activity.scope.name}/{activity.unit.id}/{screen.id}"
    work = Work.objects.of(learner_of(request), key) or Work(key=key, **activity.scope.work_fields)
    saved = work.timeline.texts if work.pk else screen.files
    texts = {name: request.POST.get(name, saved.get(name, "")) for name in _FILES}
    scene = screen.board or Scene(dump(_PLAIN_NODES))
    try:
        if any(text != saved.get(name, "") for name, text in texts.items()) and not activity.rules.closed:
            _save(request, work, texts)
        shown = offload(request, _convert, texts, scene, activity.unit.look, request.POST.get("selection", ""))
    except LimitExceeded as exceeded:
        shown = {"parts": {"report": _report([("error", HEADINGS["error"], "", 0, limit_message(exceeded))])}}
    except Conflict:
        return HttpResponse(status=HTTPStatus.TOO_MANY_REQUESTS)  # Two saves crossed, and the page sends its own again.
    if request.method == "POST":
        return JsonResponse(shown)
    state = {"texts": texts, "starter": {name: screen.files.get(name, "") for name in _FILES}}
    state["problems"] = shown.get("problems", {})
    return render(request, "learn/converter.html", {**context, "parts": shown["parts"], "state": state})


def _save(request: HttpRequest, work: Work, texts: Mapping[str, str]) -> None:
    Limit.CLUSTER_BYTES.enforce(sum(map(len, texts.values())))
    work.learner_id = work.learner_id or learner_of(request, create=True).id
    work.store(Timeline(Start(""), tuple(File(name, text, False) for name, text in texts.items())), Precondition())


def _convert(texts: Mapping[str, str], scene: Scene, look: str, selection: str) -> Json:
    conversion = convert(texts[COMPOSE_FILE], texts[RANCHER_FILE])
    steps = (*scene.setup, Apply(conversion.text, "manifests.yaml")) if conversion.text else scene.setup
    now = replay(Timeline(Start(scene.cluster, scene.scheduler), steps=steps))
    display = Display(Look(look), fixes=False, actions=False, ties=False)
    shown = render_board(now.simulation, now.outcome, Selection.parse(selection), display)
    problems = sorted(conversion.problems, key=lambda each: each.severity != "error")
    rows = [(each.severity, HEADINGS[each.severity], each.file, each.line, advise(each)) for each in problems]
    marks = {
        name: [
            {"line": line, "severity": severity, "message": text.replace("`", "")}
            for severity, _heading, file, line, text in rows[:MAX_DIAGNOSTICS]
            if file == name
        ]
        for name in _FILES
    }
    manifests = render_to_string("learn/parts/manifests.html", {"text": conversion.text})
    parts = {"report": _report(rows), "manifests": manifests, "board": shown.board, "why": shown.why}
    return {"parts": parts, "problems": marks}


def _report(rows: Sequence[tuple[str, object, str, int, str]]) -> str:
    return render_to_string("learn/parts/report.html", {"rows": rows})
