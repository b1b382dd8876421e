"""A control plane with a stand-in kubelet and storage driver, which can be filled, left to settle and emptied."""

import contextlib
import copy
import http.client
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from tests.conformance.control_plane import ControlPlane, Json, wait_until
from tests.conformance.stand_ins import PROVISIONED_BY, claims_of, is_attached, lifetime, pod_status, provisioned

CORE, APPS, STORAGE = "/api/v1", "/apis/apps/v1", "/apis/storage.k8s.io/v1"
CLAIM, VOLUME, ATTACHMENT = "PersistentVolumeClaim", "PersistentVolume", "VolumeAttachment"
# In the order in which they can be deleted without a controller making them again.
RESOURCES = {
    "HorizontalPodAutoscaler": ("/apis/autoscaling/v2", "horizontalpodautoscalers"),
    "CronJob": ("/apis/batch/v1", "cronjobs"),
    "Deployment": (APPS, "deployments"),
    "StatefulSet": (APPS, "statefulsets"),
    "DaemonSet": (APPS, "daemonsets"),
    "ReplicaSet": (APPS, "replicasets"),
    "ReplicationController": (CORE, "replicationcontrollers"),
    "Job": ("/apis/batch/v1", "jobs"),
    "ControllerRevision": (APPS, "controllerrevisions"),
    "PodDisruptionBudget": ("/apis/policy/v1", "poddisruptionbudgets"),
    "ResourceQuota": (CORE, "resourcequotas"),
    "LimitRange": (CORE, "limitranges"),
    "Service": (CORE, "services"),
    "ConfigMap": (CORE, "configmaps"),
    "Pod": (CORE, "pods"),
    CLAIM: (CORE, "persistentvolumeclaims"),
    VOLUME: (CORE, "persistentvolumes"),
    ATTACHMENT: (STORAGE, "volumeattachments"),
    "StorageClass": (STORAGE, "storageclasses"),
    "CSINode": (STORAGE, "csinodes"),
    "CSIDriver": (STORAGE, "csidrivers"),
    "PriorityClass": ("/apis/scheduling.k8s.io/v1", "priorityclasses"),
    "RuntimeClass": ("/apis/node.k8s.io/v1", "runtimeclasses"),
    "Node": (CORE, "nodes"),
    "Namespace": (CORE, "namespaces"),
    "ServiceAccount": (CORE, "serviceaccounts"),
}
CLUSTER_SCOPED = {VOLUME, "StorageClass", "CSINode", "CSIDriver", "PriorityClass", "RuntimeClass", "Node", "Namespace"}
NAMESPACES = ("default", "kube-system", "kube-public", "kube-node-lease")
BUILT_IN = {
    *(("Namespace", None, name) for name in NAMESPACES),
    *(("ServiceAccount", name, "default") for name in NAMESPACES),
    ("Service", "default", "kubernetes"),
    ("PriorityClass", None, "system-cluster-critical"),
    ("PriorityClass", None, "system-node-critical"),
    ("ConfigMap", "kube-system", "extension-apiserver-authentication"),
    ("ConfigMap", "kube-system", "kube-apiserver-legacy-service-account-token-tracking"),
}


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
    status["allocatable"] = {"cpu": "4", "memory": "8Gi", "ephemeral-storage": "100Gi", "pods": "110", **given}
    status.setdefault("capacity", status["allocatable"])
    status["conditions"] = [{"type": "Ready", "status": "True"}]
    status["nodeInfo"] = {"kubeletVersion": "v1.34.3"}
    return node


def collection(kind: str, namespace: str | None = None) -> str:
    prefix, plural = RESOURCES[kind]
    return f"{prefix}/namespaces/{namespace}/{plural}" if namespace else f"{prefix}/{plural}"


def pod_path(pod: Json) -> str:
    return f"{collection('Pod', pod['metadata']['namespace'])}/{pod['metadata']['name']}"


def scheduling_message(pod: Json) -> str | None:
    for condition in pod["status"].get("conditions", []):
        if condition["type"] == "PodScheduled" and condition["status"] == "False":
            return condition.get("message")
    return None


def waits_with_claims(pod: Json) -> bool:
    return bool(scheduling_message(pod) and claims_of(pod))


