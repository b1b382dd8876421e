"""A verdict for every workload: how many of the pods that it wants are running, and why not the others."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers import RevisionRefused, creation_failures, ending_of
from kschool.engine.controllers.kubelet import has_failed, has_its_volumes
from kschool.engine.controllers.volumes.mounting import Mounts
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import WORKLOADS
from kschool.engine.simulation import Simulation
from kschool.explain.caveats import Caveats
from kschool.explain.jobs import job_notices
from kschool.explain.mounts import describe_mount_failure, way_out
from kschool.explain.pods import bare_headline
from kschool.explain.sentence import Sentence, paragraph, say

MOST_TRACED, _PODS_TRACED_OVER = 20, 30_000
"""Our sentence for a Pending workload costs a pass over all pods, so only the first few get it."""


class Count(NamedTuple):
    running: int
    """These pods are Running and Ready, and a real cluster could mount their volumes."""
    wanted: int

    @property
    def missing(self) -> int:
        return max(self.wanted - self.running, 0)


class WorkloadVerdict(NamedTuple):
    key: Key
    running: int
    wanted: int
    why: Sentence
    """This is empty if all the wanted pods run."""
    caveat: Sentence

    @property
    def is_short(self) -> bool:
        return self.running < self.wanted

    @property
    def name(self) -> str:
        return name_of(self.key)


def name_of(key: Key) -> str:
    return f"{key.kind}/{key.name}" if key.namespace == "default" else f"{key.namespace}/{key.kind}/{key.name}"


class Census:
    """A census sorts a cluster's pods by workload. A bare or static pod is a workload of its own."""

    def __init__(self, cluster: Cluster) -> None:
        spend(3 * len(cluster.pods))
        self.cluster, self.mounts = cluster, Mounts(cluster)
        self.manifests = {Key.of(each): each for kind in WORKLOADS for each in cluster.all(kind) if _is_listed(each)}
        self.pods: dict[Key, list[Pod]] = defaultdict(list, {key: [] for key in self.manifests})
        for pod in cluster.pods.values():
            self.pods[workload_of(pod)].append(pod)

    @cached_property
    def counts(self) -> dict[Key, Count]:
        spend(10 * len(self.pods))
        return {key: Count(sum(map(self.is_running, pods)), self._wanted(key, pods)) for key, pods in self.pods.items()}

    def is_running(self, pod: Pod) -> bool:
        if pod.template.claims and self.mounts.failure(pod):
            return False
        return pod.ready and pod.phase == "Running" and pod.deleted is None

    def is_on_failed_node(self, pod: Pod) -> bool:
        node = self.cluster.nodes.get(pod.node or "")
        return node is not None and has_failed(node)

    def _wanted(self, key: Key, pods: list[Pod]) -> int:
        """Nobody misses a DaemonSet's pod on a failed node, since it serves that node alone."""
        manifest = self.manifests.get(key)
        if manifest is None:
            unfinished = [pod for pod in pods if pod.phase != "Succeeded" and (key.kind == "Pod" or pod.active)]
            return sum(not (serves_its_node(pod) and self.is_on_failed_node(pod)) for pod in unfinished)
        if key.kind == "DaemonSet":
            failed = sum(self.is_on_failed_node(pod) for pod in pods if pod.active)
            return max(int(manifest["status"].get("desiredNumberScheduled", 0)) - failed, 0)
        if key.kind == "Job":
            return _wanted_by_job(manifest)
        return int(manifest["spec"].get("replicas", 1))


def workload_of(pod: Pod) -> Key:
    return pod.key if pod.workload.kind == "Node" else pod.workload


def serves_its_node(pod: Pod) -> bool:
    return pod.workload.kind in ("DaemonSet", "Node")


def _is_listed(workload: Json) -> bool:
    """A Deployment stands for its ReplicaSets, and a CronJob's Jobs for the CronJob."""
    owner = controller_of(workload["metadata"])
    return workload["kind"] != "CronJob" and not (owner and owner.kind == "Deployment")


