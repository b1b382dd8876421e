"""Nodes and their taints."""

from ..codes import Rule
from ..schema import Json
from .errors import Errors
from .formats import cidr, label_value, qualified_name
from .metadata import check_alpha_list
from .placement import EFFECTS
from .resources import check_amount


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
