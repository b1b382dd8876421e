"""Jobs, and the template of one that a CronJob holds."""

import re

from kschool.engine.limits import spend
from kschool.engine.problems import Path

from ..codes import Rule
from ..schema import Json
from ..selectors import Selector
from .errors import Errors, MapKey
from .metadata import check_selector
from .workloads import check_pod_template, check_template_selected

NAME_LABELS = ("job-name", "batch.kubernetes.io/job-name")
UID_LABELS = ("controller-uid", "batch.kubernetes.io/controller-uid")
MOST_INDEXES = 100_000

_SELECTOR, _LABELS = ("spec", "selector"), ("spec", "template", "metadata", "labels")
_INTERVAL = re.compile(r"([0-9]{1,10})(?:-([0-9]{1,10}))?")
_COUNTS = (
    "parallelism", "completions", "activeDeadlineSeconds", "backoffLimit", "ttlSecondsAfterFinished",
    "backoffLimitPerIndex", "maxFailedIndexes",
)  # fmt: skip
_FIXED = ("selector", "completionMode", "podFailurePolicy", "backoffLimitPerIndex", "managedBy", "successPolicy")
_DIRECTIVES = ("nodeSelector", "tolerations", "schedulingGates")


def index_ranges(text: str) -> list[range]:
    """Read indexes that are written like `1,3-5`. What cannot be read is left out."""
    found = filter(None, map(_INTERVAL.fullmatch, text.split(",")))
    return [range(int(each[1]), int(each[2] or each[1]) + 1) for each in found]


def check_job(errors: Errors, job: Json) -> None:
    spec = job["spec"]
    selector = spec.get("selector")
    if not spec["manualSelector"]:
        _generated_selector(errors, job)
    check_job_spec(errors, spec, ("spec",))
    if selector is None and not spec["manualSelector"]:
        return  # The API server has yet to write it.
    before = len(errors)
    check_selector(errors, selector or {}, _SELECTOR)
    readable = len(errors) == before
    if selector is None:
        errors.required(_SELECTOR, code=Rule.NO_SELECTOR)
    if readable:
        code = Rule.SELECTOR_MISMATCH if spec["manualSelector"] else Rule.JOB_SELECTOR
        check_template_selected(errors, spec, Selector.of(selector), code)


def _generated_selector(errors: Errors, job: Json) -> None:
    spec, name, uid = job["spec"], job["metadata"].get("name"), job["metadata"].get("uid")
    if not uid or "selector" not in spec:
        return
    labels = spec["template"]["metadata"].get("labels", {})
    generated = dict.fromkeys(UID_LABELS, uid) | dict.fromkeys(NAME_LABELS, name)
    for key, value in generated.items():
        if labels.get(key) != value:
            errors.invalid((*_LABELS, MapKey(key)), labels, f"must be '{value}'", Rule.JOB_SELECTOR)
    if not Selector.of(spec["selector"]).matches(generated):
        errors.invalid(_SELECTOR, spec["selector"], "`selector` not auto-generated", Rule.JOB_SELECTOR)


def check_job_spec(errors: Errors, spec: Json, path: Path) -> None:
    errors.not_negative(spec, path, *_COUNTS)
    if "maxFailedIndexes" in spec and "backoffLimitPerIndex" not in spec:
        errors.required((*path, "backoffLimitPerIndex"), "when maxFailedIndexes is specified")
    if "/" not in spec.get("managedBy", "/"):
        detail = 'must be a domain-prefixed path (such as "acme.io/foo")'
        errors.invalid((*path, "managedBy"), spec["managedBy"], detail, Rule.BAD_LABEL_KEY)
    errors.optional_choice(spec, path, "completionMode", ("NonIndexed", "Indexed"))
    if spec.get("completionMode") == "Indexed":
        _indexed(errors, spec, path)
    else:
        for name in ("backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"):
            if name in spec:
                detail, needs = "requires indexed completion mode", "completionMode: Indexed"
                errors.invalid((*path, name), spec[name], detail, Rule.ONLY_WITH, needs=needs)
    has_policy = "podFailurePolicy" in spec
    for index, rule in enumerate(spec.get("podFailurePolicy", {}).get("rules", ())):
        _failure_rule(errors, spec, rule, (*path, "podFailurePolicy", "rules", index))
    replacements = ("Failed",) if has_policy else ("Failed", "TerminatingOrFailed")
    errors.optional_choice(spec, path, "podReplacementPolicy", replacements)
    check_pod_template(errors, spec["template"], (*path, "template"))
    policy, here = spec["template"]["spec"]["restartPolicy"], (*path, "template", "spec", "restartPolicy")
    if policy == "Always":
        errors.required(here, 'valid values: "OnFailure", "Never"', Rule.JOB_RESTART_POLICY)
    elif policy == "OnFailure" and has_policy:
        detail = 'only "Never" is supported when podFailurePolicy is specified'
        errors.invalid(here, policy, detail, Rule.UNSUPPORTED, choices="Never")
    else:
        errors.choice(here, policy, ("OnFailure", "Never"))


