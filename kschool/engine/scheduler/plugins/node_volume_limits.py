"""A node can attach only so many volumes of each CSI driver, as its CSINode says."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from kschool.engine.cluster import Key, Pod, Template
from kschool.engine.cluster.volumes import CLAIM, STORAGE_CLASS, VOLUME, ClaimUse, class_name
from kschool.engine.limits import spend
from kschool.engine.scheduler.framework import Check, Plugin
from kschool.engine.scheduler.trace import Rejection

TOO_MANY = "node(s) exceed max volume count"


class TooManyVolumes(Rejection, frozen=True):
    plugin = "NodeVolumeLimits"
    driver: str
    attached: int
    new: int
    limit: int
    use: ClaimUse
    holders: tuple[Pod, ...]


class NodeVolumeLimits(Plugin):
    points = ("preFilter", "filter")
    events = ("Pod", CLAIM, VOLUME, STORAGE_CLASS, "CSINode")

    def prepare(self) -> None:
        pod = self.pod_info.pod
        self.skips_filter = True
        if not (pod and self.template.claims and (csi_nodes := self.snapshot.all("CSINode"))):
            return
        self.per_pod = any(use.ephemeral for use in self.template.claims)
        self._wanted: dict[str, dict[str, ClaimUse]] = defaultdict(dict)
        for driver, handle, use in self._volumes_of(pod.key, self.template):
            self._wanted[driver][handle] = use
        spend(3 * len(csi_nodes))
        self._limits = {
            (self.table.index[each["metadata"]["name"]], driver["name"]): driver["allocatable"]["count"]
            for each in csi_nodes
            for driver in each["spec"].get("drivers", ())
            if each["metadata"]["name"] in self.table.index
            and driver["name"] in self._wanted
            and "count" in driver.get("allocatable", {})
        }
        self._changed = {node for node, _ in self._limits}
        """These nodes are to be judged again."""
        self._over = np.zeros(self.table.size, np.bool_)
        self.skips_filter = not self._limits
        if self._limits:
            self.snapshot.watch(self._on_move, from_now=True)

    def filter(self) -> Iterator[Check]:
        while self._changed:
            node = self._changed.pop()
            self._over[node] = any(self._excesses(node))
        yield Check(self._over.copy(), TOO_MANY, self._excesses)

    def _volumes_of(self, pod: Key, template: Template) -> Iterator[tuple[str, str, ClaimUse]]:
        """Yield each volume's driver and handle. A claim that has no volume yet counts for its class's provisioner."""
        for use in template.claims:
            spend(4)
            key = use.key(pod)
            claim = self.snapshot.get(CLAIM, key.name, key.namespace)
            if claim is None:
                continue
            if volume := self.snapshot.get(VOLUME, claim["spec"].get("volumeName", "")):
                if csi := volume["spec"].get("csi"):
                    yield csi["driver"], csi["volumeHandle"], use
            elif storage_class := self.snapshot.get(STORAGE_CLASS, class_name(claim)):
                yield storage_class["provisioner"], f"{key.namespace}/{key.name}", use

    def _on_move(self, pod: Pod, node: int, sign: int) -> None:
        if pod.template.claims:
            self._changed.add(node)

    def _excesses(self, node: int) -> Iterator[TooManyVolumes]:
        """A volume that several pods use counts once. Only a node with enough claims to matter is counted at all."""
        for driver, wanted in self._wanted.items():
            limit = self._limits.get((node, driver))
            if limit is None or self.snapshot.claim_counts[node] + len(wanted) <= limit:
                continue
            attached = {
                handle: pod
                for pod in self.snapshot.node_pods[node].values()
                for its_driver, handle, _ in self._volumes_of(pod.key, pod.template)
                if its_driver == driver
            }
            new = [use for handle, use in wanted.items() if handle not in attached]
            if new and len(attached) + len(new) > limit:
                yield TooManyVolumes(driver, len(attached), len(new), limit, new[0], tuple(attached.values()))
