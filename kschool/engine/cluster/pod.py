"""A pod is a shared template, plus the little that is its own."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from kschool.engine.cluster.identity import Key, timestamp
from kschool.engine.cluster.template import Template
from kschool.engine.manifests import Json

GATED = "Scheduling is blocked due to non-empty scheduling gates"

_FINISHED = ("Succeeded", "Failed")
_OWN_METADATA = ("name", "uid", "creationTimestamp", "deletionTimestamp")


class Pod(Struct, frozen=True, gc=False):
    """A Pod is immutable: change one with `replace` and `Cluster.put_pod`. Times are in the cluster's seconds."""

    key: Key
    template: Template
    uid: str
    created: int
    serial: int
    """The serial orders creations within one second."""
    node: str | None = None
    phase: str = "Pending"
    started: tuple[int, int] | None = None
    """The start is a time, and a serial that orders starts within one second."""
    ready: bool = False
    message: str | None = None
    """This is the message of a false PodScheduled condition."""
    reason: str = ""
    """The reason is that condition's, such as Unschedulable, or the kubelet's for a Failed pod."""
    failure: str = ""
    """This is the kubelet's message for a Failed pod."""
    nominated: str | None = None
    """The nominated node is the one where the pod preempted."""
    deleted: int | None = None
    """The time is set while the pod is Terminating, which lasts only on a node that has stopped answering."""
    evict_at: int | None = None
    """The pod's toleration of a NoExecute taint runs out at this time."""
    ended: tuple[str, ...] = ()
    """These containers have run to their end."""
    stated_qos_class: str = ""
    """This class comes from the status in the pod's manifest, which the API server believes."""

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
        """An active pod is neither finished nor Terminating."""
        return self.deleted is None and self.phase not in _FINISHED

    @property
    def occupied_node(self) -> str | None:
        """A pod holds the resources of its node until it has finished."""
        return None if self.phase in _FINISHED else self.node

    @staticmethod
    def template_of(manifest: Json, held: Json | None = None) -> Template:
        metadata = {name: value for name, value in manifest["metadata"].items() if name not in _OWN_METADATA}
        return Template(metadata, manifest["spec"], held)

    def updated(self, manifest: Json) -> Self:
        """Return the same pod, with this manifest's metadata and spec."""
        spec = {
            name: value for name, value in manifest["spec"].items() if name != "nodeName" or self.template.node_name
        }
        return replace(self, template=self.template_of({**manifest, "spec": spec}, self.template.held))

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
            start = {"startTime": since} if self.started else {}
            return status | {"reason": self.reason, "message": self.failure} | start
        if self.message:
            return status | {"conditions": [scheduled | {"reason": self.reason, "message": self.message}]}
        if not self.started:
            bound_by_scheduler = self.node and not self.template.node_name
            return status | {"conditions": [scheduled]} if bound_by_scheduler else status
        conditions = {"Initialized": True, "Ready": self.ready, "ContainersReady": self.ready, "PodScheduled": True}
        containers = self.template.spec["containers"]
        return status | {
            "startTime": since,
            "conditions": [{**scheduled, "type": name, "status": str(holds)} for name, holds in conditions.items()],
            "containerStatuses": [self._container_status(each, since) for each in containers],
        }

    def _container_status(self, container: Json, since: str) -> Json:
        completed = self.phase == "Succeeded" or container["name"] in self.ended
        running = self.phase == "Running" and not completed
        state: Json = {"running": {"startedAt": since}} if running else {}
        if completed:
            state = {"terminated": {"exitCode": 0, "reason": "Completed", "startedAt": since}}
        identity = {"name": container["name"], "image": container.get("image", "")}
        return identity | {"ready": running, "started": running, "restartCount": 0, "state": state}