def _indexed(errors: Errors, spec: Json, path: Path) -> None:
    completions = spec.get("completions")
    if completions is None:
        errors.required((*path, "completions"), "when completion mode is Indexed")
        return
    if spec.get("parallelism", 0) > MOST_INDEXES:
        detail = f"must be less than or equal to {MOST_INDEXES} when completion mode is Indexed"
        errors.between((*path, "parallelism"), spec["parallelism"], 0, MOST_INDEXES, detail)
    if spec.get("maxFailedIndexes", 0) > max(completions, 0):
        detail = "must be less than or equal to completions"
        errors.between((*path, "maxFailedIndexes"), spec["maxFailedIndexes"], 0, completions, detail)
    if "successPolicy" in spec and not spec["successPolicy"].get("rules"):
        errors.required((*path, "successPolicy", "rules"), "at least one rules must be specified")
    for index, rule in enumerate(spec.get("successPolicy", {}).get("rules", ())):
        here = (*path, "successPolicy", "rules", index)
        if not rule:
            detail = "at least one of succeededCount or succeededIndexes must be specified"
            errors.required(here, detail, Rule.ONE_OF, choices="succeededCount, succeededIndexes")
        if "succeededCount" in rule:
            errors.between((*here, "succeededCount"), rule["succeededCount"], 0, completions)
        if text := rule.get("succeededIndexes"):
            spend(len(text))
            ranges = index_ranges(text)
            if len(ranges) <= text.count(",") or any(not each or each.stop > completions for each in ranges):
                detail, high = "error parsing succeededIndexes", completions - 1
                errors.invalid((*here, "succeededIndexes"), text, detail, Rule.OUT_OF_RANGE, low=0, high=high)


def _failure_rule(errors: Errors, spec: Json, rule: Json, path: Path) -> None:
    if rule["action"] == "FailIndex" and "backoffLimitPerIndex" not in spec:
        detail = "requires the backoffLimitPerIndex to be set"
        errors.invalid((*path, "action"), rule["action"], detail, Rule.ONLY_WITH, needs="backoffLimitPerIndex")
    errors.required_choice((*path, "action"), rule["action"], ("Count", "FailIndex", "FailJob", "Ignore"))
    if ("onExitCodes" in rule) == ("onPodConditions" in rule):
        detail = "specifying one of OnExitCodes and OnPodConditions is required"
        errors.invalid(path, rule, detail, Rule.ONE_OF, choices="onExitCodes, onPodConditions")
    if codes := rule.get("onExitCodes"):
        here, pod = (*path, "onExitCodes"), spec["template"]["spec"]
        errors.required_choice((*here, "operator"), codes["operator"], ("In", "NotIn"))
        names = [each["name"] for group in ("containers", "initContainers") for each in pod.get(group, ())]
        if "containerName" in codes:
            detail = "must be one of the container or initContainer names in the pod template"
            errors.choice((*here, "containerName"), codes["containerName"], names, detail)
        if not codes.get("values"):
            errors.invalid((*here, "values"), None, "at least one value is required", Rule.REQUIRED)
        for index, value in enumerate(codes.get("values", ())):
            if value == 0 and codes["operator"] == "In":
                errors.at_least((*here, "values", index), value, 1, "must not be 0 for the In operator")


def check_job_update(errors: Errors, old: Json, new: Json) -> None:
    before, after = old["spec"], new["spec"]
    errors.immutable(before, after, ("spec",), _FIXED)
    if after["completionMode"] != "Indexed":
        errors.immutable(before, after, ("spec",), ["completions"])
    elif after.get("completions") not in (before.get("completions"), after["parallelism"]):
        detail, needs = "can only be modified in tandem with spec.parallelism", "parallelism"
        errors.invalid(("spec", "completions"), after.get("completions"), detail, Rule.ONLY_WITH, needs=needs)
    never_started = before["suspend"] and "startTime" not in old.get("status", {})
    if not (never_started and _without_directives(before["template"]) == _without_directives(after["template"])):
        errors.immutable(before, after, ("spec",), ["template"])


def _without_directives(template: Json) -> Json:
    """Where its pods may go can still change while a Job has never run."""
    spec = {name: value for name, value in template["spec"].items() if name not in _DIRECTIVES}
    affinity = {name: rules for name, rules in spec.get("affinity", {}).items() if name != "nodeAffinity"}
    return spec | {"affinity": affinity}
