"""A pod goes where its bound volumes can be reached, and where its waiting claims can find or be given one."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np
from msgspec import Struct

from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.rules import NodeRules, NodeTerm
from kschool.engine.cluster.volumes import (
    CLAIM,
    SELECTED_NODE,
    STORAGE_CLASS,
    VOLUME,
    ClaimUse,
    allowed_terms,
    annotation,
    class_name,
    is_bound,
    is_owned_by,
    is_terminating,
    matches,
    node_terms,
    phase_of,
    provisions,
    requested_storage,
    reserved_for,
    size_of,
    waits_for_consumer,
)
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.quantity import parse
from kschool.engine.manifests.selectors import Selector
from kschool.engine.manifests.validation.errors import Errors
from kschool.engine.problems import Path
from kschool.engine.scheduler.framework import Argument, Check, Plugin, Unschedulable
from kschool.engine.scheduler.node_table import Ints, Mask
from kschool.engine.scheduler.plugins.node_affinity import TermResult
from kschool.engine.scheduler.trace import Rejection

UNBOUND = "pod has unbound immediate PersistentVolumeClaims"
ELSEWHERE = "node(s) didn't match PersistentVolume's node affinity"
NO_VOLUME = "node(s) didn't find available persistent volumes to bind"


class Fault(StrEnum):
    MISSING = auto()
    LOST = auto()
    DELETED = auto()
    NOT_OWNED = auto()


class Storage(Struct, frozen=True):
    """This is a claim, with all that could serve it at the time."""

    claim: Json
    storage_class: Json | None
    volumes: list[Json]

    def __eq__(self, other: object) -> bool:
        """A rejection stays the same one while the volumes around its claim change."""
        return isinstance(other, Storage) and Key.of(self.claim) == Key.of(other.claim)

    def __hash__(self) -> int:
        return hash(Key.of(self.claim))


class ClaimUnusable(Rejection, frozen=True):
    plugin = "VolumeBinding"
    use: ClaimUse
    claim: Key
    fault: Fault


class ClaimUnbound(Rejection, frozen=True):
    """The claim does not wait for a pod, and the binder has found nothing for it."""

    plugin = "VolumeBinding"
    use: ClaimUse
    claim: Key
    storage: Storage


class VolumeElsewhere(Rejection, frozen=True):
    plugin = "VolumeBinding"
    use: ClaimUse
    claim: Key
    volume: str
    terms: tuple[TermResult, ...]


class NoVolumeHere(Rejection, frozen=True):
    """The claim waits for a pod, but on this node no volume matches it and none can be made."""

    plugin = "VolumeBinding"
    use: ClaimUse
    claim: Key
    storage: Storage


class _Waiting(NamedTuple):
    use: ClaimUse
    storage: Storage
    match: Ints
    """Each node has the position among the candidates of the volume that the claim would get there, or -1."""
    provisionable: Mask


class VolumeBinding(Plugin):
    points = ("preFilter", "filter", "reserve", "preBind")
    unsimulated_points = ("preScore", "score")
    arguments: ClassVar = {"bindTimeoutSeconds": Argument("int64", 600), "shape": Argument("[]UtilizationShapePoint")}
    events = ("Node", CLAIM, VOLUME, STORAGE_CLASS)
    lists_every_failure = True
    missing_state_errors: ClassVar = {"filter": "not found"}

    @classmethod
    def validate_args(cls, errors: Errors, args: Json, path: Path) -> None:
        errors.not_negative(args, path, "bindTimeoutSeconds")

    def prepare(self) -> None:
        self._unusable: list[tuple[str, ClaimUnusable]] = []
        self._unbound: list[ClaimUnbound] = []
        self._waiting: list[_Waiting] = []
        self._has_filtered = False
        pod = self.pod_info.pod
        self.skips_filter = not (pod and self.template.claims)
        if pod and self.template.claims:
            self.per_pod = any(use.ephemeral for use in self.template.claims)
            self._bound: list[tuple[ClaimUse, Key, Json]] = []
            self._sort_claims(pod)
            self._checks = [*self._check_bound(), *self._check_waiting()]
            if self._unbound:  # An earlier PreFilter may refuse the pod first, and the trace lists every failure.
                self._checks.append(Check(self.table.everywhere(), UNBOUND, lambda _: self._unbound, unresolvable=True))

    def pre_filter(self) -> None:
        if self._unusable:
            raise Unschedulable(self._unusable[0][0], *(rejection for _, rejection in self._unusable), *self._unbound)
        if self._unbound:
            raise Unschedulable(UNBOUND, *self._unbound)

    def filter(self) -> list[Check]:
        self._has_filtered = True
        return self._checks

    def pre_bind(self, pod: Pod, node: str, cluster: Cluster) -> None:
        """Reserve each matched volume, and name the node on each other claim. The binder does the rest."""
        for _, storage, match, _ in self._waiting if self._has_filtered else ():
            claim, position = storage.claim, match[self.table.index[node]]
            if position >= 0:
                written = reserved_for(self._candidates[position], claim)
            else:
                annotations = {**claim["metadata"].get("annotations", {}), SELECTED_NODE: node}
                written = {**claim, "metadata": {**claim["metadata"], "annotations": annotations}}
            if written != cluster.get(Key.of(written)):
                cluster.put(written)

    def _sort_claims(self, pod: Pod) -> None:
        delayed: dict[Key, tuple[ClaimUse, Storage]] = {}
        for use in self.template.claims:
            spend(15)
            key = use.key(pod.key)
            claim = self.snapshot.get(CLAIM, key.name, key.namespace)
            if fault := _fault(pod, use, claim):
                self._unusable.append((fault[1], ClaimUnusable(use, key, fault[0])))
            elif claim and is_bound(claim):
                if volume := self.snapshot.get(VOLUME, claim["spec"]["volumeName"]):
                    self._bound.append((use, key, volume))
            elif claim:
                storage = Storage(claim, self.snapshot.get(STORAGE_CLASS, class_name(claim)), self.snapshot.all(VOLUME))
                if waits_for_consumer(storage.storage_class) and "volumeName" not in claim["spec"]:
                    delayed.setdefault(key, (use, storage))
                else:
                    self._unbound.append(ClaimUnbound(use, key, storage))
        names = {None, *(key.name for key in delayed)}
        self._candidates = self.snapshot.where(VOLUME, _reserved_name, names) if delayed else []
        """These volumes are free, or reserved for the name of one of the claims that wait."""
        for use, storage in sorted(delayed.values(), key=lambda each: parse(requested_storage(each[1].claim))):
            self._waiting.append(self._match(use, storage))

    def _match(self, use: ClaimUse, storage: Storage) -> _Waiting:
        """On each node the claim takes the smallest volume that no smaller claim of the pod has taken."""
        claim, storage_class, volumes = storage.claim, storage.storage_class, self._candidates
        match = np.full(self.table.size, -1, np.int64)
        if selected := annotation(claim, SELECTED_NODE):  # Its volume is being made, for an earlier pod.
            return _Waiting(use, storage, match, self.table.names == selected)
        name = claim["metadata"]["name"]
        free = [at for at, each in enumerate(volumes) if _reserved_name(each) in (None, name)]
        spend(6 * len(free))
        fitting = [at for at in free if class_name(volumes[at]) == class_name(claim) and matches(volumes[at], claim)]
        reserved = [at for at in fitting if "claimRef" in volumes[at]["spec"]]
        for at in reserved[:1] or sorted(fitting, key=lambda at: size_of(volumes[at])):
            usable = self._reaching(node_terms(volumes[at])) & (match < 0)
            for earlier in self._waiting:
                usable &= earlier.match != at
            match[usable] = at
            if not np.count_nonzero(match < 0):
                break
        if storage_class and provisions(storage_class):
            return _Waiting(use, storage, match, self._reaching(allowed_terms(storage_class)))
        return _Waiting(use, storage, match, ~self.table.everywhere())

    def _reaching(self, terms: tuple[NodeTerm, ...]) -> Mask:
        return self.table.matching(NodeRules(Selector(), terms, ()))

    def _check_bound(self) -> Iterator[Check]:
        reached = [self._reaching(node_terms(volume)) for _, _, volume in self._bound]
        if reached:
            failed = ~np.logical_and.reduce(reached)
            yield Check(failed, ELSEWHERE, partial(self._describe_bound, reached), unresolvable=True)

    def _check_waiting(self) -> Iterator[Check]:
        served = [(each.match >= 0) | each.provisionable for each in self._waiting]
        if served:
            failed = ~np.logical_and.reduce(served)
            yield Check(failed, NO_VOLUME, partial(self._describe_waiting, served), unresolvable=True)

    def _describe_bound(self, reached: list[Mask], node: int) -> Iterator[VolumeElsewhere]:
        for (use, key, volume), mask in zip(self._bound, reached, strict=True):
            if not mask[node]:
                terms = tuple(TermResult.of(term, self.table.nodes[node]) for term in node_terms(volume))
                yield VolumeElsewhere(use, key, volume["metadata"]["name"], terms)

    def _describe_waiting(self, served: list[Mask], node: int) -> Iterator[NoVolumeHere]:
        for waiting, mask in zip(self._waiting, served, strict=True):
            if not mask[node]:
                yield NoVolumeHere(waiting.use, Key.of(waiting.storage.claim), waiting.storage)


def _reserved_name(volume: Json) -> str | None:
    """Return the name of the claim that the volume is reserved for, or None if it is free."""
    return volume["spec"]["claimRef"].get("name", "") if "claimRef" in volume["spec"] else None


def _fault(pod: Pod, use: ClaimUse, claim: Json | None) -> tuple[Fault, str] | None:
    """Return what rules the claim out on every node, with Kubernetes' words for it."""
    named = f'persistentvolumeclaim "{use.key(pod.key).name}"'
    if claim is None and use.ephemeral:
        return Fault.MISSING, f"waiting for ephemeral volume controller to create the {named}"
    if claim is None:
        return Fault.MISSING, f"{named} not found"
    if phase_of(claim) == "Lost":
        return Fault.LOST, f'{named} bound to non-existent persistentvolume "{claim["spec"].get("volumeName", "")}"'
    if is_terminating(claim):
        return Fault.DELETED, f"{named} is being deleted"
    if use.ephemeral and not is_owned_by(claim, pod.uid):
        return Fault.NOT_OWNED, use.not_owner_message(pod.key)
    return None
