"""A node can attach only so many volumes of each CSI driver, as its CSINode says."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kschool.engine.cluster import Key, Pod, Template
from kschool.engine.cluster.volumes import CLAIM, STORAGE_CLASS, VOLUME, ClaimUse, class_name
from kschool.engine.limits import spend
from kschool.engine.scheduler.framework import Check, Plugin
from kschool.engine.scheduler.trace import Rejection

TOO_MANY = "node(s) exceed max volume count"


@dataclass(frozen=True, slots=True)
class TooManyVolumes(Rejection):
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
        self._attached: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
        """Each node and driver has its volumes here, with the number of pods that use each."""
        self._over = np.zeros(self.table.size, np.bool_)
        self.skips_filter = not self._limits
        if self._limits:
            for node, _ in self._limits:
                self._judge(node)
            self.snapshot.watch(self._on_move)

    def filter(self) -> Iterator[Check]:
        yield Check(self._over.copy(), TOO_MANY, self._describe)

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
            for driver, handle, _ in self._volumes_of(pod.key, pod.template):
                self._attached[node, driver] += Counter({handle: sign})
            self._judge(node)

    def _judge(self, node: int) -> None:
        self._over[node] = next(self._excesses(node), None) is not None

    def _excesses(self, node: int) -> Iterator[tuple[str, int, list[str]]]:
        """Yield each driver that would go over its limit, with how many volumes it has and the new ones."""
        for driver, handles in self._wanted.items():
            attached, limit = self._attached[node, driver], self._limits.get((node, driver))
            new = [handle for handle in handles if handle not in attached]
            if new and limit is not None and len(attached) + len(new) > limit:
                yield driver, len(attached), new

    def _describe(self, node: int) -> Iterator[TooManyVolumes]:
        for driver, attached, new in self._excesses(node):
            holders = tuple(
                pod
                for pod in self.snapshot.node_pods[node].values()
                if any(its_driver == driver for its_driver, _, _ in self._volumes_of(pod.key, pod.template))
            )
            use = self._wanted[driver][new[0]]
            yield TooManyVolumes(driver, attached, len(new), self._limits[node, driver], use, holders)
