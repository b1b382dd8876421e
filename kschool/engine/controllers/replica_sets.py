"""This controller keeps a ReplicaSet, or a ReplicationController, at its number of pods."""

from collections import Counter
from collections.abc import Iterator
from itertools import repeat

from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.cluster import Choice, Chooser, Cluster, Key, Pod, Template
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers.framework import Parts, Round
from kschool.engine.controllers.ownership import owned
from kschool.engine.controllers.pod_control import CREATE_FAILURES, admitted, create_pods, delete_pods
from kschool.engine.controllers.status import Conditions, available_at, resync_at_earliest, write_status
from kschool.engine.controllers.workloads import Workload
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import integer
from kschool.engine.manifests.validation.pods import DELETION_COST


def _sync(this_round: Round, replica_set: Json, changed: Parts) -> None:
    cluster, chooser = this_round.cluster, this_round.chooser
    key, spec = Key.of(replica_set), replica_set["spec"]
    if not is_frozen(cluster, replica_set):
        missing = spec["replicas"] - sum(cluster.replica_counts(key).values())
        if missing > 0 or CREATE_FAILURES.get(cluster, key):
            create_pods(cluster, replica_set, _new_pods(cluster, replica_set, missing))
        if missing < 0:
            delete_pods(cluster, replica_set, _surplus(cluster, replica_set, -missing, chooser))
    _write_status(cluster, replica_set)


def _active_pods(cluster: Cluster, key: Key) -> list[Pod]:
    pods = cluster.pods_of(key)
    spend(10 + len(pods) // 4)
    return [pod for pod in pods if pod.active]


def _new_pods(cluster: Cluster, replica_set: Json, count: int) -> Iterator[tuple[str, Template]]:
    if count > 0:
        yield from repeat(("", admitted(cluster, replica_set, replica_set["spec"]["template"])), count)


def _surplus(cluster: Cluster, replica_set: Json, count: int, chooser: Chooser) -> list[Pod]:
    """Pods are ranked once, as upstream, so a node does not look emptier for the pods already picked."""
    pods = _active_pods(cluster, Key.of(replica_set))
    spend(len(pods))
    pods_per_node = _pods_per_node(cluster, replica_set)
    costs = {
        template: integer(template.metadata.get("annotations", {}).get(DELETION_COST)) or 0
        for template in {pod.template for pod in pods}
    }

    def deletion_rank(pod: Pod) -> tuple[int, ...]:
        since = pod.started[0] if pod.ready and pod.started else pod.created
        age_class = ((cluster.now - since) * 10**9).bit_length()
        cost, neighbours = costs[pod.template], pods_per_node[pod.node]
        return bool(pod.node), pod.phase == "Running", pod.ready, cost, -neighbours, age_class

    ranks: dict[tuple[int, ...], list[Pod]] = {}
    for pod in reversed(pods):
        ranks.setdefault(deletion_rank(pod), []).append(pod)
    chosen: list[Pod] = []
    for rank in sorted(ranks):
        tied, wanted = ranks[rank], count - len(chosen)
        chosen += tied if len(tied) <= wanted else _choose(cluster, Key.of(replica_set), tied, wanted, chooser)
        if len(chosen) == count:
            break
    return chosen


def _pods_per_node(cluster: Cluster, replica_set: Json) -> Counter[str | None]:
    """Count the pods of all the Deployment's ReplicaSets. For a ReplicaSet without an owner, upstream counts none."""
    owner = controller_of(replica_set["metadata"])
    deployment = cluster.get(owner) if owner else None
    siblings = owned(cluster, deployment, "ReplicaSet") if deployment else ()
    return Counter(pod.node for each in siblings for pod in _active_pods(cluster, Key.of(each)))


def _choose(cluster: Cluster, subject: Key, tied: list[Pod], count: int, chooser: Chooser) -> Iterator[Pod]:
    """Tied pods on one node are alike, so only the newest of each node is on offer."""
    waiting: dict[str | None, list[Pod]] = {}
    for pod in tied:
        waiting.setdefault(pod.node, []).append(pod)
    queues = [pods[::-1] for pods in waiting.values()]
    names = [queue[-1].name for queue in queues]
    for _ in range(count):
        spend(2 + len(names) // 100)
        index = chooser.choose(Choice("replica", subject, tuple(names), cluster)) if len(names) > 1 else 0
        del names[index]
        queue = queues.pop(index)
        yield queue.pop()
        if queue:
            queues.append(queue)
            names.append(queue[-1].name)


def _write_status(cluster: Cluster, replica_set: Json) -> None:
    key, spec = Key.of(replica_set), replica_set["spec"]
    counts = cluster.replica_counts(key)
    spend(10 + len(counts))
    ready = sum(count for (_, is_ready), count in counts.items() if is_ready)
    timed = _active_pods(cluster, key) if spec.get("minReadySeconds") else []
    available_times = [available_at(pod, replica_set, cluster.now) for pod in timed]
    resync_at_earliest(cluster, key, available_times)
    conditions = Conditions(replica_set, cluster.now)
    if refused := CREATE_FAILURES.get(cluster, key):
        conditions.set("ReplicaFailure", True, "FailedCreate", refused.detail)
    else:
        conditions.remove("ReplicaFailure")
    labels = spec.get("template", {}).get("metadata", {}).get("labels", {}).items()
    write_status(
        cluster,
        replica_set,
        {"replicas": sum(counts.values())},
        fullyLabeledReplicas=sum(count for (template, _), count in counts.items() if labels <= template.labels.items()),
        readyReplicas=ready,
        availableReplicas=ready - sum(map(bool, available_times)),
        conditions=conditions.listed(),
    )


WORKLOAD = Workload("ReplicaSet", _sync, syncs_frozen=True)
REPLICATION_CONTROLLER = Workload("ReplicationController", _sync)
