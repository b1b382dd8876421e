"""This controller keeps a StatefulSet's numbered pods, one at a time and in order, unless its policy is Parallel."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import filterfalse, islice
from typing import NamedTuple

from kschool.engine.apiserver import StatusError
from kschool.engine.cluster import Cluster, Key, Pod, Template
from kschool.engine.cluster.volumes import CLAIM
from kschool.engine.controllers.framework import Action, Round, Watch, WorkQueue
from kschool.engine.controllers.looping import is_stopped
from kschool.engine.controllers.memory import PerObject, StateIndex
from kschool.engine.controllers.ownership import ordinal_of
from kschool.engine.controllers.pod_control import CREATE_FAILURES, admitted, create_pods, creating, delete_pods
from kschool.engine.controllers.revisions import REVISION_LABEL, latest_revision, trim_history, with_labels
from kschool.engine.controllers.status import available_at, resync_at_earliest, write_status
from kschool.engine.controllers.volumes import claim_templates
from kschool.engine.controllers.workloads import Workload
from kschool.engine.limits import spend
from kschool.engine.manifests import Json


class _Replica(NamedTuple):
    wanted: bool
    revision: str
    ready: bool
    available_at: int | None
    finished: bool
    terminating: bool

    @property
    def healthy(self) -> bool:
        return self.ready and not self.available_at and not self.terminating


_STATES: PerObject[StateIndex[int, _Replica]] = PerObject("replicas")
_TEMPLATES: PerObject[Json] = PerObject("revision template")
"""This holds the valid template of each revision, whose own `data` can be overwritten with anything."""


def remember_template(cluster: Cluster, revision: Key, template: Json) -> None:
    _TEMPLATES.set(cluster, revision, template)


def _on_pod_deleted(cluster: Cluster, queue: WorkQueue, key: Key, old: Pod, new: None) -> None:
    """A StatefulSet may be waiting for the name of a pod that was not its own."""
    stateful_set = Key("StatefulSet", key.namespace, key.name.rpartition("-")[0])
    if CREATE_FAILURES.get(cluster, stateful_set):
        queue.add_parts(stateful_set, key.name)


def _on_claim_deleted(cluster: Cluster, queue: WorkQueue, key: Key, old: Json, new: None) -> None:
    """A StatefulSet may be waiting for the claim to go, or have a Pending pod that needs it made again."""
    for stateful_set in cluster.selecting("StatefulSet", key.namespace, old["metadata"].get("labels", {})):
        queue.add_parts(Key.of(stateful_set), f"{stateful_set['metadata']['name']}-{key.name.rpartition('-')[2]}")


def _sync(this_round: Round, stateful_set: Json, changed: Collection[str] | None) -> None:
    """Look again only at the `changed` pods, or at all of them for None."""
    cluster = this_round.cluster
    key = Key.of(stateful_set)
    index = _STATES.get(cluster, key)
    if changed is None or index is None:
        index, changed = StateIndex(), [pod.name for pod in cluster.pods_of(key)]
    if revision := latest_revision(cluster, stateful_set):
        _Sync(cluster, stateful_set, revision).run(index, changed)


class _Sync:
    def __init__(self, cluster: Cluster, stateful_set: Json, revision: Json) -> None:
        self.cluster, self.manifest, self.key = cluster, stateful_set, Key.of(stateful_set)
        self.spec: Json = stateful_set["spec"]
        first = self.spec.get("ordinals", {}).get("start", 0)
        self.ordinals = range(first, first + self.spec["replicas"])
        self.rolls: bool = self.spec["updateStrategy"]["type"] == "RollingUpdate"
        self.partition = first + self.spec["updateStrategy"].get("rollingUpdate", {}).get("partition", 0)
        self.update = Key.of(revision)
        remember_template(cluster, self.update, self.spec["template"])
        current = self.update._replace(name=stateful_set["status"].get("currentRevision", ""))
        self.current = current if _TEMPLATES.get(cluster, current) else self.update

    def run(self, index: StateIndex[int, _Replica], names: Collection[str]) -> None:
        spend(60 + 3 * len(names))
        changed = [ordinal for name in names if (ordinal := ordinal_of(self.key.name, name)) is not None]
        index = index.updated({ordinal: self._replica(ordinal) for ordinal in changed})
        if "volumeClaimTemplates" in self.spec:
            self._keep_claims(changed)
        _STATES.set(self.cluster, self.key, index)
        spend(len(index.states) // 32)
        missing = filterfalse(index.states.__contains__, self.ordinals)
        step = self._all_at_once if self.spec["podManagementPolicy"] == "Parallel" else self._one_in_order
        to_create, to_delete = step(index, missing)
        if is_stopped(self.cluster, self.key):
            to_delete = [ordinal for ordinal in to_delete if ordinal not in self.ordinals]
        delete_pods(self.cluster, self.manifest, filter(None, map(self._pod, to_delete)))
        create_pods(self.cluster, self.manifest, self._new_pods(to_create))
        self._update_status(index)

    def _pod(self, ordinal: int) -> Pod | None:
        pod = self.cluster.pods.get(Key("Pod", self.key.namespace, f"{self.key.name}-{ordinal}"))
        return pod if pod and pod.template.owner == self.key else None

    def _keep_claims(self, ordinals: list[int]) -> None:
        for ordinal in ordinals:
            pod, wanted = self._pod(ordinal), ordinal in self.ordinals
            if pod is None:
                continue
            if wanted and pod.phase == "Pending":
                with suppress(StatusError):  # The pod's own message names the claim that it lacks.
                    claim_templates.create_claims(self.cluster, self.manifest, pod.name)
            claim_templates.apply_retention_policy(self.cluster, self.manifest, pod, condemned=not wanted)

    def _replica(self, ordinal: int) -> _Replica | None:
        pod = self._pod(ordinal)
        if pod is None:
            return None
        return _Replica(
            wanted=ordinal in self.ordinals,
            revision=pod.labels.get(REVISION_LABEL, ""),
            ready=pod.ready,
            available_at=available_at(pod, self.manifest, self.cluster.now),
            finished=pod.finished,
            terminating=pod.deleted is not None,
        )

    def _all_at_once(self, index: StateIndex[int, _Replica], missing: Iterator[int]) -> tuple[Iterable[int], list[int]]:
        condemned = index.where(lambda replica: (replica.finished or not replica.wanted) and not replica.terminating)
        return missing, sorted(condemned, reverse=True) or self._next_to_update(index)

    def _one_in_order(
        self, index: StateIndex[int, _Replica], missing: Iterator[int]
    ) -> tuple[Iterable[int], list[int]]:
        """Each pod waits for those before it to be available. The highest leaves first."""
        blocked = min([*islice(missing, 1), *index.where(lambda each: each.wanted and not each.healthy)], default=None)
        if blocked is not None:
            replica = index.states.get(blocked)
            if replica is None:
                return [blocked], []
            return [], [blocked] if replica.finished else []
        last = max(index.where(lambda replica: not replica.wanted), default=None)
        if last is not None:
            replica = index.states[last]
            first_unhealthy = min(index.where(lambda each: not each.healthy), default=None)
            may_go = not replica.terminating and (replica.healthy or last == first_unhealthy)
            return [], [last] if may_go else []
        return [], self._next_to_update(index)

    def _next_to_update(self, index: StateIndex[int, _Replica]) -> list[int]:
        """Return the highest outdated pod, once all those above it are available."""
        newest = self.update.name
        outdated = index.where(lambda replica: replica.wanted and replica.revision != newest)
        if not self.rolls:
            return []
        last = max(outdated, default=-1)
        if last < self.partition or index.states[last].terminating:
            return []
        above = range(last + 1, self.ordinals.stop)
        spend(min(len(above), len(index.states)) // 4)
        return [last] if all(each in index.states and index.states[each].healthy for each in above) else []

    def _new_pods(self, ordinals: Iterable[int]) -> Iterator[tuple[str, Template]]:
        for ordinal in ordinals:
            spend(30)
            name = f"{self.key.name}-{ordinal}"
            revision = self.current if self._keeps_current_revision(ordinal) else self.update
            template = with_labels(_TEMPLATES.get(self.cluster, revision) or {}, {REVISION_LABEL: revision.name})
            # All the pods are admitted as one, so the claims get their own names only afterwards.
            claimed = claim_templates.with_claim_volumes(template["spec"], self.manifest, self.key.name)
            with creating(name):
                claim_templates.create_claims(self.cluster, self.manifest, name)
            base = admitted(self.cluster, self.manifest, {**template, "spec": claimed}, name)
            spec = claim_templates.with_claim_volumes(base.spec, self.manifest, name)
            labels = base.labels | {
                "apps.kubernetes.io/pod-index": str(ordinal),
                "statefulset.kubernetes.io/pod-name": name,
            }
            network = {"subdomain": self.spec["serviceName"]} if self.spec.get("serviceName") else {}
            yield name, Template({**base.metadata, "labels": labels}, {**spec, "hostname": name, **network})

    def _keeps_current_revision(self, ordinal: int) -> bool:
        if self.rolls and "rollingUpdate" not in self.spec["updateStrategy"]:
            return bool(ordinal < self.ordinals.start + self.manifest["status"].get("currentReplicas", 0))
        return self.rolls and ordinal < self.partition

    def _update_status(self, index: StateIndex[int, _Replica]) -> None:
        def running(revision: str) -> int:
            return index.count(lambda replica: replica.revision == revision and not replica.terminating)

        current, update = self.current.name, self.update.name
        ready = index.count(lambda replica: replica.ready)
        if self.rolls and min(ready, running(update)) >= len(self.ordinals):
            current = update
        resync_at_earliest(self.cluster, self.key, (replica.available_at for replica in index.counts))
        trim_history(self.cluster, self.manifest, {current, update, *(replica.revision for replica in index.counts)})
        available = index.count(lambda replica: replica.ready and not replica.available_at)
        write_status(
            self.cluster,
            self.manifest,
            {"availableReplicas": available, "collisionCount": 0, "replicas": len(index.states)},
            readyReplicas=ready,
            currentReplicas=running(current),
            currentRevision=current,
            updatedReplicas=running(update),
            updateRevision=update,
        )


WORKLOAD = Workload(
    "StatefulSet",
    _sync,
    part_of=lambda pod: pod.name,
    watches=[Watch(["Pod"], [Action.DELETE], _on_pod_deleted), Watch([CLAIM], [Action.DELETE], _on_claim_deleted)],
)
