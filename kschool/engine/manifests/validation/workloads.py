"""Deployments, ReplicaSets, ReplicationControllers, DaemonSets, StatefulSets and disruption budgets."""

from kschool.engine.problems import Path

from ..codes import Rule
from ..schema import Json
from ..selectors import Selector
from .errors import Errors
from .formats import dns_label, percentage
from .metadata import check_annotations, check_labels, check_selector
from .pods import check_pod_annotations, check_pod_spec
from .volumes import check_claim

_SELECTOR, _TEMPLATE = ("spec", "selector"), ("spec", "template")
_STATEFUL_MUTABLE = (
    "replicas", "ordinals", "template", "updateStrategy", "revisionHistoryLimit",
    "persistentVolumeClaimRetentionPolicy", "minReadySeconds",
)  # fmt: skip


def check_workload(errors: Errors, workload: Json) -> None:
    """Check the fields that Deployments, ReplicaSets, DaemonSets and StatefulSets all have."""
    spec, kind = workload["spec"], workload["kind"]
    errors.not_negative(spec, ("spec",), "replicas")
    selector, before = spec.get("selector"), len(errors)
    check_selector(errors, selector or {}, _SELECTOR)
    readable = len(errors) == before
    if selector is None and kind != "DaemonSet":
        errors.required(_SELECTOR, code=Rule.NO_SELECTOR)
    elif selector == {}:
        noun = "deployment" if kind == "ReplicaSet" else kind.lower()
        errors.invalid(_SELECTOR, selector, f"empty selector is invalid for {noun}", Rule.NO_SELECTOR)
    if readable:
        code, at = (Rule.SELECTOR_MISMATCH, ()) if selector else (Rule.NO_SELECTOR, _SELECTOR)
        check_template_selected(errors, spec, Selector.of(selector), code, at)
    if readable or kind == "DaemonSet":
        _template(errors, spec, "ReplicaSet" if kind == "Deployment" else kind)
    else:
        cause = errors[before]
        detail = "" if kind == "StatefulSet" else "invalid label selector"
        errors.invalid(_SELECTOR, selector, detail, cause.code, at=cause.path, **cause.facts)
    errors.not_negative(spec, ("spec",), "minReadySeconds")


def check_replication_controller(errors: Errors, controller: Json) -> None:
    spec = controller["spec"]
    errors.not_negative(spec, ("spec",), "minReadySeconds")
    errors.present(spec, ("spec",), "selector")
    errors.not_negative(spec, ("spec",), "replicas")
    if "template" not in spec:
        errors.required(_TEMPLATE)
        return
    if "selector" in spec:
        check_template_selected(errors, spec, Selector.of_labels(spec["selector"]), Rule.SELECTOR_MISMATCH)
    _template(errors, spec, "ReplicationController")


def check_template_selected(errors: Errors, spec: Json, selector: Selector, code: Rule, at: Path = ()) -> None:
    labels = spec["template"]["metadata"].get("labels")
    if not selector.matches(labels or {}):
        path, detail = (*_TEMPLATE, "metadata", "labels"), "`selector` does not match template `labels`"
        errors.invalid(path, labels, detail, code, at=at, selector=str(selector))


def check_pod_template(errors: Errors, template: Json, path: Path) -> None:
    metadata = template["metadata"]
    for name, check in (("labels", check_labels), ("annotations", check_annotations)):
        if name in metadata:
            check(errors, metadata[name], (*path, name), (*path, "metadata", name))
    check_pod_annotations(errors, metadata, (*path, "annotations"), (*path, "metadata", "annotations"))
    check_pod_spec(errors, template["spec"], (*path, "spec"))
    if "ephemeralContainers" in template["spec"]:
        errors.forbidden((*path, "spec", "ephemeralContainers"), "ephemeral containers not allowed in pod template")


