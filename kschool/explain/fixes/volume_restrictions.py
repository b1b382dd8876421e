"""Ways round a claim that is missing, or that another pod has to itself."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Node
from kschool.engine.cluster.volumes import CLAIM
from kschool.engine.scheduler.plugins.volume_restrictions import ClaimInUse, ClaimMissing, DiskTaken
from kschool.explain.fixes.remedy import (
    Cost,
    NewNodeNeeds,
    PendingPod,
    Remedy,
    describe_correction,
    new_node_needs,
    remedies,
)
from kschool.explain.fixes.storage import applying, new_claims, separate_claim, volume_path
from kschool.explain.sentence import say
from kschool.explain.spelling import resembles
from kschool.yaml_edit import Set


@remedies.register
def _missing(rejection: ClaimMissing, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    cluster, key, path = pending.context.cluster, rejection.claim, volume_path(pending, rejection.use)
    for other in cluster.keys(CLAIM):
        if path and other.namespace == key.namespace and resembles(key.name, other.name):
            text = describe_correction(key.name, other.name)
            change = Set((*path, "persistentVolumeClaim", "claimName"), other.name)
            yield from pending.edit("claim-name", Cost.TYPO, text, change)
    namesake = next((cluster.get(other) for other in cluster.keys(CLAIM) if other.name == key.name), None)
    for added, manifests in new_claims(cluster, key, namesake, node):
        template = _("Create the claim {claim}.")
        if len(manifests) > 1:
            template = _("Create the claim {claim}, and a volume on a network share for it.")
        caveat = _("It starts empty. Set the size that the pod needs.")
        yield applying("new-claim", Cost.SLIGHT + added, say(template, claim=key.name), caveat, *manifests)


@remedies.register
def _in_use(rejection: ClaimInUse, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    return separate_claim(pending, rejection.use, node)


@remedies.register
def _taken(rejection: DiskTaken, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    """Only another node helps."""
    return iter(())


@new_node_needs.register
def _needs_a_claim(rejection: ClaimMissing | ClaimInUse, pending: PendingPod) -> NewNodeNeeds:
    return NewNodeNeeds(cures=False)


@new_node_needs.register
def _needs(rejection: DiskTaken, pending: PendingPod) -> NewNodeNeeds:
    return NewNodeNeeds(one_pod_each=True)
