"""The words for each plugin's facts. Importing a module registers its answers to the questions in `base`."""

from kschool.explain.rules import (
    image_locality,
    inter_pod_affinity,
    node_affinity,
    node_ports,
    node_resources_fit,
    pod_topology_spread,
    taint_toleration,
)
from kschool.explain.rules.base import cause_key, describe_lead, describe_rejection, describe_score, score_arithmetic

__all__ = [
    "cause_key",
    "describe_lead",
    "describe_rejection",
    "describe_score",
    "image_locality",
    "inter_pod_affinity",
    "node_affinity",
    "node_ports",
    "node_resources_fit",
    "pod_topology_spread",
    "score_arithmetic",
    "taint_toleration",
]
