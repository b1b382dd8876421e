"""A node's limit on attached volumes has no way round it."""

from collections.abc import Iterator

from kschool.engine.cluster import Node
from kschool.engine.scheduler.plugins.node_volume_limits import TooManyVolumes
from kschool.explain.fixes.remedy import PendingPod, Remedy, remedies


@remedies.register
def _too_many(rejection: TooManyVolumes, pending: PendingPod, node: Node) -> Iterator[Remedy]:
    """The limit is a fact about the machine, so only another node helps."""
    return iter(())
