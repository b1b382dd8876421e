"""A place is one address in the playground: a ready-made cluster, a link, an import, or a copy of the learner's own."""

from datetime import datetime
from typing import NamedTuple

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from kschool.accounts.learners import learner_of
from kschool.accounts.models import Learner
from kschool.workbench import conflict_copies, presets
from kschool.workbench.config import Permissions, WorkbenchConfig
from kschool.workbench.importing.panel import pending_pods
from kschool.workbench.importing.upload import fresh
from kschool.workbench.models import IMPORT_PREFIX, PLAYGROUND, Share, Work
from kschool.workbench.timeline import Timeline


class OwnPlace(NamedTuple):
    place: str
    title: str
    updated: datetime
    set_aside: bool = False

    @property
    def imported(self) -> bool:
        return self.place.startswith(IMPORT_PREFIX)


def config_of(request: HttpRequest, place: str) -> WorkbenchConfig:
    key, start = PLAYGROUND + place, _start(request, place)
    if start.start.imported:
        return WorkbenchConfig(key, start, Permissions(cluster="hidden"), pending_pods, look="plain")
    return WorkbenchConfig(key, start)


def timeline_of(request: HttpRequest, place: str) -> Timeline:
    config = config_of(request, place)
    return Work.objects.timeline_of(learner_of(request), config.key) or config.start


def _start(request: HttpRequest, place: str) -> Timeline:
    if place in presets.PRESETS:
        return presets.timeline_of(place)
    own = Work.objects.of(learner_of(request), PLAYGROUND + place)
    if own and own.start_document:
        return own.start
    if own and place.startswith(IMPORT_PREFIX):
        return fresh(own.timeline.start)
    share = Share.objects.filter(token=place).first()
    if share is None:
        raise Http404
    return share.timeline


def own_places(learner: Learner | None) -> list[OwnPlace]:
    """The imports come first, then the copies, each in the order of their making."""
    if learner is None:
        return []
    works = Work.objects.filter(learner=learner).order_by("pk")
    imports = works.filter(key__startswith=PLAYGROUND + IMPORT_PREFIX).values_list("key", "updated")
    found = [
        OwnPlace(key.removeprefix(PLAYGROUND), f"{_('Imported cluster')} {number}", updated)
        for number, (key, updated) in enumerate(imports, 1)
    ]
    copies = works.filter(key__startswith=PLAYGROUND).exclude(start_document="").values_list("key", "updated")
    for number, (key, updated) in enumerate(copies, 1):
        place = key.removeprefix(PLAYGROUND)
        origin = conflict_copies.origin_of(place)
        if origin:
            found.append(OwnPlace(place, _("Your other version of %(origin)s") % {"origin": origin}, updated, True))
        else:
            found.append(OwnPlace(place, f"{_('Your own copy')} {number}", updated))
    return found


def titles(own: list[OwnPlace]) -> dict[str, str]:
    ready_made = {place: str(preset.title) for place, preset in presets.PRESETS.items()}
    return ready_made | {each.place: each.title for each in own}
