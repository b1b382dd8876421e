"""Workloads whose pods end as they arrive. Real controllers replace them for ever; ours stop after a few rounds."""

from typing import NamedTuple

from kschool.engine.cluster import Cluster, Key
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers.memory import Memo
from kschool.engine.manifests.kinds import WORKLOADS

ROUNDS = 3


class Loop(NamedTuple):
    rounds: int
    node: str
    reason: str
    """The kubelet's, such as OutOfcpu, or TaintManagerEviction."""


_LOOPS: Memo[Loop] = Memo("loop")


def loops(cluster: Cluster) -> dict[Key, Loop]:
    """The workloads that have been stopped."""
    return {workload_of(cluster, key): loop for key, loop in _LOOPS.all(cluster).items() if loop.rounds >= ROUNDS}


def workload_of(cluster: Cluster, key: Key) -> Key:
    """The Deployment, rather than its ReplicaSet."""
    manifest = cluster.get(key) if key.kind == "ReplicaSet" else None
    return (manifest and controller_of(manifest["metadata"])) or key


def is_stopped(cluster: Cluster, owner: Key) -> bool:
    loop = _LOOPS.get(cluster, owner)
    return loop is not None and loop.rounds >= ROUNDS


def count_round(cluster: Cluster, owner: Key, node: str, reason: str) -> None:
    if owner.kind in WORKLOADS and cluster.get(owner):
        before = _LOOPS.get(cluster, owner)
        _LOOPS.set(cluster, owner, Loop(before.rounds + 1 if before else 1, node, reason))


def end_loop(cluster: Cluster, owner: Key) -> None:
    _LOOPS.set(cluster, owner, None)


def retry(cluster: Cluster, nodes: set[str] | None) -> list[Key]:
    """One more round for those stuck on these nodes, which have changed, or on any node."""
    stuck = {key: loop for key, loop in _LOOPS.all(cluster).items() if nodes is None or loop.node in nodes}
    for key, loop in stuck.items():
        _LOOPS.set(cluster, key, loop._replace(rounds=min(loop.rounds, ROUNDS - 1)))
    return list(stuck)
