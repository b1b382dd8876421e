"""An embedded share is the only page that may be framed. Its edits travel with each request, so nothing is stored."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from kschool.engine.limits import LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.errors import busy_message
from kschool.site.offload import Busy, offload
from kschool.workbench import editing
from kschool.workbench.board import Display, RenderedBoard, Selection, render_excerpt
from kschool.workbench.diagnostics import Diagnostic, diagnostics_for
from kschool.workbench.models import Share
from kschool.workbench.replay import replay
from kschool.workbench.timeline import Timeline


class Drawn(NamedTuple):
    shown: RenderedBoard | None
    """There is no board for a text that is broken, and the page keeps its last one."""
    errors: list[tuple[str, Diagnostic]]


@csp_replace({"frame-ancestors": None})  # type: ignore[arg-type]  # Its types allow a view no parameters.
@xframe_options_exempt
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def embed(request: HttpRequest, token: str) -> HttpResponse:
    """The templates are given no request, so that nothing reads the session or sets a cookie."""
    share = Share.objects.embeddable().filter(token=token).first()
    template = "present/parts/embedded_result.html" if request.method == "POST" else "present/embed.html"
    if share is None:
        context: dict[str, object] = {"refusal": _("This example is no longer shared.")}
        return HttpResponse(render_to_string(template, context), status=HTTPStatus.NOT_FOUND)
    timeline = share.timeline
    typed = {name: request.POST[name].replace("\r\n", "\n") for name in request.POST}
    context = {"share": share, "files": timeline.files}
    try:
        context["drawn"] = offload(request, draw, timeline, typed)
    except LimitExceeded as exceeded:
        context["refusal"] = limit_message(exceeded)
    except Busy:
        context["refusal"] = busy_message()
    return HttpResponse(render_to_string(template, context))


def draw(timeline: Timeline, typed: Mapping[str, str]) -> Drawn:
    """An edit does what it would in the playground. Only live files can be edited, as there is no terminal."""
    errors = []
    edited = [file.name for file in timeline.files if file.live and typed.get(file.name, file.text) != file.text]
    for name in edited:
        timeline = timeline.with_text(name, typed[name])
        errors += _errors(name, diagnostics_for(editing.own_problems(timeline, name)))
        timeline = editing.apply_text(timeline, name)
    if errors:
        return Drawn(None, errors)
    now = replay(timeline)
    for name, problems in now.problems.items():
        errors += _errors(name, diagnostics_for(problems))
    display = Display(fixes=False, actions=False, ties=False)
    return Drawn(render_excerpt(now.simulation, now.outcome, Selection(), display, ()), errors)


def _errors(name: str, diagnostics: list[Diagnostic]) -> list[tuple[str, Diagnostic]]:
    return [(name, each) for each in diagnostics if each.severity == "error"][:3]
