"""One line of help for each field that bears on scheduling. `Backticks` mark code."""

from django.utils.translation import gettext_lazy as _

_LINES = {
    "*.apiVersion": _("The API group and version that this kind belongs to."),
    "*.kind": _("What sort of object this is."),
    "*.metadata": _("The object's name, namespace and labels."),
    "*.spec": _("What you want this object to be."),
    "*.status": _("What the cluster reports about this object."),
    "ObjectMeta.name": _("Unique among objects of this kind in a namespace."),
    "ObjectMeta.namespace": _("The namespace it lives in; `default` if left out."),
    "ObjectMeta.labels": _("Keys and values that selectors and affinity rules match."),
    "ObjectMeta.annotations": _("Notes for people and tools. Selectors do not see them."),
    "PodSpec.containers": _("The programs that the pod runs. Their requests add up."),
    "PodSpec.initContainers": _(
        "Run one at a time before the others, so only the largest request counts. Sidecars add up."
    ),
    "PodSpec.nodeName": _("Puts the pod on this node without asking the scheduler."),
    "PodSpec.nodeSelector": _("The node must have every one of these labels."),
    "PodSpec.affinity": _("Rules that draw the pod to some nodes or pods, or keep it away."),
    "PodSpec.tolerations": _("Taints that the pod puts up with. They allow a node; they do not attract."),
    "PodSpec.topologySpreadConstraints": _("Keeps matching pods evenly spread over nodes or zones."),
    "PodSpec.priorityClassName": _("The PriorityClass that sets its place in the queue and whom it may preempt."),
    "PodSpec.priority": _("Filled in from `priorityClassName`. Do not set it yourself."),
    "*.preemptionPolicy": _("Whether the pod may push out pods of lower priority to make room."),
    "PodSpec.schedulerName": _("The scheduler profile that places this pod."),
    "PodSpec.schedulingGates": _("The scheduler leaves the pod alone until all of these are removed."),
    "PodSpec.runtimeClassName": _("The RuntimeClass, which can add overhead, a node selector and tolerations."),
    "PodSpec.overhead": _("Extra resources for the sandbox, filled in from the RuntimeClass."),
    "PodSpec.resources": _("Requests and limits for the pod as a whole, shared by its containers."),
    "PodSpec.hostNetwork": _("Uses the node's network, so every container port is a host port."),
    "Container.name": _("Unique within the pod."),
    "Container.image": _("The image to run. Nodes that already have it score a little higher."),
    "Container.resources": _("How much CPU and memory the container asks for, and may use."),
    "Container.ports": _("The ports it listens on. Only a `hostPort` affects scheduling."),
    "Container.restartPolicy": _("`Always` makes an init container a sidecar that keeps running."),
    "ContainerPort.containerPort": _("The port inside the pod."),
    "ContainerPort.hostPort": _("A port of the node itself. Two pods on one node cannot share it."),
    "ContainerPort.hostIP": _("The node address to listen on; all of them if left out."),
    "ContainerPort.protocol": _("Host ports clash only when their protocol is the same."),
    "ResourceRequirements.requests": _("What the scheduler sets aside on a node, whatever is really used."),
    "ResourceRequirements.limits": _("The most it may use. A missing request is copied from here."),
    "Affinity.nodeAffinity": _("Chooses nodes by their labels."),
    "Affinity.podAffinity": _("Places the pod near other pods."),
    "Affinity.podAntiAffinity": _("Keeps the pod away from other pods."),
    "*.requiredDuringSchedulingIgnoredDuringExecution": _(
        "A hard rule: a node that fails it is filtered out. Running pods are not moved."
    ),
    "*.preferredDuringSchedulingIgnoredDuringExecution": _("A soft rule: a node that meets it scores higher."),
    "NodeSelector.nodeSelectorTerms": _("Alternatives: a node must match at least one."),
    "*.matchExpressions": _("Conditions that must all hold."),
    "NodeSelectorTerm.matchFields": _("Matches the node's `metadata.name` instead of a label."),
    "NodeSelectorRequirement.key LabelSelectorRequirement.key": _("The label to look at."),
    "NodeSelectorRequirement.operator LabelSelectorRequirement.operator": _("How the label is compared with `values`."),
    "NodeSelectorRequirement.values LabelSelectorRequirement.values": _(
        "The values to compare with; none for `Exists` and `DoesNotExist`."
    ),
    "PreferredSchedulingTerm.weight WeightedPodAffinityTerm.weight": _(
        "How much this wish counts beside the others, from 1 to 100."
    ),
    "PreferredSchedulingTerm.preference": _("The nodes that earn this weight."),
    "WeightedPodAffinityTerm.podAffinityTerm": _("The pods to look for, and what counts as near them."),
    "PodAffinityTerm.labelSelector": _("The other pods that this rule is about."),
    "*.topologyKey": _("A node label. Nodes with the same value count as one place."),
    "PodAffinityTerm.namespaces": _("Where to look for those pods; the pod's own namespace if left out."),
    "PodAffinityTerm.namespaceSelector": _("Chooses namespaces by label. An empty selector means all of them."),
    "*.matchLabelKeys": _("Counts only pods whose values for these labels equal this pod's."),
    "PodAffinityTerm.mismatchLabelKeys": _("Counts only pods whose values for these labels differ from this pod's."),
    "LabelSelector.matchLabels": _("Labels that must all be there, with these values."),
    "Toleration.key": _("The key of the taint to tolerate."),
    "Toleration.operator": _("`Equal` compares the value too; `Exists` accepts any value."),
    "Toleration.value": _("The taint's value, for `operator: Equal`."),
    "Toleration.effect": _("The effect to tolerate; all effects if left out."),
    "Toleration.tolerationSeconds": _("How long the pod may stay after a `NoExecute` taint appears."),
    "TopologySpreadConstraint.maxSkew": _("How many more matching pods a place may have than the emptiest one."),
    "TopologySpreadConstraint.whenUnsatisfiable": _(
        "`DoNotSchedule` filters nodes out; `ScheduleAnyway` only lowers their score."
    ),
    "TopologySpreadConstraint.labelSelector": _("The pods to count, usually by this pod's own labels."),
    "TopologySpreadConstraint.minDomains": _("With fewer places than this, the emptiest is taken to have no pods."),
    "TopologySpreadConstraint.nodeAffinityPolicy": _(
        "`Honor`, the default, counts only nodes that the pod's node rules allow."
    ),
    "TopologySpreadConstraint.nodeTaintsPolicy": _(
        "`Honor` leaves out nodes with taints that the pod does not tolerate."
    ),
    "PodSchedulingGate.name": _("A name for whatever the pod is waiting for."),
    "NodeSpec.taints": _("Keep away pods that do not tolerate them."),
    "NodeSpec.unschedulable": _("Cordons the node: new pods stay away, and running ones stay."),
    "Taint.key": _("The taint's name, which a toleration must match."),
    "Taint.value": _("An optional value, which `operator: Equal` compares."),
    "Taint.effect": _("`NoSchedule` filters, `PreferNoSchedule` lowers the score, and `NoExecute` also evicts."),
    "NodeStatus.allocatable": _("What the node has for pods. Their requests must fit in it."),
    "NodeStatus.capacity": _("All that the node has, including the system's share."),
    "NodeStatus.images": _("The images that are already on the node."),
    "*.replicas": _("How many pods to keep running."),
    "*.selector": _("The labels of the pods that this applies to."),
    "*.template": _("The pod to make copies of. Scheduling rules go in its `spec`."),
    "*.strategy *.updateStrategy": _("How old pods are replaced when the template changes."),
    "*.maxSurge": _("How many extra pods may exist during a rollout."),
    "*.maxUnavailable": _("How many pods may be down at once, as a number or a percentage."),
    "StatefulSetSpec.podManagementPolicy": _(
        "`OrderedReady` waits for each pod before making the next; `Parallel` does not."
    ),
    "PodDisruptionBudgetSpec.minAvailable": _("How many pods a drain must leave running."),
    "PriorityClass.value": _("Higher goes first in the queue, and may preempt lower."),
    "PriorityClass.globalDefault": _("Gives this priority to new pods that name no class."),
    "RuntimeClass.handler": _("The container runtime's name for this way of running pods."),
    "RuntimeClass.overhead Overhead.podFixed": _("Added to the requests of every pod of this class."),
    "RuntimeClass.scheduling": _("A node selector and tolerations for every pod of this class."),
    "PodSpec.serviceAccountName": _("The ServiceAccount that the pod runs as. If it is missing, the pod is refused."),
    "PodSpec.restartPolicy": _("With `Never` or `OnFailure` the pod can finish, and then gives its room back."),
    "JobSpec.parallelism": _("How many pods run at a time."),
    "JobSpec.completions": _("How many pods must succeed."),
    "JobSpec.suspend": _("While this is true, the Job has no pods."),
    "JobSpec.activeDeadlineSeconds": _("The Job fails after this long, even if its pods were only waiting."),
    "JobSpec.backoffLimit": _("How many pods may fail, or be evicted, before the Job does."),
    "JobSpec.ttlSecondsAfterFinished": _("The Job and its pods are deleted this long after it ends."),
    "CronJobSpec.schedule": _("When a real cluster starts a Job. Here, use `kubectl create job --from`."),
    "ReplicationControllerSpec.selector": _("The labels of its pods; those of the template if left out."),
    "HorizontalPodAutoscalerSpec.minReplicas": _("The workload is scaled up to at least this many pods."),
    "HorizontalPodAutoscalerSpec.maxReplicas": _("The workload is scaled down to at most this many pods."),
    "LimitRangeSpec.limits": _("Defaults and bounds for the pods of this namespace."),
    "LimitRangeItem.default": _("The limit for a container that gives none."),
    "LimitRangeItem.defaultRequest": _("The request for a container that gives none."),
    "LimitRangeItem.min": _("A pod that asks for less is refused."),
    "LimitRangeItem.max": _("A pod with a higher limit is refused."),
    "ResourceQuotaSpec.hard": _("The most that the whole namespace may ask for."),
    "KubeSchedulerConfiguration.profiles": _("Named sets of plugins. A pod picks one with `schedulerName`."),
    "*.percentageOfNodesToScore": _("In a large cluster, stop filtering once this share of the nodes fits."),
    "PodSpec.volumes": _("The pod's storage. A claim's volume can tie the pod to a zone or a node."),
    "Volume.persistentVolumeClaim": _("Uses a claim of the pod's namespace, which outlives the pod."),
    "Volume.ephemeral": _("Makes a claim for this pod alone, which is deleted with it."),
    "PersistentVolumeClaimVolumeSource.claimName": _("The claim's name. The pod stays Pending until it exists."),
    "StatefulSetSpec.volumeClaimTemplates": _(
        "Each pod gets its own claim from each of these, and keeps it when replaced."
    ),
    "StatefulSetSpec.persistentVolumeClaimRetentionPolicy": _(
        "Whether claims are deleted when the set is scaled down or deleted."
    ),
    "PersistentVolumeClaimSpec.accessModes PersistentVolumeSpec.accessModes": _(
        "Who may mount it: one node, one pod, or many nodes."
    ),
    "PersistentVolumeClaimSpec.resources": _("The least size that its volume must have."),
    "PersistentVolumeClaimSpec.storageClassName": _(
        "The class of volume that it wants; the default class if left out."
    ),
    "PersistentVolumeClaimSpec.volumeName": _("Asks for this volume and no other."),
    "PersistentVolumeClaimSpec.selector": _("Labels that an existing volume must have."),
    "PersistentVolumeSpec.capacity": _("The volume's size. A claim takes all of it."),
    "PersistentVolumeSpec.storageClassName": _("Only a claim of the same class can take it."),
    "PersistentVolumeSpec.nodeAffinity": _("The nodes that can reach the volume, and so run its pods."),
    "PersistentVolumeSpec.claimRef": _("The claim that it is bound to, or reserved for."),
    "PersistentVolumeSpec.persistentVolumeReclaimPolicy StorageClass.reclaimPolicy": _(
        "Whether a volume is kept or deleted once its claim has gone."
    ),
    "StorageClass.provisioner": _("What makes volumes on demand. `kubernetes.io/no-provisioner` makes none."),
    "StorageClass.volumeBindingMode": _("`WaitForFirstConsumer` lets the scheduler choose the node before the volume."),
    "StorageClass.allowedTopologies": _("The zones in which it may make volumes."),
    "CSINodeSpec.drivers": _("The node's storage drivers, and how many volumes each can attach."),
    "CSIDriverSpec.storageCapacity": _("Whether the scheduler checks the driver's free space. Not simulated here."),
    "KubeSchedulerProfile.schedulerName": _("The name that pods use to choose this profile."),
    "KubeSchedulerProfile.plugins": _("Switches plugins on and off, and sets their weights."),
    "KubeSchedulerProfile.pluginConfig": _("Arguments for each plugin."),
    "Plugins.multiPoint": _("Applies to every step that a plugin takes part in."),
    "Plugins.filter": _("Plugins that rule nodes out."),
    "Plugins.score": _("Plugins that rank the nodes that are left."),
    "Plugins.postFilter": _("Plugins that run when no node fits, such as preemption."),
    "PluginSet.enabled": _("Plugins to add, or to give a new weight."),
    "PluginSet.disabled": _('Default plugins to switch off; `"*"` means all.'),
    "Plugin.weight": _("The plugin's score, from 0 to 100, is multiplied by this."),
    "NodeResourcesFitArgs.scoringStrategy": _("How free resources become a score."),
    "ScoringStrategy.type": _("`LeastAllocated` spreads pods out; `MostAllocated` packs them together."),
    "ScoringStrategy.resources NodeResourcesBalancedAllocationArgs.resources": _(
        "The resources that count towards the score."
    ),
    "RequestedToCapacityRatioParam.shape": _(
        "Points on a line from how full a node is, 0 to 100, to its score, 0 to 10."
    ),
    "InterPodAffinityArgs.hardPodAffinityWeight": _(
        "How strongly a running pod's required affinity attracts the pods it matches."
    ),
    "NodeAffinityArgs.addedAffinity": _("Node affinity that every pod of this profile gets as well as its own."),
    "PodTopologySpreadArgs.defaultConstraints": _("Spreading for replicas that have no constraints of their own."),
    "PodTopologySpreadArgs.defaultingType": _("`List` uses `defaultConstraints`; `System` uses the built-in ones."),
}
HELP = {name: line for names, line in _LINES.items() for name in names.split()}
"""The keys are `Type.field`, where `*` is any type that has the field."""


def field_help(type_name: str, field: str) -> str:
    """The help is empty for a field that has nothing to do with scheduling."""
    return str(HELP.get(f"{type_name}.{field}") or HELP.get(f"*.{field}") or "")
