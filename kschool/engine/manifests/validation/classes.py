"""PriorityClasses and RuntimeClasses."""

from dataclasses import replace

from ..codes import Rule
from ..schema import Json
from .errors import Errors
from .formats import dns_label
from .metadata import check_labels
from .placement import check_tolerations
from .pods import PREEMPTION_POLICIES
from .resources import check_requirements

SYSTEM_PRIORITIES = {"system-cluster-critical": 2_000_000_000, "system-node-critical": 2_000_001_000}
_HIGHEST_USER_PRIORITY = 1_000_000_000


def check_priority_class(errors: Errors, priority_class: Json) -> None:
    name, value = priority_class["metadata"].get("name", ""), priority_class["value"]
    if name.startswith("system-"):
        if name not in SYSTEM_PRIORITIES:
            cause = f"{name} is not a known system priority class"
        elif value != SYSTEM_PRIORITIES[name]:
            cause = f"value of {name} PriorityClass must be {SYSTEM_PRIORITIES[name]}"
        else:
            cause = f"globalDefault of {name} PriorityClass must be false" if "globalDefault" in priority_class else ""
        if cause:
            detail = f"priority class names with 'system-' prefix are reserved for system use only. error: {cause}"
            errors.forbidden(("metadata", "name"), detail, Rule.RESERVED_PRIORITY)
    elif value > _HIGHEST_USER_PRIORITY:
        detail = f"maximum allowed value of a user defined priority is {_HIGHEST_USER_PRIORITY}"
        errors.forbidden(("value",), detail, Rule.NOT_ABOVE, other=str(_HIGHEST_USER_PRIORITY))
    errors.required_choice(("preemptionPolicy",), priority_class["preemptionPolicy"], PREEMPTION_POLICIES)


def check_priority_class_update(errors: Errors, old: Json, new: Json) -> None:
    if old["value"] != new["value"]:
        errors.forbidden(("value",), "may not be changed in an update.", Rule.IMMUTABLE)
    errors.immutable(old, new, (), ["preemptionPolicy"])


def check_runtime_class(errors: Errors, runtime_class: Json) -> None:
    errors.text(("handler",), runtime_class["handler"], dns_label)
    check_requirements(errors, {"limits": runtime_class.get("overhead", {}).get("podFixed", {})}, ("overhead",))
    scheduling = runtime_class.get("scheduling", {})
    check_labels(errors, scheduling.get("nodeSelector", {}), ("scheduling", "nodeSelector"))
    found = Errors()  # The API server names `tolerations` twice.
    check_tolerations(found, scheduling.get("tolerations", []), ("scheduling", "tolerations"))
    errors += (replace(each, message=each.message.replace("scheduling.", "scheduling.tolerations.")) for each in found)
    seen: set[str] = set()
    for index, toleration in enumerate(scheduling.get("tolerations", ())):
        parts = (toleration.get(name, "") for name in ("key", "operator", "value", "effect"))
        errors.unique(("scheduling", "tolerations", index), " ".join(parts), seen)


def check_runtime_class_update(errors: Errors, old: Json, new: Json) -> None:
    errors.immutable(old, new, (), ["handler"])
