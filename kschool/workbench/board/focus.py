"""Which pod to explain."""

from kschool.engine.cluster import Cause, Key, Pod, PodDeletion
from kschool.engine.scheduler.trace import Verdict
from kschool.engine.simulation import CLUSTER_FILE, Outcome, Simulation
from kschool.explain.pods import find_pod

_EVICTIONS = (Cause.TAINT, Cause.DRAINED, Cause.PREEMPTED, Cause.NODE_GONE)


def evictions(outcome: Outcome) -> list[PodDeletion]:
    """An eviction is a deletion that nobody asked for by name or by an edit."""
    return [departure for departure in outcome.deletions if departure.cause in _EVICTIONS]


def pod_in_focus(simulation: Simulation, outcome: Outcome, wanted: str) -> Pod | None:
    """Pick the pod asked for or, failing that, the most remarkable one that the step touched."""
    namespace, _, name = wanted.partition("/")
    asked_for = find_pod(simulation, Key("Pod", namespace, name)) if wanted else None
    if asked_for:
        return asked_for
    pods = simulation.cluster.pods
    decided = [(each.verdict, pods[each.pod.key]) for each in outcome.decisions if each.pod.key in pods]
    preemptors = [pod for verdict, pod in decided if verdict is Verdict.PREEMPTION]
    if preemptors:
        return preemptors[-1]
    if evicted := evictions(outcome):
        return evicted[0].pod
    if any(pod.node for _, pod in decided):
        return _of_newest_workload([pod for _, pod in decided])
    if due := [pod for pod in pods.values() if pod.evict_at is not None]:
        return _of_newest_workload(due)
    newest = _of_newest_workload(list(pods.values()))
    return None if newest and _is_bystander(simulation, newest) else newest


def _is_bystander(simulation: Simulation, pod: Pod) -> bool:
    """The starting cluster put this pod on its node, so it says nothing about the student's work."""
    source = simulation.cluster.sources.get(pod.key)
    return bool(pod.template.node_name and pod.ready and source and source.file == CLUSTER_FILE)


def _of_newest_workload(pods: list[Pod]) -> Pod | None:
    """Pick that workload's first pod that is stuck, or else its last."""
    newest = max(pods, key=lambda pod: pod.serial, default=None)
    if newest is None:
        return None
    return next((pod for pod in pods if not pod.node and pod.workload == newest.workload), newest)
