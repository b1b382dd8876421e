"""Why a Job or a CronJob has fewer pods than one would expect, and what a finished pod means."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers import ending_of, retry_at
from kschool.engine.manifests import Json
from kschool.explain.model import Notice, Reason
from kschool.explain.sentence import Sentence, say


def job_notices(cluster: Cluster) -> Iterator[Notice]:
    for job in cluster.all("Job"):
        key, ending = Key.of(job), ending_of(job)
        if ending and ending["type"] == "Failed":
            yield Notice(key, Reason(_failure(job, ending)), warning=True)
        elif not ending and (text := _waiting(cluster, job)):
            yield Notice(key, Reason(text), warning=False)


def _failure(job: Json, ending: Json) -> Sentence:
    name, reason = job["metadata"]["name"], ending.get("reason", "Failed")
    if reason == "DeadlineExceeded":
        text = _("The Job {job} has failed: its `activeDeadlineSeconds` ran out. Time spent Pending counts too.")
    elif reason == "BackoffLimitExceeded":
        text = _("The Job {job} has failed: it lost more pods than its `backoffLimit`. An evicted pod counts too.")
    else:
        text = _("The Job {job} has failed ({reason}), and makes no more pods.")
    return say(text, job=name, reason=reason)


def _waiting(cluster: Cluster, job: Json) -> Sentence | None:
    key = Key.of(job)
    if job["spec"]["suspend"]:
        return say(_("The Job {job} is suspended, so it has no pods until `suspend` is false."), job=key.name)
    if due := retry_at(cluster, key):
        text = _("The Job {job} lost a pod, and waits {seconds} s more before it makes another.")
        return say(text, job=key.name, seconds=due - cluster.now)
    return None


def cron_job_notices(cluster: Cluster) -> Iterator[Notice]:
    """An imported CronJob gets none, since a real cluster has many and nobody is waiting for them."""
    for cron_job in cluster.all("CronJob"):
        key = Key.of(cron_job)
        if cron_job["metadata"]["uid"] not in cluster.imported:
            place = "" if key.namespace == "default" else f" -n {key.namespace}"
            command = f"kubectl create job {key.name}-1 --from=cronjob/{key.name}{place}"
            text = _("The CronJob {name} does not follow its schedule here. Start a run with {command}.")
            yield Notice(key, Reason(say(text, name=key.name, command=command)), warning=False)


def completion_notes(pod: Pod) -> Iterator[Reason]:
    if pod.phase == "Succeeded":
        yield Reason(say(_("It has finished. It is still listed, but takes up no room on its node.")))
    elif pod.active and pod.node and len(pod.template.lifetimes) == len(pod.template.spec["containers"]) > 0:
        text = _("It finishes {seconds} s after it started, and then gives its room back.")
        yield Reason(say(text, seconds=max(pod.template.lifetimes.values())))
