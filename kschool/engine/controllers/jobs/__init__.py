"""This controller runs a Job's pods, so many at a time, until enough have succeeded or the Job has failed."""

from collections.abc import Iterator
from itertools import islice, repeat
from typing import NamedTuple

from kschool.engine.cluster import Cause, Cluster, Key, Pod, Template, seconds_of, timestamp
from kschool.engine.controllers.framework import Action, Parts, Round, Watch, WorkQueue
from kschool.engine.controllers.jobs.tally import INDEX_LABEL, Backoff, Tally, index_of, indexes_in, indexes_text
from kschool.engine.controllers.memory import PerObject
from kschool.engine.controllers.pod_control import CREATE_FAILURES, admitted, create_pods, delete_pods
from kschool.engine.controllers.status import Conditions, resync_at_earliest
from kschool.engine.controllers.workloads import Workload
from kschool.engine.limits import spend
from kschool.engine.manifests import Json

_SOURCE = "job-controller"
_OWN_MANAGER = "kubernetes.io/job-controller"
_TALLIES: PerObject[Tally] = PerObject("tally")


class _Ending(NamedTuple):
    succeeded: bool
    reason: str
    message: str


def ending_of(job: Json) -> Json | None:
    """Return the `Complete` or `Failed` condition of a Job that has ended."""
    conditions = (each for each in job["status"].get("conditions", ()) if each.get("status") == "True")
    return next((each for each in conditions if each.get("type") in ("Complete", "Failed")), None)


def retry_at(cluster: Cluster, job: Key) -> int | None:
    """Return when a Job that is backing off will replace a failed pod."""
    tally = _TALLIES.get(cluster, job)
    times = [backoff.until for backoff in tally.backoffs.values()] if tally else []
    return min((time for time in times if time > cluster.now), default=None)


def _on_pod_ended(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod | None) -> None:
    """A pod that the Job itself removed is no failure, and one that someone else deleted is."""
    owner = old.template.owner
    job = cluster.get(owner) if owner and owner.kind == "Job" and not old.finished else None
    if not (owner and job) or ending_of(job) or _is_over(job, old) or not _is_over(job, new):
        return
    if all(each.get("uid") != job["metadata"]["uid"] for each in old.template.metadata["ownerReferences"]):
        return
    cause = None if new and new.deleted is None else _cause_of_deletion(cluster, old)
    tally = _TALLIES.get(cluster, owner) or Tally.of(job["status"])
    if new and new.phase == "Succeeded":
        _TALLIES.set(cluster, owner, tally.after_success(job["spec"], old))
    elif cause != Cause.CONTROLLER:
        _TALLIES.set(cluster, owner, tally.after_failure(job["spec"], old, cause, cluster.now))


def _is_over(job: Json, pod: Pod | None) -> bool:
    if pod is None or pod.finished:
        return True
    return pod.deleted is not None and job["spec"]["podReplacementPolicy"] != "Failed"


