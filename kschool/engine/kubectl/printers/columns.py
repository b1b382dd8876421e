"""The columns that `kubectl get` shows for each kind."""

from collections.abc import Callable
from typing import NamedTuple

from kschool.engine.cluster.identity import controller_of
from kschool.engine.cluster.volumes import capacity, class_name
from kschool.engine.kubectl.durations import Span
from kschool.engine.kubectl.objects import condition_of, dig, name_of
from kschool.engine.kubectl.printers import storage
from kschool.engine.kubectl.printers.fields import node_address, pod_selector_text, roles
from kschool.engine.kubectl.printers.layout import NONE, UNSET, joined, pairs
from kschool.engine.kubectl.resources import singular
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KNOWN
from kschool.engine.manifests.pod_resources import is_sidecar


class Column(NamedTuple):
    heading: str
    cell: Callable[[Json], object]
    wide: bool = False
    """A wide column is shown only with `-o wide`."""

    def text(self, manifest: Json, now: int) -> str:
        value = self.cell(manifest)
        if isinstance(value, Span):
            return value.length(now)
        return str(value).lower() if isinstance(value, bool) else str(value)


def _field(heading: str, path: str, default: object = 0, *, wide: bool = False) -> Column:
    return Column(heading, lambda manifest: dig(manifest, path) or default, wide)


def _time_since(heading: str, path: str, default: str = "<unknown>", *, wide: bool = False) -> Column:
    def cell(manifest: Json) -> Span | str:
        moment = dig(manifest, path)
        return Span(moment) if moment else default

    return Column(heading, cell, wide)


def _node_status(node: Json) -> str:
    ready = condition_of(node, "Ready")
    status = "Unknown"
    if ready:
        status = "Ready" if ready.get("status") == "True" else "NotReady"
    return f"{status},SchedulingDisabled" if dig(node, "spec.unschedulable") else status


def _pod_ready(pod: Json) -> str:
    sidecars = sum(map(is_sidecar, pod["spec"].get("initContainers", ())))
    ready = sum(each["ready"] for each in dig(pod, "status.containerStatuses", ()))
    return f"{ready and ready + sidecars}/{len(pod['spec']['containers']) + sidecars}"


def _pod_status(pod: Json) -> str:
    phase = pod["status"]["phase"]
    if "deletionTimestamp" in pod["metadata"] and phase not in ("Succeeded", "Failed"):
        return "Terminating"
    if condition_of(pod, "PodScheduled").get("reason") == "SchedulingGated":
        return "SchedulingGated"
    if phase == "Running" and any(dig(each, "state.terminated") for each in dig(pod, "status.containerStatuses", ())):
        return "NotReady"
    return str(pod["status"].get("reason") or {"Succeeded": "Completed", "Failed": "Error"}.get(phase, phase))


def _readiness_gates(pod: Json) -> str:
    gates = dig(pod, "spec.readinessGates")
    return f"0/{len(gates)}" if gates else NONE


def _ready_replicas(workload: Json) -> str:
    return f"{dig(workload, 'status.readyReplicas', 0)}/{dig(workload, 'spec.replicas', 0)}"


def _containers(heading: str, field: str) -> Column:
    def listed(owner: Json) -> str:
        return ",".join(each.get(field, "") for each in KNOWN[owner["kind"]].pod_spec(owner).get("containers", ()))

    return Column(heading, listed, wide=True)


def _job_status(job: Json) -> str:
    conditions = ("Complete", "Failed", "Suspended", "FailureTarget", "SuccessCriteriaMet")
    return next((name for name in conditions if condition_of(job, name).get("status") == "True"), "Running")


def job_completions(job: Json) -> str:
    spec, succeeded = job["spec"], dig(job, "status.succeeded", 0)
    if "completions" not in spec and spec.get("parallelism", 0) > 1:
        return f"{succeeded}/1 of {spec['parallelism']}"
    return f"{succeeded}/{spec.get('completions', 1)}"


def _job_duration(job: Json) -> Span | str:
    start = dig(job, "status.startTime")
    return Span(start, dig(job, "status.completionTime")) if start else ""


def _targets(autoscaler: Json) -> str:
    """Nothing is measured here, so the present value is always unknown."""
    texts = []
    for metric in dig(autoscaler, "spec.metrics", ()):
        source = next((value for value in metric.values() if isinstance(value, dict)), {})
        target, lead = source.get("target", {}), f"{source['name']}: " if "name" in source else ""
        share = f"{target['averageUtilization']}%" if "averageUtilization" in target else None
        texts.append(f"{lead}<unknown>/{share or target.get('averageValue') or target.get('value')}")
    return ", ".join(texts[:2]) + (f" + {len(texts) - 2} more..." if texts[2:] else "")


def _external_address(service: Json) -> str:
    spec = service.get("spec", {})
    addresses = spec.get("externalName") or ",".join(spec.get("externalIPs", ()))
    return addresses or ("<pending>" if spec.get("type") == "LoadBalancer" else NONE)


