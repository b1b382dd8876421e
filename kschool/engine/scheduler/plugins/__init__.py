"""The plugins that filter and score, each under its upstream name."""

from kschool.engine.scheduler.framework import Plugin
from kschool.engine.scheduler.plugins.image_locality import ImageLocality
from kschool.engine.scheduler.plugins.inter_pod_affinity import InterPodAffinity
from kschool.engine.scheduler.plugins.node_affinity import NodeAffinity
from kschool.engine.scheduler.plugins.node_name import NodeName
from kschool.engine.scheduler.plugins.node_ports import NodePorts
from kschool.engine.scheduler.plugins.node_resources_balanced_allocation import NodeResourcesBalancedAllocation
from kschool.engine.scheduler.plugins.node_resources_fit import NodeResourcesFit
from kschool.engine.scheduler.plugins.node_unschedulable import NodeUnschedulable
from kschool.engine.scheduler.plugins.pod_topology_spread import PodTopologySpread
from kschool.engine.scheduler.plugins.taint_toleration import TaintToleration

PLUGINS: dict[str, type[Plugin]] = {
    plugin.__name__: plugin
    for plugin in (
        NodeUnschedulable,
        NodeName,
        TaintToleration,
        NodeAffinity,
        NodePorts,
        NodeResourcesFit,
        PodTopologySpread,
        InterPodAffinity,
        NodeResourcesBalancedAllocation,
        ImageLocality,
    )
}
