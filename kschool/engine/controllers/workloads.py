"""Every workload's controller watches the same things: the workload, its timer, and the objects that it controls."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers.framework import (
    WRITES,
    Action,
    Controller,
    Parts,
    Round,
    Watch,
    WorkQueue,
    enqueue_object,
)
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS

POD_OWNERS = "pod owners"
"""This names the controller of the workloads that make pods themselves."""


class Workload(NamedTuple):
    kind: str
    sync: Callable[[Round, Json, Parts], None]
    part_of: Callable[[Pod], str] | None = None
    """This names the part of the workload that a pod stands for. Without it, any pod's change syncs the whole."""
    watches: Sequence[Watch] = ()
    """These come on top of what every workload watches."""
    syncs_frozen: bool = False


def controller(name: str, *workloads: Workload) -> Controller:
    """Return a controller whose kinds share a queue, so that their pods are made in the order of the changes."""
    by_kind = {workload.kind: workload for workload in workloads}

    def on_pod(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod | None, new: Pod) -> None:
        owner = new.template.owner
        if owner and owner.kind in by_kind:
            if part_of := by_kind[owner.kind].part_of:
                queue.add_parts(owner, part_of(new))
            else:
                queue[owner] = None

    def on_old_pod(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod | None) -> None:
        """A pod that was deleted or edited concerns the owner that it had."""
        on_pod(cluster, queue, key, None, old)

    def on_object(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json | None) -> None:
        for manifest in filter(None, (old, new)):
            owner = controller_of(manifest["metadata"])
            if owner and owner.kind in by_kind:
                queue.add_parts(owner)

    def sync(this_round: Round, queue: WorkQueue) -> None:
        for key, parts in queue.items():
            workload, manifest = by_kind[key.kind], this_round.cluster.get(key)
            if manifest and (workload.syncs_frozen or not is_frozen(this_round.cluster, manifest)):
                workload.sync(this_round, manifest, parts)

    watches = [watch for workload in workloads for watch in workload.watches]
    watches.append(Watch(by_kind, (Action.ADD, Action.UPDATE, Action.DELETE, Action.RESYNC), enqueue_object))
    watches.append(Watch(None, WRITES, on_object))
    if any("Pod" in KINDS[kind].owns for kind in by_kind):
        watches.append(Watch(["Pod"], (Action.UPDATE, Action.DELETE), on_old_pod))
        watches.append(Watch(["Pod"], WRITES - {Action.BIND, Action.DELETE}, on_pod))
    return Controller(name, watches, sync)
