"""A pod with scheduling gates does not enter the queue until all are removed."""

from kschool.engine.cluster import Pod

MESSAGE = "Scheduling is blocked due to non-empty scheduling gates"


def is_gated(pod: Pod) -> bool:
    return bool(pod.template.gates)
