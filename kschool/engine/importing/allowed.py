"""The allow-list: for each structure, the fields that an import keeps. Everything else is dropped unread."""

from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.schema import TYPES

_WHOLE = """Affinity NodeAffinity NodeSelector NodeSelectorTerm NodeSelectorRequirement PreferredSchedulingTerm
PodAffinity PodAntiAffinity PodAffinityTerm WeightedPodAffinityTerm LabelSelector LabelSelectorRequirement Toleration
TopologySpreadConstraint PodSchedulingGate Taint ContainerImage PodOS Capabilities PodResourceClaim
PodTemplateSpec JobTemplateSpec DeploymentStrategy RollingUpdateDeployment DaemonSetUpdateStrategy
RollingUpdateDaemonSet StatefulSetUpdateStrategy RollingUpdateStatefulSetStrategy StatefulSetOrdinals
StatefulSetPersistentVolumeClaimRetentionPolicy PodFailurePolicy PodFailurePolicyRule
PodFailurePolicyOnExitCodesRequirement PodFailurePolicyOnPodConditionsPattern SuccessPolicy SuccessPolicyRule
CrossVersionObjectReference LimitRangeSpec LimitRangeItem ResourceQuotaSpec ResourceQuotaStatus ScopeSelector
ScopedResourceSelectorRequirement Overhead Scheduling VolumeNodeAffinity VolumeResourceRequirements
TopologySelectorTerm TopologySelectorLabelRequirement VolumeNodeResources CSINodeSpec"""

