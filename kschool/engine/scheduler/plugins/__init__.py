"""Every plugin that kube-scheduler has, in the order of its default profile. A new one is a module and a line here."""

from kschool.engine.scheduler.framework import Plugin
from kschool.engine.scheduler.plugins.default_binder import DefaultBinder
from kschool.engine.scheduler.plugins.default_preemption import DefaultPreemption
from kschool.engine.scheduler.plugins.dynamic_resources import DynamicResources
from kschool.engine.scheduler.plugins.image_locality import ImageLocality
from kschool.engine.scheduler.plugins.inter_pod_affinity import InterPodAffinity
from kschool.engine.scheduler.plugins.node_affinity import NodeAffinity
from kschool.engine.scheduler.plugins.node_name import NodeName
from kschool.engine.scheduler.plugins.node_ports import NodePorts
from kschool.engine.scheduler.plugins.node_resources_balanced_allocation import NodeResourcesBalancedAllocation
from kschool.engine.scheduler.plugins.node_resources_fit import NodeResourcesFit
from kschool.engine.scheduler.plugins.node_unschedulable import NodeUnschedulable
from kschool.engine.scheduler.plugins.node_volume_limits import NodeVolumeLimits
from kschool.engine.scheduler.plugins.pod_topology_spread import PodTopologySpread
from kschool.engine.scheduler.plugins.priority_sort import PrioritySort
from kschool.engine.scheduler.plugins.scheduling_gates import SchedulingGates
from kschool.engine.scheduler.plugins.taint_toleration import TaintToleration
from kschool.engine.scheduler.plugins.volume_binding import VolumeBinding
from kschool.engine.scheduler.plugins.volume_restrictions import VolumeRestrictions
from kschool.engine.scheduler.plugins.volume_zone import VolumeZone

PLUGINS: dict[str, type[Plugin]] = {
    plugin.name: plugin
    for plugin in (
        SchedulingGates,
        PrioritySort,
        NodeUnschedulable,
        NodeName,
        TaintToleration,
        NodeAffinity,
        NodePorts,
        NodeResourcesFit,
        VolumeRestrictions,
        NodeVolumeLimits,
        VolumeBinding,
        VolumeZone,
        PodTopologySpread,
        InterPodAffinity,
        DynamicResources,
        DefaultPreemption,
        NodeResourcesBalancedAllocation,
        ImageLocality,
        DefaultBinder,
    )
}
