"""The kinds that set rules for pods: limits, quotas, disruption budgets, priorities and runtimes."""

from ..schema import Json
from ..validation import classes, formats, quotas, workloads
from .kind import Kind, constants


def _limit_range_item(item: Json) -> None:
    if item["type"] == "Container":
        default = item.get("max", {}) | item.get("default", {})
        request = item.get("min", {}) | default | item.get("defaultRequest", {})
        item.update({name: value for name, value in (("default", default), ("defaultRequest", request)) if value})


LIMIT_RANGE = Kind(
    "LimitRange",
    "v1",
    "limitranges",
    ("limits",),
    defaults={"LimitRangeItem": _limit_range_item},
    validate=quotas.check_limit_range,
)
RESOURCE_QUOTA = Kind(
    "ResourceQuota",
    "v1",
    "resourcequotas",
    ("quota",),
    validate=quotas.check_quota,
    validate_update=quotas.check_quota_update,
    initial_status={},
    counted_by_plural=True,
)
POD_DISRUPTION_BUDGET = Kind(
    "PodDisruptionBudget",
    "policy/v1",
    "poddisruptionbudgets",
    ("pdb",),
    selector="LabelSelector",
    name_format=formats.path_segment,
    qualified_finalizers=False,
    validate=workloads.check_budget,
    initial_status={"currentHealthy": 0, "desiredHealthy": 0, "disruptionsAllowed": 0, "expectedPods": 0},
    has_generation=True,
)
PRIORITY_CLASS = Kind(
    "PriorityClass",
    "scheduling.k8s.io/v1",
    "priorityclasses",
    ("pc",),
    namespaced=False,
    defaults={"PriorityClass": constants(preemptionPolicy="PreemptLowerPriority")},
    validate=classes.check_priority_class,
    validate_on_create_only=True,
    validate_update=classes.check_priority_class_update,
    has_generation=True,
)
RUNTIME_CLASS = Kind(
    "RuntimeClass",
    "node.k8s.io/v1",
    "runtimeclasses",
    namespaced=False,
    qualified_finalizers=False,
    validate=classes.check_runtime_class,
    validate_update=classes.check_runtime_class_update,
)
