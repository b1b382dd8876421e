"""A pod: a shared template, plus the little that is its own."""

from typing import NamedTuple, Self

from kschool.engine.cluster.identity import Key, timestamp
from kschool.engine.cluster.template import Template
from kschool.engine.manifests import Json

GATED = "Scheduling is blocked due to non-empty scheduling gates"

_FINISHED = ("Succeeded", "Failed")
_OWN_METADATA = ("name", "uid", "creationTimestamp", "deletionTimestamp")


class Pod(NamedTuple):
    """Immutable: change one with `_replace` and `Cluster.put_pod`. Times are in the cluster's seconds."""

    key: Key
    template: Template
    uid: str
    created: int
    serial: int
    """Orders creations within one second."""
    node: str | None = None
    phase: str = "Pending"
    started: tuple[int, int] | None = None
    """The time, and a serial."""
    ready: bool = False
    message: str | None = None
    """The message of a false PodScheduled condition."""
    reason: str = ""
    """Its reason (Unschedulable, SchedulingGated, SchedulerError), or the kubelet's for a Failed pod."""
    failure: str = ""
    """The kubelet's message for a Failed pod."""
    nominated: str | None = None
    """The node where it preempted."""
    deleted: int | None = None
    """Set while it is Terminating, which lasts only on a node that has stopped answering."""
    evict_at: int | None = None
    """When its toleration of a NoExecute taint runs out."""
    stated_qos_class: str = ""
    """From the status of its manifest, which the API server believes."""

    @property
    def name(self) -> str:
        return self.key.name

    @property
    def namespace(self) -> str:
        return self.key.namespace

    @property
    def labels(self) -> dict[str, str]:
        return self.template.labels

    @property
    def workload(self) -> Key:
        return self.template.workload or self.key

    @property
    def finished(self) -> bool:
        return self.phase in _FINISHED

    @property
    def active(self) -> bool:
        """Neither finished nor Terminating."""
        return self.deleted is None and self.phase not in _FINISHED

    @property
    def occupied_node(self) -> str | None:
        """The node whose resources it holds."""
        return None if self.phase in _FINISHED else self.node

    @staticmethod
    def template_of(manifest: Json) -> Template:
        metadata = {name: value for name, value in manifest["metadata"].items() if name not in _OWN_METADATA}
        return Template(metadata, manifest["spec"])

    def updated(self, manifest: Json) -> Self:
        """The same pod, with this manifest's metadata and spec."""
        spec = {
            name: value for name, value in manifest["spec"].items() if name != "nodeName" or self.template.node_name
        }
        return self._replace(template=self.template_of({**manifest, "spec": spec}))

    @property
    def manifest(self) -> Json:
        metadata = {
            **self.template.metadata,
            "name": self.name,
            "uid": self.uid,
            "creationTimestamp": timestamp(self.created),
        }
        if self.deleted is not None:
            metadata["deletionTimestamp"] = timestamp(self.deleted)
        spec = {**self.template.spec, "nodeName": self.node} if self.node else self.template.spec
        return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec, "status": self._status()}

    def _status(self) -> Json:
        status: Json = {"phase": self.phase, "qosClass": self.stated_qos_class or self.template.qos_class}
        if self.nominated:
            status["nominatedNodeName"] = self.nominated
        since = timestamp(self.started[0] if self.started else self.created)
        scheduled = {"type": "PodScheduled", "status": str(bool(self.node)), "lastTransitionTime": since}
        if self.failure:
            return status | {"reason": self.reason, "message": self.failure}
        if self.message:
            return status | {"conditions": [scheduled | {"reason": self.reason, "message": self.message}]}
        if not self.started:
            return status | ({"conditions": [scheduled]} if self.node and not self.template.node_name else {})
        truths = {"Initialized": True, "Ready": self.ready, "ContainersReady": self.ready, "PodScheduled": True}
        running = self.phase == "Running"
        state = {"running": {"startedAt": since}} if running else {}
        container = {"ready": running, "started": running, "restartCount": 0, "state": state}
        return status | {
            "startTime": since,
            "conditions": [{**scheduled, "type": name, "status": str(truth)} for name, truth in truths.items()],
            "containerStatuses": [
                {"name": each["name"], "image": each.get("image", ""), **container}
                for each in self.template.spec["containers"]
            ],
        }
