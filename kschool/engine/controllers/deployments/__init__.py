"""The Deployment controller keeps one ReplicaSet for each version of the template, and sizes them."""

from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers.deployments import progress, strategies
from kschool.engine.controllers.deployments.rollout import ReplicaSetRefused, Rollout
from kschool.engine.controllers.framework import Action, Parts, Round, Watch, WorkQueue
from kschool.engine.controllers.looping import workload_of
from kschool.engine.controllers.pod_control import CREATE_FAILURES
from kschool.engine.controllers.workloads import Workload
from kschool.engine.manifests import Json


def _on_pod(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: Pod | None) -> None:
    """No ReplicaSet's status counts a Terminating pod, but its Deployment may be waiting for it to go."""
    for pod in (old, new):
        if pod and pod.deleted is not None and pod.template.owner:
            workload = workload_of(cluster, pod.template.owner)
            if workload.kind == "Deployment":
                queue.add(workload)


def _sync(this_round: Round, deployment: Json, changed: Parts) -> None:
    rollout = Rollout(this_round.cluster, deployment)
    progress.note_pause(rollout)
    try:
        _advance(rollout)
    except ReplicaSetRefused as refused:
        progress.report_refusal(rollout, refused)
    else:
        CREATE_FAILURES.set(rollout.cluster, Key.of(deployment), None)
        progress.report(rollout)


def _advance(rollout: Rollout) -> None:
    if rollout.spec.get("paused") or rollout.was_resized:
        strategies.scale(rollout)
    elif rollout.is_rolling:
        strategies.roll(rollout)
    else:
        strategies.recreate(rollout)


WORKLOAD = Workload(
    "Deployment", _sync, watches=[Watch(["Pod"], (Action.UPDATE, Action.TERMINATE, Action.DELETE), _on_pod)]
)
