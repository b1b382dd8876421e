"""The workloads of the `apps` group, and the revisions that two of them keep."""

from functools import partial

from ..schema import Json
from ..validation import formats, workloads
from .kind import Defaulter, Kind, constants

REVISION = "deployment.kubernetes.io/revision"
_RETAIN_CLAIMS = {"whenDeleted": "Retain", "whenScaled": "Retain"}


def _rolling(**limits: str | int) -> Defaulter:
    def set_defaults(strategy: Json) -> None:
        if strategy.setdefault("type", "RollingUpdate") == "RollingUpdate":
            strategy["rollingUpdate"] = limits | strategy.get("rollingUpdate", {})

    return set_defaults


def _stateful_strategy(strategy: Json) -> None:
    if "type" not in strategy:
        strategy.update(type="RollingUpdate", rollingUpdate=strategy.get("rollingUpdate", {}))
    if "rollingUpdate" in strategy:
        strategy["rollingUpdate"].pop("maxUnavailable", None)  # Behind a feature gate that is off.
        if strategy["type"] == "RollingUpdate":
            strategy["rollingUpdate"].setdefault("partition", 0)


def _stateful_spec(spec: Json) -> None:
    spec.setdefault("replicas", 1)
    spec.setdefault("revisionHistoryLimit", 10)
    spec.setdefault("podManagementPolicy", "OrderedReady")
    spec.setdefault("persistentVolumeClaimRetentionPolicy", dict(_RETAIN_CLAIMS))
    for template in spec.get("volumeClaimTemplates", ()):
        template.update(apiVersion="v1", kind="PersistentVolumeClaim")
        template.setdefault("status", {}).setdefault("phase", "Pending")


_workload = partial(
    Kind,
    pod_template=("spec", "template"),
    selector="LabelSelector",
    validate_update=workloads.check_selector_unchanged,
    has_generation=True,
    in_get_all=True,
)

DEPLOYMENT = _workload(
    "Deployment",
    "apps/v1",
    "deployments",
    ("deploy",),
    owns=("ReplicaSet",),
    defaults={
        "DeploymentSpec": constants(replicas=1, revisionHistoryLimit=10, progressDeadlineSeconds=600),
        "DeploymentStrategy": _rolling(maxSurge="25%", maxUnavailable="25%"),
    },
    validate=workloads.check_deployment,
    initial_status={},
    scalable=True,
    has_rollouts=True,
    exposable=True,
)
REPLICA_SET = _workload(
    "ReplicaSet",
    "apps/v1",
    "replicasets",
    ("rs",),
    owns=("Pod",),
    defaults={"ReplicaSetSpec": constants(replicas=1)},
    validate=workloads.check_workload,
    initial_status={"replicas": 0},
    scalable=True,
    exposable=True,
)
DAEMON_SET = _workload(
    "DaemonSet",
    "apps/v1",
    "daemonsets",
    ("ds",),
    owns=("Pod", "ControllerRevision"),
    defaults={
        "DaemonSetSpec": constants(revisionHistoryLimit=10),
        "DaemonSetUpdateStrategy": _rolling(maxSurge=0, maxUnavailable=1),
    },
    validate=workloads.check_daemon_set,
    initial_status={
        "currentNumberScheduled": 0,
        "desiredNumberScheduled": 0,
        "numberMisscheduled": 0,
        "numberReady": 0,
    },
    has_rollouts=True,
)
STATEFUL_SET = _workload(
    "StatefulSet",
    "apps/v1",
    "statefulsets",
    ("sts",),
    owns=("Pod", "ControllerRevision"),
    stable_pod_names=True,
    defaults={
        "StatefulSetSpec": _stateful_spec,
        "StatefulSetPersistentVolumeClaimRetentionPolicy": constants(**_RETAIN_CLAIMS),
        "StatefulSetUpdateStrategy": _stateful_strategy,
    },
    name_format=formats.dns_label,
    validate=workloads.check_stateful_set,
    validate_update=workloads.check_stateful_set_update,
    initial_status={"availableReplicas": 0, "replicas": 0},
    scalable=True,
    has_rollouts=True,
)
CONTROLLER_REVISION = Kind("ControllerRevision", "apps/v1", "controllerrevisions")
