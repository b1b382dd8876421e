"""Keeps a ReplicaSet at its number of pods."""

from collections import Counter
from collections.abc import Iterator
from itertools import repeat

from kschool.engine.cluster import Choice, Chooser, Cluster, Key, Pod, Template
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers.ownership import owned
from kschool.engine.controllers.pod_control import REFUSALS, admitted, create_pods, delete_pods
from kschool.engine.controllers.status import Conditions, ripens_at, wake_at_first, write_status
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import integer
from kschool.engine.manifests.validation.pods import DELETION_COST


def sync(cluster: Cluster, replica_set: Json, chooser: Chooser) -> None:
    key, spec = Key.of(replica_set), replica_set["spec"]
    if replica_set["metadata"]["uid"] not in cluster.imported:
        missing = spec["replicas"] - sum(cluster.census(key).values())
        if missing > 0 or REFUSALS.get(cluster, key):
            create_pods(cluster, replica_set, _orders(cluster, replica_set, missing))
        if missing < 0:
            delete_pods(cluster, replica_set, _surplus(cluster, replica_set, -missing, chooser))
    _write_status(cluster, replica_set)


def _active_pods(cluster: Cluster, key: Key) -> list[Pod]:
    spend(10 + len(pods := cluster.pods_of(key)) // 4)
    return [pod for pod in pods if pod.active]


def _orders(cluster: Cluster, replica_set: Json, count: int) -> Iterator[tuple[str, Template]]:
    if count > 0:
        yield from repeat(("", admitted(cluster, replica_set, replica_set["spec"]["template"])), count)


def _surplus(cluster: Cluster, replica_set: Json, count: int, chooser: Chooser) -> list[Pod]:
    """Upstream's order, which is worked out once: a node does not look emptier for the pods already picked."""
    spend(len(pods := _active_pods(cluster, Key.of(replica_set))))
    crowding = _crowding(cluster, replica_set)
    costs = {
        template: integer(template.metadata.get("annotations", {}).get(DELETION_COST)) or 0
        for template in {pod.template for pod in pods}
    }

    def claim_to_stay(pod: Pod) -> tuple[int, ...]:
        since = pod.started[0] if pod.ready and pod.started else pod.created
        age_class = ((cluster.now - since) * 10**9).bit_length()
        return bool(pod.node), pod.phase == "Running", pod.ready, costs[pod.template], -crowding[pod.node], age_class

    ranks: dict[tuple[int, ...], list[Pod]] = {}
    for pod in reversed(pods):
        ranks.setdefault(claim_to_stay(pod), []).append(pod)
    chosen: list[Pod] = []
    for rank in sorted(ranks):
        tied, wanted = ranks[rank], count - len(chosen)
        chosen += tied if len(tied) <= wanted else _draw(cluster, Key.of(replica_set), tied, wanted, chooser)
        if len(chosen) == count:
            break
    return chosen


def _crowding(cluster: Cluster, replica_set: Json) -> Counter[str | None]:
    """The pods on each node, of all the Deployment's ReplicaSets. One without an owner takes no notice of crowding."""
    owner = controller_of(replica_set["metadata"])
    deployment = cluster.get(owner) if owner else None
    family = owned(cluster, deployment, "ReplicaSet") if deployment else ()
    return Counter(pod.node for each in family for pod in _active_pods(cluster, Key.of(each)))


def _draw(cluster: Cluster, subject: Key, tied: list[Pod], count: int, chooser: Chooser) -> Iterator[Pod]:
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
        yield (queue := queues.pop(index)).pop()
        if queue:
            queues.append(queue)
            names.append(queue[-1].name)


def _write_status(cluster: Cluster, replica_set: Json) -> None:
    key, spec = Key.of(replica_set), replica_set["spec"]
    spend(10 + len(census := cluster.census(key)))
    ready = sum(count for (_, is_ready), count in census.items() if is_ready)
    timed = _active_pods(cluster, key) if spec.get("minReadySeconds") else []
    ripening = [ripens_at(pod, replica_set, cluster.now) for pod in timed]
    wake_at_first(cluster, key, ripening)
    conditions = Conditions(replica_set, cluster.now)
    if refused := REFUSALS.get(cluster, key):
        conditions.set("ReplicaFailure", True, "FailedCreate", refused.detail)
    else:
        conditions.remove("ReplicaFailure")
    labels = spec.get("template", {}).get("metadata", {}).get("labels", {}).items()
    write_status(
        cluster,
        replica_set,
        {"replicas": sum(census.values())},
        fullyLabeledReplicas=sum(count for (template, _), count in census.items() if labels <= template.labels.items()),
        readyReplicas=ready,
        availableReplicas=ready - sum(map(bool, ripening)),
        conditions=conditions.listed(),
    )