def _cause_of_deletion(cluster: Cluster, pod: Pod) -> Cause | None:
    for looked_at, deletion in enumerate(reversed(cluster.deletions)):
        if deletion.pod.uid == pod.uid:
            spend(looked_at // 16)
            return deletion.cause
    return None


def _sync(this_round: Round, job: Json, changed: Parts) -> None:
    if job["spec"].get("managedBy", _OWN_MANAGER) != _OWN_MANAGER:
        return
    if ending := ending_of(job):
        _expire(this_round.cluster, job, ending)
    else:
        _Sync(this_round.cluster, job).run()


def _expire(cluster: Cluster, job: Json, ending: Json) -> None:
    seconds, due = job["spec"].get("ttlSecondsAfterFinished"), None
    if seconds is not None and "lastTransitionTime" in ending:
        due = seconds_of(ending["lastTransitionTime"]) + seconds
    if due is not None and due <= cluster.now:
        cluster.remove(Key.of(job))
    else:
        resync_at_earliest(cluster, Key.of(job), [due])


class _Sync:
    def __init__(self, cluster: Cluster, job: Json) -> None:
        self.cluster, self.job, self.key = cluster, job, Key.of(job)
        self.spec: Json = job["spec"]
        self.status: Json = dict(job["status"])
        self.conditions = Conditions(job, cluster.now)
        self.tally = _TALLIES.get(cluster, self.key) or Tally.of(self.status)
        self.active = sum(cluster.replica_counts(self.key).values())
        spend(40 + self.active // 8 + len(self.tally.completed_indexes) // 8)

    def run(self) -> None:
        self._note_suspension()
        if ending := self._ending():
            self._finish(ending)
        else:
            self._manage_pods()
            resync_at_earliest(self.cluster, self.key, [self._deadline(), retry_at(self.cluster, self.key)])
        job = self._write_status()
        if condition := ending_of(job):
            _expire(self.cluster, job, condition)

    def _note_suspension(self) -> None:
        """The deadline counts afresh from each resumption."""
        was_suspended = self.conditions["Suspended"].get("status") == "True"
        if self.spec["suspend"] != was_suspended:
            reason = "Resumed" if was_suspended else "Suspended"
            self.conditions.set("Suspended", not was_suspended, f"Job{reason}", f"Job {reason.lower()}")
            self.cluster.emit(self.job, _SOURCE, reason, f"Job {reason.lower()}")
        if not self.spec["suspend"] and (was_suspended or "startTime" not in self.status):
            self.status["startTime"] = timestamp(self.cluster.now)

    def _deadline(self) -> int | None:
        if self.spec["suspend"] or "activeDeadlineSeconds" not in self.spec:
            return None
        return seconds_of(self.status["startTime"]) + int(self.spec["activeDeadlineSeconds"])

    def _ending(self) -> _Ending | None:
        spec, tally, deadline = self.spec, self.tally, self._deadline()
        if tally.fatal:
            return _Ending(False, "PodFailurePolicy", tally.fatal)
        if tally.failed > spec["backoffLimit"]:
            return _Ending(False, "BackoffLimitExceeded", "Job has reached the specified backoff limit")
        if deadline is not None and deadline <= self.cluster.now:
            return _Ending(False, "DeadlineExceeded", "Job was active longer than specified deadline")
        if lost := len(tally.failed_indexes):
            if lost > spec.get("maxFailedIndexes", lost):
                message = "Job has exceeded the specified maximal number of failed indexes"
                return _Ending(False, "MaxFailedIndexesExceeded", message)
            if lost + tally.succeeded >= spec["completions"]:
                return _Ending(False, "FailedIndexes", "Job has failed indexes")
        for number, rule in enumerate(spec.get("successPolicy", {}).get("rules", ())):
            if self._meets(rule):
                return _Ending(True, "SuccessPolicy", f"Matched rules at index {number}")
        if tally.succeeded >= spec.get("completions", 1) and not self.active:
            return _Ending(True, "CompletionsReached", "Reached expected number of succeeded pods")
        return None

    def _meets(self, rule: Json) -> bool:
        completed = self.tally.completed_indexes
        wanted = indexes_in(rule.get("succeededIndexes", ""))
        counted = completed & wanted if wanted else completed
        return bool(counted and len(counted) >= rule.get("succeededCount", len(wanted)))

    def _finish(self, ending: _Ending) -> None:
        delete_pods(self.cluster, self.job, self._active_pods())
        CREATE_FAILURES.set(self.cluster, self.key, None)
        for condition in ("SuccessCriteriaMet", "Complete") if ending.succeeded else ("FailureTarget", "Failed"):
            self.conditions.set(condition, True, ending.reason, ending.message)
        if ending.succeeded:
            self.status["completionTime"] = timestamp(self.cluster.now)
            self.cluster.emit(self.job, _SOURCE, "Completed", "Job completed")
        else:
            self.tally = self.tally._replace(failed=self.tally.failed + self.active)
            self.cluster.emit(self.job, _SOURCE, ending.reason, ending.message, warning=True)

    def _wanted(self) -> int:
        """Without `completions` the pods share one queue of work, and the first success means that it is empty."""
        if self.spec["suspend"]:
            return 0
        if "completions" in self.spec:
            return int(max(min(self.spec["parallelism"], self.spec["completions"] - self.tally.succeeded), 0))
        return self.active if self.tally.succeeded else int(self.spec["parallelism"])

    def _manage_pods(self) -> None:
        missing = self._wanted() - self.active
        if missing < 0:
            pods = sorted(self._active_pods(), key=lambda pod: (bool(pod.node), pod.ready, -pod.serial))
            delete_pods(self.cluster, self.job, pods[:-missing])
        if self.spec["podReplacementPolicy"] == "Failed":
            missing -= len(self._terminating_pods())
        if self._is_backing_off(None):
            return
        if missing > 0 or CREATE_FAILURES.get(self.cluster, self.key):
            create_pods(self.cluster, self.job, self._new_pods(missing))

    def _is_backing_off(self, index: int | None) -> bool:
        return self.tally.backoffs.get(index, Backoff()).until > self.cluster.now

    def _active_pods(self) -> list[Pod]:
        pods = self.cluster.pods_of(self.key)
        spend(len(pods) // 4)
        return [pod for pod in pods if pod.active]

    def _terminating_pods(self) -> list[Pod]:
        pods = self.cluster.pods_of(self.key)
        spend(len(pods) // 32)
        return [pod for pod in pods if pod.deleted is not None and not pod.finished]

    def _new_pods(self, count: int) -> Iterator[tuple[str, Template]]:
        if count <= 0:
            return
        base = admitted(self.cluster, self.job, self.spec["template"])
        if self.spec["completionMode"] != "Indexed":
            yield from repeat(("", base), count)
            return
        taken = {index_of(template) for template, _ in self.cluster.replica_counts(self.key)}
        taken |= self.tally.completed_indexes | self.tally.failed_indexes
        free = (index for index in range(self.spec["completions"]) if index not in taken)
        for index in islice(free, count):
            spend(30)
            if not self._is_backing_off(index):
                yield self._indexed_pod(base, index)

    def _indexed_pod(self, base: Template, index: int) -> tuple[str, Template]:
        prefix, mark = f"{self.key.name}-{index}-", {INDEX_LABEL: str(index)}
        annotations = base.metadata.get("annotations", {}) | mark
        metadata = base.metadata | {"generateName": prefix, "labels": base.labels | mark, "annotations": annotations}
        name = self.cluster.generate_name("Pod", self.key.namespace, prefix)
        return name, Template(metadata, base.spec | {"hostname": prefix.removesuffix("-")})

    def _write_status(self) -> Json:
        counts, tally = self.cluster.replica_counts(self.key), self.tally
        unless_empty = {
            "active": sum(counts.values()),
            "succeeded": tally.succeeded,
            "failed": tally.failed,
            "completedIndexes": indexes_text(tally.completed_indexes),
            "failedIndexes": indexes_text(tally.failed_indexes),
            "conditions": self.conditions.listed(),
        }
        status = {name: value for name, value in (self.status | unless_empty).items() if value}
        status["ready"] = sum(count for (_, is_ready), count in counts.items() if is_ready)
        status |= {"terminating": len(self._terminating_pods()), "uncountedTerminatedPods": {}}
        job = {**self.job, "status": status}
        if status != self.job["status"]:
            self.cluster.put(job)
        return job


WORKLOAD = Workload("Job", _sync, watches=[Watch(["Pod"], (Action.TERMINATE, Action.DELETE), _on_pod_ended)])
