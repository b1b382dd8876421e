"""Some volumes cannot be shared: a ReadWriteOncePod claim with any pod, and a disk named inline with a neighbour."""

from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from kschool.engine.cluster import Key, Pod
from kschool.engine.cluster.volumes import CLAIM, ClaimUse
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.problems import Path
from kschool.engine.scheduler.framework import Check, Plugin, Unschedulable
from kschool.engine.scheduler.trace import Rejection

IN_USE = (
    "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"
)
NO_DISK = "node(s) had no available disk"
_DISK_NAMES = {"gcePersistentDisk": "pdName", "awsElasticBlockStore": "volumeID", "iscsi": "iqn", "rbd": "image"}


class ClaimMissing(Rejection, frozen=True):
    plugin = "VolumeRestrictions"
    use: ClaimUse
    claim: Key


class ClaimInUse(Rejection, frozen=True):
    plugin = "VolumeRestrictions"
    use: ClaimUse
    by: Pod


class DiskTaken(Rejection, frozen=True):
    plugin = "VolumeRestrictions"
    disk: str
    path: Path
    by: Pod


class VolumeRestrictions(Plugin):
    points = ("preFilter", "filter")
    events = ("Pod", CLAIM)
    missing_state_errors: ClassVar = {"filter": 'cannot read "PreFilterVolumeRestrictions" from cycleState'}

    def prepare(self) -> None:
        self._missing: list[ClaimMissing] = []
        self.skips_filter = "volumes" not in self.template.spec
        if self.skips_filter:
            return
        self._exclusive: dict[str, ClaimUse] = {}
        for use in (use for use in self.template.claims if not use.ephemeral):
            claim = self.snapshot.get(CLAIM, use.claim_name, self.template.namespace)
            if claim is None:
                self._missing.append(ClaimMissing(use, Key(CLAIM, self.template.namespace, use.claim_name)))
            elif "ReadWriteOncePod" in claim["spec"].get("accessModes", ()):
                self._exclusive[use.claim_name] = use
        self._disks = list(_inline_disks(self.template.spec))
        self._holders: dict[Key, list[ClaimInUse]] = {}
        self._clashes = np.zeros(self.table.size, np.int64)
        self.skips_filter = not (self._exclusive or self._disks)
        if not self.skips_filter:
            self.snapshot.watch(self._on_move)

    def pre_filter(self) -> None:
        if self._missing:
            raise Unschedulable(f'persistentvolumeclaim "{self._missing[0].claim.name}" not found', *self._missing)

    def filter(self) -> Iterator[Check]:
        if self._disks:
            yield Check(self._clashes > 0, NO_DISK, self._describe_clashes)
        if self._holders:
            holders = [held for each in self._holders.values() for held in each]
            yield Check(self.table.everywhere(), IN_USE, lambda _: holders)

    def _on_move(self, pod: Pod, node: int, sign: int) -> None:
        if "volumes" not in pod.template.spec:
            return
        if self._disks:
            self._clashes[node] += sign * len(self._taken_by(pod))
        if sign < 0:
            self._holders.pop(pod.key, None)
        elif pod.namespace == self.template.namespace:
            names = [use.claim_name for use in pod.template.claims if use.claim_name in self._exclusive]
            if names:
                self._holders[pod.key] = [ClaimInUse(self._exclusive[name], pod) for name in names]

    def _taken_by(self, other: Pod) -> list[DiskTaken]:
        theirs = list(_inline_disks(other.template.spec))
        spend(2 + len(theirs) * len(self._disks))
        return [
            DiskTaken(disk.get(_DISK_NAMES[source], ""), ("volumes", index), other)
            for index, source, disk in self._disks
            if any(source == its_source and _conflict(source, disk, its_disk) for _, its_source, its_disk in theirs)
        ]

    def _describe_clashes(self, node: int) -> list[DiskTaken]:
        return [taken for other in self.snapshot.node_pods[node].values() for taken in self._taken_by(other)]


def _inline_disks(spec: Json) -> Iterator[tuple[int, str, Json]]:
    for index, volume in enumerate(spec.get("volumes", ())):
        yield from ((index, source, volume[source]) for source in volume if source in _DISK_NAMES)


def _conflict(source: str, ours: Json, theirs: Json) -> bool:
    """Readers can share any of these disks but one of EBS."""
    same = ours.get(_DISK_NAMES[source]) == theirs.get(_DISK_NAMES[source])
    if source == "rbd":
        same &= ours.get("pool", "rbd") == theirs.get("pool", "rbd")
        same &= not set(ours.get("monitors", ())).isdisjoint(theirs.get("monitors", ()))
    return same and (source == "awsElasticBlockStore" or not (ours.get("readOnly") and theirs.get("readOnly")))
