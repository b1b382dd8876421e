"""A ReplicaSet that has too many pods ranks them, and deletes the first."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from kschool.engine.cluster import Choice, Chooser, Cluster, Key, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.controllers.memory import PerObject
from kschool.engine.controllers.ownership import owned
from kschool.engine.controllers.pod_control import delete_pods
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import integer
from kschool.engine.manifests.validation.pods import DELETION_COST


class _Traits(NamedTuple):
    """This is all that a pod's rank takes from the pod itself."""

    node: str | None
    running: bool
    ready: bool
    cost: int
    age_class: int


class _Replica(NamedTuple):
    place: int
    """This is its place among the ReplicaSet's pods, the oldest first."""
    pod: Pod
    traits: _Traits


_Groups = dict[_Traits, list[_Replica]]


class _Grouping(NamedTuple):
    """The groups hold for these pods at this time."""

    pods: list[Pod]
    time: int
    groups: _Groups


_GROUPINGS: PerObject[_Grouping] = PerObject("replicas by traits")
"""A rollout deletes a few pods at a time, and each step goes on from the groups that the last one left."""


def delete_surplus(cluster: Cluster, replica_set: Json, count: int, chooser: Chooser) -> None:
    key = Key.of(replica_set)
    groups = _groups(cluster, key)
    chosen = _first_ranked(cluster, replica_set, groups, count, chooser)
    delete_pods(cluster, replica_set, (replica.pod for replica in chosen))

    gone = {replica.place for replica in chosen}
    for traits in {replica.traits for replica in chosen}:
        groups[traits] = [replica for replica in groups[traits] if replica.place not in gone]
        if not groups[traits]:
            del groups[traits]
    _GROUPINGS.set(cluster, key, _Grouping(cluster.pods_of(key), cluster.now, groups) if groups else None)


def _groups(cluster: Cluster, replica_set: Key) -> _Groups:
    pods, known = cluster.pods_of(replica_set), _GROUPINGS.get(cluster, replica_set)
    spend(10 + len(pods) // 50)
    if known and known.time == cluster.now and known.pods == pods:
        return dict(known.groups)

    spend(2 * len(pods))
    costs = {
        template: integer(template.metadata.get("annotations", {}).get(DELETION_COST)) or 0
        for template in {pod.template for pod in pods}
    }
    groups: _Groups = {}
    for place, pod in enumerate(pods):
        if pod.active:
            since = pod.started[0] if pod.ready and pod.started else pod.created
            age_class = ((cluster.now - since) * 10**9).bit_length()
            traits = _Traits(pod.node, pod.phase == "Running", pod.ready, costs[pod.template], age_class)
            groups.setdefault(traits, []).append(_Replica(place, pod, traits))
    return groups


def _first_ranked(cluster: Cluster, replica_set: Json, groups: _Groups, count: int, chooser: Chooser) -> list[_Replica]:
    """Pods are ranked once, as upstream, so a node does not look emptier for the pods already picked."""
    neighbours = _pods_per_node(cluster, replica_set)
    spend(len(groups) + len(neighbours) // 4)
    ranks: dict[tuple[int, ...], list[list[_Replica]]] = {}
    for (node, running, ready, cost, age_class), group in groups.items():
        ranks.setdefault((bool(node), running, ready, cost, -neighbours[node], age_class), []).append(group)

    chosen: list[_Replica] = []
    for rank in sorted(ranks):
        tied, wanted = ranks[rank], count - len(chosen)
        if sum(map(len, tied)) <= wanted:
            chosen += sorted(chain(*tied), reverse=True)
        else:
            chosen += _choose(cluster, Key.of(replica_set), tied, wanted, chooser)
        if len(chosen) == count:
            break
    return chosen


def _pods_per_node(cluster: Cluster, replica_set: Json) -> Counter[str | None]:
    """Count the pods of all the Deployment's ReplicaSets. For a ReplicaSet without an owner, upstream counts none."""
    owner = controller_of(replica_set["metadata"])
    deployment = cluster.get(owner) if owner else None
    counts: Counter[str | None] = Counter()
    for sibling in owned(cluster, deployment, "ReplicaSet") if deployment else ():
        counts.update(cluster.replicas_per_node(Key.of(sibling)))
    return counts


def _choose(
    cluster: Cluster, subject: Key, tied: list[list[_Replica]], count: int, chooser: Chooser
) -> Iterator[_Replica]:
    """Tied pods on one node are alike, so only the newest of each node is on offer."""
    queues = sorted(map(list, tied), key=lambda queue: -queue[-1].place)
    names = [queue[-1].pod.name for queue in queues]
    for _ in range(count):
        spend(2 + len(names) // 100)
        index = chooser.choose(Choice("replica", subject, tuple(names), cluster)) if len(names) > 1 else 0
        del names[index]
        queue = queues.pop(index)
        yield queue.pop()
        if queue:
            queues.append(queue)
            names.append(queue[-1].pod.name)
