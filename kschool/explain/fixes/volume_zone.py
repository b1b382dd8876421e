"""Ways round a volume whose labels put it in another zone: a node there, or another volume."""

from collections.abc import Iterator

from kschool.engine.cluster import Node
from kschool.engine.cluster.volumes import GA_TOPOLOGY_KEYS
from kschool.engine.scheduler.plugins.volume_zone import WrongZone
from kschool.explain.fixes.remedy import NewNodeNeeds, PendingPod, Remedy, new_node_needs, remedies
from kschool.explain.fixes.storage import separate_claim


@remedies.register
def _wrong_zone(rejection: WrongZone, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    return separate_claim(pending, rejection.use, node)


@new_node_needs.register
def _needs(rejection: WrongZone, pending: PendingPod) -> NewNodeNeeds:
    """The new node gets the label under today's name alone."""
    key, _operator, zones = rejection.zones
    labels: dict[str, str | None] = {key: None}
    return NewNodeNeeds(labels | {GA_TOPOLOGY_KEYS[key]: zones[0]})
