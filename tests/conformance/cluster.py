"""A control plane with a stand-in kubelet, which can be filled, left to settle and emptied."""

import copy
import http.client
import itertools
import threading
import time
from datetime import UTC, datetime, timedelta

from tests.conformance.control_plane import ControlPlane, Json, wait_until

CORE, APPS = "/api/v1", "/apis/apps/v1"
# In the order in which they can be deleted without a controller making them again.
RESOURCES = {
    "Deployment": (APPS, "deployments"),
    "StatefulSet": (APPS, "statefulsets"),
    "DaemonSet": (APPS, "daemonsets"),
    "ReplicaSet": (APPS, "replicasets"),
    "ControllerRevision": (APPS, "controllerrevisions"),
    "PodDisruptionBudget": ("/apis/policy/v1", "poddisruptionbudgets"),
    "ResourceQuota": (CORE, "resourcequotas"),
    "LimitRange": (CORE, "limitranges"),
    "Service": (CORE, "services"),
    "ConfigMap": (CORE, "configmaps"),
    "Pod": (CORE, "pods"),
    "PriorityClass": ("/apis/scheduling.k8s.io/v1", "priorityclasses"),
    "RuntimeClass": ("/apis/node.k8s.io/v1", "runtimeclasses"),
    "Node": (CORE, "nodes"),
    "Namespace": (CORE, "namespaces"),
}
CLUSTER_SCOPED = {"PriorityClass", "RuntimeClass", "Node", "Namespace"}
BUILT_IN = {
    "default", "kube-system", "kube-public", "kube-node-lease", "kubernetes",
    "system-cluster-critical", "system-node-critical",
    "extension-apiserver-authentication", "kube-apiserver-legacy-service-account-token-tracking",
}  # fmt: skip


def registered(node: Json) -> Json:
    """The node as its kubelet would register it."""
    node = copy.deepcopy(node)
    node["metadata"]["labels"] = {
        "beta.kubernetes.io/arch": "amd64",
        "beta.kubernetes.io/os": "linux",
        "kubernetes.io/arch": "amd64",
        "kubernetes.io/os": "linux",
        "kubernetes.io/hostname": node["metadata"]["name"],
        **(node["metadata"].get("labels") or {}),
    }
    status = node.setdefault("status", {})
    given = status.get("allocatable") or status.get("capacity") or {}
    status["allocatable"] = {"cpu": "4", "memory": "8Gi", "pods": "110", **given}
    status.setdefault("capacity", status["allocatable"])
    status["conditions"] = [{"type": "Ready", "status": "True"}]
    status["nodeInfo"] = {"kubeletVersion": "v1.34.3"}
    return node


def collection(kind: str, namespace: str | None = None) -> str:
    prefix, plural = RESOURCES[kind]
    return f"{prefix}/namespaces/{namespace}/{plural}" if namespace else f"{prefix}/{plural}"


def scheduling_message(pod: Json) -> str | None:
    for condition in pod["status"].get("conditions", []):
        if condition["type"] == "PodScheduled" and condition["status"] == "False":
            return condition.get("message")
    return None


