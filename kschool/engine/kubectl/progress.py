"""How far a rollout has come, in the words of `kubectl rollout status`."""

from collections import defaultdict
from typing import Any

from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.objects import condition_of, dig, name_of
from kschool.engine.manifests import Json
from kschool.engine.manifests.decoding import quoted


def progress(workload: Json) -> tuple[str, bool]:
    """The line to print, and whether the rollout is over."""
    strategy = dig(workload, "spec.updateStrategy.type", "RollingUpdate")
    if strategy != "RollingUpdate":
        raise Failure("error: rollout status is only available for RollingUpdate strategy type")
    viewer = {"Deployment": _deployment, "DaemonSet": _daemon_set, "StatefulSet": _stateful_set}[workload["kind"]]
    line = viewer(workload, defaultdict(int, workload.get("status", {})))
    return line, not line.lower().startswith("waiting")


def _deployment(deployment: Json, status: dict[str, Any]) -> str:
    name, wanted, updated = quoted(name_of(deployment)), deployment["spec"]["replicas"], status["updatedReplicas"]
    waiting = f"Waiting for deployment {name} rollout to finish:"
    if condition_of(deployment, "Progressing").get("reason") == "ProgressDeadlineExceeded":
        raise Failure(f"error: deployment {name} exceeded its progress deadline", note(Code.ROLLOUT_STUCK))
    if updated < wanted:
        return f"{waiting} {updated} out of {wanted} new replicas have been updated..."
    if status["replicas"] > updated:
        return f"{waiting} {status['replicas'] - updated} old replicas are pending termination..."
    if status["availableReplicas"] < updated:
        return f"{waiting} {status['availableReplicas']} of {updated} updated replicas are available..."
    return f"deployment {name} successfully rolled out"


def _daemon_set(daemon_set: Json, status: dict[str, Any]) -> str:
    name, wanted = quoted(name_of(daemon_set)), status["desiredNumberScheduled"]
    waiting = f"Waiting for daemon set {name} rollout to finish:"
    if status["updatedNumberScheduled"] < wanted:
        return f"{waiting} {status['updatedNumberScheduled']} out of {wanted} new pods have been updated..."
    if status["numberAvailable"] < wanted:
        return f"{waiting} {status['numberAvailable']} of {wanted} updated pods are available..."
    return f"daemon set {name} successfully rolled out"


def _stateful_set(stateful_set: Json, status: dict[str, Any]) -> str:
    wanted, updated, revision = stateful_set["spec"]["replicas"], status["updatedReplicas"], status["updateRevision"]
    if status["readyReplicas"] < wanted:
        return f"Waiting for {wanted - status['readyReplicas']} pods to be ready..."
    if (rolling := dig(stateful_set, "spec.updateStrategy.rollingUpdate")) is not None:
        if updated < (due := wanted - rolling.get("partition", 0)):
            return f"Waiting for partitioned roll out to finish: {updated} out of {due} new pods have been updated..."
        return f"partitioned roll out complete: {updated} new pods have been updated..."
    if revision != status["currentRevision"]:
        return f"waiting for statefulset rolling update to complete {updated} pods at revision {revision}..."
    return f"statefulset rolling update complete {status['currentReplicas']} pods at revision {revision}..."