_OBJECT = "apiVersion kind metadata spec status"
_NODES_AND_PODS = {
    "ObjectMeta": "name namespace uid creationTimestamp deletionTimestamp generation labels ownerReferences "
    "annotations finalizers",
    "OwnerReference": "apiVersion kind name uid controller",
    "Namespace": "apiVersion kind metadata status",
    "NamespaceStatus": "phase",
    "Node": _OBJECT,
    "NodeSpec": "taints unschedulable",
    "NodeStatus": "allocatable capacity conditions images nodeInfo",
    "NodeCondition": "type status",
    "NodeSystemInfo": "kubeletVersion",
    "Pod": _OBJECT,
    "PodSpec": "activeDeadlineSeconds affinity containers hostIPC hostNetwork hostPID initContainers nodeName "
    "nodeSelector os overhead preemptionPolicy priority priorityClassName resourceClaims resources restartPolicy "
    "runtimeClassName schedulerName schedulingGates securityContext serviceAccountName tolerations "
    "topologySpreadConstraints volumes",
    "Container": "name image command args ports resources restartPolicy securityContext",
    "ContainerPort": "containerPort hostIP hostPort protocol",
    "ResourceRequirements": "limits requests",
    "PodSecurityContext": "runAsNonRoot runAsUser seccompProfile",
    "SecurityContext": "allowPrivilegeEscalation capabilities privileged runAsNonRoot runAsUser seccompProfile",
    "SeccompProfile": "type",
    "PodStatus": "phase startTime conditions nominatedNodeName containerStatuses initContainerStatuses",
    "PodCondition": "type status reason message lastTransitionTime",
    "ContainerStatus": "name state allocatedResources resources",
    "ContainerState": "waiting",
    "ContainerStateWaiting": "reason",
}
_STORAGE = {
    "Volume": "name persistentVolumeClaim ephemeral emptyDir hostPath awsElasticBlockStore gcePersistentDisk iscsi rbd",
    "PersistentVolumeClaimVolumeSource": "claimName",
    "EphemeralVolumeSource": "volumeClaimTemplate",
    "PersistentVolumeClaimTemplate": "spec",
    "EmptyDirVolumeSource": "",
    "HostPathVolumeSource": "",
    "AWSElasticBlockStoreVolumeSource": "volumeID readOnly",
    "GCEPersistentDiskVolumeSource": "pdName readOnly",
    "ISCSIVolumeSource": "iqn readOnly",
    "RBDVolumeSource": "image pool readOnly",
    "PersistentVolumeClaim": _OBJECT,
    "PersistentVolumeClaimSpec": "accessModes resources selector storageClassName volumeAttributesClassName "
    "volumeMode volumeName",
    "PersistentVolumeClaimStatus": "accessModes capacity phase",
    "PersistentVolume": _OBJECT,
    "PersistentVolumeSpec": "accessModes capacity claimRef csi nodeAffinity persistentVolumeReclaimPolicy "
    "storageClassName volumeAttributesClassName volumeMode",
    "PersistentVolumeStatus": "phase",
    "ObjectReference": "apiVersion kind name namespace uid",
    "CSIPersistentVolumeSource": "driver",
    "StorageClass": "apiVersion kind metadata allowVolumeExpansion allowedTopologies provisioner reclaimPolicy "
    "volumeBindingMode",
    "CSINode": "apiVersion kind metadata spec",
    "CSIDriver": "apiVersion kind metadata spec",
    "CSIDriverSpec": "attachRequired storageCapacity",
    "CSINodeDriver": "name allocatable topologyKeys",
}
_WORKLOADS = {
    "Deployment": _OBJECT,
    "DeploymentSpec": "minReadySeconds paused progressDeadlineSeconds replicas revisionHistoryLimit selector strategy "
    "template",
    "DeploymentStatus": "availableReplicas conditions observedGeneration readyReplicas replicas updatedReplicas",
    "DeploymentCondition": "type status reason lastTransitionTime lastUpdateTime",
    "ReplicaSet": _OBJECT,
    "ReplicaSetSpec": "minReadySeconds replicas selector template",
    "ReplicaSetStatus": "replicas readyReplicas availableReplicas",
    "ReplicationController": _OBJECT,
    "ReplicationControllerSpec": "minReadySeconds replicas selector template",
    "ReplicationControllerStatus": "replicas readyReplicas availableReplicas",
    "DaemonSet": _OBJECT,
    "DaemonSetSpec": "minReadySeconds revisionHistoryLimit selector template updateStrategy",
    "DaemonSetStatus": "currentNumberScheduled desiredNumberScheduled updatedNumberScheduled",
    "StatefulSet": _OBJECT,
    "StatefulSetSpec": "minReadySeconds ordinals persistentVolumeClaimRetentionPolicy podManagementPolicy replicas "
    "revisionHistoryLimit selector serviceName template updateStrategy volumeClaimTemplates",
    "StatefulSetStatus": "currentReplicas currentRevision replicas updateRevision",
    "Job": _OBJECT,
    "JobSpec": "activeDeadlineSeconds backoffLimit backoffLimitPerIndex completionMode completions managedBy "
    "manualSelector maxFailedIndexes parallelism podFailurePolicy podReplacementPolicy selector successPolicy suspend "
    "template ttlSecondsAfterFinished",
    "JobStatus": "active completedIndexes completionTime conditions failed failedIndexes ready startTime succeeded",
    "JobCondition": "type status reason lastTransitionTime",
    "CronJob": "apiVersion kind metadata spec",
    "CronJobSpec": "concurrencyPolicy jobTemplate schedule suspend timeZone",
    "HorizontalPodAutoscaler": "apiVersion kind metadata spec",
    "HorizontalPodAutoscalerSpec": "maxReplicas minReplicas scaleTargetRef",
}
_POLICIES = {
    "Service": "apiVersion kind metadata spec",
    "ServiceSpec": "selector type",
    "ServiceAccount": "apiVersion kind metadata",
    "PodDisruptionBudget": _OBJECT,
    "PodDisruptionBudgetSpec": "maxUnavailable minAvailable selector unhealthyPodEvictionPolicy",
    "PodDisruptionBudgetStatus": "currentHealthy desiredHealthy disruptionsAllowed expectedPods",
    "PriorityClass": "apiVersion kind metadata globalDefault preemptionPolicy value",
    "RuntimeClass": "apiVersion kind metadata handler overhead scheduling",
    "LimitRange": "apiVersion kind metadata spec",
    "ResourceQuota": _OBJECT,
}

ALLOWED = {name: TYPES[name] for name in _WHOLE.split()} | {
    name: {field: TYPES[name][field] for field in fields.split()}
    for name, fields in (_NODES_AND_PODS | _STORAGE | _WORKLOADS | _POLICIES).items()
}
IMPORTED_KINDS = tuple(name for name in KINDS if name in ALLOWED)

ANNOTATIONS = frozenset(
    (
        "controller.kubernetes.io/pod-deletion-cost",
        "deployment.kubernetes.io/desired-replicas",
        "deployment.kubernetes.io/max-replicas",
        "deployment.kubernetes.io/revision",
        "deprecated.daemonset.template.generation",
        "pv.kubernetes.io/bind-completed",
        "pv.kubernetes.io/bound-by-controller",
        "pv.kubernetes.io/provisioned-by",
        "storageclass.beta.kubernetes.io/is-default-class",
        "storageclass.kubernetes.io/is-default-class",
        "volume.beta.kubernetes.io/storage-class",
        "volume.kubernetes.io/selected-node",
    )
)
"""Kubernetes' own controllers keep numbers, flags and the names of objects in these."""
FINALIZERS = frozenset(kind.protection for kind in KINDS.values() if kind.protection)
