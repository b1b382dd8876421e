"""The limit on the volumes that a node can attach."""

from collections.abc import Hashable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.scheduler.plugins.node_volume_limits import NodeVolumeLimits, TooManyVolumes
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import COUNTED_NODES, RejectionText, Wording, analogy, cause_key, describe_rejection
from kschool.explain.rules.storage import claim_pointers
from kschool.explain.sentence import say

WORDING = {
    NodeVolumeLimits: Wording(
        label=gettext_noop("Too many volumes"),
        event_glosses={
            COUNTED_NODES + "exceed max volume count": gettext_noop(
                "These nodes cannot attach any more volumes of the driver that the pod needs."
            ),
        },
    )
}


@cause_key.register
def _cause_key(rejection: TooManyVolumes) -> Hashable:
    return rejection.plugin, rejection.driver


@describe_rejection.register
def _too_many(rejection: TooManyVolumes, context: PodContext, node: str) -> RejectionText:
    template = _("The node's limit for volumes of {driver} is {limit}. It has {attached}, and the pod would add {new}.")
    text = say(template, driver=rejection.driver, limit=rejection.limit, attached=rejection.attached, new=rejection.new)
    holders = tuple(pod.key for pod in rejection.holders)
    return RejectionText(
        say(_("the limit on attached volumes")),
        Reason(text, Pointers(claim_pointers(context, rejection.use).lines, pods=holders)),
        analogy(_("{pod} comes with a locker, and {node} has no wall left for it."), pod=context.pod.name, node=node),
    )
