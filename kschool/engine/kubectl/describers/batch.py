"""`kubectl describe` for Jobs and CronJobs."""

from collections.abc import Iterator

from kschool.engine.cluster import Cluster
from kschool.engine.kubectl.describers import common
from kschool.engine.kubectl.describers.common import field, optional
from kschool.engine.kubectl.describers.containers import pod_template
from kschool.engine.kubectl.durations import Span
from kschool.engine.kubectl.objects import dig
from kschool.engine.kubectl.printers.fields import selector_text
from kschool.engine.kubectl.printers.layout import NONE, UNSET
from kschool.engine.manifests import Json


def job(cluster: Cluster, manifest: Json) -> Iterator[str]:
    spec, status = manifest["spec"], manifest["status"]
    yield from (*common.heading(manifest), f"Selector:\t{selector_text(spec.get('selector'))}")
    yield from (common.labels(manifest), common.annotations(manifest), *common.controlled_by(manifest))
    yield from (field("Parallelism", spec, "parallelism"), field("Completions", spec, "completions", UNSET))
    yield from (field("Completion Mode", spec, "completionMode"), f"Suspend:\t{str(spec['suspend']).lower()}")
    yield field("Backoff Limit", spec, "backoffLimit")
    yield from optional("TTL Seconds After Finished", spec, "ttlSecondsAfterFinished")
    if "startTime" in status:
        yield f"Start Time:\t{common.moment(status['startTime'])}"
    if end := status.get("completionTime"):
        yield f"Completed At:\t{common.moment(end)}"
        yield f"Duration:\t{Span(status.get('startTime', end), end).length(cluster.now)}"
    if "activeDeadlineSeconds" in spec:
        yield f"Active Deadline Seconds:\t{spec['activeDeadlineSeconds']}s"
    counts = (status.get(name, 0) for name in ("active", "ready", "succeeded", "failed"))
    yield "Pods Statuses:\t{} Active ({} Ready) / {} Succeeded / {} Failed".format(*counts)
    if spec["completionMode"] == "Indexed":
        yield field("Completed Indexes", status, "completedIndexes", NONE)
    yield from pod_template(spec["template"])


def cron_job(cluster: Cluster, manifest: Json) -> Iterator[str]:
    spec = manifest["spec"]
    template, deadline = spec["jobTemplate"]["spec"], spec.get("startingDeadlineSeconds")
    yield from (*common.heading(manifest), common.labels(manifest), common.annotations(manifest))
    yield from (field("Schedule", spec, "schedule"), field("Concurrency Policy", spec, "concurrencyPolicy"))
    yield field("Suspend", spec, "suspend")
    yield field("Successful Job History Limit", spec, "successfulJobsHistoryLimit")
    yield field("Failed Job History Limit", spec, "failedJobsHistoryLimit")
    yield "Starting Deadline Seconds:\t" + (UNSET if deadline is None else f"{deadline}s")
    yield f"Selector:\t{UNSET}"
    yield field("Parallelism", template, "parallelism", UNSET)
    yield field("Completions", template, "completions", UNSET)
    yield from pod_template(template["template"])
    last = dig(manifest, "status.lastScheduleTime")
    yield from (f"Last Schedule Time:\t{common.moment(last) if last else UNSET}", f"Active Jobs:\t{NONE}")
