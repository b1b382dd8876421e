"""Why a Job or a CronJob has fewer pods than one would expect, and what a finished pod means."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from kschool.engine.cluster import Cluster, Key
from kschool.engine.controllers import ending_of, retry_at
from kschool.engine.controllers.containers import failure_time
from kschool.engine.manifests import Json
from kschool.explain.commands import kubectl
from kschool.explain.context import PodContext
from kschool.explain.model import Notice, Pointers, Reason, Situation, Summary
from kschool.explain.rules.base import analogy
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
            command = kubectl("create", "job", f"{key.name}-1", f"--from=cronjob/{key.name}", namespace=key.namespace)
            text = _("The CronJob {name} does not follow its schedule here. Start a run with {command}.")
            yield Notice(key, Reason(say(text, name=key.name, command=command.line)), warning=False)


def completion_notes(context: PodContext) -> Iterator[Reason]:
    pod, cluster = context.pod, context.cluster
    if pod.phase == "Succeeded":
        yield Reason(say(_("It has finished. It is still listed, but takes up no room on its node.")))
    if not (pod.active and pod.node):
        return
    if fails_at := failure_time(cluster, pod):
        text = _("Its `activeDeadlineSeconds` runs out in {seconds} s. The kubelet then stops it, and it is Failed.")
        if fails_at <= cluster.now:
            text = _("Its `activeDeadlineSeconds` has run out, but only a working kubelet can stop it.")
        yield Reason(say(text, seconds=fails_at - cluster.now), Pointers(context.lines(("activeDeadlineSeconds",))))
    elif len(pod.template.lifetimes) == len(pod.template.spec["containers"]) > 0:
        text = _("It finishes {seconds} s after it started, and then gives its room back.")
        yield Reason(say(text, seconds=max(pod.template.lifetimes.values())))
    elif pod.workload.kind == "Job":
        text = _("kschool runs no programs, so this pod keeps its room for ever. Only the command `sleep N` ever ends.")
        yield Reason(say(text), Pointers(context.lines(("containers",))))


def summarise_deadline(context: PodContext) -> Summary:
    pod, node = context.pod, context.pod.node or ""
    text = _("The kubelet on {node} stopped {pod}, because its `activeDeadlineSeconds` of {seconds} ran out.")
    verdict = say(text, node=node, pod=pod.name, seconds=pod.template.deadline or 0)
    if pod.workload.kind == "Job":
        sequel = _(
            "The Job {workload} counts this against its `backoffLimit`, and each new pod gets the whole time again. "
            "To limit the Job as a whole, set the field in the Job's own `spec`."
        )
    elif pod.template.owner:
        sequel = _("A pod never starts again. If {workload} still wants one, it makes a new pod.")
    else:
        sequel = _("A pod never starts again, whatever its `restartPolicy`, and no controller replaces this one.")
    return Summary(
        Situation.DEADLINE_EXCEEDED,
        Reason(verdict, Pointers(context.lines(("activeDeadlineSeconds",)), (node,))),
        analogy(_("{pod} had booked {node} for a set time, and the time is up."), pod=pod.name, node=node),
        (
            Reason(say(_("It is still listed, as Failed, but takes up no room on its node."))),
            Reason(say(sequel, workload=pod.workload.name)),
        ),
    )
