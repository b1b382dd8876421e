"""A Deployment's status holds its counts, its conditions and its progress deadline."""

from kschool.engine.apiserver.objects import annotated, with_part
from kschool.engine.cluster import Key, seconds_of
from kschool.engine.controllers.deployments.rollout import ReplicaSetRefused, Rollout
from kschool.engine.controllers.memory import TIMERS
from kschool.engine.controllers.pod_control import failure_event, record_failure
from kschool.engine.controllers.status import Conditions, write_status
from kschool.engine.manifests.kinds.apps import REVISION

_TIMED_OUT, _COMPLETE, _PAUSED = "ProgressDeadlineExceeded", "NewReplicaSetAvailable", "DeploymentPaused"


def note_pause(rollout: Rollout) -> None:
    """The deadline does not run during a pause, and starts again after it."""
    reason = rollout.conditions["Progressing"].get("reason")
    if rollout.spec.get("paused") and reason != _TIMED_OUT:
        rollout.conditions.set("Progressing", "Unknown", _PAUSED, "Deployment is paused")
    elif reason == _PAUSED:
        rollout.conditions.set("Progressing", "Unknown", "DeploymentResumed", "Deployment is resumed")


def report(rollout: Rollout) -> None:
    cluster, deployment, conditions = rollout.cluster, rollout.deployment, rollout.conditions
    counts = {field: rollout.status_count(field) for field in ("replicas", "readyReplicas", "availableReplicas")}
    counts["updatedReplicas"] = rollout.new.status_count("replicas") if rollout.new else 0
    if counts["availableReplicas"] >= rollout.replicas - rollout.max_unavailable:
        conditions.set("Available", True, "MinimumReplicasAvailable", "Deployment has minimum availability.")
    else:
        conditions.set(
            "Available", False, "MinimumReplicasUnavailable", "Deployment does not have minimum availability."
        )
    complete = counts["updatedReplicas"] == counts["replicas"] == counts["availableReplicas"] == rollout.replicas
    paused = rollout.spec.get("paused")
    deadline = None if paused else _update_progressing(rollout, counts, complete)
    TIMERS.set(cluster, Key.of(deployment), deadline)
    _copy_replica_failure(rollout)
    if complete or paused:
        _trim_history(rollout)
    if rollout.new and deployment["metadata"].get("annotations", {}).get(REVISION) != str(rollout.new.revision):
        deployment = annotated(deployment, {REVISION: str(rollout.new.revision)})
        cluster.put(deployment)
    unavailable = max(sum(replica_set.size for replica_set in rollout.replica_sets) - counts["availableReplicas"], 0)
    write_status(cluster, deployment, {}, **counts, unavailableReplicas=unavailable, conditions=conditions.listed())


def report_refusal(rollout: Rollout, refused: ReplicaSetRefused) -> None:
    """As upstream, this writes the condition alone: the counts and `observedGeneration` stay as they were."""
    cluster, deployment = rollout.cluster, rollout.deployment
    message = f'Failed to create new replica set "{refused.name}": {refused.refusal.detail}'
    record_failure(cluster, deployment, refused.refusal, message)
    key = Key.of(deployment)
    rollout.conditions.set("Progressing", False, failure_event(cluster, key), message)
    TIMERS.set(cluster, key, None)
    changed = with_part(deployment, "status", conditions=rollout.conditions.listed())
    if changed != deployment:
        cluster.put(changed)


def _update_progressing(rollout: Rollout, counts: dict[str, int], complete: bool) -> int | None:
    """Set the Progressing condition, and give the time at which the rollout would be overdue."""
    conditions, before = rollout.conditions, rollout.deployment["status"]
    reason = conditions["Progressing"].get("reason")
    if reason == _COMPLETE and counts["replicas"] == counts["updatedReplicas"]:
        return None
    if rollout.new:
        subject = f'ReplicaSet "{rollout.new.key.name}"'
    else:
        subject = f'Deployment "{rollout.deployment["metadata"]["name"]}"'
    if complete:
        conditions.set("Progressing", True, _COMPLETE, f"{subject} has successfully progressed.")
        return None
    old_pods = counts["replicas"] - counts["updatedReplicas"]
    fewer_old_pods = old_pods < before.get("replicas", 0) - before.get("updatedReplicas", 0)
    growing = ("updatedReplicas", "readyReplicas", "availableReplicas")
    if fewer_old_pods or any(counts[field] > before.get(field, 0) for field in growing):
        conditions.set("Progressing", True, "ReplicaSetUpdated", f"{subject} is progressing.", force=True)
    elif not reason and rollout.new:
        conditions.set("Progressing", True, "FoundNewReplicaSet", f'Found new replica set "{rollout.new.key.name}"')
    condition = conditions["Progressing"]
    if condition.get("reason") in (None, _COMPLETE, _TIMED_OUT):
        return None
    since = seconds_of(condition["lastUpdateTime"]) if "lastUpdateTime" in condition else rollout.cluster.now
    overdue: int = since + rollout.spec["progressDeadlineSeconds"]
    if rollout.cluster.now < overdue:
        return overdue
    conditions.set("Progressing", False, _TIMED_OUT, f"{subject} has timed out progressing.")
    return None


def _copy_replica_failure(rollout: Rollout) -> None:
    for replica_set in filter(None, (rollout.new, *rollout.old)):
        if failure := Conditions(replica_set.manifest, rollout.cluster.now)["ReplicaFailure"]:
            rollout.conditions.set("ReplicaFailure", True, failure.get("reason", ""), failure.get("message", ""))
            return
    rollout.conditions.remove("ReplicaFailure")


def _trim_history(rollout: Rollout) -> None:
    newest_first = sorted(rollout.old, key=lambda replica_set: -replica_set.revision)
    for replica_set in newest_first[rollout.spec["revisionHistoryLimit"] :]:
        if not (replica_set.size or replica_set.status_count("replicas")):
            rollout.cluster.remove(replica_set.key)
