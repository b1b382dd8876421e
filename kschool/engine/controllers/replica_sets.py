"""This controller keeps a ReplicaSet, or a ReplicationController, at its number of pods."""

from collections.abc import Iterator
from itertools import repeat

from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.cluster import Cluster, Key, Pod, Template
from kschool.engine.controllers.framework import Parts, Round
from kschool.engine.controllers.pod_control import CREATE_FAILURES, admitted, create_pods
from kschool.engine.controllers.status import Conditions, available_at, resync_at_earliest, write_status
from kschool.engine.controllers.surplus import delete_surplus
from kschool.engine.controllers.workloads import Workload
from kschool.engine.limits import spend
from kschool.engine.manifests import Json


def _sync(this_round: Round, replica_set: Json, changed: Parts) -> None:
    cluster, chooser = this_round.cluster, this_round.chooser
    key, spec = Key.of(replica_set), replica_set["spec"]
    if not is_frozen(cluster, replica_set):
        missing = spec["replicas"] - sum(cluster.replica_counts(key).values())
        if missing > 0 or CREATE_FAILURES.get(cluster, key):
            create_pods(cluster, replica_set, _new_pods(cluster, replica_set, missing))
        if missing < 0:
            delete_surplus(cluster, replica_set, -missing, chooser)
    _write_status(cluster, replica_set)


def _active_pods(cluster: Cluster, key: Key) -> list[Pod]:
    pods = cluster.pods_of(key)
    spend(10 + len(pods) // 4)
    return [pod for pod in pods if pod.active]


def _new_pods(cluster: Cluster, replica_set: Json, count: int) -> Iterator[tuple[str, Template]]:
    if count > 0:
        yield from repeat(("", admitted(cluster, replica_set, replica_set["spec"]["template"])), count)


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
