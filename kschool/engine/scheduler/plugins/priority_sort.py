"""The queue's order."""

from kschool.engine.cluster import Pod


def queue_order(pod: Pod) -> tuple[int, int, int]:
    """Higher priority first, then whoever has waited longest."""
    return -pod.template.priority, pod.created, pod.serial