def _wanted_by_job(job: Json) -> int:
    spec, ending = job["spec"], ending_of(job)
    if spec.get("suspend") or (ending and ending["type"] == "Complete"):
        return 0
    parallelism, succeeded = int(spec.get("parallelism", 1)), int(job["status"].get("succeeded", 0))
    if "completions" not in spec:
        return int(job["status"].get("active", 0)) if succeeded else parallelism
    return max(min(parallelism, int(spec["completions"]) - succeeded), 0)


def verdicts(simulation: Simulation, earlier: Census | None = None) -> list[WorkloadVerdict]:
    """The workloads that are short of pods come first. Pods of the `earlier` census that nothing replaces count."""
    census, caveats = Census(simulation.cluster), Caveats(simulation)
    counts = _counts_since(earlier, census) if earlier else census.counts
    earlier_pods = earlier.pods if earlier else {}
    causes, found = _Causes(simulation, census), []
    for key, count in sorted(counts.items(), key=lambda item: (not item[1].missing, item[0].namespace, item[0])):
        spend(30)
        pods = census.pods.get(key) or earlier_pods.get(key, [])
        caveat = caveats.of_workload(key, dict.fromkeys(pod.template for pod in (*pods[:1], *pods[-1:])))
        why = causes.of(key) if count.missing else Sentence()
        found.append(WorkloadVerdict(key, count.running, count.wanted, why, caveat))
    return found


def _counts_since(earlier: Census, census: Census) -> dict[Key, Count]:
    """A workload with no manifest still wants its earlier pods, less those that have finished since."""
    counts = dict(census.counts)
    for key, then in earlier.counts.items():
        now, pods = counts.get(key, Count(0, 0)), earlier.pods[key]
        if key not in census.manifests and pods and not serves_its_node(pods[0]):
            finished = sum(pod.phase == "Succeeded" for pod in census.pods.get(key, ()))
            finished -= sum(pod.phase == "Succeeded" for pod in pods)
            counts[key] = now._replace(wanted=max(now.wanted, then.wanted - max(finished, 0)))
    return counts


class _Causes:
    def __init__(self, simulation: Simulation, census: Census) -> None:
        self._simulation, self._census, self._cluster = simulation, census, simulation.cluster
        self._refusals = creation_failures(self._cluster)
        self._traces_left = min(MOST_TRACED, _PODS_TRACED_OVER // (len(self._cluster.pods) + 1))

    @cached_property
    def _job_notices(self) -> Mapping[Key, Sentence]:
        return {notice.workload: notice.reason.text for notice in job_notices(self._cluster)}

    def of(self, key: Key) -> Sentence:
        if refusal := self._refusals.get(key):
            if isinstance(refusal, RevisionRefused):
                return say(_("The API server refuses its ControllerRevision: {message}"), message=refusal.detail)
            return say(_("The API server refuses its pods: {message}"), message=refusal.detail)
        if key.kind == "Job" and key in self._job_notices:
            return self._job_notices[key]
        pods = self._census.pods.get(key, ())
        if stuck := [pod for pod in pods if not self._census.is_running(pod) and pod.phase != "Succeeded"]:
            return self._of_pod(min(stuck, key=lambda pod: (pod.node is not None, pod.finished, not pod.active)))
        if key.kind == "Pod":
            return say(_("It is gone for good: no controller replaces a bare pod."))
        return say(_("Its controller has not made the missing pods."))

    def _of_pod(self, pod: Pod) -> Sentence:
        node = self._cluster.nodes.get(pod.node or "")
        if node is None or pod.failure:
            self._traces_left -= 1
            if self._traces_left < 0 and pod.message:
                return say(_("{pod} is Pending: {message}"), pod=pod.name, message=pod.message)
            return bare_headline(self._simulation, pod).text
        if failure := self._census.mounts.failure(pod):
            return paragraph(describe_mount_failure(pod, failure), way_out(pod, failure))
        if has_failed(node) and pod.deleted is not None:
            text = _("{pod} is stuck Terminating on {node}, which has failed.")
        elif has_failed(node):
            text = _("{pod} is on {node}, which has failed. It tolerates the node's taints, so it is not moved.")
        elif pod.phase == "Pending" and not has_its_volumes(self._cluster, pod):
            text = _("{pod} is on {node}, and waits for its volumes.")
        else:
            text = _("{pod} is on {node}, but is not running and ready.")
        return say(text, pod=pod.name, node=node.name)
