"""The playground is a workbench with no rules, on a ready-made cluster or on a copy of what someone shared."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from kschool.accounts.learners import learner_of
from kschool.engine.limits import LimitExceeded
from kschool.engine.simulation import CLUSTER_FILE
from kschool.engine.steps import Command
from kschool.explain.advice import limit_message
from kschool.site.errors import busy_message
from kschool.site.offload import Busy, offload
from kschool.workbench import editing, presets, storage
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.conflict_copies import copies_of
from kschool.workbench.importing.panel import pending_pods
from kschool.workbench.importing.upload import fresh
from kschool.workbench.importing.views import dialog_context
from kschool.workbench.models import PLAYGROUND, Share, Work
from kschool.workbench.timeline import Timeline
from kschool.workbench.views import serve

MOST_SHARES = 50


def playground(request: HttpRequest, place: str = presets.DEFAULT) -> HttpResponse:
    config = _config(request, place)
    imported = config.start.start.imported
    own_title = _("Imported cluster") if imported else _("Your own copy")
    title = presets.PRESETS[place].title if place in presets.PRESETS else own_title
    context: dict[str, object] = {"place": place, "title": title, "presets": presets.PRESETS, "imported": imported}
    if request.method != "POST":
        context |= dialog_context(request) | {"conflict_copies": copies_of(learner_of(request))}
    return serve(request, config, "workbench/playground.html", context)


@require_safe
@never_cache
def download(request: HttpRequest, place: str) -> HttpResponse:
    """The file holds every tab, the cluster first, and then the commands as comments."""
    timeline = _timeline(request, place)
    tabs = sorted(timeline.texts.items(), key=lambda tab: tab[0] != CLUSTER_FILE)
    documents = "---\n".join(f"# {name}\n{text.rstrip()}\n" for name, text in tabs if text.strip())
    commands = (line for step in timeline.steps if isinstance(step, Command) for line in step.line.splitlines())
    response = HttpResponse(documents + "".join(f"# {line}\n" for line in commands), "application/yaml; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, "playground.yaml") or ""
    return response


@require_http_methods(["GET", "POST"])
@never_cache
def shares(request: HttpRequest, place: str) -> HttpResponse:
    if request.method == "GET":
        return _list_shares(request)
    timeline, learner = _timeline(request, place), learner_of(request, create=True)
    if Share.objects.filter(learner=learner).count() >= MOST_SHARES:
        return _list_shares(
            request, _("You can have at most %(count)d links. Revoke one first.") % {"count": MOST_SHARES}
        )
    try:
        shared = offload(request, editing.shareable, timeline)
    except LimitExceeded as exceeded:
        return _list_shares(request, limit_message(exceeded))
    except Busy:
        return _list_shares(request, busy_message())
    Share.objects.create(learner=learner, document=storage.dump(shared))
    return _list_shares(request)


@require_POST
def revoke(request: HttpRequest, token: str) -> HttpResponse:
    get_object_or_404(Share, token=token, learner=learner_of(request)).delete()
    return _list_shares(request)


def _list_shares(request: HttpRequest, refusal: str = "") -> HttpResponse:
    own = Share.objects.filter(learner=learner_of(request)).defer("document")
    listed = [(share, request.build_absolute_uri(share.get_absolute_url())) for share in own]
    return render(request, "workbench/shares.html", {"shares": listed, "refusal": refusal})


def _config(request: HttpRequest, place: str) -> WorkbenchConfig:
    """`place` names a ready-made cluster, a share link, or work of the learner's own whose link is gone."""
    key = PLAYGROUND + place
    if place in presets.PRESETS:
        start = presets.timeline_of(place)
    elif share := Share.objects.filter(token=place).first():
        start = share.timeline
    elif own := Work.objects.timeline_of(learner_of(request), key):
        start = fresh(own.start) if own.start.imported else Timeline(own.start)
    else:
        raise Http404
    if start.start.imported:
        return WorkbenchConfig(key, start, Permissions(cluster="hidden"), pending_pods, look="plain")
    return WorkbenchConfig(key, start)


def _timeline(request: HttpRequest, place: str) -> Timeline:
    config = _config(request, place)
    return Work.objects.timeline_of(learner_of(request), config.key) or config.start
