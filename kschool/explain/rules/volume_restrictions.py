"""Claims that are missing, and volumes that another pod has to itself."""

from collections.abc import Hashable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from kschool.engine.scheduler.plugins.volume_restrictions import ClaimInUse, ClaimMissing, DiskTaken, VolumeRestrictions
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import (
    COUNTED_NODES,
    RejectionText,
    Series,
    Wording,
    analogy,
    cause_key,
    describe_rejection,
)
from kschool.explain.rules.storage import claim_pointers, describe_missing_claim
from kschool.explain.sentence import say

WORDING = {
    VolumeRestrictions: Wording(
        label=gettext_noop("Volume unavailable"),
        event_glosses={
            r'persistentvolumeclaim "[^"]+" not found': gettext_noop(
                "The pod names a claim that its namespace does not have, so no node was tried."
            ),
            COUNTED_NODES + "unavailable due to PersistentVolumeClaim with ReadWriteOncePod [a-z -]+": gettext_noop(
                "Another pod is using a claim that only one pod may use, so every node reports it."
            ),
            COUNTED_NODES + "had no available disk": gettext_noop(
                "A pod on these nodes has mounted a disk that this pod names, and the two cannot share it."
            ),
        },
    )
}


@describe_rejection.register
def _missing(rejection: ClaimMissing, context: PodContext, node: str) -> RejectionText:
    return describe_missing_claim(context, rejection.use, rejection.claim)


@describe_rejection.register
def _in_use(rejection: ClaimInUse, context: PodContext, node: str) -> RejectionText:
    values = {"claim": rejection.use.claim_name, "holder": rejection.by.name}
    text = say(
        _("{holder} is using the claim {claim}, and `ReadWriteOncePod` allows only one pod at a time."), **values
    )
    return RejectionText(
        say(_("{holder}'s hold on the claim {claim}"), **values),
        Reason(text, Pointers(claim_pointers(context, rejection.use).lines, pods=(rejection.by.key,))),
        analogy(_("Locker {claim} has only one key, and {holder} has it."), **values),
    )


@cause_key.register
def _cause_key(rejection: DiskTaken) -> Hashable:
    return rejection.disk


@describe_rejection.register
def _taken(rejection: DiskTaken, context: PodContext, node: str) -> RejectionText:
    values = {"disk": rejection.disk, "holder": rejection.by.name}
    return RejectionText(
        say(_("a clash over the disk {disk}"), **values),
        Reason(
            say(_("{holder} has mounted the disk {disk} on this node, and the two pods cannot share it."), **values),
            Pointers(context.lines(rejection.path), pods=(rejection.by.key,)),
        ),
        analogy(_("In {node}, {holder} is already using locker {disk}."), node=node, **values),
        series=Series(_("clashes over the disks {items}"), rejection.disk),
    )
