"""The playground is a workbench with no rules, on a ready-made cluster or on a copy of what someone shared."""

from functools import partial
from http import HTTPStatus

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from kschool.accounts.learners import learner_of
from kschool.engine.importing import as_documents
from kschool.engine.simulation import CLUSTER_FILE
from kschool.engine.steps import Command
from kschool.site.downloads import attachment
from kschool.site.errors import error_response
from kschool.workbench import places, presets, sharing
from kschool.workbench.importing.views import dialog_context
from kschool.workbench.models import IMPORT_PREFIX, PLAYGROUND, Share, Work
from kschool.workbench.views import serve

LONGEST_PLACE = 150


def playground(request: HttpRequest, place: str = presets.DEFAULT) -> HttpResponse:
    try:
        config = places.config_of(request, place)
    except Http404:
        if request.method == "POST" and len(place) <= LONGEST_PLACE:
            return sharing.rescue_typing(request, place)
        message = _(
            "Its link was revoked, has expired or is incomplete, or the cluster was deleted. "
            "If someone shared it with you, ask them for a new link."
        )
        return error_response(request, HTTPStatus.NOT_FOUND, message, _("This cluster is not here"))
    imported = config.start.start.imported
    context: dict[str, object] = {"place": place, "presets": presets.PRESETS, "imported": imported}
    if request.method != "POST":
        own = places.own_places(learner_of(request))
        title = places.titles(own).get(place) or (_("Imported cluster") if imported else _("Your own copy"))
        if place not in presets.PRESETS:
            context["share"] = Share.objects.filter(token=place).select_related("learner").defer("document").first()
        context |= {"title": title, "own_places": own, "imports": [each for each in own if each.imported]}
        context |= dialog_context()
    is_copy = place not in presets.PRESETS and not place.startswith(IMPORT_PREFIX)
    afterwards = partial(sharing.keep_if_changed, config.start) if is_copy else None
    return serve(request, config, "workbench/playground.html", context, afterwards)


@require_POST
def forget(request: HttpRequest, place: str) -> HttpResponse:
    """An import or a copy is deleted, and the links that were made from it end."""
    learner = learner_of(request)
    if place not in {each.place for each in places.own_places(learner)}:
        raise Http404
    with transaction.atomic():
        Share.objects.filter(learner=learner, place=place).revoke()
        Work.objects.filter(learner=learner, key=PLAYGROUND + place).delete()
    return redirect("workbench:playground")


@require_safe
@never_cache
def download(request: HttpRequest, place: str) -> HttpResponse:
    """The file holds every tab, the cluster first, and then the commands as comments."""
    timeline = places.timeline_of(request, place)
    texts = dict(timeline.texts)
    if timeline.start.imported:
        texts[CLUSTER_FILE] = as_documents(texts[CLUSTER_FILE])
    tabs = sorted(texts.items(), key=lambda tab: tab[0] != CLUSTER_FILE)
    documents = "---\n".join(f"# {name}\n{text.rstrip()}\n" for name, text in tabs if text.strip())
    commands = (line for step in timeline.steps if isinstance(step, Command) for line in step.line.splitlines())
    return attachment("playground.yaml", documents + "".join(f"# {line}\n" for line in commands))
