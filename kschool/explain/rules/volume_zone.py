"""A volume's zone labels."""

from collections.abc import Hashable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.cluster.volumes import GA_TOPOLOGY_KEYS
from kschool.engine.scheduler.plugins.volume_zone import VolumeZone, WrongZone
from kschool.explain.context import PodContext
from kschool.explain.model import Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
    RejectionText,
    Series,
    Wording,
    analogy,
    cause_key,
    describe_rejection,
)
from kschool.explain.rules.storage import claim_pointers
from kschool.explain.sentence import listed, say

WORDING = {
    VolumeZone: Wording(
        label=gettext_noop("Volume in another zone"),
        event_glosses={
            COUNTED_NODES + "had no available volume zone": gettext_noop(
                "The labels of the pod's volume name its zone, and these nodes are in another."
            ),
        },
    )
}


@cause_key.register
def _cause_key(rejection: WrongZone) -> Hashable:
    return rejection.volume, rejection.zones


@describe_rejection.register
def _wrong_zone(rejection: WrongZone, context: PodContext, node: str) -> RejectionText:
    key, zones = rejection.zones.key, listed(rejection.zones.values, either=True)
    template = _("The labels of the volume {volume} put it in {zones}, and the node is in {zone}.")
    if rejection.value is None:
        template = _("The labels of the volume {volume} put it in {zones}, and the node has no {key} label.")
    text = say(template, volume=rejection.volume, zones=zones, zone=rejection.value or "", key=key)
    story = _("{pod}'s locker is in the building {zones}, and {node} is in another.")
    return RejectionText(
        say(_("the zone of the volume {volume}"), volume=rejection.volume),
        Reason(text, claim_pointers(context, rejection.use, labels=(key, GA_TOPOLOGY_KEYS[key]))),
        analogy(story, pod=context.pod.name, zones=zones, node=node),
        series=Series(_("the zones of the volumes {items}"), rejection.volume),
    )
