"""The kinds that a real cluster serves and we do not simulate."""

from .kind import Kind

WELL_KNOWN = (
    Kind(
        "CustomResourceDefinition",
        "apiextensions.k8s.io/v1",
        "customresourcedefinitions",
        ("crd", "crds"),
        namespaced=False,
    ),
    Kind("Endpoints", "v1", "endpoints", ("ep",)),
    Kind("Ingress", "networking.k8s.io/v1", "ingresses", ("ing",)),
    Kind("NetworkPolicy", "networking.k8s.io/v1", "networkpolicies", ("netpol",)),
    Kind("Role", "rbac.authorization.k8s.io/v1", "roles"),
    Kind("RoleBinding", "rbac.authorization.k8s.io/v1", "rolebindings"),
    Kind("Secret", "v1", "secrets"),
)
"""People ask kubectl for these, so they have all their names."""

_NAMES = {
    "v1": "Binding ComponentStatus PodTemplate",
    "admissionregistration.k8s.io/v1": "MutatingWebhookConfiguration ValidatingAdmissionPolicy "
    "ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration",
    "apiregistration.k8s.io/v1": "APIService",
    "authentication.k8s.io/v1": "SelfSubjectReview TokenReview",
    "authorization.k8s.io/v1": "LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview "
    "SubjectAccessReview",
    "autoscaling/v1": "HorizontalPodAutoscaler",
    "certificates.k8s.io/v1": "CertificateSigningRequest",
    "coordination.k8s.io/v1": "Lease",
    "discovery.k8s.io/v1": "EndpointSlice",
    "events.k8s.io/v1": "Event",
    "flowcontrol.apiserver.k8s.io/v1": "FlowSchema PriorityLevelConfiguration",
    "networking.k8s.io/v1": "IPAddress IngressClass ServiceCIDR",
    "rbac.authorization.k8s.io/v1": "ClusterRole ClusterRoleBinding",
    "resource.k8s.io/v1": "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice",
    "storage.k8s.io/v1": "CSIStorageCapacity VolumeAttachment VolumeAttributesClass",
}
NAMED_ONLY = tuple((name, api_version) for api_version, names in _NAMES.items() for name in names.split())
"""The rest are only recognised in a manifest, by name and apiVersion."""
