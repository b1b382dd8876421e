"""The allow-list: for each structure, the fields that an import keeps. Everything else is dropped unread."""

from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.schema import TYPES

_WHOLE = """Affinity NodeAffinity NodeSelector NodeSelectorTerm NodeSelectorRequirement PreferredSchedulingTerm
PodAffinity PodAntiAffinity PodAffinityTerm WeightedPodAffinityTerm LabelSelector LabelSelectorRequirement Toleration
TopologySpreadConstraint PodSchedulingGate Taint ContainerImage"""

_PARTS = {
    "ObjectMeta": "name namespace uid creationTimestamp deletionTimestamp labels ownerReferences",
    "OwnerReference": "apiVersion kind name uid controller",
    "Namespace": "apiVersion kind metadata status",
    "NamespaceStatus": "phase",
    "Node": "apiVersion kind metadata spec status",
    "NodeSpec": "taints unschedulable",
    "NodeStatus": "allocatable capacity conditions images nodeInfo",
    "NodeCondition": "type status",
    "NodeSystemInfo": "kubeletVersion",
    "Pod": "apiVersion kind metadata spec status",
    "PodSpec": "affinity containers hostNetwork initContainers nodeName nodeSelector overhead preemptionPolicy "
    "priority priorityClassName resourceClaims resources schedulerName schedulingGates tolerations "
    "topologySpreadConstraints volumes",
    "Container": "name image ports resources restartPolicy",
    "ContainerPort": "containerPort hostIP hostPort protocol",
    "ResourceRequirements": "limits requests",
    "PodResourceClaim": "name",
    "Volume": "name persistentVolumeClaim ephemeral awsElasticBlockStore gcePersistentDisk iscsi rbd",
    "PersistentVolumeClaimVolumeSource": "claimName",
    "EphemeralVolumeSource": "volumeClaimTemplate",
    "PersistentVolumeClaimTemplate": "spec",
    "PersistentVolumeClaimSpec": "accessModes",
    "AWSElasticBlockStoreVolumeSource": "volumeID",
    "GCEPersistentDiskVolumeSource": "pdName",
    "ISCSIVolumeSource": "iqn",
    "RBDVolumeSource": "image",
    "PodStatus": "phase startTime conditions nominatedNodeName containerStatuses initContainerStatuses",
    "PodCondition": "type status reason message lastTransitionTime",
    "ContainerStatus": "name state",
    "ContainerState": "waiting",
    "ContainerStateWaiting": "reason",
    "ReplicaSet": "apiVersion kind metadata spec status",
    "ReplicaSetSpec": "replicas selector",
    "ReplicaSetStatus": "replicas readyReplicas availableReplicas",
    "Service": "apiVersion kind metadata spec",
    "ServiceSpec": "selector type",
    "PodDisruptionBudget": "apiVersion kind metadata spec status",
    "PodDisruptionBudgetSpec": "maxUnavailable minAvailable selector unhealthyPodEvictionPolicy",
    "PodDisruptionBudgetStatus": "currentHealthy desiredHealthy disruptionsAllowed expectedPods",
    "PriorityClass": "apiVersion kind metadata globalDefault preemptionPolicy value",
}

ALLOWED = {name: TYPES[name] for name in _WHOLE.split()} | {
    name: {field: TYPES[name][field] for field in fields.split()} for name, fields in _PARTS.items()
}
IMPORTED_KINDS = tuple(name for name in KINDS if name in ALLOWED)
