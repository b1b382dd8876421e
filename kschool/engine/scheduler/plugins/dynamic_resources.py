"""Device claims are not simulated, so all that this plugin does is add its words to a failure."""

from typing import ClassVar

from kschool.engine.cluster import Pod
from kschool.engine.scheduler.framework import Argument, Diagnosis, Handle, Plugin, PluginError, PostFilterResult


class DynamicResources(Plugin):
    points = ("postFilter",)
    unsimulated_points = ("preEnqueue", "preFilter", "filter", "reserve", "preBind")
    arguments: ClassVar = {"filterTimeout": Argument("string")}

    def post_filter(self, pod: Pod, diagnosis: Diagnosis, handle: Handle) -> PostFilterResult:
        if diagnosis.stopped_at_pre_filter:  # Its own PreFilter never ran, so it finds no state.
            raise PluginError("not found")
        return PostFilterResult("no new claims to deallocate")
