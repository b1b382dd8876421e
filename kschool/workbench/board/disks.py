"""Volumes as the board draws them: each in its node or its zone, in the colour of the pod that uses it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from kschool.engine.cluster import Key, Node, Pod
from kschool.engine.cluster.rules import HOSTNAME
from kschool.engine.cluster.volumes import (
    CLAIM,
    GA_TOPOLOGY_KEYS,
    PROVISIONED_BY,
    STORAGE_CLASS,
    VOLUME,
    annotation,
    capacity,
    claim_of,
    class_name,
    is_terminating,
    labelled_topologies,
    node_terms,
    phase_of,
    requested_storage,
    waits_for_consumer,
)
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Requirement
from kschool.explain.model import Pointers
from kschool.explain.rules.base import format_requirements
from kschool.workbench.board.scene import Scene

MOST_IN_A_PLACE = 8


class Disk(NamedTuple):
    name: str
    """A bound volume goes by the name of its claim, as it does in the pod's manifest."""
    size: str
    user: str
    note: str
    title: str
    classes: str
    select: str
    is_current: bool
    """The pod in focus uses it."""
    pointers: Pointers


class DiskList(NamedTuple):
    shown: tuple[Disk, ...] = ()
    more: int = 0


class Disks(NamedTuple):
    on_node: dict[str, DiskList]
    in_group: dict[str | None, DiskList]
    elsewhere: DiskList
    """These are volumes that belong to no one node or group, and claims that have no volume."""


def disks(scene: Scene, grouped_by: str, groups: set[str | None], with_cards: Iterable[Node]) -> Disks:
    cluster = scene.cluster
    if not (cluster.keys(VOLUME) or cluster.keys(CLAIM)):
        return Disks({}, {}, DiskList())
    spend(10 * len(cluster.keys(VOLUME)))
    hosts = {node.labels.get(HOSTNAME): node.name for node in with_cards}
    on_node: dict[str, list[Disk]] = defaultdict(list)
    in_group: dict[str | None, list[Disk]] = defaultdict(list)
    unbound = _unbound_at_this_stage(scene)
    elsewhere = list(_unbound_claims(scene, unbound))
    for volume in cluster.all(VOLUME):
        if claim_of(volume) in unbound and annotation(volume, PROVISIONED_BY):
            continue  # It has not been made yet.
        terms = _whereabouts(volume)
        only = {rule.key: rule.values[0] for rule in terms[0] if _names_one(rule)} if len(terms) == 1 else {}
        if HOSTNAME in only and only[HOSTNAME] in hosts:
            on_node[hosts[only[HOSTNAME]]].append(_volume(scene, volume, unbound))
        elif grouped_by in only and only[grouped_by] in groups:
            in_group[only[grouped_by]].append(_volume(scene, volume, unbound))
        else:
            elsewhere.append(_volume(scene, volume, unbound, _place(terms)))
    return Disks(
        {name: _listed(found) for name, found in on_node.items()},
        {value: _listed(found) for value, found in in_group.items()},
        _listed(elsewhere),
    )


def _whereabouts(volume: Json) -> list[tuple[Requirement, ...]]:
    """A node must meet all the requirements of one of these terms to use the volume."""
    labelled = tuple(rule._replace(key=GA_TOPOLOGY_KEYS[rule.key]) for rule in labelled_topologies(volume))
    terms = [term.expressions + labelled for term in node_terms(volume)] or [labelled]
    return [tuple(dict.fromkeys(term)) for term in terms]


def _names_one(rule: Requirement) -> bool:
    return rule.operator == "In" and len(rule.values) == 1


def _place(terms: list[tuple[Requirement, ...]]) -> str:
    short = [[rule._replace(key=rule.key.rpartition("/")[2]) for rule in term] for term in terms]
    return " | ".join(map(format_requirements, short)) or _("any node")


def _unbound_at_this_stage(scene: Scene) -> set[Key | None]:
    """In a replay, these claims are bound now but were not yet at the moment shown."""
    done = scene.pod if scene.stage and scene.stage.point == "PreBind" else None
    decisions = (scene.simulation.decision_for(pod) for pod in scene.waiting.values() if pod != done)
    written = [each for decision in decisions if decision for each in decision.prepared]
    return {Key.of(each) if each["kind"] == CLAIM else claim_of(each) for each in written}


def _unbound_claims(scene: Scene, unbound: set[Key | None]) -> Iterator[Disk]:
    for claim in scene.cluster.all(CLAIM):
        key, phase = Key.of(claim), phase_of(claim)
        if phase == "Bound" and key not in unbound:
            continue
        note = "Lost" if phase == "Lost" else _("no volume yet")
        users = scene.cluster.pods_using(key)
        if not users and waits_for_consumer(scene.cluster.get(Key(STORAGE_CLASS, "", class_name(claim)))):
            note = _("waits for its first pod")
        yield _disk(scene, key.name, requested_storage(claim), users, note, f"{CLAIM} {key.name}", "unbound")


def _volume(scene: Scene, volume: Json, unbound: set[Key | None], place: str = "") -> Disk:
    name, key, phase = Key.of(volume).name, claim_of(volume), phase_of(volume)
    title = f"{VOLUME} {name}"
    claim = scene.cluster.get(key) if key and phase == "Bound" and key not in unbound else None
    if claim is None:
        note = " · ".join(filter(None, ("Available" if key in unbound else phase, place)))
        return _disk(scene, name, capacity(volume), [], note, title, "free")
    key = Key.of(claim)
    note = " · ".join(filter(None, ("Terminating" if is_terminating(claim) else "", place)))
    users = scene.cluster.pods_using(key)
    return _disk(scene, key.name, capacity(volume), users, note, f"{title} · {CLAIM} {key.name}", "bound")


def _disk(scene: Scene, name: str, size: str, users: list[Pod], note: str, title: str, state: str) -> Disk:
    pointers = Pointers(pods=tuple(pod.key for pod in users))
    if not users:
        return Disk(name, size, "", note, title, f"is-{state}", "", False, pointers)
    focused = next((pod for pod in users if scene.pod and pod.key == scene.pod.key), None)
    pod = focused or users[0]
    user = f"{pod.name} +{len(users) - 1}" if users[1:] else pod.name
    classes = f"is-{state} colour-{scene.palette[pod.workload].colour}"
    select = scene.link_to(pod) if scene.display.outcome else ""
    return Disk(name, size, user, note, title, classes, select, focused is not None, pointers)


def _listed(found: list[Disk]) -> DiskList:
    """The disks of the pod in focus are never left out."""
    if len(found) > MOST_IN_A_PLACE:
        found = sorted(found, key=lambda disk: not disk.is_current)
    return DiskList(tuple(found[:MOST_IN_A_PLACE]), len(found[MOST_IN_A_PLACE:]))
