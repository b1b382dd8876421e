"""The kinds of object that are simulated, and the other kinds that a real cluster serves."""

from typing import NamedTuple


class Kind(NamedTuple):
    name: str
    api_version: str
    plural: str
    short_names: tuple[str, ...]
    namespaced: bool

    @property
    def group(self) -> str:
        return group_of(self.api_version)


def group_of(api_version: str) -> str:
    return api_version.rpartition("/")[0]


KINDS: dict[str, Kind] = {
    kind.name: kind
    for kind in (
        Kind("ConfigMap", "v1", "configmaps", ("cm",), True),
        Kind("Event", "v1", "events", ("ev",), True),
        Kind("LimitRange", "v1", "limitranges", ("limits",), True),
        Kind("Namespace", "v1", "namespaces", ("ns",), False),
        Kind("Node", "v1", "nodes", ("no",), False),
        Kind("Pod", "v1", "pods", ("po",), True),
        Kind("ResourceQuota", "v1", "resourcequotas", ("quota",), True),
        Kind("Service", "v1", "services", ("svc",), True),
        Kind("ControllerRevision", "apps/v1", "controllerrevisions", (), True),
        Kind("DaemonSet", "apps/v1", "daemonsets", ("ds",), True),
        Kind("Deployment", "apps/v1", "deployments", ("deploy",), True),
        Kind("ReplicaSet", "apps/v1", "replicasets", ("rs",), True),
        Kind("StatefulSet", "apps/v1", "statefulsets", ("sts",), True),
        Kind("RuntimeClass", "node.k8s.io/v1", "runtimeclasses", (), False),
        Kind("PodDisruptionBudget", "policy/v1", "poddisruptionbudgets", ("pdb",), True),
        Kind("PriorityClass", "scheduling.k8s.io/v1", "priorityclasses", ("pc",), False),
    )
}

WORKLOADS = ("Deployment", "ReplicaSet", "DaemonSet", "StatefulSet")

_OTHERS = {
    "v1": "Binding ComponentStatus Endpoints PersistentVolume PersistentVolumeClaim PodTemplate ReplicationController "
    "Secret ServiceAccount",
    "admissionregistration.k8s.io/v1": "MutatingWebhookConfiguration ValidatingAdmissionPolicy "
    "ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration",
    "apiextensions.k8s.io/v1": "CustomResourceDefinition",
    "apiregistration.k8s.io/v1": "APIService",
    "authentication.k8s.io/v1": "SelfSubjectReview TokenReview",
    "authorization.k8s.io/v1": "LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview "
    "SubjectAccessReview",
    "autoscaling/v2": "HorizontalPodAutoscaler",
    "autoscaling/v1": "HorizontalPodAutoscaler",
    "batch/v1": "CronJob Job",
    "certificates.k8s.io/v1": "CertificateSigningRequest",
    "coordination.k8s.io/v1": "Lease",
    "discovery.k8s.io/v1": "EndpointSlice",
    "events.k8s.io/v1": "Event",
    "flowcontrol.apiserver.k8s.io/v1": "FlowSchema PriorityLevelConfiguration",
    "networking.k8s.io/v1": "IPAddress Ingress IngressClass NetworkPolicy ServiceCIDR",
    "rbac.authorization.k8s.io/v1": "ClusterRole ClusterRoleBinding Role RoleBinding",
    "resource.k8s.io/v1": "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice",
    "storage.k8s.io/v1": "CSIDriver CSINode CSIStorageCapacity StorageClass VolumeAttachment VolumeAttributesClass",
}
OTHER_KINDS: tuple[tuple[str, str], ...] = tuple(
    (name, api_version) for api_version, names in _OTHERS.items() for name in names.split()
)
"""The name and apiVersion of each kind that Kubernetes serves and we do not simulate."""
