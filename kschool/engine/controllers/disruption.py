"""This controller works out how many disruptions each PodDisruptionBudget allows."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from kschool.engine.apiserver.objects import with_part
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers.framework import WRITES, Action, Controller, Round, Watch, WorkQueue, enqueue_object
from kschool.engine.controllers.looping import workload_of
from kschool.engine.controllers.memory import PerObject, StateIndex
from kschool.engine.controllers.ownership import dependents
from kschool.engine.controllers.status import Conditions, scaled, write_status
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KINDS, WORKLOADS
from kschool.engine.manifests.selectors import Selector

_BUDGET = "PodDisruptionBudget"
_SOURCE = "controllermanager"


class _SelectedPod(NamedTuple):
    owner: Key | None
    healthy: bool


_STATES: PerObject[StateIndex[Key, _SelectedPod]] = PerObject("selected pods")


class _NoScale(Exception):
    """A pod's controller does not say how many pods it wants."""


def _on_pod(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod | None, new: Pod | None) -> None:
    if cluster.keys(_BUDGET):
        for budget in _budgets_over(cluster, filter(None, (old, new))):
            queue.add_parts(budget, key)


def _on_workload(cluster: Cluster, queue: WorkQueue, key: Key, old: Json | None, new: Json | None) -> None:
    """The budgets over a workload's pods may go by its number of replicas."""
    if not cluster.keys(_BUDGET):
        return
    owners = [key] if "Pod" in KINDS[key.kind].owns else [key, *dependents(cluster, key)]
    pods = [pod for owner in owners for pod in cluster.pods_of(owner)]
    spend(len(pods) // 8)
    for budget in _budgets_over(cluster, pods):
        queue.add_parts(budget)


def _on_budget_added(cluster: Cluster, queue: WorkQueue, key: Key, old: None, new: Json) -> None:
    """An imported budget arrives with its pods, and hears of each, so it need not search them all."""
    if new["metadata"]["uid"] in cluster.imported:
        _STATES.set(cluster, key, StateIndex())
        queue.add_parts(key)
    else:
        queue.add(key)


def _on_budget_status(cluster: Cluster, queue: WorkQueue, key: Key, old: Json, new: Json) -> None:
    queue.add_parts(key)


def _budgets_over(cluster: Cluster, pods: Iterable[Pod]) -> list[Key]:
    return [
        Key.of(budget)
        for template in dict.fromkeys(pod.template for pod in pods)
        for budget in cluster.selecting(_BUDGET, template.namespace, template.labels)
    ]


def _sync(this_round: Round, queue: WorkQueue) -> None:
    for key, pods in queue.items():
        if budget := this_round.cluster.get(key):
            _sync_budget(this_round.cluster, budget, pods)


def _sync_budget(cluster: Cluster, budget: Json, changed: Collection[Key] | None) -> None:
    """Look again only at the `changed` pods, or at all of them for None."""
    key, selector = Key.of(budget), Selector.of(budget["spec"].get("selector"))
    before = _STATES.get(cluster, key)
    if changed is None or before is None:
        before, changed = StateIndex(), [pod.key for pod in cluster.selected_pods(key.namespace, selector)]

    spend(20 + len(changed))
    found: dict[Key, _SelectedPod | None] = {}
    for pod_key in changed:
        pod = cluster.pods.get(pod_key)
        if pod and pod_key.namespace == key.namespace and selector.matches(pod.template.labels):
            found[pod_key] = _SelectedPod(pod.template.owner, healthy=pod.ready and pod.deleted is None)
        elif pod_key in before.states:
            found[pod_key] = None
    index = before.updated(found)
    _STATES.set(cluster, key, index)
    if not index.states and (found or budget["status"].get("observedGeneration") is None):
        cluster.emit(budget, _SOURCE, "NoPods", "No matching pods found")
    if _asks_controllers(budget["spec"]) and _has_bare_pods(index) and not _has_bare_pods(before):
        message = f"Pods selected by this PodDisruptionBudget (selector: {selector}) were found to be unmanaged."
        cluster.emit(budget, _SOURCE, "UnmanagedPods", message, warning=True)
    _update_status(cluster, budget, index)


def _asks_controllers(spec: Json) -> bool:
    return "maxUnavailable" in spec or isinstance(spec.get("minAvailable"), str)


def _has_bare_pods(index: StateIndex[Key, _SelectedPod]) -> bool:
    return any(pod.owner is None for pod in index.counts)


def _update_status(cluster: Cluster, budget: Json, index: StateIndex[Key, _SelectedPod]) -> None:
    conditions = Conditions(budget, cluster.now)
    try:
        expected, desired = _expected_and_desired(cluster, budget["spec"], index)
    except _NoScale as failure:
        if conditions["DisruptionAllowed"].get("reason") != "SyncFailed":
            message = f"Failed to calculate the number of expected pods: {failure}"
            cluster.emit(budget, _SOURCE, "CalculateExpectedPodCountFailed", message, warning=True)
        conditions.set("DisruptionAllowed", False, "SyncFailed", str(failure))
        stuck = with_part(budget, "status", disruptionsAllowed=0, conditions=conditions.listed())
        if stuck != budget:
            cluster.put(stuck)
        return
    healthy = index.count(lambda pod: pod.healthy)
    allowed = max(healthy - desired, 0) if expected > 0 else 0
    conditions.set("DisruptionAllowed", bool(allowed), "SufficientPods" if allowed else "InsufficientPods", "")
    counts = {
        "currentHealthy": healthy,
        "desiredHealthy": desired,
        "disruptionsAllowed": allowed,
        "expectedPods": expected,
    }
    observed = {"observedGeneration": budget["metadata"].get("generation", 1)}
    write_status(cluster, budget, counts, conditions=[condition | observed for condition in conditions.listed()])


def _expected_and_desired(cluster: Cluster, spec: Json, index: StateIndex[Key, _SelectedPod]) -> tuple[int, int]:
    """Return how many pods there should be, and how many must stay healthy.

    Only a plain `minAvailable` counts pods. Otherwise their controllers are asked, and bare pods count for nothing.
    """
    if not _asks_controllers(spec):
        return (len(index.states), spec["minAvailable"]) if "minAvailable" in spec else (0, 0)
    scales = dict(_scale(cluster, pod.owner, index) for pod in index.counts if pod.owner)
    expected = sum(scales.values())
    if "maxUnavailable" in spec:
        return expected, max(expected - scaled(spec["maxUnavailable"], expected, up=True), 0)
    return expected, scaled(spec["minAvailable"], expected, up=True)


def _scale(cluster: Cluster, owner: Key, index: StateIndex[Key, _SelectedPod]) -> tuple[Key, int]:
    spend(5)
    if owner.kind in WORKLOADS and not KINDS[owner.kind].scalable:
        raise _NoScale(f"{KINDS[owner.kind].group_resource} does not implement the scale subresource")
    for key in (workload_of(cluster, owner), owner):
        manifest = cluster.get(key)
        if manifest and "replicas" in manifest.get("spec", ()):
            return key, manifest["spec"]["replicas"]
    # An import can leave a controller out; the pods that it has are the best guess at their size.
    return owner, index.count(lambda pod: pod.owner == owner)


CONTROLLER = Controller(
    "disruption",
    [
        Watch(["Pod"], WRITES - {Action.BIND}, _on_pod),
        Watch(WORKLOADS, (Action.ADD, Action.UPDATE, Action.DELETE), _on_workload),
        Watch([_BUDGET], [Action.ADD], _on_budget_added),
        Watch([_BUDGET], (Action.UPDATE, Action.DELETE), enqueue_object),
        Watch([_BUDGET], [Action.UPDATE_STATUS], _on_budget_status),
    ],
    _sync,
)
