"""A rollout holds a Deployment with its ReplicaSets, for the length of one sync."""

from collections.abc import Iterable
from typing import NamedTuple

from kschool.engine.apiserver import LAST_APPLIED, StatusError, quotas
from kschool.engine.apiserver.objects import annotated, annotations_of, with_controller, with_part, with_system_fields
from kschool.engine.cluster import Cluster, Key
from kschool.engine.controllers.ownership import owned
from kschool.engine.controllers.revisions import new_version, with_labels
from kschool.engine.controllers.status import Conditions, scaled
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds.apps import REVISION
from kschool.engine.manifests.selectors import integer

HASH_LABEL = "pod-template-hash"
HISTORY = "deployment.kubernetes.io/revision-history"
DESIRED_REPLICAS = "deployment.kubernetes.io/desired-replicas"
MAX_REPLICAS = "deployment.kubernetes.io/max-replicas"
_NOT_INHERITED = (LAST_APPLIED, REVISION, HISTORY, DESIRED_REPLICAS, MAX_REPLICAS)


class ReplicaSetRefused(Exception):
    def __init__(self, name: str, refusal: StatusError) -> None:
        self.name, self.refusal = name, refusal


class ReplicaSet:
    """The manifest is kept as it now stands in the cluster."""

    def __init__(self, manifest: Json) -> None:
        self.manifest = manifest
        self.key = Key.of(manifest)

    @property
    def size(self) -> int:
        size: int = self.manifest["spec"]["replicas"]
        return size

    def status_count(self, field: str) -> int:
        count: int = self.manifest["status"].get(field, 0)
        return count

    def int_annotation(self, annotation: str) -> int | None:
        return integer(annotations_of(self.manifest).get(annotation))

    @property
    def revision(self) -> int:
        return self.int_annotation(REVISION) or 0


def total_size(replica_sets: Iterable[ReplicaSet]) -> int:
    return sum(replica_set.size for replica_set in replica_sets)


class Bounds(NamedTuple):
    surge: int
    unavailable: int


def bounds_of(spec: Json) -> Bounds:
    """A surge rounds up and unavailability down. If both come to nothing, one pod may be unavailable."""
    if spec["strategy"]["type"] != "RollingUpdate":
        return Bounds(0, 0)
    written, replicas = spec["strategy"]["rollingUpdate"], spec["replicas"]
    surge = scaled(written["maxSurge"], replicas, up=True)
    unavailable = scaled(written["maxUnavailable"], replicas, up=False)
    return Bounds(surge, min(unavailable or int(not surge), replicas))


