"""Fields and kinds that would sway a real cluster's pods, and do not sway ours."""

import json

from kschool.engine.problems import Path, Problem

from .codes import Shape
from .kinds import KINDS, SERVED
from .schema import Json

NEWER_FIELDS = "kschool/unknown-fields"
"""In this annotation, an import names the fields of a pod's spec that it had to drop."""

_BUILT_IN_THAT_SWAY = {
    "Binding", "MutatingWebhookConfiguration", "ValidatingAdmissionPolicyBinding", "ValidatingWebhookConfiguration"
}  # fmt: skip
_COMMON_AND_HARMLESS = """AuthorizationPolicy BackendConfig Certificate CiliumNetworkPolicy ClusterIssuer
ClusterSecretStore DestinationRule ExternalSecret GRPCRoute HTTPRoute IngressRoute Issuer ManagedCertificate Middleware
PeerAuthentication PodMonitor PrometheusRule Route SealedSecret SecretStore ServiceMonitor VirtualService"""
"""These custom resources are about traffic, secrets or monitoring. They make no pods and move none."""
_HARMLESS = {name for name, _ in SERVED if name not in KINDS}.union(_COMMON_AND_HARMLESS.split()) - _BUILT_IN_THAT_SWAY


def could_sway_pods(skipped_kind: str) -> bool:
    """An operator may make, change or move pods for any custom resource that is not known to be harmless."""
    return skipped_kind not in _HARMLESS


def newer_fields(pod_metadata: Json) -> list[str]:
    return str(pod_metadata.get("annotations", {}).get(NEWER_FIELDS, "")).split()


def newer_operators(pod_spec: Json) -> list[str]:
    """Only an import can hold such tolerations, since validation refuses them."""
    operators = {toleration.get("operator") or "Equal" for toleration in pod_spec.get("tolerations", ())}
    return sorted(operators - {"Equal", "Exists"})


def unsimulated_fields(manifest: Json) -> list[Problem]:
    kind = KINDS[manifest["kind"]]
    found: list[Path] = []
    if kind.name == "CSIDriver" and (manifest.get("spec") or {}).get("storageCapacity"):
        found.append(("spec", "storageCapacity"))
    if kind.pod_template is not None and kind.pod_spec(manifest).get("resourceClaims"):
        found.append((*kind.pod_spec_path, "resourceClaims"))
    return [Problem(Shape.FIELD_NOT_SIMULATED, {"field": where[-1]}, "note", where) for where in found]


def ignored_conditions(manifest: Json) -> list[Problem]:
    """A Node that someone wrote starts healthy, whatever it says. One with a uid has its conditions from a cluster."""
    metadata = manifest.get("metadata") or {}
    if manifest["kind"] != "Node" or metadata.get("uid"):
        return []
    problems = []
    for index, condition in enumerate((manifest.get("status") or {}).get("conditions") or ()):
        kind, status = (condition or {}).get("type"), (condition or {}).get("status")
        if kind and status and status != ("True" if kind == "Ready" else "False"):
            patch = json.dumps({"status": {"conditions": [{"type": kind, "status": status}]}}, separators=(",", ":"))
            command = f"kubectl patch node {metadata.get('name', '')} --subresource=status -p '{patch}'"
            path = ("status", "conditions", index)
            problems.append(Problem(Shape.NODE_CONDITION_IGNORED, {"command": command}, "warning", path))
    return problems
