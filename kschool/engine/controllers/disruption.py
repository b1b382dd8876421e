"""Works out how many disruptions each PodDisruptionBudget allows."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from kschool.engine.apiserver.objects import with_part
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers.looping import workload_of
from kschool.engine.controllers.memory import Memo, Roster
from kschool.engine.controllers.ownership import dependents
from kschool.engine.controllers.status import Conditions, scaled, write_status
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Selector

_SOURCE = "controllermanager"


class _Member(NamedTuple):
    owner: Key | None
    healthy: bool


_ROSTERS: Memo[Roster[Key, _Member]] = Memo("budget members")


class _NoScale(Exception):
    """A pod's controller does not say how many pods it wants."""


def budgets_over(cluster: Cluster, pods: Iterable[Pod]) -> list[Key]:
    return [
        Key.of(budget)
        for template in dict.fromkeys(pod.template for pod in pods)
        for budget in cluster.selecting("PodDisruptionBudget", template.namespace, template.labels)
    ]


def budgets_asking(cluster: Cluster, workload: Key) -> list[Key]:
    """Those that may go by this workload's number of replicas."""
    if not cluster.keys("PodDisruptionBudget"):
        return []
    owners = [workload, *(dependents(cluster, workload) if workload.kind == "Deployment" else ())]
    spend(len(pods := [pod for owner in owners for pod in cluster.pods_of(owner)]) // 8)
    return budgets_over(cluster, pods)


def sync(cluster: Cluster, budget: Json, changed: Collection[Key] | None) -> None:
    """Looks again only at the `changed` pods, or at all of them for None."""
    key, selector = Key.of(budget), Selector.of(budget["spec"].get("selector"))
    before = _ROSTERS.get(cluster, key)
    if changed is None or before is None:
        before, changed = Roster(), cluster.pods

    def member(pod: Pod | None) -> _Member | None:
        if pod and pod.key.namespace == key.namespace and selector.matches(pod.template.labels):
            return _Member(pod.template.owner, pod.ready and pod.deleted is None)
        return None

    spend(20 + len(changed))
    found = {each: now for each in changed if (now := member(cluster.pods.get(each))) or each in before.states}
    _ROSTERS.set(cluster, key, roster := before.updated(found))
    if not roster.states and (found or budget["status"].get("observedGeneration") is None):
        cluster.emit(budget, _SOURCE, "NoPods", "No matching pods found")
    if _asks_controllers(budget["spec"]) and _has_bare_pods(roster) and not _has_bare_pods(before):
        message = f"Pods selected by this PodDisruptionBudget (selector: {selector}) were found to be unmanaged."
        cluster.emit(budget, _SOURCE, "UnmanagedPods", message, warning=True)
    _report(cluster, budget, roster)


def _asks_controllers(spec: Json) -> bool:
    return "maxUnavailable" in spec or isinstance(spec.get("minAvailable"), str)


def _has_bare_pods(roster: Roster[Key, _Member]) -> bool:
    return any(member.owner is None for member in roster.counts)


def _report(cluster: Cluster, budget: Json, roster: Roster[Key, _Member]) -> None:
    conditions = Conditions(budget, cluster.now)
    try:
        expected, desired = _expectation(cluster, budget["spec"], roster)
    except _NoScale as failure:
        if conditions["DisruptionAllowed"].get("reason") != "SyncFailed":
            message = f"Failed to calculate the number of expected pods: {failure}"
            cluster.emit(budget, _SOURCE, "CalculateExpectedPodCountFailed", message, warning=True)
        conditions.set("DisruptionAllowed", False, "SyncFailed", str(failure))
        stuck = with_part(budget, "status", disruptionsAllowed=0, conditions=conditions.listed())
        if stuck != budget:
            cluster.put(stuck)
        return
    healthy = roster.count(lambda member: member.healthy)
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


def _expectation(cluster: Cluster, spec: Json, roster: Roster[Key, _Member]) -> tuple[int, int]:
    """How many pods there should be, and how many must stay healthy.

    Only a plain `minAvailable` counts pods. Otherwise their controllers are asked, and bare pods count for nothing.
    """
    if not _asks_controllers(spec):
        return (len(roster.states), spec["minAvailable"]) if "minAvailable" in spec else (0, 0)
    expected = sum(dict(_scale(cluster, member.owner, roster) for member in roster.counts if member.owner).values())
    if "maxUnavailable" in spec:
        return expected, max(expected - scaled(spec["maxUnavailable"], expected, up=True), 0)
    return expected, scaled(spec["minAvailable"], expected, up=True)


def _scale(cluster: Cluster, owner: Key, roster: Roster[Key, _Member]) -> tuple[Key, int]:
    spend(5)
    if owner.kind == "DaemonSet":
        raise _NoScale("daemonsets.apps does not implement the scale subresource")
    for key in (workload_of(cluster, owner), owner):
        if (manifest := cluster.get(key)) and "replicas" in manifest.get("spec", ()):
            return key, manifest["spec"]["replicas"]
    # An import leaves most controllers out; the pods that it has are the best guess at their size.
    return owner, roster.count(lambda member: member.owner == owner)
