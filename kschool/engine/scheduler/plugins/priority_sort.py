"""The queue takes the highest priority first, then the pod that has waited longest."""

from kschool.engine.cluster import Pod
from kschool.engine.scheduler.framework import Plugin


class PrioritySort(Plugin):
    points = ("queueSort",)

    @staticmethod
    def queue_order(pod: Pod) -> tuple[int, ...]:
        return -pod.template.priority, pod.created, pod.serial