def _ports(service: Json) -> str:
    return joined(
        f"{':'.join(str(port[name]) for name in ('port', 'nodePort') if port.get(name))}/{port.get('protocol', 'TCP')}"
        for port in dig(service, "spec.ports", ())
    )


def _quota(heading: str, *, limits: bool) -> Column:
    def usage(quota: Json) -> str:
        used, hard = dig(quota, "status.used", {}), dig(quota, "status.hard", {})
        names = (name for name in sorted(hard) if name.startswith("limits.") == limits)
        return ", ".join(f"{name}: {used.get(name, 0)}/{hard[name]}" for name in names)

    return Column(heading, usage)


def _controller(manifest: Json) -> str:
    owner = controller_of(manifest["metadata"])
    return f"{singular(owner.kind)}/{owner.name}" if owner and owner.kind in KNOWN else NONE


NAME = Column("NAME", name_of)
_AGE = _time_since("AGE", "metadata.creationTimestamp")
_TEMPLATE = (_containers("CONTAINERS", "name"), _containers("IMAGES", "image"))
_SELECTOR = Column("SELECTOR", pod_selector_text, wide=True)
_REPLICAS = (
    NAME,
    _field("DESIRED", "spec.replicas"),
    _field("CURRENT", "status.replicas"),
    _field("READY", "status.readyReplicas"),
    _AGE,
    *_TEMPLATE,
    _SELECTOR,
)
_STORAGE_CLASSES = (
    Column("STORAGECLASS", class_name),
    _field("VOLUMEATTRIBUTESCLASS", "spec.volumeAttributesClassName", UNSET),
)
_VOLUME_MODE = _field("VOLUMEMODE", "spec.volumeMode", UNSET, wide=True)

