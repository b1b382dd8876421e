"""How far a rollout has come, in the words of `kubectl rollout status`."""

from collections import defaultdict
from typing import Any, NamedTuple

from kschool.engine.kubectl.codes import Code, note
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.objects import condition_of, dig, name_of
from kschool.engine.manifests import Json
from kschool.engine.manifests.go import quoted


class Progress(NamedTuple):
    line: str
    done: bool = False


def progress(workload: Json) -> Progress:
    strategy = dig(workload, "spec.updateStrategy.type", "RollingUpdate")
    if strategy != "RollingUpdate":
        raise Failure("error: rollout status is only available for RollingUpdate strategy type")
    return STATUS_VIEWERS[workload["kind"]](workload, defaultdict(int, workload.get("status", {})))


def _deployment(deployment: Json, status: dict[str, Any]) -> Progress:
    name, wanted, updated = quoted(name_of(deployment)), deployment["spec"]["replicas"], status["updatedReplicas"]
    waiting = f"Waiting for deployment {name} rollout to finish:"
    if status["observedGeneration"] < deployment["metadata"].get("generation", 0):
        return Progress("Waiting for deployment spec update to be observed...")
    if condition_of(deployment, "Progressing").get("reason") == "ProgressDeadlineExceeded":
        raise Failure(f"error: deployment {name} exceeded its progress deadline", note(Code.ROLLOUT_STUCK))
    if updated < wanted:
        return Progress(f"{waiting} {updated} out of {wanted} new replicas have been updated...")
    if status["replicas"] > updated:
        return Progress(f"{waiting} {status['replicas'] - updated} old replicas are pending termination...")
    if status["availableReplicas"] < updated:
        return Progress(f"{waiting} {status['availableReplicas']} of {updated} updated replicas are available...")
    return Progress(f"deployment {name} successfully rolled out", done=True)


def _daemon_set(daemon_set: Json, status: dict[str, Any]) -> Progress:
    name, wanted = quoted(name_of(daemon_set)), status["desiredNumberScheduled"]
    waiting = f"Waiting for daemon set {name} rollout to finish:"
    if status["updatedNumberScheduled"] < wanted:
        return Progress(f"{waiting} {status['updatedNumberScheduled']} out of {wanted} new pods have been updated...")
    if status["numberAvailable"] < wanted:
        return Progress(f"{waiting} {status['numberAvailable']} of {wanted} updated pods are available...")
    return Progress(f"daemon set {name} successfully rolled out", done=True)


def _stateful_set(stateful_set: Json, status: dict[str, Any]) -> Progress:
    wanted, updated, revision = stateful_set["spec"]["replicas"], status["updatedReplicas"], status["updateRevision"]
    if status["readyReplicas"] < wanted:
        return Progress(f"Waiting for {wanted - status['readyReplicas']} pods to be ready...")
    rolling = dig(stateful_set, "spec.updateStrategy.rollingUpdate")
    if rolling is not None:
        due = wanted - rolling.get("partition", 0)
        if updated < due:
            return Progress(
                f"Waiting for partitioned roll out to finish: {updated} out of {due} new pods have been updated..."
            )
        return Progress(f"partitioned roll out complete: {updated} new pods have been updated...", done=True)
    if revision != status["currentRevision"]:
        return Progress(f"waiting for statefulset rolling update to complete {updated} pods at revision {revision}...")
    return Progress(
        f"statefulset rolling update complete {status['currentReplicas']} pods at revision {revision}...", done=True
    )


STATUS_VIEWERS = {"Deployment": _deployment, "DaemonSet": _daemon_set, "StatefulSet": _stateful_set}
