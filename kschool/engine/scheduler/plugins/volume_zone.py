"""A bound volume's zone and region labels keep its pod in those zones."""

from collections.abc import Iterator
from functools import partial

from kschool.engine.cluster.volumes import CLAIM, GA_TOPOLOGY_KEYS, VOLUME, ClaimUse, labelled_topologies
from kschool.engine.manifests.selectors import Requirement
from kschool.engine.scheduler.framework import Check, Plugin
from kschool.engine.scheduler.trace import Rejection

NO_ZONE = "node(s) had no available volume zone"


class WrongZone(Rejection, frozen=True):
    plugin = "VolumeZone"
    use: ClaimUse
    volume: str
    zones: Requirement
    value: str | None
    """This is what the node has for that label."""


class VolumeZone(Plugin):
    points = ("preFilter", "filter")
    events = ("Node", CLAIM, VOLUME)

    def prepare(self) -> None:
        self._checks: list[Check] = []
        for use in self.template.claims:  # Upstream passes over ephemeral volumes, whose empty names find no claim.
            claim = self.snapshot.get(CLAIM, use.claim_name, self.template.namespace)
            volume = claim and self.snapshot.get(VOLUME, claim["spec"].get("volumeName", ""))
            if volume:
                name = volume["metadata"]["name"]
                self._checks += (self._check(use, name, zones) for zones in labelled_topologies(volume))
        self.skips_filter = not self._checks

    def filter(self) -> list[Check]:
        return self._checks

    def _check(self, use: ClaimUse, volume: str, zones: Requirement) -> Check:
        """A node with no zone or region label at all passes, as in a cluster of one zone."""
        label = self.table.label
        labelled = ~self.table.everywhere()
        for key in GA_TOPOLOGY_KEYS:
            labelled |= label(key).present
        inside, inside_by_new_key = (
            label(key).measure(zones.accepts) > 0 for key in (zones.key, GA_TOPOLOGY_KEYS[zones.key])
        )
        inside |= inside_by_new_key & ~label(zones.key).present
        return Check(labelled & ~inside, NO_ZONE, partial(self._describe, use, volume, zones), unresolvable=True)

    def _describe(self, use: ClaimUse, volume: str, zones: Requirement, node: int) -> Iterator[WrongZone]:
        labels = self.table.nodes[node].labels
        yield WrongZone(use, volume, zones, labels.get(zones.key, labels.get(GA_TOPOLOGY_KEYS[zones.key])))
