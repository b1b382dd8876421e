"""Some workloads' pods end as they arrive. Real controllers replace them for ever; ours stop after a few rounds."""

from typing import NamedTuple

from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue, enqueue_object
from kschool.engine.controllers.memory import PerObject
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import WORKLOADS

ROUNDS = 3
_ANY_NODE = Key("Node", "", "")


class Loop(NamedTuple):
    rounds: int
    node: str
    reason: str
    """The reason is TaintManagerEviction, or one of the kubelet's, such as OutOfcpu."""


_LOOPS: PerObject[Loop] = PerObject("loop")


def loops(cluster: Cluster) -> dict[Key, Loop]:
    """Return the workloads that have been stopped."""
    return {workload_of(cluster, key): loop for key, loop in _LOOPS.all(cluster).items() if loop.rounds >= ROUNDS}


def workload_of(cluster: Cluster, key: Key) -> Key:
    """Return a ReplicaSet's Deployment, or else the key itself."""
    manifest = cluster.get(key) if key.kind == "ReplicaSet" else None
    return (manifest and controller_of(manifest["metadata"])) or key


def is_stopped(cluster: Cluster, owner: Key) -> bool:
    loop = _LOOPS.get(cluster, owner)
    return loop is not None and loop.rounds >= ROUNDS


def count_round(cluster: Cluster, owner: Key, node: str, reason: str) -> None:
    """A Job is left to its own backoff limit."""
    if owner.kind in WORKLOADS and owner.kind != "Job" and cluster.get(owner):
        before = _LOOPS.get(cluster, owner)
        _LOOPS.set(cluster, owner, Loop(before.rounds + 1 if before else 1, node, reason))


def end_loop(cluster: Cluster, owner: Key) -> None:
    _LOOPS.set(cluster, owner, None)


def _on_node_added(cluster: Cluster, queue: WorkQueue, key: Key, old: None, new: Json) -> None:
    queue.add(_ANY_NODE)


def _on_pod_ended(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod | None) -> None:
    if old.phase == "Running" and old.node and not (new and new.active):
        queue.add(Key("Node", "", old.node))


def _on_workload_updated(cluster: Cluster, queue: WorkQueue, key: Key, old: Json, new: Json) -> None:
    if old["spec"] != new["spec"]:
        end_loop(cluster, key)


def _retry(this_round: Round, nodes: WorkQueue) -> None:
    """Give one more round to the workloads that are stuck on a node that changed, or to all if a node was added."""
    cluster = this_round.cluster
    for key, loop in _LOOPS.all(cluster).items():
        if _ANY_NODE in nodes or Key("Node", "", loop.node) in nodes:
            _LOOPS.set(cluster, key, loop._replace(rounds=min(loop.rounds, ROUNDS - 1)))
            this_round.resync(key)


CONTROLLER = Controller(
    "looping workloads",
    [
        Watch(["Node"], [Action.ADD], _on_node_added),
        Watch(["Node"], set(Action), enqueue_object),
        Watch(["Pod"], (Action.UPDATE, Action.TERMINATE, Action.DELETE), _on_pod_ended),
        Watch(WORKLOADS, [Action.UPDATE], _on_workload_updated),
    ],
    _retry,
)
