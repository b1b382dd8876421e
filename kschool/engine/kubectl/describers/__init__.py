"""The text of `kubectl describe`. A describer yields lines in which tabs end the cells."""

from collections.abc import Callable, Iterator

from kschool.engine.cluster import Cluster
from kschool.engine.kubectl.describers import batch, node, others, pod, storage, workloads
from kschool.engine.kubectl.describers.common import events
from kschool.engine.kubectl.printers.layout import tabbed
from kschool.engine.limits import spend
from kschool.engine.manifests import Json

DESCRIBERS: dict[str, Callable[[Cluster, Json], Iterator[str]]] = {
    "Pod": pod.pod,
    "Node": node.node,
    "Deployment": workloads.deployment,
    "ReplicaSet": workloads.replica_set,
    "ReplicationController": workloads.replica_set,
    "Job": batch.job,
    "CronJob": batch.cron_job,
    "HorizontalPodAutoscaler": workloads.autoscaler,
    "ServiceAccount": others.service_account,
    "DaemonSet": workloads.daemon_set,
    "StatefulSet": workloads.stateful_set,
    "Service": others.service,
    "PodDisruptionBudget": others.disruption_budget,
    "PriorityClass": others.priority_class,
    "PersistentVolumeClaim": storage.claim,
    "PersistentVolume": storage.volume,
    "StorageClass": storage.storage_class,
    "CSINode": storage.csi_node,
    "Namespace": others.namespace,
    "LimitRange": others.limit_range,
    "ResourceQuota": others.quota,
    "ConfigMap": others.config_map,
}
_WITHOUT_EVENTS = ("Namespace", "LimitRange", "ResourceQuota", "Event")


def describe(cluster: Cluster, manifest: Json, *, with_events: bool) -> str:
    spend(200)
    lines = list(DESCRIBERS.get(manifest["kind"], others.any_kind)(cluster, manifest))
    if with_events and manifest["kind"] not in _WITHOUT_EVENTS:
        lines += events(cluster, manifest)
    return tabbed(lines)
