"""A pod with scheduling gates does not enter the queue until all are removed."""

from kschool.engine.cluster.pod import GATED
from kschool.engine.scheduler.framework import Plugin


class SchedulingGates(Plugin):
    points = ("preEnqueue",)

    def pre_enqueue(self) -> str | None:
        return GATED if self.template.gates else None
