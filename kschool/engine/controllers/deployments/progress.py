"""A Deployment's status: its counts, its conditions and its progress deadline."""

from kschool.engine.apiserver.objects import annotated
from kschool.engine.cluster import Key, seconds_of
from kschool.engine.controllers.deployments.family import REVISION, Family
from kschool.engine.controllers.memory import ALARMS
from kschool.engine.controllers.status import Conditions, write_status

_TIMED_OUT, _COMPLETE, _PAUSED = "ProgressDeadlineExceeded", "NewReplicaSetAvailable", "DeploymentPaused"


def note_pause(family: Family) -> None:
    """The deadline does not run during a pause, and starts again after it."""
    reason = family.conditions["Progressing"].get("reason")
    if family.spec.get("paused") and reason != _TIMED_OUT:
        family.conditions.set("Progressing", "Unknown", _PAUSED, "Deployment is paused")
    elif reason == _PAUSED:
        family.conditions.set("Progressing", "Unknown", "DeploymentResumed", "Deployment is resumed")


def report(family: Family) -> None:
    cluster, deployment, conditions = family.cluster, family.deployment, family.conditions
    counts = {field: family.counted(field) for field in ("replicas", "readyReplicas", "availableReplicas")}
    counts["updatedReplicas"] = family.new.counted("replicas") if family.new else 0
    if counts["availableReplicas"] >= family.replicas - family.max_unavailable:
        conditions.set("Available", True, "MinimumReplicasAvailable", "Deployment has minimum availability.")
    else:
        conditions.set(
            "Available", False, "MinimumReplicasUnavailable", "Deployment does not have minimum availability."
        )
    complete = counts["updatedReplicas"] == counts["replicas"] == counts["availableReplicas"] == family.replicas
    paused = family.spec.get("paused")
    ALARMS.set(cluster, Key.of(deployment), None if paused else _judge_progress(family, counts, complete))
    _pass_on_failure(family)
    if complete or paused:
        _trim_history(family)
    if family.new and deployment["metadata"].get("annotations", {}).get(REVISION) != str(family.new.revision):
        cluster.put(deployment := annotated(deployment, {REVISION: str(family.new.revision)}))
    unavailable = max(sum(member.size for member in family.members) - counts["availableReplicas"], 0)
    write_status(cluster, deployment, {}, **counts, unavailableReplicas=unavailable, conditions=conditions.listed())


def _judge_progress(family: Family, counts: dict[str, int], complete: bool) -> int | None:
    """Set the Progressing condition, and give the time at which the rollout would be overdue."""
    conditions, before = family.conditions, family.deployment["status"]
    reason = conditions["Progressing"].get("reason")
    if reason == _COMPLETE and counts["replicas"] == counts["updatedReplicas"]:
        return None
    subject = (
        f'ReplicaSet "{family.new.key.name}"' if family.new else f'Deployment "{family.deployment["metadata"]["name"]}"'
    )
    if complete:
        conditions.set("Progressing", True, _COMPLETE, f"{subject} has successfully progressed.")
        return None
    old_pods = counts["replicas"] - counts["updatedReplicas"]
    if old_pods < before.get("replicas", 0) - before.get("updatedReplicas", 0) or any(
        counts[field] > before.get(field, 0) for field in ("updatedReplicas", "readyReplicas", "availableReplicas")
    ):
        conditions.set("Progressing", True, "ReplicaSetUpdated", f"{subject} is progressing.", afresh=True)
    elif not reason and family.new:
        conditions.set("Progressing", True, "FoundNewReplicaSet", f'Found new replica set "{family.new.key.name}"')
    condition = conditions["Progressing"]
    if condition.get("reason") in (None, _COMPLETE, _TIMED_OUT):
        return None
    since = seconds_of(condition["lastUpdateTime"]) if "lastUpdateTime" in condition else family.cluster.now
    overdue: int = since + family.spec["progressDeadlineSeconds"]
    if family.cluster.now < overdue:
        return overdue
    conditions.set("Progressing", False, _TIMED_OUT, f"{subject} has timed out progressing.")
    return None


def _pass_on_failure(family: Family) -> None:
    for member in filter(None, (family.new, *family.old)):
        if failure := Conditions(member.manifest, family.cluster.now)["ReplicaFailure"]:
            family.conditions.set("ReplicaFailure", True, failure.get("reason", ""), failure.get("message", ""))
            return
    family.conditions.remove("ReplicaFailure")


def _trim_history(family: Family) -> None:
    newest_first = sorted(family.old, key=lambda member: -member.revision)
    for member in newest_first[family.spec["revisionHistoryLimit"] :]:
        if not (member.size or member.counted("replicas")):
            family.cluster.remove(member.key)
