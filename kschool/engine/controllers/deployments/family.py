"""A Deployment with its ReplicaSets, for the length of one sync."""

from collections.abc import Iterable

from kschool.engine.apiserver import LAST_APPLIED
from kschool.engine.apiserver.objects import annotated, annotations_of, with_controller, with_part, with_system_fields
from kschool.engine.cluster import Cluster, Key
from kschool.engine.controllers.ownership import owned
from kschool.engine.controllers.revisions import new_version, with_labels
from kschool.engine.controllers.status import Conditions, scaled
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import integer

HASH_LABEL = "pod-template-hash"
REVISION = "deployment.kubernetes.io/revision"
HISTORY = "deployment.kubernetes.io/revision-history"
DESIRED = "deployment.kubernetes.io/desired-replicas"
MOST = "deployment.kubernetes.io/max-replicas"
_NOT_INHERITED = (LAST_APPLIED, REVISION, HISTORY, DESIRED, MOST)


class Member:
    """One ReplicaSet, as it now stands in the cluster."""

    def __init__(self, manifest: Json) -> None:
        self.manifest = manifest
        self.key = Key.of(manifest)

    @property
    def size(self) -> int:
        size: int = self.manifest["spec"]["replicas"]
        return size

    def counted(self, field: str) -> int:
        count: int = self.manifest["status"].get(field, 0)
        return count

    def noted(self, annotation: str) -> int | None:
        return integer(annotations_of(self.manifest).get(annotation))

    @property
    def revision(self) -> int:
        return self.noted(REVISION) or 0


def total_size(members: Iterable[Member]) -> int:
    return sum(member.size for member in members)


class Family:
    def __init__(self, cluster: Cluster, deployment: Json) -> None:
        self.cluster, self.deployment = cluster, deployment
        self.spec: Json = deployment["spec"]
        self.replicas: int = self.spec["replicas"]
        self.conditions = Conditions(deployment, cluster.now)
        self.is_rolling: bool = self.spec["strategy"]["type"] == "RollingUpdate"
        self.max_surge, self.max_unavailable = self._bounds()
        self.members = [Member(each) for each in owned(cluster, deployment, "ReplicaSet")]
        """Oldest first."""
        spend(30 + 10 * len(self.members))
        wanted = _without_hash(self.spec["template"])
        self.new = next(
            (each for each in self.members if _without_hash(each.manifest["spec"]["template"]) == wanted), None
        )
        if self.new:
            self._bring_up_to_date(self.new)

    @property
    def old(self) -> list[Member]:
        return [member for member in self.members if member is not self.new]

    @property
    def active(self) -> list[Member]:
        return [member for member in self.members if member.size]

    @property
    def was_resized(self) -> bool:
        return any(member.noted(DESIRED) not in (None, self.replicas) for member in self.active)

    def counted(self, field: str) -> int:
        return sum(member.counted(field) for member in self.members)

    def resize(self, member: Member, size: int) -> None:
        self._announce(member.key.name, member.size, size)
        self._store(member, with_part(annotated(member.manifest, self._size_notes()), "spec", replicas=size))

    def create_new(self, size: int) -> Member:
        name, suffix = new_version(self.cluster, self.deployment, "ReplicaSet")
        template, selector = with_labels(self.spec["template"], {HASH_LABEL: suffix}), self.spec["selector"]
        manifest = {
            "apiVersion": "apps/v1",
            "kind": "ReplicaSet",
            "metadata": {
                "name": name,
                "namespace": self.deployment["metadata"]["namespace"],
                "labels": template["metadata"]["labels"],
                "annotations": self._inherited() | self._size_notes() | {REVISION: str(self._next_revision())},
            },
            "spec": {
                "replicas": size,
                "selector": {**selector, "matchLabels": {**selector.get("matchLabels", {}), HASH_LABEL: suffix}},
                "template": template,
            },
            "status": {"replicas": 0},
        }
        manifest = with_part(manifest, "spec", minReadySeconds=self.spec.get("minReadySeconds") or None)
        self.new = Member(with_system_fields(self.cluster, with_controller(manifest, self.deployment)))
        self.cluster.put(self.new.manifest)
        self.members.append(self.new)
        self._announce(name, 0, size)
        self.conditions.set(
            "Progressing", True, "NewReplicaSetCreated", f'Created new replica set "{name}"', afresh=True
        )
        return self.new

    def _bounds(self) -> tuple[int, int]:
        """A surge rounds up and unavailability down. If both come to nothing, one pod may be unavailable."""
        if not self.is_rolling:
            return 0, 0
        bounds = self.spec["strategy"]["rollingUpdate"]
        surge = scaled(bounds["maxSurge"], self.replicas, up=True)
        unavailable = scaled(bounds["maxUnavailable"], self.replicas, up=False)
        return surge, min(unavailable or int(not surge), self.replicas)

    def _bring_up_to_date(self, new: Member) -> None:
        """A template that comes back takes the next revision number, and remembers those it had."""
        notes = self._inherited()
        if new.revision < (revision := self._next_revision()):
            notes[REVISION] = str(revision)
            if new.revision:
                notes[HISTORY] = f"{annotations_of(new.manifest).get(HISTORY, '')},{new.revision}".lstrip(",")
        delay = self.spec.get("minReadySeconds") or None
        if notes or delay != new.manifest["spec"].get("minReadySeconds"):
            self._store(new, with_part(annotated(new.manifest, notes), "spec", minReadySeconds=delay))

    def _next_revision(self) -> int:
        return max((member.revision for member in self.old), default=0) + 1

    def _inherited(self) -> dict[str, str]:
        return {name: value for name, value in annotations_of(self.deployment).items() if name not in _NOT_INHERITED}

    def _size_notes(self) -> dict[str, str]:
        return {DESIRED: str(self.replicas), MOST: str(self.replicas + self.max_surge)}

    def _store(self, member: Member, manifest: Json) -> None:
        if manifest["spec"] != member.manifest["spec"]:
            manifest = with_part(manifest, "metadata", generation=manifest["metadata"]["generation"] + 1)
        if manifest != member.manifest:
            member.manifest = manifest
            self.cluster.put(manifest)

    def _announce(self, name: str, before: int, after: int) -> None:
        if before != after:
            message = f"Scaled {'up' if after > before else 'down'} replica set {name} from {before} to {after}"
            self.cluster.emit(self.deployment, "deployment-controller", "ScalingReplicaSet", message)


def _without_hash(template: Json) -> Json:
    metadata = template.get("metadata", {})
    labels = dict(metadata.get("labels", {}))
    labels.pop(HASH_LABEL, None)
    return {**template, "metadata": {**metadata, "labels": labels}}
