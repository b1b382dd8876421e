"""Nodes, ConfigMaps, PriorityClasses and RuntimeClasses."""

from dataclasses import replace

from ..codes import Rule
from ..schema import Json
from .errors import Errors, Key
from .formats import cidr, config_key, dns_label, label_value, qualified_name
from .metadata import check_alpha_list, check_labels
from .placement import EFFECTS, check_tolerations
from .pods import PREEMPTION_POLICIES
from .resources import check_amount, check_requirements

SYSTEM_PRIORITIES = {"system-cluster-critical": 2_000_000_000, "system-node-critical": 2_000_001_000}
_HIGHEST_USER_PRIORITY = 1_000_000_000
_CONFIG_MAP_BYTES = 1024 * 1024


def check_node(errors: Errors, node: Json) -> None:
    check_alpha_list(errors, node["metadata"], "taints", ("metadata", "annotations"))
    spec = node["spec"]
    seen = set()
    for index, taint in enumerate(spec.get("taints", ())):
        # The API server names a node's taints under `metadata`, where they are not.
        named, at = ("metadata", "taints", index), ("spec", "taints", index)
        errors.text((*named, "key"), taint["key"], qualified_name, (*at, "key"))
        errors.text((*named, "value"), taint.get("value", ""), label_value, (*at, "value"))
        if taint["effect"]:
            errors.choice((*named, "effect"), taint["effect"], EFFECTS, at=(*at, "effect"))
        else:
            errors.required((*named, "effect"), code=Rule.UNSUPPORTED, at=(*at, "effect"), choices=", ".join(EFFECTS))
        if (taint["key"], taint["effect"]) in seen:
            errors.duplicate(named, f"{taint['key']}:{taint['effect']}", at=at)
        seen.add((taint["key"], taint["effect"]))
    for side in ("capacity", "allocatable"):
        for name, quantity in node.get("status", {}).get(side, {}).items():
            check_amount(errors, name, quantity, ("status", side, name))
    for index, block in enumerate([spec["podCIDR"]] if "podCIDR" in spec else spec.get("podCIDRs", ())):
        errors.text(("spec", "podCIDRs", index), block, cidr)


def check_node_update(errors: Errors, old: Json, new: Json) -> None:
    for name, named in (("podCIDR", "podCIDRs"), ("providerID", "providerID")):
        if name in old["spec"] and old["spec"][name] != new["spec"].get(name):
            detail = f'node updates may not change {name} except from "" to valid'
            errors.forbidden(("spec", named), detail, Rule.IMMUTABLE, at=("spec", name))


def check_config_map(errors: Errors, config_map: Json) -> None:
    data, binary = config_map.get("data", {}), config_map.get("binaryData", {})
    for name, entries in (("data", data), ("binaryData", binary)):
        for key in entries:
            errors.text((name, Key(key)), key, config_key)
    for key in sorted(data.keys() & binary.keys()):
        errors.invalid(("data", Key(key)), key, "duplicate of key present in binaryData", Rule.DUPLICATE)
    size = sum(len(text.encode(errors="replace")) for text in data.values()) + sum(map(len, binary.values())) * 3 // 4
    if size > _CONFIG_MAP_BYTES:
        text = f"Too long: may not be more than {_CONFIG_MAP_BYTES} bytes"
        errors.add(("[]",), text, Rule.TOO_LONG, ("data",), most=_CONFIG_MAP_BYTES)


def check_config_map_update(errors: Errors, old: Json, new: Json) -> None:
    if not old.get("immutable"):
        return
    for name in ("immutable", "data", "binaryData"):
        if old.get(name) != new.get(name):
            errors.forbidden((name,), "field is immutable when `immutable` is set", Rule.IMMUTABLE)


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
