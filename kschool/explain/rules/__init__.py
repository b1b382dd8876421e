"""The words for each plugin's facts. Importing a module registers its answers to the questions in `base`."""

from kschool.explain.rules import images, node_affinity, pod_affinity, ports, resources, spread, taints
from kschool.explain.rules.base import advantage, likeness, meaning, obstacle, workings

__all__ = [
    "advantage",
    "images",
    "likeness",
    "meaning",
    "node_affinity",
    "obstacle",
    "pod_affinity",
    "ports",
    "resources",
    "spread",
    "taints",
    "workings",
]
