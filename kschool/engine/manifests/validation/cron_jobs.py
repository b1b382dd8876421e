"""CronJobs and their schedules."""

import re
from functools import cache
from zoneinfo import available_timezones

from ..codes import Rule
from ..schema import Json
from .errors import Errors
from .jobs import check_job_spec

_LONGEST_NAME = 52
_SCHEDULE, _JOB = ("spec", "schedule"), ("spec", "jobTemplate", "spec")
_DESCRIPTOR = re.compile(r"@(yearly|annually|monthly|weekly|daily|midnight|hourly|every ([0-9.]+(ns|us|ms|s|m|h))+)")
_RANGE = re.compile(r"(?:[*?]|(\w{1,9})(?:-(\w{1,9}))?)(?:/0*[1-9][0-9]*)?", re.ASCII)
_FIELDS = (
    (0, 59, ""),
    (0, 23, ""),
    (1, 31, ""),
    (1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    (0, 6, "sun mon tue wed thu fri sat"),
)
"""Each field of a schedule has a least value, a greatest one, and perhaps names for its values."""

_time_zones = cache(available_timezones)


def check_cron_job(errors: Errors, cron_job: Json) -> None:
    spec, name = cron_job["spec"], cron_job["metadata"].get("name", "")
    schedule = spec["schedule"]
    if not schedule:
        errors.required(_SCHEDULE)
    elif "TZ" in schedule:
        detail = "cannot use TZ or CRON_TZ in schedule, use timeZone field instead"
        errors.invalid(_SCHEDULE, schedule, detail, Rule.BAD_SCHEDULE)
    elif fault := _schedule_fault(schedule):
        errors.invalid(_SCHEDULE, schedule, fault, Rule.BAD_SCHEDULE)
    errors.not_negative(
        spec, ("spec",), "startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit"
    )
    if "timeZone" in spec and spec["timeZone"] not in _time_zones():
        zone = spec["timeZone"]
        errors.invalid(("spec", "timeZone"), zone, f"unknown time zone {zone}", Rule.BAD_TIME_ZONE)
    errors.choice(("spec", "concurrencyPolicy"), spec["concurrencyPolicy"], ("Allow", "Forbid", "Replace"))
    job = spec["jobTemplate"]["spec"]
    check_job_spec(errors, job, _JOB)
    if "selector" in job:
        errors.invalid((*_JOB, "selector"), job["selector"], "`selector` will be auto-generated", Rule.NOT_ALLOWED)
    if job.get("manualSelector"):
        detail = 'Unsupported value: true: supported values: "nil", "false"'
        errors.add((*_JOB, "manualSelector"), detail, Rule.NOT_ALLOWED)
    if len(name) > _LONGEST_NAME:
        detail = f"must be no more than {_LONGEST_NAME} characters"
        errors.invalid(("metadata", "name"), name, detail, Rule.TOO_LONG, most=_LONGEST_NAME)


def _schedule_fault(schedule: str) -> str:
    if schedule.startswith("@"):
        return "" if _DESCRIPTOR.fullmatch(schedule) else f"unrecognized descriptor: {schedule}"
    fields = schedule.split()
    if len(fields) != len(_FIELDS):
        return f"expected exactly 5 fields, found {len(fields)}: [{' '.join(fields)}]"
    faults = (
        _range_fault(part, *bounds)
        for field, bounds in zip(fields, _FIELDS, strict=True)
        for part in filter(None, field.split(","))
    )
    return next(filter(None, faults), "")


def _range_fault(text: str, low: int, high: int, names: str) -> str:
    named = {name: str(number) for number, name in enumerate(names.split(), low)}
    found = _RANGE.fullmatch(text)
    ends = [named.get(end.lower(), end) for end in found.groups() if end] if found else [text]
    if not all(end.isascii() and end.isdigit() and found for end in ends):
        return f"failed to parse int from {text}"
    first, last = (int(ends[0]), int(ends[-1])) if ends else (low, high)
    if first < low:
        return f"beginning of range ({first}) below minimum ({low}): {text}"
    if last > high:
        return f"end of range ({last}) above maximum ({high}): {text}"
    return f"beginning of range ({first}) beyond end of range ({last}): {text}" if first > last else ""
