"""kschool starts a pod once its claims are Bound. This works out which of those pods could not mount them for real.

Nothing here acts on the cluster, so a run pays for it only when someone asks.
"""

from collections import defaultdict
from enum import StrEnum, auto
from functools import cached_property
from math import inf
from typing import NamedTuple

from kschool.engine.cluster import Cause, Cluster, Key, Pod, PodDeletion
from kschool.engine.cluster.volumes import PROVISIONED_BY, VOLUME, ClaimUse, admits, annotation, node_terms
from kschool.engine.controllers.deployments.rollout import bounds_of
from kschool.engine.controllers.volumes.provisioner import NODE_LOCAL_PROVISIONERS
from kschool.engine.limits import spend
from kschool.engine.manifests import Json

_IN_TREE_DISKS = frozenset(
    ("awsElasticBlockStore", "azureDisk", "cinder", "fc", "gcePersistentDisk", "iscsi", "vsphereVolume")
)


class Fault(StrEnum):
    ATTACHED_ELSEWHERE = auto()
    """Pods on another node hold the disk."""
    STUCK_ROLLOUT = auto()
    """An old pod would still hold it, because its Deployment would be waiting for this one."""
    OUT_OF_REACH = auto()
    """The pod named its node, and the volume's node affinity does not admit that node."""


class MountFailure(NamedTuple):
    fault: Fault
    use: ClaimUse
    volume: Json
    holder: Pod | None = None
    """This pod has the disk on its node."""


class Mounts:
    """This serves one state of a cluster, and looks into each claim's past at most once."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._holders: dict[Key, Pod | None] = {}

    def failure(self, pod: Pod) -> MountFailure | None:
        """Return why a real kubelet would keep a pod in ContainerCreating, if it would."""
        cluster = self._cluster
        if not (pod.template.claims and pod.active and pod.node in cluster.nodes and self._is_present(pod)):
            return None
        for use in pod.template.claims:
            spend(3)
            claim = use.key(pod.key)
            volume = volume_of(cluster, claim)
            if volume is None:
                continue
            if pod.template.node_name and not admits(node_terms(volume), cluster.nodes[pod.template.node_name].labels):
                return MountFailure(Fault.OUT_OF_REACH, use, volume)
            if claim not in self._holders:
                self._holders[claim] = self._holder(claim) if _attaches_to_one_node(cluster, volume) else None
            holder = self._holders[claim]
            if holder and holder.node != pod.node:
                fault = Fault.ATTACHED_ELSEWHERE if self._is_present(holder) else Fault.STUCK_ROLLOUT
                return MountFailure(fault, use, volume, holder)
        return None

    def _is_present(self, pod: Pod) -> bool:
        present = self._cluster.pods.get(pod.key)
        return present is not None and present.uid == pod.uid

    @cached_property
    def _departures(self) -> dict[Key, list[PodDeletion]]:
        """Each claim stands with the running pods that used it and are gone. A Terminating pod is not gone yet."""
        spend(len(self._cluster.deletions) // 4)
        found = defaultdict(list)
        for deletion in self._cluster.deletions:
            pod = deletion.pod
            if pod.template.claims and pod.phase == "Running" and not self._is_present(pod):
                for claim in {use.key(pod.key) for use in pod.template.claims}:
                    found[claim].append(deletion)
        return found

    def _holder(self, claim: Key) -> Pod | None:
        """Replay the coming and going of a claim's pods. If an export has them running on two nodes, they can."""
        cluster, departures = self._cluster, self._departures.get(claim, [])
        pods = [pod for pod in cluster.pods_using(claim) if pod.occupied_node] + [each.pod for each in departures]
        spend(5 + 3 * len(pods))
        if len({pod.node for pod in pods if pod.started and pod.uid in cluster.imported}) > 1:
            return None
        history: list[tuple[float, Pod | PodDeletion]] = [(pod.started[1] if pod.started else inf, pod) for pod in pods]
        history += ((deletion.last_serial, deletion) for deletion in departures)
        disk = _Disk(cluster)
        for _, happening in sorted(history, key=lambda entry: entry[0]):
            if isinstance(happening, Pod):
                disk.add(happening)
            else:
                disk.remove(happening)
        return disk.holder


class _Disk:
    """A disk goes to the first node that asks for it, and stays there for as long as a pod on that node uses it."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._users: dict[int, Pod] = {}
        self._kept: Pod | None = None
        """A rollout removed this pod, which a real one would have kept."""
        self.holder: Pod | None = None

    def add(self, pod: Pod) -> None:
        self._users[pod.serial] = pod
        self.holder = self.holder or pod

    def remove(self, deletion: PodDeletion) -> None:
        assert self.holder
        node, gone, users = self.holder.node, deletion.pod, self._users.values()
        del self._users[gone.serial]
        spend(len(users) // 8)
        waiting = [pod for pod in users if pod.node != node]
        if gone.node == node and self._gave_way_to(waiting, deletion):
            self._kept = gone
        elif self._kept and all(pod.workload != self._kept.workload for pod in waiting):
            self._kept = None
        still_there = next((pod for pod in users if pod.node == node), None)
        self.holder = still_there or self._kept or next(iter(waiting), None)

    def _gave_way_to(self, waiting: list[Pod], deletion: PodDeletion) -> bool:
        """Say whether a rolling update removed the pod only because it took a waiting pod to be ready."""
        old = deletion.pod
        deployment = self._cluster.get(old.workload) if old.workload.kind == "Deployment" else None
        if not (deployment and old.ready and deletion.cause is Cause.CONTROLLER):
            return False
        spec = deployment["spec"]
        if spec["strategy"]["type"] != "RollingUpdate" or bounds_of(spec).unavailable >= spec["replicas"]:
            return False
        return any(pod.workload == old.workload and pod.template.owner != old.template.owner for pod in waiting)


def volume_of(cluster: Cluster, claim_key: Key) -> Json | None:
    claim = cluster.get(claim_key) or {}
    return cluster.get(Key(VOLUME, "", claim.get("spec", {}).get("volumeName", "")))


def serves_many_nodes(volume: Json) -> bool:
    return not {"ReadOnlyMany", "ReadWriteMany"}.isdisjoint(volume["spec"].get("accessModes", ()))


def _attaches_to_one_node(cluster: Cluster, volume: Json) -> bool:
    """The volume's access modes count, and not the claim's. A driver without a CSIDriver object does attach."""
    spec = volume["spec"]
    if serves_many_nodes(volume):
        return False
    if "csi" not in spec:
        return not _IN_TREE_DISKS.isdisjoint(spec)
    driver = cluster.get(Key("CSIDriver", "", spec["csi"].get("driver", "")))
    return not _only_looks_like_a_disk(volume) and (driver is None or bool(driver["spec"]["attachRequired"]))


def _only_looks_like_a_disk(volume: Json) -> bool:
    """kschool makes a CSI volume for every provisioner, even one whose name has a slash, as no CSI driver's can."""
    provisioner = annotation(volume, PROVISIONED_BY) or ""
    is_csi_or_in_tree = "/" not in provisioner or provisioner.startswith("kubernetes.io/")
    return provisioner in NODE_LOCAL_PROVISIONERS or not is_csi_or_in_tree