def _template(errors: Errors, spec: Json, owner: str) -> None:
    """Check the template of a workload whose pods never end."""
    pod_spec, path = spec["template"]["spec"], (*_TEMPLATE, "spec")
    if claims := spec.get("volumeClaimTemplates"):
        claimed = {claim["metadata"].get("name", ""): None for claim in claims}
        volumes = [{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in claimed]
        volumes += (volume for volume in pod_spec.get("volumes", ()) if volume["name"] not in claimed)
        pod_spec = pod_spec | {"volumes": volumes}
    check_pod_template(errors, spec["template"] | {"spec": pod_spec}, _TEMPLATE)
    errors.optional_choice(pod_spec, path, "restartPolicy", ("Always",))
    if "activeDeadlineSeconds" in pod_spec:
        errors.forbidden((*path, "activeDeadlineSeconds"), f"activeDeadlineSeconds in {owner} is not Supported")


def check_deployment(errors: Errors, deployment: Json) -> None:
    check_workload(errors, deployment)
    spec, path = deployment["spec"], ("spec", "strategy")
    strategy, rolling = spec["strategy"], (*path, "rollingUpdate")
    errors.choice(path, strategy["type"], ("Recreate", "RollingUpdate"), at=(*path, "type"))
    if strategy["type"] == "RollingUpdate":
        unavailable = _int_or_percent(errors, strategy["rollingUpdate"], rolling, "maxUnavailable")
        surge = _int_or_percent(errors, strategy["rollingUpdate"], rolling, "maxSurge", capped=False)
        if not unavailable and not surge:
            value = strategy["rollingUpdate"]["maxUnavailable"]
            errors.invalid((*rolling, "maxUnavailable"), value, "may not be 0 when `maxSurge` is 0", Rule.STUCK_ROLLOUT)
    elif strategy["type"] == "Recreate" and "rollingUpdate" in strategy:
        detail = "may not be specified when strategy `type` is 'Recreate'"
        errors.forbidden(rolling, detail, Rule.ONLY_WITH, needs="type: RollingUpdate")
    errors.not_negative(spec, ("spec",), "revisionHistoryLimit", "progressDeadlineSeconds")
    least, detail = spec.get("minReadySeconds", 0) + 1, "must be greater than minReadySeconds"
    errors.at_least(("spec", "progressDeadlineSeconds"), spec["progressDeadlineSeconds"], least, detail)


def check_daemon_set(errors: Errors, daemon_set: Json) -> None:
    check_workload(errors, daemon_set)
    spec, path = daemon_set["spec"], ("spec", "updateStrategy")
    strategy, rolling = spec["updateStrategy"], (*path, "rollingUpdate")
    errors.choice(path, strategy["type"], ("RollingUpdate", "OnDelete"), at=(*path, "type"))
    if strategy["type"] == "RollingUpdate":
        limits = strategy["rollingUpdate"]
        unavailable, surge = (_int_or_percent(errors, limits, rolling, name) for name in ("maxUnavailable", "maxSurge"))
        if unavailable and surge:
            detail = "may not be set when maxUnavailable is non-zero"
            errors.invalid(
                (*rolling, "maxSurge"), limits["maxSurge"], detail, Rule.ONLY_WITH, needs="maxUnavailable: 0"
            )
        elif not unavailable and not surge:
            errors.required((*rolling, "maxUnavailable"), "cannot be 0 when maxSurge is 0", Rule.STUCK_ROLLOUT)
    errors.not_negative(spec, ("spec",), "revisionHistoryLimit")


def check_stateful_set(errors: Errors, stateful_set: Json) -> None:
    spec, path = stateful_set["spec"], ("spec", "updateStrategy")
    policy, strategy = spec["podManagementPolicy"], spec["updateStrategy"]
    detail = "must be 'OrderedReady' or 'Parallel'"
    errors.choice(("spec", "podManagementPolicy"), policy, ("OrderedReady", "Parallel"), detail)
    detail = "must be 'RollingUpdate' or 'OnDelete'"
    errors.choice(path, strategy["type"], ("RollingUpdate", "OnDelete"), detail, (*path, "type"))
    if strategy["type"] == "RollingUpdate":
        errors.not_negative(strategy.get("rollingUpdate", {}), (*path, "rollingUpdate"), "partition")
    elif strategy["type"] == "OnDelete" and "rollingUpdate" in strategy:
        detail, needs = "only allowed for updateStrategy 'RollingUpdate'", "type: RollingUpdate"
        errors.invalid((*path, "rollingUpdate"), strategy["rollingUpdate"], detail, Rule.ONLY_WITH, needs=needs)
    for name, choice in spec["persistentVolumeClaimRetentionPolicy"].items():
        errors.choice(("spec", "persistentVolumeClaimRetentionPolicy", name), choice, ("Retain", "Delete"))
    for index, claim in enumerate(spec.get("volumeClaimTemplates", ())):
        check_claim(errors, claim["spec"], ("spec", "volumeClaimTemplates", index, "spec"))
    errors.not_negative(spec.get("ordinals", {}), ("spec", "ordinals"), "start")
    if spec["serviceName"]:
        errors.text(("spec", "serviceName"), spec["serviceName"], dns_label)
    check_workload(errors, stateful_set)


def check_selector_unchanged(errors: Errors, old: Json, new: Json) -> None:
    errors.immutable(old["spec"], new["spec"], ("spec",), ["selector"])


def check_stateful_set_update(errors: Errors, old: Json, new: Json) -> None:
    before, after = old["spec"], new["spec"]
    fixed = (name for name in (*after, *before) if name not in _STATEFUL_MUTABLE)
    changed = [name for name in fixed if before.get(name) != after.get(name)]
    if changed:
        *most, last = (f"'{name}'" for name in _STATEFUL_MUTABLE)
        detail = f"updates to statefulset spec for fields other than {', '.join(most)} and {last} are forbidden"
        errors.forbidden(("spec",), detail, Rule.IMMUTABLE, at=("spec", changed[0]))


def check_budget(errors: Errors, budget: Json) -> None:
    spec = budget["spec"]
    if "minAvailable" in spec and "maxUnavailable" in spec:
        detail, at = "minAvailable and maxUnavailable cannot be both set", ("spec", "maxUnavailable")
        errors.invalid(("spec",), spec, detail, Rule.CONFLICT, at=at, other="minAvailable")
    for name in ("minAvailable", "maxUnavailable"):
        if name in spec:
            _int_or_percent(errors, spec, ("spec",), name)
    check_selector(errors, spec.get("selector", {}), _SELECTOR)
    errors.optional_choice(spec, ("spec",), "unhealthyPodEvictionPolicy", ("AlwaysAllow", "IfHealthyBudget"))


def _int_or_percent(errors: Errors, parent: Json, path: Path, name: str, *, capped: bool = True) -> bool:
    """Check a number of pods, or a percentage of them, and say whether it is other than zero."""
    value, here = parent[name], (*path, name)
    if isinstance(value, int):
        errors.at_least(here, value, 0)
        return value != 0
    errors.text(here, value, percentage)
    if percentage(value):
        return value.isdecimal() and bool(value.strip("0"))
    digits = value.removesuffix("%").lstrip("0")
    if capped and int(digits[:4] or 0) > 100:
        errors.invalid(here, value, "must not be greater than 100%", Rule.OUT_OF_RANGE, low="0%", high="100%")
    return bool(digits)
