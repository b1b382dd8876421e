"""`kubectl describe` for the kinds that make pods."""

from collections import Counter
from collections.abc import Iterator

from kschool.engine.cluster import Cluster, Key
from kschool.engine.kubectl.describers import common
from kschool.engine.kubectl.describers.common import field
from kschool.engine.kubectl.describers.containers import pod_template
from kschool.engine.kubectl.describers.storage import claim_templates
from kschool.engine.kubectl.objects import dig, name_of, owned_by, without_hash
from kschool.engine.kubectl.printers.fields import pod_selector_text
from kschool.engine.kubectl.printers.layout import NONE, joined, pairs
from kschool.engine.manifests import Json

_DAEMON_COUNTS = {
    "Desired Number of Nodes Scheduled": "desiredNumberScheduled",
    "Current Number of Nodes Scheduled": "currentNumberScheduled",
    "Number of Nodes Scheduled with Up-to-date Pods": "updatedNumberScheduled",
    "Number of Nodes Scheduled with Available Pods": "numberAvailable",
    "Number of Nodes Misscheduled": "numberMisscheduled",
}


def deployment(cluster: Cluster, manifest: Json) -> Iterator[str]:
    spec = manifest["spec"]
    yield from (*common.heading(manifest), common.created(manifest))
    yield from (common.labels(manifest), common.annotations(manifest), _selector(manifest))
    counts = {
        "updated": "updatedReplicas",
        "total": "replicas",
        "available": "availableReplicas",
        "unavailable": "unavailableReplicas",
    }
    tally = " | ".join(f"{_count(manifest, name)} {word}" for word, name in counts.items())
    yield f"Replicas:\t{spec['replicas']} desired | {tally}"
    yield from (field("StrategyType", spec, "strategy.type"), field("MinReadySeconds", spec, "minReadySeconds", 0))
    if rolling := dig(spec, "strategy.rollingUpdate"):
        yield "RollingUpdateStrategy:\t{maxUnavailable} max unavailable, {maxSurge} max surge".format_map(rolling)
    yield from pod_template(spec["template"])
    yield from _conditions(manifest)
    sets: dict[bool, list[str]] = {False: [], True: []}
    for each in owned_by(cluster, manifest, "ReplicaSet"):
        is_new = without_hash(each["spec"]["template"]) == spec["template"]
        sets[is_new].append(f"{name_of(each)} ({_count(each, 'replicas')}/{each['spec']['replicas']} replicas created)")
    yield f"OldReplicaSets:\t{', '.join(sets[False]) or NONE}"
    yield f"NewReplicaSet:\t{', '.join(sets[True]) or NONE}"


def replica_set(cluster: Cluster, manifest: Json) -> Iterator[str]:
    yield from (*common.heading(manifest), _selector(manifest), common.labels(manifest), common.annotations(manifest))
    yield from common.controlled_by(manifest)
    yield f"Replicas:\t{_count(manifest, 'replicas')} current / {manifest['spec']['replicas']} desired"
    yield from _pods_and_template(cluster, manifest)
    yield from _conditions(manifest)


def daemon_set(cluster: Cluster, manifest: Json) -> Iterator[str]:
    yield from (*common.heading(manifest), _selector(manifest))
    yield f"Node-Selector:\t{joined(pairs(dig(manifest, 'spec.template.spec.nodeSelector', {})))}"
    yield from (common.labels(manifest), common.annotations(manifest))
    yield from (f"{title}: {_count(manifest, name)}" for title, name in _DAEMON_COUNTS.items())
    yield from _pods_and_template(cluster, manifest)


def stateful_set(cluster: Cluster, manifest: Json) -> Iterator[str]:
    spec = manifest["spec"]
    yield from (*common.heading(manifest), common.created(manifest), _selector(manifest))
    yield from (common.labels(manifest), common.annotations(manifest))
    yield f"Replicas:\t{spec['replicas']} desired | {_count(manifest, 'replicas')} total"
    yield field("Update Strategy", spec, "updateStrategy.type")
    yield from common.optional("  Partition", spec, "updateStrategy.rollingUpdate.partition")
    yield from _pods_and_template(cluster, manifest)
    yield from common.section("Volume Claims", claim_templates(manifest))


def autoscaler(_: Cluster, manifest: Json) -> Iterator[str]:
    spec = manifest["spec"]
    yield from (*common.heading(manifest), common.labels(manifest), common.annotations(manifest))
    yield from (common.created(manifest), "Reference:\t{kind}/{name}".format_map(spec["scaleTargetRef"]))
    yield from (field("Min replicas", spec, "minReplicas"), field("Max replicas", spec, "maxReplicas"))
    counts = f"{_count(manifest, 'currentReplicas')} current / {_count(manifest, 'desiredReplicas')} desired"
    yield f"{spec['scaleTargetRef']['kind']} pods:\t{counts}"


def _selector(manifest: Json) -> str:
    return f"Selector:\t{pod_selector_text(manifest)}"


def _count(manifest: Json, name: str) -> int:
    return int(dig(manifest, f"status.{name}", 0))


def _pods_and_template(cluster: Cluster, manifest: Json) -> Iterator[str]:
    phases = Counter(pod.phase for pod in cluster.pods_of(Key.of(manifest)))
    yield "Pods Status:\t{Running} Running / {Pending} Waiting / {Succeeded} Succeeded / {Failed} Failed".format_map(
        phases
    )
    yield from pod_template(manifest["spec"]["template"])


def _conditions(manifest: Json) -> Iterator[str]:
    if conditions := dig(manifest, "status.conditions"):
        yield "Conditions:"
        rows = ((f"{each.get('type')} ", each.get("status"), each.get("reason", "")) for each in conditions)
        yield from common.table("Type\tStatus\tReason", rows)
