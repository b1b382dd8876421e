"""An autoscaler has no metrics here, so all it does is keep its target between its least and most replicas."""

from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.apiserver.objects import with_part
from kschool.engine.cluster import Cluster, Key
from kschool.engine.cluster.indexes import target_of
from kschool.engine.controllers.framework import Action, Controller, Round, Watch, WorkQueue, enqueue_object
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS

_KIND = "HorizontalPodAutoscaler"
_SCALABLE = [kind.name for kind in KINDS.values() if kind.scalable]


def _on_autoscaler(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json | None) -> None:
    for autoscaler in filter(None, (old, new)):
        queue.add(target_of(autoscaler))


def _sync(this_round: Round, targets: WorkQueue) -> None:
    cluster = this_round.cluster
    for key in targets:
        target = cluster.get(key) if key.kind in _SCALABLE else None
        autoscalers = [manifest for each in cluster.mentioning(_KIND, key) if (manifest := cluster.get(each))]
        if target and len(autoscalers) == 1 and not is_frozen(cluster, autoscalers[0]):  # Two would fight for ever.
            _keep_in_bounds(cluster, autoscalers[0], target)


def _keep_in_bounds(cluster: Cluster, autoscaler: Json, target: Json) -> None:
    """A target that was scaled to zero is left alone."""
    spec, current = autoscaler["spec"], target["spec"]["replicas"]
    desired = current and max(min(current, spec["maxReplicas"]), spec["minReplicas"])
    if desired != current:
        scaled = with_part(target, "spec", replicas=desired)
        cluster.put(with_part(scaled, "metadata", generation=target["metadata"]["generation"] + 1))
        bound = "below Spec.MinReplicas" if desired > current else "above Spec.MaxReplicas"
        message = f"New size: {desired}; reason: Current number of replicas {bound}"
        cluster.emit(autoscaler, "horizontal-pod-autoscaler", "SuccessfulRescale", message)
    status = {"currentReplicas": desired, "desiredReplicas": desired}
    if status != autoscaler["status"]:
        cluster.put({**autoscaler, "status": status})


CONTROLLER = Controller(
    "autoscalers",
    [
        Watch([_KIND], (Action.ADD, Action.UPDATE, Action.DELETE), _on_autoscaler),
        Watch(_SCALABLE, (Action.ADD, Action.UPDATE), enqueue_object),
    ],
    _sync,
)
