"""Each strategy takes one step of a Deployment's scaling, rolling update or recreation."""

from kschool.engine.controllers.deployments.rollout import (
    DESIRED_REPLICAS,
    MAX_REPLICAS,
    ReplicaSet,
    Rollout,
    total_size,
)


def scale(rollout: Rollout) -> None:
    """A change of size in the middle of a rollout is shared between the ReplicaSets, in proportion."""
    active, new = rollout.active, rollout.new
    if len(active) <= 1:
        newest = [new] if new else rollout.replica_sets[-1:]
        for replica_set in active or newest:
            rollout.resize(replica_set, rollout.replicas)
    elif (
        new
        and new.size
        == new.int_annotation(DESIRED_REPLICAS)
        == new.status_count("availableReplicas")
        == rollout.replicas
    ):
        for replica_set in active:
            rollout.resize(replica_set, replica_set.size if replica_set is new else 0)
    elif rollout.is_rolling:
        _scale_in_proportion(rollout, active)


def roll(rollout: Rollout) -> None:
    room = max(rollout.replicas + rollout.max_surge - total_size(rollout.replica_sets), 0)
    new = rollout.new
    if new is None:
        rollout.create_new(min(room, rollout.replicas))
        return
    size = min(new.size + room, rollout.replicas)
    if size != new.size:
        rollout.resize(new, size)
    else:
        _scale_down_old(rollout, new)


def recreate(rollout: Rollout) -> None:
    """No new pod is made until every old one has gone."""
    if running := [replica_set for replica_set in rollout.old if replica_set.size]:
        for replica_set in running:
            rollout.resize(replica_set, 0)
    elif all(pod.finished for replica_set in rollout.old for pod in rollout.cluster.pods_of(replica_set.key)):
        rollout.resize(rollout.new or rollout.create_new(rollout.replicas), rollout.replicas)


def _scale_down_old(rollout: Rollout, new: ReplicaSet) -> None:
    """Old pods that are not available go first, and then as many others as `maxUnavailable` allows."""
    needed = rollout.replicas - rollout.max_unavailable
    allowance = total_size(rollout.replica_sets) - needed - (new.size - new.status_count("availableReplicas"))
    if allowance <= 0:
        return
    for replica_set in rollout.old:
        count = min(allowance, replica_set.size - replica_set.status_count("availableReplicas"))
        if count > 0:
            rollout.resize(replica_set, replica_set.size - count)
            allowance -= count
    spare = rollout.status_count("availableReplicas") - needed
    for replica_set in rollout.old:
        count = min(spare, replica_set.size)
        if count > 0:
            rollout.resize(replica_set, replica_set.size - count)
            spare -= count


def _scale_in_proportion(rollout: Rollout, active: list[ReplicaSet]) -> None:
    most = rollout.replicas and rollout.replicas + rollout.max_surge
    left = change = most - total_size(active)
    # The largest first. Among equals, the newest grows first and the oldest shrinks first.
    ordered = sorted(reversed(active) if change > 0 else active, key=lambda replica_set: -replica_set.size)
    sizes = []
    for replica_set in ordered:
        before = replica_set.int_annotation(MAX_REPLICAS) or rollout.status_count("replicas") or most or 1
        share = (2 * replica_set.size * most + before) // (2 * before) - replica_set.size
        if not left:
            share = 0
        elif change > 0:
            share = min(share, left)
        else:
            share = max(share, left)
        sizes.append(replica_set.size + share)
        left -= share
    sizes[0] = max(sizes[0] + left, 0)
    for replica_set, size in zip(ordered, sizes, strict=True):
        rollout.resize(replica_set, size)