def true_conditions(item: Json) -> set[str]:
    return {condition["type"] for condition in item["status"].get("conditions", []) if condition["status"] == "True"}


def has_caught_up(kind: str, owner: Json, pods: list[Json]) -> bool:
    """Whether a controller's status shows that it has seen its pods as they are now."""
    uid, status = owner["metadata"]["uid"], owner["status"]
    pods = [pod for pod in pods if any(ref["uid"] == uid for ref in pod["metadata"].get("ownerReferences", []))]
    active = [pod for pod in pods if pod["status"]["phase"] in ("Pending", "Running")]
    ready = sum("Ready" in true_conditions(pod) for pod in active)
    if kind != "Job":
        current = status.get("observedGeneration") == owner["metadata"]["generation"]
        return current and status.get("readyReplicas", 0) == ready
    conditions = true_conditions(owner)
    return (
        (status.get("active", 0), status.get("ready"), status.get("terminating")) == (len(active), ready, 0)
        and not status.get("uncountedTerminatedPods")
        and bool(conditions & {"SuccessCriteriaMet", "FailureTarget"}) == bool(conditions & {"Complete", "Failed"})
        and (owner["spec"]["suspend"] == ("Suspended" in conditions) or bool(conditions & {"Complete", "Failed"}))
    )


class Cluster:
    def __init__(self, plane: ControlPlane) -> None:
        self.plane = plane
        self.owners: dict[str, str] = {}
        self._epoch = datetime.now(UTC) - timedelta(days=2)
        self._bound: dict[str, int] = {}  # Each pod's place in the order of binding, by uid.
        self._clock = 0.0  # The kubelet's own: only `wait` moves it, so a slow command ends no container.
        self._started: dict[str, float] = {}
        self._endings: set[float] = set()
        for kind, react in (("Pod", self._act_as_kubelet), (CLAIM, None), (VOLUME, None), (ATTACHMENT, self._attach)):
            threading.Thread(target=self._follow, args=(kind, react), daemon=True).start()

    def create(self, manifest: Json) -> None:
        kind = manifest["kind"]
        namespace = None if kind in CLUSTER_SCOPED else manifest["metadata"].get("namespace", "default")
        body = registered(manifest) if kind == "Node" else manifest
        self.plane.request("POST", collection(kind, namespace) + "?fieldValidation=Strict", body)
        if kind in ("PriorityClass", "RuntimeClass", "LimitRange", "StorageClass"):
            time.sleep(0.05)  # Admission reads these from a cache.
        elif kind in (CLAIM, VOLUME):
            wait_until(self._storage_idle, "the binder never settled", 40)

    def all(self, kind: str) -> list[Json]:
        return self.plane.items(collection(kind))

    def settle(self, quiet_seconds: float) -> None:
        """Return once nothing is under way and nothing has happened for `quiet_seconds`."""
        self._come_to_rest(quiet_seconds)
        # The scheduler can retry a pod before its volume cache has seen a change, and then leave it. A class wakes it.
        alarm = {"metadata": {"name": "wake-up"}, "provisioner": "kubernetes.io/no-provisioner"}
        woken: set[str] = set()
        while waiting := {p["metadata"]["uid"] for p in self.all("Pod") if waits_with_claims(p)} - woken:
            woken |= waiting
            self.plane.request("POST", collection("StorageClass"), alarm)
            self.plane.request("DELETE", collection("StorageClass") + "/wake-up")
            self._come_to_rest(quiet_seconds)

    def _come_to_rest(self, quiet_seconds: float) -> None:
        self.plane.last_activity = time.monotonic()

        def quiet() -> bool:
            return time.monotonic() - self.plane.last_activity > quiet_seconds

        def versions() -> list[str]:
            return [item["metadata"]["resourceVersion"] for kind in ("Pod", CLAIM, VOLUME) for item in self.all(kind)]

        def calm() -> bool:
            before = versions()  # On a busy machine the watches can be late.
            return self._idle() and versions() == before

        wait_until(lambda: quiet() and calm() and quiet(), "the cluster never settled", 40, pause=0.1)

    def wait(self, seconds: float, quiet_seconds: float) -> None:
        """Settle at each moment at which a container ends. The controllers' timers need the real time to pass too."""
        until, wake = self._clock + seconds, time.monotonic() + seconds
        while due := [moment for moment in self._endings.copy() if self._clock < moment <= until]:
            self._clock = min(due)
            self.settle(quiet_seconds)
        self._clock = until
        time.sleep(max(0, wake - time.monotonic()))

    def empty(self) -> None:
        # Finalizers hold Job pods, claims and volumes until their controllers let go, and those need the namespace.
        *contents, namespaces, accounts = RESOURCES
        wait_until(lambda: not sum(map(self._delete_all, contents)), "the cluster never emptied", 40)
        for namespace in self.all(namespaces):
            meta = namespace["metadata"]
            self.plane.request("DELETE", f"{CORE}/namespaces/{meta['name']}/events")
            if len(meta["labels"]) > 1 or "annotations" in meta:
                plain = {"metadata": {"labels": None, "annotations": None}}
                self.plane.request("PATCH", f"{collection(namespaces)}/{meta['name']}", plain)
        wait_until(lambda: not self._delete_all(namespaces) + self._delete_all(accounts), "namespaces remain", 40)
        wait_until(lambda: len(self.all(accounts)) == len(NAMESPACES), "no default accounts")
        self._endings.clear()

    def _delete_all(self, kind: str) -> int:
        found = {(kind, item["metadata"].get("namespace"), item["metadata"]["name"]) for item in self.all(kind)}
        for _, namespace, name in found - BUILT_IN:
            path = f"{collection(kind, namespace)}/{name}"
            options = {"gracePeriodSeconds": 0, "propagationPolicy": "Background"}
            deleted = self.plane.request("DELETE", path, options, gone_ok=True)
            if kind == "Namespace":
                self.plane.request("PUT", path + "/finalize", {**deleted, "spec": {}}, gone_ok=True)
        return len(found - BUILT_IN)

    def _idle(self) -> bool:
        if not self._storage_idle():
            return False
        pods = self.all("Pod")
        if any(map(self._under_way, pods)):
            return False
        # A claim or the clock may have changed since a pod's last event.
        if sum(self._run(pod) for pod in pods if "nodeName" in pod["spec"]):
            return False
        for node in self.all("Node"):
            taints = {taint["key"] for taint in node["spec"].get("taints", [])}
            if node["spec"].get("unschedulable", False) != ("node.kubernetes.io/unschedulable" in taints):
                return False
        return all(
            item["status"].get("observedGeneration") == item["metadata"]["generation"]
            for kind in ("Deployment", "DaemonSet", "PodDisruptionBudget")
            for item in self.all(kind)
        ) and all(
            has_caught_up(kind, item, pods)
            for kind in ("ReplicaSet", "ReplicationController", "StatefulSet", "Job")
            for item in self.all(kind)
        )

    def _under_way(self, pod: Json) -> bool:
        meta = pod["metadata"]
        if "deletionTimestamp" in meta or "nodeName" in pod["spec"]:
            return "deletionTimestamp" in meta or meta["uid"] not in self._bound
        return bool(
            (pod["spec"]["schedulerName"] == "default-scheduler" and not scheduling_message(pod))
            or pod["status"].get("nominatedNodeName")
            or self.plane.binding_volumes.get("{namespace}/{name}".format(**meta))
            # The scheduler saw a new claim in one cache but not in another, and will try again in a second.
            or (waits_with_claims(pod) and pod["status"]["conditions"][0]["reason"] == "SchedulerError")
        )

    def _storage_idle(self) -> bool:
        """Act as the provisioner, and say whether it and the binder have nothing left to do."""
        # The binder reports on every claim that it has looked at and left, unless the claim names its volume.
        events = self.plane.items(f"{CORE}/events?fieldSelector=involvedObject.kind={CLAIM}")
        looked_at = {event["involvedObject"]["uid"] for event in events}
        waiting = [claim for claim in self.all(CLAIM) if claim["status"]["phase"] == "Pending"]
        promised = set()
        for volume in self.all(VOLUME):
            meta, spec, phase = volume["metadata"], volume["spec"], volume["status"]["phase"]
            ours = PROVISIONED_BY in meta.get("annotations", {})
            if ours and (phase, spec["persistentVolumeReclaimPolicy"]) == ("Released", "Delete"):
                self.plane.request("DELETE", f"{collection(VOLUME)}/{meta['name']}", gone_ok=True)
                return False
            if phase == "Pending":
                return False
            promised.add(spec.get("claimRef", {}).get("uid"))
        for claim in waiting:
            meta = claim["metadata"]
            if meta["uid"] in promised or not (meta["uid"] in looked_at or "volumeName" in claim["spec"]):
                return False
            if "volume.kubernetes.io/storage-provisioner" in meta.get("annotations", {}):
                path = f"{collection('StorageClass')}/{claim['spec']['storageClassName']}"
                storage_class = self.plane.request("GET", path, gone_ok=True)
                if "provisioner" in storage_class and (volume := provisioned(claim, storage_class, self.all("Node"))):
                    self.plane.request("POST", collection(VOLUME), volume, gone_ok=True)
                    return False
        return True

    def _follow(self, kind: str, react: Callable[[Json], None] | None) -> None:
        """Every event counts as activity, also without a reaction."""
        with contextlib.suppress(OSError, http.client.HTTPException):  # The control plane was stopped.
            for event in self.plane.watch(collection(kind)):
                if react:
                    react(event)

    def _act_as_kubelet(self, event: Json) -> None:
        """Start every bound pod at once, each a second after the last, and end deleted ones at once."""
        pod, meta = event["object"], event["object"]["metadata"]
        self._note_owner(pod)
        if event["type"] == "DELETED" or "nodeName" not in pod["spec"]:
            return
        self._bound.setdefault(meta["uid"], len(self._bound))
        if "deletionTimestamp" in meta:
            options = {"gracePeriodSeconds": 0, "preconditions": {"uid": meta["uid"]}}
            self.plane.request("DELETE", pod_path(pod), options, gone_ok=True)
        else:
            self._run(pod)

    def _attach(self, event: Json) -> None:
        """Act as the driver, which attaches whatever the controller asks for."""
        attachment = event["object"]
        if event["type"] == "ADDED":
            path = f"{collection(ATTACHMENT)}/{attachment['metadata']['name']}/status"
            self.plane.request("PATCH", path, {"status": {"attached": True}}, gone_ok=True)

    def _note_owner(self, pod: Json) -> None:
        meta = pod["metadata"]
        owner = (meta.get("ownerReferences") or [{"kind": "Pod", "name": meta["name"]}])[0]
        kind, name = owner["kind"], owner["name"]
        if kind == "ReplicaSet" and "pod-template-hash" in meta.get("labels", {}):
            kind, name = "Deployment", name.rsplit("-", 1)[0]
        self.owners[f"{meta['namespace']}/{meta['name']}"] = f"{meta['namespace']}/{kind}/{name}"

    def _can_start(self, pod: Json) -> bool:
        node = self.plane.request("GET", f"{collection('Node')}/{pod['spec']['nodeName']}", gone_ok=True)
        claims = self.plane.items(collection(CLAIM, pod["metadata"]["namespace"])) if claims_of(pod) else []
        bound = {c["metadata"]["name"]: c["spec"]["volumeName"] for c in claims if c["status"]["phase"] == "Bound"}
        if node["kind"] != "Node" or not claims_of(pod) <= bound.keys():
            return False
        names = {bound[name] for name in claims_of(pod)}
        volumes = [volume for volume in self.all(VOLUME) if volume["metadata"]["name"] in names] if names else []
        return all(is_attached(volume, node, self.all("CSIDriver")) for volume in volumes)

    def _run(self, pod: Json) -> bool:
        """Start the pod, or end its containers, if it is time to; say whether it was."""
        meta, phase = pod["metadata"], pod["status"]["phase"]
        if phase != "Running" and not (phase == "Pending" and self._can_start(pod)):
            return False
        started = self._started.setdefault(meta["uid"], self._clock)
        self._endings.update([started + lifetime(pod, container) for container in pod["spec"]["containers"]])
        stamp = f"{self._epoch + timedelta(seconds=self._bound[meta['uid']]):%Y-%m-%dT%H:%M:%SZ}"
        status = pod_status(pod, stamp, self._clock - started)
        before, after = ([c["state"] for c in each.get("containerStatuses", [])] for each in (pod["status"], status))
        if before == after:
            return False
        patch = {"metadata": {"resourceVersion": meta["resourceVersion"]}, "status": status}
        self.plane.request("PATCH", pod_path(pod) + "/status", patch, gone_ok=True)
        return True