class Cluster:
    def __init__(self, plane: ControlPlane) -> None:
        self.plane = plane
        self.owners: dict[str, str] = {}
        self._starts = itertools.count()
        self._epoch = datetime.now(UTC) - timedelta(days=2)
        threading.Thread(target=self._act_as_kubelet, daemon=True).start()

    def create(self, manifest: Json) -> None:
        kind = manifest["kind"]
        namespace = None if kind in CLUSTER_SCOPED else manifest["metadata"].get("namespace", "default")
        body = registered(manifest) if kind == "Node" else manifest
        self.plane.request("POST", collection(kind, namespace) + "?fieldValidation=Strict", body)
        if kind in ("PriorityClass", "RuntimeClass", "LimitRange"):
            time.sleep(0.05)  # Admission reads these from a cache.

    def all(self, kind: str) -> list[Json]:
        return self.plane.items(collection(kind))

    def settle(self, quiet_seconds: float) -> None:
        """Return once nothing is under way and nothing has happened for `quiet_seconds`."""
        self.plane.last_activity = time.monotonic()

        def quiet() -> bool:
            return time.monotonic() - self.plane.last_activity > quiet_seconds

        wait_until(lambda: quiet() and self._idle() and quiet(), "the cluster never settled", 40)

    def empty(self) -> None:
        for kind in (*RESOURCES, "Pod"):
            for item in self.all(kind):
                name, namespace = item["metadata"]["name"], item["metadata"].get("namespace")
                if name in BUILT_IN:
                    continue
                path = f"{collection(kind, namespace)}/{name}"
                deleted = self.plane.request("DELETE", path + "?gracePeriodSeconds=0", gone_ok=True)
                if kind == "Namespace":
                    self.plane.request("PUT", path + "/finalize", {**deleted, "spec": {}}, gone_ok=True)
        self.plane.request("DELETE", f"{CORE}/namespaces/default/events")

    def _idle(self) -> bool:
        nodes = {node["metadata"]["name"]: node for node in self.all("Node")}
        for pod in self.all("Pod"):
            if "deletionTimestamp" in pod["metadata"]:
                return False
            if pod["spec"].get("nodeName") in nodes and pod["status"]["phase"] != "Running":
                return False
            ours = pod["spec"]["schedulerName"] == "default-scheduler"
            if ours and "nodeName" not in pod["spec"] and not scheduling_message(pod):
                return False
            if "nodeName" not in pod["spec"] and pod["status"].get("nominatedNodeName"):
                return False
        for node in nodes.values():
            taints = {taint["key"] for taint in node["spec"].get("taints", [])}
            if node["spec"].get("unschedulable", False) != ("node.kubernetes.io/unschedulable" in taints):
                return False
        return all(
            item["status"].get("observedGeneration") == item["metadata"]["generation"]
            for kind in ("Deployment", "DaemonSet", "StatefulSet", "PodDisruptionBudget")
            for item in self.all(kind)
        )

    def _act_as_kubelet(self) -> None:
        """Start every bound pod at once, each a second after the last, and end deleted ones at once."""
        try:
            for event in self.plane.watch(collection("Pod")):
                self._note_owner(event["object"])
                if event["type"] != "DELETED" and "nodeName" in event["object"]["spec"]:
                    self._run_or_end(event["object"])
        except (OSError, http.client.HTTPException):
            return  # The control plane was stopped.

    def _note_owner(self, pod: Json) -> None:
        meta = pod["metadata"]
        owner = (meta.get("ownerReferences") or [{"kind": "Pod", "name": meta["name"]}])[0]
        kind, name = owner["kind"], owner["name"]
        if kind == "ReplicaSet" and "pod-template-hash" in meta.get("labels", {}):
            kind, name = "Deployment", name.rsplit("-", 1)[0]
        self.owners[f"{meta['namespace']}/{meta['name']}"] = f"{meta['namespace']}/{kind}/{name}"

    def _run_or_end(self, pod: Json) -> None:
        meta = pod["metadata"]
        path = f"{collection('Pod', meta['namespace'])}/{meta['name']}"
        if "deletionTimestamp" in meta:
            options = {"gracePeriodSeconds": 0, "preconditions": {"uid": meta["uid"]}}
            self.plane.request("DELETE", path, options, gone_ok=True)
            return
        if pod["status"]["phase"] != "Pending":
            return
        node = self.plane.request("GET", f"{collection('Node')}/{pod['spec']['nodeName']}", gone_ok=True)
        if node["kind"] != "Node":
            return
        started = f"{self._epoch + timedelta(seconds=next(self._starts)):%Y-%m-%dT%H:%M:%SZ}"
        running = {"ready": True, "started": True, "restartCount": 0, "state": {"running": {"startedAt": started}}}
        status = {
            "phase": "Running",
            "startTime": started,
            "conditions": [
                {"type": kind, "status": "True", "lastTransitionTime": started}
                for kind in ("Initialized", "Ready", "ContainersReady", "PodScheduled")
            ],
            "containerStatuses": [
                {"name": container["name"], "image": container["image"], "imageID": "", **running}
                for container in pod["spec"]["containers"]
            ],
        }
        self.plane.request("PATCH", path + "/status", {"status": status}, gone_ok=True)
