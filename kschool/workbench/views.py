"""One view serves every workbench: GET gives the page, and POST carries out what the page asks for."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace

from django.core.signals import got_request_exception
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from kschool.accounts.learners import learner_of
from kschool.engine.limits import LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.errors import busy_message
from kschool.site.offload import Busy, offload
from kschool.workbench import completion, editing
from kschool.workbench.board import Look
from kschool.workbench.builder import views as builder
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.forms import ActionDenied, Params, ParamsForm
from kschool.workbench.fragments import render_fragment
from kschool.workbench.models import Work
from kschool.workbench.revisions import Conflict, Precondition, refusal_response, retry_response, with_revision
from kschool.workbench.screen import Screen, advance, draw, frame
from kschool.workbench.timeline import Timeline


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def serve(
    request: HttpRequest,
    config: WorkbenchConfig,
    template: str,
    context: Mapping[str, object],
    afterwards: Callable[[Work], None] | None = None,
) -> HttpResponse:
    """`template` extends workbench/page.html. The caller has checked that this visitor may open the workbench.

    `afterwards` is given the work as it is stored, before a POST is answered.
    """
    stored = None if config.permissions.read_only else Work.objects.of(learner_of(request), config.key)
    work, timeline = (stored, stored.timeline) if stored else (Work(key=config.key, **config.relations), config.start)
    if config.habits:
        timeline = replace(timeline, shell=replace(config.habits, namespace=timeline.shell.namespace))
    if request.method != "POST":
        return _page(request, config, work, timeline, template, context)
    try:
        response = _update(request, config, work, timeline)
    except Conflict as conflict:
        return conflict.response()
    except ActionDenied as denied:
        return refusal_response(str(denied))
    except Busy:
        response = retry_response()
    if afterwards and work.pk:
        afterwards(work)
    return response


def _page(
    request: HttpRequest,
    config: WorkbenchConfig,
    work: Work,
    timeline: Timeline,
    template: str,
    context: Mapping[str, object],
) -> HttpResponse:
    # A chosen look stands in for the workbench's own everywhere, so it leaves a lesson about another world as it is.
    cookie = f"kschool_look_{config.look}"
    look = next((each for each in Look if each == request.COOKIES.get(cookie)), "")
    params = Params(everything=True, selection=config.selection, look=look)
    try:
        screen = _within_limits(request, config, timeline, params)
    except Busy:
        screen = frame(config, timeline, params, busy_message())
    has_editable_file = config.permissions.allows_new_files or any(
        config.permissions.access(file.name) == "edit" for file in timeline.files
    )
    own = {
        "permissions": config.permissions,
        "fragments": screen.fragments,
        "parts": {name.removeprefix("wb-"): html for name, html in screen.fragments.items()},
        "state": _state(screen, work, config.permissions.visible(timeline)),
        "has_builder": config.permissions.board and has_editable_file,
        "look_cookie": cookie,
    }
    return render(request, template, {**context, **own})


def _update(request: HttpRequest, config: WorkbenchConfig, work: Work, timeline: Timeline) -> HttpResponse:
    form = ParamsForm(request.POST)
    if not form.is_valid():
        raise ActionDenied(" ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    params = form.params()
    if params.action == "rules" and config.permissions.board:
        return builder.respond(request, config, timeline, params)
    if params.action == "complete":
        try:
            return JsonResponse({"options": offload(request, completion.options, config, timeline, params)})
        except LimitExceeded:
            return JsonResponse({"options": []})

    precondition = Precondition.from_form(request)
    if not work.accepts(precondition):
        params = replace(params, action="view", texts={})
    params = replace(params, everything=params.everything or precondition.revision != work.revision)
    typed = editing.store_typing(timeline, config.permissions, params)

    def save(changed: Timeline, precondition: Precondition) -> None:
        if changed != timeline and not config.permissions.frozen:
            work.learner_id = work.learner_id or learner_of(request, create=True).id
            work.store(changed, precondition)

    try:
        screen = _within_limits(request, config, typed, params)
    except Busy:
        # The text is safe, and the page's retry still counts as new.
        save(typed, replace(precondition, sequence=max(precondition.sequence - 1, 0)))
        raise
    save(screen.timeline, precondition)
    known = {} if params.everything else typed.texts
    texts = {tab: text for tab, text in config.permissions.visible(screen.timeline).items() if known.get(tab) != text}
    context = {"fragments": screen.fragments, "state": _state(screen, work, texts)}
    return with_revision(HttpResponse(render_fragment("workbench/update.jinja", context)), work.revision)


def _within_limits(request: HttpRequest, config: WorkbenchConfig, timeline: Timeline, params: Params) -> Screen:
    """Past a limit, or after a fault, the texts stay as drafts and the board as it was."""
    try:
        return offload(request, advance, config, timeline, params)
    except LimitExceeded as exceeded:
        refusal = limit_message(exceeded)
    except Busy:
        raise
    except Exception:
        refusal = _report_fault(request)
    try:
        return offload(request, draw, config, timeline, params, refusal)
    except LimitExceeded:
        pass
    except Busy:
        raise
    except Exception:
        _report_fault(request)
    return frame(config, timeline, params, refusal)


def _report_fault(request: HttpRequest) -> str:
    """The engine would fail in the same way at every retry, and the page's later saves would wait behind it."""
    logging.getLogger("django.request").exception("The workbench failed")
    got_request_exception.send(sender=None, request=request)
    return _("kschool failed on that, through a fault of its own. Your text is saved; try it another way, or Undo.")


def _state(screen: Screen, work: Work, texts: Mapping[str, str]) -> str:
    return json.dumps(screen.state | {"revision": work.revision, "texts": texts}, ensure_ascii=False)
