"""The workloads whose pods run to an end."""

from ..schema import Json
from ..validation import cron_jobs, jobs
from .kind import Kind, constants

_NO_LIMIT = 2**31 - 1


def _job(job: Json) -> None:
    """These apply to Jobs, and not to a CronJob's template."""
    spec = job["spec"]
    if "parallelism" not in spec:
        spec.setdefault("completions", 1)
    spec.setdefault("parallelism", 1)
    spec.setdefault("backoffLimit", _NO_LIMIT if "backoffLimitPerIndex" in spec else 6)
    spec.setdefault("completionMode", "NonIndexed")
    spec.setdefault("podReplacementPolicy", "Failed" if "podFailurePolicy" in spec else "TerminatingOrFailed")
    spec.setdefault("suspend", False)
    spec.setdefault("manualSelector", False)
    if labels := spec["template"]["metadata"].get("labels"):
        job["metadata"].setdefault("labels", dict(labels))


def _condition_pattern(pattern: Json) -> None:
    pattern["status"] = pattern.get("status") or "True"


JOB = Kind(
    "Job",
    "batch/v1",
    "jobs",
    pod_template=("spec", "template"),
    owns=("Pod",),
    selector="LabelSelector",
    defaults={"Job": _job, "PodFailurePolicyOnPodConditionsPattern": _condition_pattern},
    validate=jobs.check_job,
    validate_update=jobs.check_job_update,
    initial_status={},
    has_generation=True,
    in_get_all=True,
)
CRON_JOB = Kind(
    "CronJob",
    "batch/v1",
    "cronjobs",
    ("cj",),
    pod_template=("spec", "jobTemplate", "spec", "template"),
    owns=("Job",),
    defaults={
        "CronJobSpec": constants(
            concurrencyPolicy="Allow", suspend=False, successfulJobsHistoryLimit=3, failedJobsHistoryLimit=1
        )
    },
    validate=cron_jobs.check_cron_job,
    initial_status={},
    has_generation=True,
    in_get_all=True,
)
