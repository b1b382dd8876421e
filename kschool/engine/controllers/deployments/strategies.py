"""One step of a Deployment's scaling, rolling update or recreation."""

from kschool.engine.controllers.deployments.family import DESIRED, MOST, Family, Member, total_size


def scale(family: Family) -> None:
    """A change of size in the middle of a rollout is shared between the ReplicaSets, in proportion."""
    active, new = family.active, family.new
    if len(active) <= 1:
        for member in active or ([new] if new else family.members[-1:]):
            family.resize(member, family.replicas)
    elif new and new.size == new.noted(DESIRED) == new.counted("availableReplicas") == family.replicas:
        for member in active:
            family.resize(member, member.size if member is new else 0)
    elif family.is_rolling:
        _scale_in_proportion(family, active)


def roll(family: Family) -> None:
    room = max(family.replicas + family.max_surge - total_size(family.members), 0)
    if not (new := family.new):
        family.create_new(min(room, family.replicas))
    elif (size := min(new.size + room, family.replicas)) != new.size:
        family.resize(new, size)
    else:
        _retire_old(family, new)


def recreate(family: Family) -> None:
    """No new pod is made until every old one has gone."""
    if running := [member for member in family.old if member.size]:
        for member in running:
            family.resize(member, 0)
    elif all(pod.finished for member in family.old for pod in family.cluster.pods_of(member.key)):
        family.resize(family.new or family.create_new(family.replicas), family.replicas)


def _retire_old(family: Family, new: Member) -> None:
    """Old pods that are not available go first, and then as many others as `maxUnavailable` allows."""
    needed = family.replicas - family.max_unavailable
    allowance = total_size(family.members) - needed - (new.size - new.counted("availableReplicas"))
    if allowance <= 0:
        return
    for member in family.old:
        if (count := min(allowance, member.size - member.counted("availableReplicas"))) > 0:
            family.resize(member, member.size - count)
            allowance -= count
    spare = family.counted("availableReplicas") - needed
    for member in family.old:
        if (count := min(spare, member.size)) > 0:
            family.resize(member, member.size - count)
            spare -= count


def _scale_in_proportion(family: Family, active: list[Member]) -> None:
    most = family.replicas and family.replicas + family.max_surge
    left = change = most - total_size(active)
    # The largest first. Among equals, the newest grows first and the oldest shrinks first.
    ordered = sorted(reversed(active) if change > 0 else active, key=lambda member: -member.size)
    sizes = []
    for member in ordered:
        before = member.noted(MOST) or family.counted("replicas") or most or 1
        share = (2 * member.size * most + before) // (2 * before) - member.size
        share = 0 if not left else min(share, left) if change > 0 else max(share, left)
        sizes.append(member.size + share)
        left -= share
    sizes[0] = max(sizes[0] + left, 0)
    for member, size in zip(ordered, sizes, strict=True):
        family.resize(member, size)