COLUMNS: dict[str, tuple[Column, ...]] = {
    "Pod": (
        NAME,
        Column("READY", _pod_ready),
        Column("STATUS", _pod_status),
        Column("RESTARTS", lambda pod: sum(each["restartCount"] for each in dig(pod, "status.containerStatuses", ()))),
        _AGE,
        _field("IP", "status.podIP", NONE, wide=True),
        _field("NODE", "spec.nodeName", NONE, wide=True),
        _field("NOMINATED NODE", "status.nominatedNodeName", NONE, wide=True),
        Column("READINESS GATES", _readiness_gates, wide=True),
    ),
    "Node": (
        NAME,
        Column("STATUS", _node_status),
        Column("ROLES", roles),
        _AGE,
        _field("VERSION", "status.nodeInfo.kubeletVersion", ""),
        Column("INTERNAL-IP", lambda node: node_address(node, "InternalIP"), wide=True),
        Column("EXTERNAL-IP", lambda node: node_address(node, "ExternalIP"), wide=True),
        _field("OS-IMAGE", "status.nodeInfo.osImage", "<unknown>", wide=True),
        _field("KERNEL-VERSION", "status.nodeInfo.kernelVersion", "<unknown>", wide=True),
        _field("CONTAINER-RUNTIME", "status.nodeInfo.containerRuntimeVersion", "<unknown>", wide=True),
    ),
    "Deployment": (
        NAME,
        Column("READY", _ready_replicas),
        _field("UP-TO-DATE", "status.updatedReplicas"),
        _field("AVAILABLE", "status.availableReplicas"),
        _AGE,
        *_TEMPLATE,
        _SELECTOR,
    ),
    "ReplicaSet": _REPLICAS,
    "ReplicationController": _REPLICAS,
    "Job": (
        NAME,
        Column("STATUS", _job_status),
        Column("COMPLETIONS", job_completions),
        Column("DURATION", _job_duration),
        _AGE,
        *_TEMPLATE,
        _SELECTOR,
    ),
    "CronJob": (
        NAME,
        _field("SCHEDULE", "spec.schedule", ""),
        _field("TIMEZONE", "spec.timeZone", NONE),
        Column("SUSPEND", lambda cron_job: str(dig(cron_job, "spec.suspend", False))),
        Column("ACTIVE", lambda cron_job: len(dig(cron_job, "status.active", ()))),
        _time_since("LAST SCHEDULE", "status.lastScheduleTime", NONE),
        _AGE,
        *_TEMPLATE,
        _SELECTOR,
    ),
    "HorizontalPodAutoscaler": (
        NAME,
        Column("REFERENCE", lambda autoscaler: "{kind}/{name}".format_map(autoscaler["spec"]["scaleTargetRef"])),
        Column("TARGETS", _targets),
        _field("MINPODS", "spec.minReplicas"),
        _field("MAXPODS", "spec.maxReplicas"),
        _field("REPLICAS", "status.currentReplicas"),
        _AGE,
    ),
    "ServiceAccount": (NAME, Column("SECRETS", lambda account: len(dig(account, "secrets", ()))), _AGE),
    "DaemonSet": (
        NAME,
        _field("DESIRED", "status.desiredNumberScheduled"),
        _field("CURRENT", "status.currentNumberScheduled"),
        _field("READY", "status.numberReady"),
        _field("UP-TO-DATE", "status.updatedNumberScheduled"),
        _field("AVAILABLE", "status.numberAvailable"),
        Column("NODE SELECTOR", lambda daemons: joined(pairs(dig(daemons, "spec.template.spec.nodeSelector", {})))),
        _AGE,
        *_TEMPLATE,
        _SELECTOR,
    ),
    "StatefulSet": (NAME, Column("READY", _ready_replicas), _AGE, *_TEMPLATE),
    "Scale": (NAME, _field("DESIRED", "spec.replicas"), _field("AVAILABLE", "status.replicas"), _AGE),
    "Service": (
        NAME,
        _field("TYPE", "spec.type", "ClusterIP"),
        _field("CLUSTER-IP", "spec.clusterIP", NONE),
        Column("EXTERNAL-IP", _external_address),
        Column("PORT(S)", _ports),
        _AGE,
        Column("SELECTOR", lambda service: joined(pairs(dig(service, "spec.selector", {}))), wide=True),
    ),
    "PersistentVolumeClaim": (
        NAME,
        Column("STATUS", storage.status),
        _field("VOLUME", "spec.volumeName", ""),
        Column("CAPACITY", storage.held_capacity),
        Column("ACCESS MODES", lambda claim: storage.access_modes(claim, "status")),
        *_STORAGE_CLASSES,
        _AGE,
        _VOLUME_MODE,
    ),
    "PersistentVolume": (
        NAME,
        Column("CAPACITY", capacity),
        Column("ACCESS MODES", storage.access_modes),
        _field("RECLAIM POLICY", "spec.persistentVolumeReclaimPolicy", ""),
        Column("STATUS", storage.status),
        Column("CLAIM", storage.claim_name),
        *_STORAGE_CLASSES,
        _field("REASON", "status.reason", ""),
        _AGE,
        _VOLUME_MODE,
    ),
    "StorageClass": (
        Column("NAME", storage.class_title),
        _field("PROVISIONER", "provisioner", ""),
        _field("RECLAIMPOLICY", "reclaimPolicy", "Delete"),
        _field("VOLUMEBINDINGMODE", "volumeBindingMode", "Immediate"),
        _field("ALLOWVOLUMEEXPANSION", "allowVolumeExpansion", False),
        _AGE,
    ),
    "CSINode": (NAME, Column("DRIVERS", lambda node: len(dig(node, "spec.drivers", ()))), _AGE),
    "CSIDriver": (
        NAME,
        _field("ATTACHREQUIRED", "spec.attachRequired", False),
        _field("PODINFOONMOUNT", "spec.podInfoOnMount", False),
        _field("STORAGECAPACITY", "spec.storageCapacity", False),
        Column("TOKENREQUESTS", storage.token_audiences),
        _field("REQUIRESREPUBLISH", "spec.requiresRepublish", False),
        Column("MODES", lambda driver: joined(dig(driver, "spec.volumeLifecycleModes", ()))),
        _AGE,
    ),
    "Namespace": (NAME, _field("STATUS", "status.phase", "Active"), _AGE),
    "PriorityClass": (
        NAME,
        _field("VALUE", "value"),
        _field("GLOBAL-DEFAULT", "globalDefault", False),
        _AGE,
        _field("PREEMPTIONPOLICY", "preemptionPolicy", ""),
    ),
    "PodDisruptionBudget": (
        NAME,
        Column("MIN AVAILABLE", lambda budget: dig(budget, "spec.minAvailable", "N/A")),
        Column("MAX UNAVAILABLE", lambda budget: dig(budget, "spec.maxUnavailable", "N/A")),
        _field("ALLOWED DISRUPTIONS", "status.disruptionsAllowed"),
        _AGE,
    ),
    "RuntimeClass": (NAME, _field("HANDLER", "handler", ""), _AGE),
    "LimitRange": (NAME, _field("CREATED AT", "metadata.creationTimestamp")),
    "ResourceQuota": (NAME, _quota("REQUEST", limits=False), _quota("LIMIT", limits=True), _AGE),
    "ConfigMap": (
        NAME,
        Column("DATA", lambda each: len(dig(each, "data", ())) + len(dig(each, "binaryData", ()))),
        _AGE,
    ),
    "ControllerRevision": (NAME, Column("CONTROLLER", _controller), _field("REVISION", "revision"), _AGE),
    "Event": (
        _time_since("LAST SEEN", "lastTimestamp"),
        _field("TYPE", "type"),
        _field("REASON", "reason"),
        Column("OBJECT", lambda event: f"{event['involvedObject']['kind'].lower()}/{event['involvedObject']['name']}"),
        _field("SUBOBJECT", "involvedObject.fieldPath", "", wide=True),
        _field("SOURCE", "source.component", "", wide=True),
        _field("MESSAGE", "message", ""),
        _time_since("FIRST SEEN", "firstTimestamp", wide=True),
        _field("COUNT", "count", wide=True),
        NAME._replace(wide=True),
    ),
}


def columns_of(kind: str, *, wide: bool) -> list[Column]:
    return [column for column in COLUMNS.get(kind, (NAME, _AGE)) if wide or not column.wide]
