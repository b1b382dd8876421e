"""A pod with scheduling gates does not enter the queue until all are removed."""

from kschool.engine.cluster import Pod


def is_gated(pod: Pod) -> bool:
    return bool(pod.template.gates)
