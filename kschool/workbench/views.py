"""One view for every workbench: GET gives the page, and POST carries out what the page asks for."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from kschool.accounts.learners import learner_of
from kschool.engine.limits import LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.errors import busy_message
from kschool.site.offload import Busy, offload
from kschool.workbench import completion, editing
from kschool.workbench.asks import Ask, AskForm, Declined
from kschool.workbench.bench import Bench
from kschool.workbench.board import Look
from kschool.workbench.builder import views as builder
from kschool.workbench.models import Conflict, Stamp, Work
from kschool.workbench.screen import Screen, advance, draw, frame
from kschool.workbench.timeline import Timeline


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def serve(
    request: HttpRequest,
    bench: Bench,
    template: str,
    context: Mapping[str, object],
    afterwards: Callable[[Work], None] | None = None,
) -> HttpResponse:
    """`template` extends workbench/page.html. The caller has checked that this visitor may open the bench.

    `afterwards` is given the work as it is stored, before a POST is answered.
    """
    stored = None if bench.policy.read_only else Work.objects.of(learner_of(request), bench.key)
    work, timeline = (stored, stored.timeline) if stored else (Work(key=bench.key, **bench.relations), bench.start)
    if request.method != "POST":
        return _page(request, bench, work, timeline, template, context)
    try:
        response = _update(request, bench, work, timeline)
    except Conflict as conflict:
        return _answer("", conflict.revision, HTTPStatus.CONFLICT)
    except Declined as declined:
        return _answer(str(declined), work.revision, HTTPStatus.UNPROCESSABLE_ENTITY)
    except Busy:
        # Not 503: Django saves no session with that, and a newcomer's first text has just started one.
        response = _answer("", work.revision, HTTPStatus.TOO_MANY_REQUESTS)
    if afterwards and work.pk:
        afterwards(work)
    return response


def _page(
    request: HttpRequest, bench: Bench, work: Work, timeline: Timeline, template: str, context: Mapping[str, object]
) -> HttpResponse:
    # A chosen look stands in for the bench's own everywhere, so it leaves a lesson about another world as it is.
    cookie = f"kschool_look_{bench.look}"
    look = next((each for each in Look if each == request.COOKIES.get(cookie)), "")
    ask = Ask(everything=True, selection=bench.selection, look=look)
    try:
        screen = _within_limits(request, bench, timeline, ask)
    except Busy:
        screen = frame(bench, timeline, ask, busy_message())
    own = {
        "policy": bench.policy,
        "fragments": screen.fragments,
        "parts": {name.removeprefix("wb-"): html for name, html in screen.fragments.items()},
        "state": _state(screen, work, bench.policy.visible(timeline)),
        "has_editable_file": bench.policy.allows_new_files
        or any(bench.policy.access(file.name) == "edit" for file in timeline.files),
        "look_cookie": cookie,
        "owner": work.learner_id or "",
    }
    return render(request, template, {**context, **own})


def _update(request: HttpRequest, bench: Bench, work: Work, timeline: Timeline) -> HttpResponse:
    form = AskForm(request.POST)
    if not form.is_valid():
        raise Declined(" ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    ask, values = form.ask(), form.cleaned_data
    if ask.action == "rules":
        return builder.respond(request, bench, timeline, ask)
    if ask.action == "complete":
        try:
            return JsonResponse({"options": offload(request, completion.options, bench, timeline, ask)})
        except LimitExceeded:
            return JsonResponse({"options": []})

    stamp = Stamp(values["revision"] or 0, values["writer"], values["sequence"] or 0)
    work.check_stamp(stamp)
    if work.has_taken(stamp):
        ask = replace(ask, action="view", texts={})
    ask = replace(ask, everything=ask.everything or stamp.revision != work.revision)
    typed = timeline
    for tab, text in ask.texts.items():
        typed = editing.keep(typed, bench.policy, tab, text)

    def save(changed: Timeline, stamp: Stamp) -> None:
        if changed != timeline and not bench.policy.frozen:
            work.learner_id = work.learner_id or learner_of(request, create=True).id
            work.store(changed, stamp)

    try:
        screen = _within_limits(request, bench, typed, ask)
    except Busy:
        save(typed, stamp._replace(sequence=0))  # The text is safe, and the page's retry still counts as new.
        raise
    save(screen.timeline, stamp)
    known = {} if ask.everything else typed.texts
    texts = {tab: text for tab, text in bench.policy.visible(screen.timeline).items() if known.get(tab) != text}
    context = {"fragments": screen.fragments, "state": _state(screen, work, texts)}
    return _answer(render_to_string("workbench/update.html", context), work.revision, HTTPStatus.OK)


def _within_limits(request: HttpRequest, bench: Bench, timeline: Timeline, ask: Ask) -> Screen:
    """Past a limit, the texts stay as drafts and the board as it was."""
    try:
        return offload(request, advance, bench, timeline, ask)
    except LimitExceeded as exceeded:
        refusal = limit_message(exceeded)
    try:
        return offload(request, draw, bench, timeline, ask, refusal)
    except LimitExceeded:
        return frame(bench, timeline, ask, refusal)


def _state(screen: Screen, work: Work, texts: Mapping[str, str]) -> str:
    return json.dumps(screen.state | {"revision": work.revision, "texts": texts}, ensure_ascii=False)


def _answer(body: str, revision: int, status: HTTPStatus) -> HttpResponse:
    """The header tells the page that the answer is ours, and not a proxy's or a sign-in page."""
    content_type = None if status is HTTPStatus.OK else "text/plain; charset=utf-8"
    return HttpResponse(body, content_type, status, headers={"Workbench-Revision": revision})
