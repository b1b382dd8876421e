"""Services."""

from kschool.engine.problems import Path

from ..codes import Rule
from ..schema import Json
from .containers import PROTOCOLS
from .errors import Errors
from .formats import dns_label, dns_subdomain, ip_address
from .metadata import check_labels

_SPEC = ("spec",)
_POLICIES = ("Cluster", "Local")


def is_external(service: Json) -> bool:
    return service["type"] in ("NodePort", "LoadBalancer") or (
        service["type"] == "ClusterIP" and "externalIPs" in service
    )


def check_service(errors: Errors, service: Json) -> None:
    spec = service["spec"]
    kind, address = spec["type"], spec.get("clusterIP")
    if "ports" not in spec and kind != "ExternalName" and not (address and ip_address(address)):
        errors.required(("spec", "ports"))
    named, at = ("spec", "clusterIPs", 0), ("spec", "clusterIP")
    if kind == "ExternalName":
        if address:
            errors.forbidden(named[:-1], "may not be set for ExternalName services", at=at)
        errors.required_text(("spec", "externalName"), spec.get("externalName", "").removesuffix("."), dns_subdomain)
    elif address == "None" and kind in ("NodePort", "LoadBalancer"):
        detail = f"may not be set to 'None' for {kind} services"
        errors.invalid(named, address, detail, Rule.CONFLICT, at=at, other=f"type: {kind}")
    elif address and address != "None":
        errors.text(named, address, ip_address, at)
    _ports(errors, spec, ("spec", "ports"))
    check_labels(errors, spec.get("selector", {}), ("spec", "selector"))
    errors.optional_choice(spec, _SPEC, "sessionAffinity", ("ClientIP", "None"))
    for index, external in enumerate(spec.get("externalIPs", ())):
        errors.text(("spec", "externalIPs", index), external, ip_address)
    errors.optional_choice(spec, _SPEC, "type", ("ClusterIP", "ExternalName", "LoadBalancer", "NodePort"))
    errors.optional_choice(spec, _SPEC, "ipFamilyPolicy", ("PreferDualStack", "RequireDualStack", "SingleStack"))
    errors.optional_choice(spec, _SPEC, "internalTrafficPolicy", _POLICIES)
    if is_external(spec):
        errors.optional_choice(spec, _SPEC, "externalTrafficPolicy", _POLICIES)
    elif policy := spec.get("externalTrafficPolicy"):
        detail = "may only be set for externally-accessible services"
        errors.invalid(("spec", "externalTrafficPolicy"), policy, detail, Rule.ONLY_WITH, needs="type: NodePort")


def _ports(errors: Errors, spec: Json, path: Path) -> None:
    names: set[str] = set()
    numbers: set[str] = set()
    node_ports: set[str] = set()
    for index, port in enumerate(spec.get("ports", ())):
        here = (*path, index)
        if "name" in port:
            errors.text((*here, "name"), port["name"], dns_label)
            errors.unique((*here, "name"), port["name"], names)
        elif len(spec["ports"]) > 1:
            errors.required((*here, "name"))
        errors.port((*here, "port"), port["port"])
        errors.choice((*here, "protocol"), port["protocol"], PROTOCOLS)
        errors.port((*here, "targetPort"), port["targetPort"])
        errors.unique(here, f"{port['port']}/{port['protocol']}", numbers)
        if "nodePort" in port and spec["type"] == "ClusterIP":
            detail = "may not be used when `type` is 'ClusterIP'"
            errors.forbidden((*here, "nodePort"), detail, Rule.ONLY_WITH, needs="type: NodePort")
        elif "nodePort" in port and spec["type"] in ("NodePort", "LoadBalancer"):
            detail = "provided port is not in the valid range. The range of valid ports is 30000-32767"
            errors.between((*here, "nodePort"), port["nodePort"], 30000, 32767, detail)
            errors.unique((*here, "nodePort"), f"{port['nodePort']}/{port['protocol']}", node_ports)


def check_service_update(errors: Errors, old: Json, new: Json) -> None:
    before, after = old["spec"].get("clusterIP"), new["spec"].get("clusterIP")
    if before and after and before != after:
        at = ("spec", "clusterIP")
        errors.invalid(("spec", "clusterIPs", 0), [after], "may not change once set", Rule.IMMUTABLE, at=at)