class Rollout:
    def __init__(self, cluster: Cluster, deployment: Json) -> None:
        self.cluster, self.deployment = cluster, deployment
        self.spec: Json = deployment["spec"]
        self.replicas: int = self.spec["replicas"]
        self.conditions = Conditions(deployment, cluster.now)
        self.is_rolling: bool = self.spec["strategy"]["type"] == "RollingUpdate"
        self.max_surge, self.max_unavailable = bounds_of(self.spec)
        self.replica_sets = [ReplicaSet(each) for each in owned(cluster, deployment, "ReplicaSet")]
        """The oldest comes first."""
        spend(30 + 10 * len(self.replica_sets))
        wanted = _without_hash(self.spec["template"])
        self.new = next(
            (each for each in self.replica_sets if _without_hash(each.manifest["spec"]["template"]) == wanted), None
        )
        if self.new:
            self._bring_up_to_date(self.new)

    @property
    def old(self) -> list[ReplicaSet]:
        return [replica_set for replica_set in self.replica_sets if replica_set is not self.new]

    @property
    def active(self) -> list[ReplicaSet]:
        return [replica_set for replica_set in self.replica_sets if replica_set.size]

    @property
    def was_resized(self) -> bool:
        return any(
            replica_set.int_annotation(DESIRED_REPLICAS) not in (None, self.replicas) for replica_set in self.active
        )

    def status_count(self, field: str) -> int:
        return sum(replica_set.status_count(field) for replica_set in self.replica_sets)

    def resize(self, replica_set: ReplicaSet, size: int) -> None:
        self._emit_scaling(replica_set.key.name, replica_set.size, size)
        self._store(
            replica_set, with_part(annotated(replica_set.manifest, self._size_annotations()), "spec", replicas=size)
        )

    def create_new(self, size: int) -> ReplicaSet:
        name, suffix = new_version(self.cluster, self.deployment, "ReplicaSet")
        template, selector = with_labels(self.spec["template"], {HASH_LABEL: suffix}), self.spec["selector"]
        manifest = {
            "apiVersion": "apps/v1",
            "kind": "ReplicaSet",
            "metadata": {
                "name": name,
                "namespace": self.deployment["metadata"]["namespace"],
                "labels": template["metadata"]["labels"],
                "annotations": self._inherited() | self._size_annotations() | {REVISION: str(self._next_revision())},
            },
            "spec": {
                "replicas": size,
                "selector": {**selector, "matchLabels": {**selector.get("matchLabels", {}), HASH_LABEL: suffix}},
                "template": template,
            },
            "status": {"replicas": 0},
        }
        manifest = with_part(manifest, "spec", minReadySeconds=self.spec.get("minReadySeconds") or None)
        try:
            quotas.charge(self.cluster, manifest)
        except StatusError as refusal:
            raise ReplicaSetRefused(name, refusal) from None
        self.new = ReplicaSet(with_system_fields(self.cluster, with_controller(manifest, self.deployment)))
        self.cluster.put(self.new.manifest)
        self.replica_sets.append(self.new)
        self._emit_scaling(name, 0, size)
        self.conditions.set(
            "Progressing", True, "NewReplicaSetCreated", f'Created new replica set "{name}"', force=True
        )
        return self.new

    def _bring_up_to_date(self, new: ReplicaSet) -> None:
        """A template that comes back takes the next revision number, and remembers those it had."""
        annotations = self._inherited()
        if new.revision < (revision := self._next_revision()):
            annotations[REVISION] = str(revision)
            if new.revision:
                annotations[HISTORY] = f"{annotations_of(new.manifest).get(HISTORY, '')},{new.revision}".lstrip(",")
        delay = self.spec.get("minReadySeconds") or None
        if annotations or delay != new.manifest["spec"].get("minReadySeconds"):
            self._store(new, with_part(annotated(new.manifest, annotations), "spec", minReadySeconds=delay))

    def _next_revision(self) -> int:
        return max((replica_set.revision for replica_set in self.old), default=0) + 1

    def _inherited(self) -> dict[str, str]:
        return {name: value for name, value in annotations_of(self.deployment).items() if name not in _NOT_INHERITED}

    def _size_annotations(self) -> dict[str, str]:
        return {DESIRED_REPLICAS: str(self.replicas), MAX_REPLICAS: str(self.replicas + self.max_surge)}

    def _store(self, replica_set: ReplicaSet, manifest: Json) -> None:
        if manifest["spec"] != replica_set.manifest["spec"]:
            manifest = with_part(manifest, "metadata", generation=manifest["metadata"]["generation"] + 1)
        if manifest != replica_set.manifest:
            replica_set.manifest = manifest
            self.cluster.put(manifest)

    def _emit_scaling(self, name: str, before: int, after: int) -> None:
        if before != after:
            message = f"Scaled {'up' if after > before else 'down'} replica set {name} from {before} to {after}"
            self.cluster.emit(self.deployment, "deployment-controller", "ScalingReplicaSet", message)


def _without_hash(template: Json) -> Json:
    metadata = template.get("metadata", {})
    labels = dict(metadata.get("labels", {}))
    labels.pop(HASH_LABEL, None)
    return {**template, "metadata": {**metadata, "labels": labels}}
