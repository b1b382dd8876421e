"""A plugin that uses the whole framework as the volume plugins do, with ConfigMaps in place of volumes.

A pod with the label `locker` needs one. The ConfigMap `lockers` says how many each node has, and the ConfigMap
`locker-POD` says where a pod's locker is, once it has one.
"""

from typing import ClassVar

import numpy as np

from kschool.engine import apiserver
from kschool.engine.scheduler.framework import (
    Argument,
    Check,
    Plugin,
    PluginError,
    PostFilterResult,
    Scores,
    Unschedulable,
    check_range,
    default_normalize_score,
)
from kschool.engine.scheduler.trace import Rejection, ScoreDetail
from tests.builders import manifest


class NoLocker(Rejection, frozen=True):
    plugin = "Lockers"
    lockers: int | None


class FreeLockers(ScoreDetail, frozen=True):
    free: int


class Lockers(Plugin):
    points = ("preFilter", "filter", "postFilter", "score", "reserve", "preBind")
    default_weight = 5
    arguments: ClassVar = {"spare": Argument("int32", 0)}
    events = ("Pod", "ConfigMap")

    calls: ClassVar = []

    @classmethod
    def validate_args(cls, errors, args, path):
        check_range(errors, (*path, "spare"), args["spare"], 0, 9)

    def prepare(self):
        self.per_pod = "locker" in self.template.labels
        self.skips_filter = not self.per_pod
        if not self.per_pod:
            return
        self._counts = self.snapshot.get("ConfigMap", "lockers", "default")
        self._own = self.snapshot.get("ConfigMap", f"locker-{self.pod_info.pod.name}", "default")
        counts = self._counts["data"] if self._counts else {}
        self._lockers = np.array([int(counts.get(name, 0)) for name in self.table.names], np.int64)
        self._free = self._lockers - self.args["spare"]
        self.snapshot.watch(self._count)

    def pre_filter(self):
        if self.per_pod and not self._counts:
            raise Unschedulable('configmap "lockers" not found', NoLocker(None))

    def filter(self):
        yield Check(self._free <= 0, "node(s) had no free locker", lambda node: [NoLocker(self._lockers[node])])
        if self._own:
            elsewhere = self.table.names != self._own["data"]["node"]
            yield Check(elsewhere, "node(s) didn't have the pod's locker", lambda _: [NoLocker(0)], unresolvable=True)

    def post_filter(self, pod, diagnosis, handle):
        return PostFilterResult("ask the caretaker")

    def score(self, nodes):
        if not self.per_pod:
            return None
        raw = self._free[nodes]
        return Scores(raw, default_normalize_score(raw), lambda at: FreeLockers(raw[at]))

    def reserve(self, pod, node):
        self._call("reserve", pod)

    def unreserve(self, pod, node):
        self._call("unreserve", pod)

    def pre_bind(self, pod, node, cluster):
        self._call("preBind", pod)
        if self.per_pod and not self._own:
            apiserver.create(cluster, manifest("ConfigMap", f"locker-{pod.name}", data={"node": node}))

    def _count(self, pod, node, sign):
        if "locker" in pod.labels:
            self._free[node] -= sign

    def _call(self, point, pod):
        self.calls.append(point)
        if pod.labels.get("locker") == f"jams-at-{point}":
            raise PluginError("the locker is jammed")
