"""A pod's spec, as a pod or a template holds it."""

import re

from kschool.engine.problems import Path

from ..codes import Rule
from ..schema import Json
from ..selectors import integer
from .containers import check_containers, check_security
from .errors import Errors, MapKey
from .formats import dns_label, dns_subdomain, ip_address, qualified_name, search_domain
from .metadata import check_alpha_list, check_labels
from .placement import check_affinity, check_spread, check_tolerations
from .resources import check_pod_resources, check_requirements
from .volumes import check_ephemeral_claim_names, check_volumes

PREEMPTION_POLICIES = ("PreemptLowerPriority", "Never")
DELETION_COST = "controller.kubernetes.io/pod-deletion-cost"
_COST = re.compile(r"0|[-1-9].*")
_NAMES = {
    "serviceAccountName": dns_subdomain,
    "nodeName": dns_subdomain,
    "hostname": dns_label,
    "subdomain": dns_label,
    "priorityClassName": dns_subdomain,
    "runtimeClassName": dns_subdomain,
}


def check_pod(errors: Errors, pod: Json) -> None:
    spec = pod["spec"]
    check_pod_annotations(errors, pod["metadata"], ("metadata", "annotations"))
    check_pod_spec(errors, spec, ("spec",))
    if "volumes" in spec:
        check_ephemeral_claim_names(errors, pod)
    for group in ("containers", "initContainers"):
        for index, container in enumerate(spec.get(group, ())):
            image = container.get("image", "")
            if image != image.strip():
                detail = "must not have leading or trailing whitespace"
                errors.invalid(("spec", group, index, "image"), image, detail, Rule.SURROUNDING_SPACE)
    if "ephemeralContainers" in spec and "uid" not in pod["metadata"]:  # An exported pod may have been debugged.
        errors.forbidden(("spec", "ephemeralContainers"), "cannot be set on create")
    if "nodeName" in spec and "schedulingGates" in spec:
        detail = "cannot be set until all schedulingGates have been cleared"
        errors.forbidden(("spec", "nodeName"), detail, Rule.GATED_WITH_NODE)


def check_pod_annotations(errors: Errors, metadata: Json, path: Path, at: Path = ()) -> None:
    check_alpha_list(errors, metadata, "tolerations", path, at)
    text = metadata.get("annotations", {}).get(DELETION_COST)
    if text is None:
        return
    path, at, detail = (*path, MapKey(DELETION_COST)), (*(at or path), DELETION_COST), "must be a 32bit integer"
    cost = integer(text) if _COST.fullmatch(text) else None
    if cost is None:
        errors.invalid(path, text, detail, Rule.BAD_DELETION_COST, at=at)
    elif not -(2**31) <= cost < 2**31:
        errors.invalid(path, text, detail, Rule.OUT_OF_RANGE, at=at, low=-(2**31), high=2**31 - 1)


def check_pod_spec(errors: Errors, spec: Json, path: Path) -> None:
    volumes = check_volumes(errors, spec.get("volumes", ()), (*path, "volumes"))
    check_containers(errors, spec, volumes, path)
    for index, claim in enumerate(spec.get("resourceClaims", ())):
        errors.required_text((*path, "resourceClaims", index, "name"), claim["name"], dns_label)
        if len(claim) != 2:
            detail = "must specify one of: `resourceClaimName`, `resourceClaimTemplateName`"
            choices = "resourceClaimName, resourceClaimTemplateName"
            errors.invalid((*path, "resourceClaims", index), claim, detail, Rule.ONE_OF, choices=choices)
    if "resources" in spec:
        check_pod_resources(errors, spec, path)
    errors.optional_choice(spec, path, "restartPolicy", ("Always", "OnFailure", "Never"))
    check_labels(errors, spec.get("nodeSelector", {}), (*path, "nodeSelector"))
    if spec["securityContext"]:
        check_security(errors, spec["securityContext"], (*path, "securityContext"))
    _network(errors, spec, path)
    if "affinity" in spec:
        check_affinity(errors, spec["affinity"], (*path, "affinity"))
    gates: set[str] = set()
    for index, gate in enumerate(spec.get("schedulingGates", ())):
        errors.text((*path, "schedulingGates", index), gate["name"], qualified_name)
        errors.unique((*path, "schedulingGates", index), gate["name"], gates)
    for index, gate in enumerate(spec.get("readinessGates", ())):
        errors.text((*path, "readinessGates", index, "conditionType"), gate["conditionType"], qualified_name)
    if "topologySpreadConstraints" in spec:
        check_spread(errors, spec["topologySpreadConstraints"], (*path, "topologySpreadConstraints"))
    for name, form in _NAMES.items():
        if name in spec:
            errors.text((*path, name), spec[name], form)
    if "activeDeadlineSeconds" in spec:
        errors.between((*path, "activeDeadlineSeconds"), spec["activeDeadlineSeconds"], 1, 2**31 - 1)
    check_tolerations(errors, spec.get("tolerations", ()), (*path, "tolerations"))
    if "preemptionPolicy" in spec:
        errors.required_choice((*path, "preemptionPolicy"), spec["preemptionPolicy"], PREEMPTION_POLICIES)
    if "overhead" in spec:
        check_requirements(errors, {"limits": spec["overhead"]}, (*path, "overhead"))
    if "os" in spec:
        here, name = (*path, "os"), spec["os"]["name"]
        errors.required_choice(here if name else (*here, "name"), name, ("linux", "windows"))


def _resolver(errors: Errors, config: Json, path: Path) -> None:
    for name, form in (("nameservers", ip_address), ("searches", search_domain)):
        for index, text in enumerate(config.get(name, ())):
            errors.text((*path, name, index), text, form)
    for index, option in enumerate(config.get("options", ())):
        if "name" not in option:
            errors.required((*path, "options", index), "must not be empty", at=(*path, "options", index, "name"))


def _network(errors: Errors, spec: Json, path: Path) -> None:
    errors.optional_choice(spec, path, "dnsPolicy", ("ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"))
    if spec["dnsPolicy"] == "None" and "dnsConfig" not in spec:
        errors.required((*path, "dnsConfig"), "must provide `dnsConfig` when `dnsPolicy` is None")
    elif spec["dnsPolicy"] == "None" and "nameservers" not in spec["dnsConfig"]:
        detail = "must provide at least one DNS nameserver when `dnsPolicy` is None"
        errors.required((*path, "dnsConfig", "nameservers"), detail)
    if "dnsConfig" in spec:
        _resolver(errors, spec["dnsConfig"], (*path, "dnsConfig"))
    for index, alias in enumerate(spec.get("hostAliases", ())):
        errors.text((*path, "hostAliases", index, "ip"), alias["ip"], ip_address)
        for position, name in enumerate(alias.get("hostnames", ())):
            errors.text((*path, "hostAliases", index, "hostnames", position), name, dns_subdomain)
    if spec.get("shareProcessNamespace") and "hostPID" in spec:
        detail = "ShareProcessNamespace and HostPID cannot both be enabled"
        errors.invalid((*path, "shareProcessNamespace"), True, detail, Rule.CONFLICT, other="hostPID")
    for index, container in enumerate(spec.get("containers", ()) if "hostNetwork" in spec else ()):
        for position, port in enumerate(container.get("ports", ())):
            if port.get("hostPort", port["containerPort"]) != port["containerPort"]:
                here = (*path, "containers", index, "ports", position, "hostPort")
                detail = "must match `containerPort` when `hostNetwork` is true"
                errors.invalid(here, port["hostPort"], detail, Rule.HOST_NETWORK_PORT)
