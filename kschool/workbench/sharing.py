"""These views make and revoke links. Whoever has changed their copy of a link keeps it; for others it ends."""

from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from kschool.accounts.learners import learner_of
from kschool.engine.limits import LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.errors import NoRoom, busy_message, error_response
from kschool.site.offload import Busy, offload
from kschool.workbench import editing, places, presets, storage
from kschool.workbench.config import Permissions
from kschool.workbench.forms import ActionDenied, ParamsForm
from kschool.workbench.models import PLAYGROUND, Share, Work
from kschool.workbench.revisions import Conflict, Precondition
from kschool.workbench.timeline import Timeline

MOST_SHARES = 50


class Link(NamedTuple):
    share: Share
    address: str
    cluster: str
    iframe: str
    """This markup embeds the share, and is empty for one that cannot be embedded."""


class WordsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Share
        fields = ("title", "caption")


@require_http_methods(["GET", "POST"])
@never_cache
def shares(request: HttpRequest, place: str) -> HttpResponse:
    refusal = _make_link(request, place) if request.method == "POST" else ""
    return _list_shares(request, place, refusal)


@require_POST
def revoke(request: HttpRequest, token: str) -> HttpResponse:
    share = get_object_or_404(Share.objects.defer("document"), token=token, learner=learner_of(request))
    Share.objects.filter(pk=share.pk).revoke()
    return _list_shares(request, request.POST.get("place", ""))


def _make_link(request: HttpRequest, place: str) -> str:
    """The result is the reason why no link was made, if any. Work that has a link as it stands gets no second one."""
    form = WordsForm(request.POST)
    if not form.is_valid():
        return _("A title can have 100 characters of plain text, and a caption 500.")
    words = form.cleaned_data
    timeline, learner = places.timeline_of(request, place), learner_of(request, create=True)
    own = Share.objects.filter(learner=learner)
    try:
        dumped = storage.dump_apart(offload(request, editing.shareable, timeline))
        with transaction.atomic():
            same = own.filter(place=place, document=dumped.document)
            given = {name: text for name, text in words.items() if text}
            if given and same.exclude(**given).update(**given):
                return ""
            if same.exists():
                return _("Nothing has changed since you made a link to this, so use that one.")
            if own.count() >= MOST_SHARES:
                return _("You can have at most %(count)d links. Revoke one first.") % {"count": MOST_SHARES}
            Share(learner=learner, place=place, **words).store(dumped)
    except LimitExceeded as exceeded:
        return limit_message(exceeded)
    except NoRoom as refusal:
        return str(refusal)
    except Busy:
        return busy_message()
    return ""


def _list_shares(request: HttpRequest, place: str, refusal: str = "") -> HttpResponse:
    learner = learner_of(request)
    titles = places.titles(places.own_places(learner))
    own = Share.objects.filter(learner=learner)
    embeddable = set(own.embeddable().values_list("pk", flat=True))
    links = [
        Link(
            share,
            request.build_absolute_uri(share.get_absolute_url()),
            titles.get(share.place, ""),
            _iframe(request, share) if share.pk in embeddable else "",
        )
        for share in own.select_related("learner").defer("document")
    ]
    here = [link for link in links if link.share.place == place]
    others = [link for link in links if link.share.place != place]
    context = {"place": place, "here": here, "others": others, "refusal": refusal}
    return render(request, "workbench/shares.html", context)


def _iframe(request: HttpRequest, share: Share) -> str:
    address = request.build_absolute_uri(reverse("present:embed", args=[share.token]))
    markup = '<iframe src="{}" title="{}" width="100%" height="520" loading="lazy"></iframe>'
    return format_html(markup, address, share.title or "kschool")


def keep_if_changed(start: Timeline, work: Work) -> None:
    """A copy becomes its learner's own with its first change. A command that only reads is no change."""
    if not work.start_document and storage.content_of(work.timeline) != storage.content_of(start):
        work.keep_start(start)


def rescue_typing(request: HttpRequest, place: str) -> HttpResponse:
    """The link ended while its page was open. What was typed is kept, on a cluster that anyone may have."""
    form = ParamsForm(request.POST)
    typed = form.params().texts if form.is_valid() else {}
    if typed:
        with suppress(ActionDenied, Conflict):
            _store_own_copy(request, place, dict(typed))
            message = _(
                "This cluster is gone: its link was revoked, or it was deleted. What you typed is saved as your own "
                "copy, on a ready-made cluster. Reload to see it."
            )
            return JsonResponse({"refusal": message, "lasting": True}, status=HTTPStatus.NOT_FOUND)
    message = _("This cluster is gone: its link was revoked, or it was deleted.")
    return error_response(request, HTTPStatus.NOT_FOUND, message)


def _store_own_copy(request: HttpRequest, place: str, typed: dict[str, str]) -> None:
    start = presets.timeline_of(presets.DEFAULT)
    timeline = Timeline(start.start)
    for tab, text in typed.items():
        timeline = editing.store_text(timeline, Permissions(), tab, text)
        with suppress(LimitExceeded, Busy):
            timeline = offload(request, editing.apply_text, timeline, tab)
    learner, key = learner_of(request, create=True), PLAYGROUND + place
    work = Work.objects.of(learner, key) or Work(learner=learner, key=key)
    with transaction.atomic():
        work.store(timeline, Precondition.from_form(request))
        work.keep_start(start)
